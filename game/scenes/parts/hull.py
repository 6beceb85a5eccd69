"""The ship that the player has built: a plate on the hull for each piece, and a seal for each stamp."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Perk, Recruit
from game.content.level import Level
from game.effects.stamps import with_stamps
from game.rules.dice import D6
from game.scenes.parts.ships import DRAWING, cargo_colours, draw_hawker, placing
from game.ui import Canvas, Colour, Point, Rect, theme
from game.ui.dice.stamps import ink_on, stamp
from game.ui.layout import around
from game.ui.motion import pulse
from game.ui.render.painter import Painter
from game.voyage import builds
from game.voyage.view import View

# In the units of the ship's drawing.
_MIDDLE, _LENGTH = (186, 97), 200
_PLATE, _SEAL, _MOST_SEALS = 27, 15, 6
_FIN, _DOWN_THE_FIN = (58, 22), (10, 8)
_TRIM = 260, 200
"""About the drawing's middle, it holds the seals and three rows of plates."""
_JUMP = 0.45


class Plate(NamedTuple):
    id: str
    art: Path
    colours: tuple[Colour, ...]
    """Of its families. It has at least one."""
    portrait: bool = False
    steps: int = 0
    """Of growth."""


class Jumps:
    """The plates that are jumping, and where each plate was last drawn."""

    def __init__(self) -> None:
        self.spots: dict[str, Point] = {}
        self._left: dict[str, tuple[float, float]] = {}

    def start(self, piece: str, strength: float = 1) -> None:
        self._left[piece] = _JUMP, strength

    def height(self, piece: str) -> float:
        """From 0 to 1."""
        left, strength = self._left.get(piece, (0, 0))
        return strength * pulse(left / _JUMP)

    def update(self, dt: float) -> bool:
        moving = bool(self._left)
        self._left = {piece: (left - dt, high) for piece, (left, high) in self._left.items() if left > dt}
        return moving


def plate_of(level: Level, piece: Perk | Recruit, steps: int = 0) -> Plate:
    colours = tuple(theme.rgb(level.families[family].colour) for family in piece.families)
    return Plate(piece.id, piece.art, colours or (theme.MIST,), isinstance(piece, Recruit), steps)


@lru_cache(maxsize=4)
def plates_of(view: View) -> tuple[Plate, ...]:
    """Of every piece that does something, family by family."""
    pieces = [piece for piece in builds.by_family(view) if piece.effects]
    return tuple(plate_of(view.level, piece, view.ship.growth.get(piece.id, 0)) for piece in pieces)


@lru_cache(maxsize=4)
def _seals_of(view: View) -> tuple[str, ...]:
    """The stamps on the captain's and the crew's dice, and those added to a good's."""
    ship = view.ship
    pools = (*ship.stat_dice.values(), *(member.pool for member in ship.crew.values()))
    found = [name for pool in pools for die in pool for _, name in die.stamps]
    for good, die in ship.cargo_dice.items():
        own = with_stamps(D6, view.level.goods[good].stamps).stamps
        found += [name for face, name in die.stamps if (face, name) not in own]
    return tuple(found[-_MOST_SEALS:])


def draw_built_ship(
    canvas: Canvas,
    view: View,
    centre: Point,
    width: float,
    *,
    flame: float = 1,
    heading: float = 0,
    laden: bool = True,
    jumps: Jumps | None = None,
    trying: Plate | None = None,
) -> dict[str, Rect]:
    """As `draw_hawker`. `trying` is a piece that is not yet aboard. Returns each plate's box."""
    draw_hawker(canvas, centre, width, cargo_colours(view) if laden else [], flame=flame, heading=heading)
    heading = round(heading)  # As the hull is, so that few sprites are needed.
    unit, at = width / DRAWING[0], placing(centre, width, heading)
    plates = (*plates_of(view), *([trying] if trying else []))
    side, places = _places(len(plates))
    boxes = {
        plate.id: around(at(*place), round(side * unit)) for plate, place in zip(plates, places, strict=True)
    }
    heights = {plate.id: jumps.height(plate.id) if jumps else 0 for plate in plates}
    apart = bool(trying) or any(heights.values())
    cos, sin = abs(math.cos(math.radians(heading))), abs(math.sin(math.radians(heading)))
    long, tall = _TRIM[0] * unit, _TRIM[1] * unit
    trim = around(centre, long * cos + tall * sin, tall * cos + long * sin)
    canvas.still(trim, _paint_trim, width, heading, _seals_of(view), len(plates), () if apart else plates)
    if jumps:
        jumps.spots.update((piece, box.center) for piece, box in boxes.items())
    if trying:
        canvas.glow(boxes[trying.id].center, side * unit * 1.5, theme.BRASS)
    for plate in sorted(plates, key=lambda plate: heights[plate.id]) if apart else ():
        box = boxes[plate.id]
        if high := heights[plate.id]:
            canvas.glow(box.center, box.w * 1.8, theme.BRASS, round(255 * high))
            # In steps, since each size is a picture of its own.
            box = around((box.centerx, box.centery - box.h * high), box.w + 6 * round(4 * high))
        draw_plate(canvas, box, plate)
    return boxes


def _paint_trim(
    canvas: Painter,
    box: Rect,
    width: float,
    heading: float,
    seals: tuple[str, ...],
    count: int,
    plates: tuple[Plate, ...],
) -> None:
    """The seals, the rails for `count` plates, and the plates unless they are drawn apart."""
    unit, at = width / DRAWING[0], placing(box.center, width, heading)
    for place, name in enumerate(seals):
        x, y = (_FIN[axis] + _DOWN_THE_FIN[axis] * (place % 3) * 1.4 for axis in (0, 1))
        seal, spot = stamp(name), at(x, y if place < 3 else DRAWING[1] + 4 - y)
        canvas.circle(spot, _SEAL * unit / 2 + 1, theme.INK)
        canvas.circle(spot, _SEAL * unit / 2, seal.colour)
        canvas.icon(seal.icon, spot, _SEAL * unit * 0.7, seal.ink)
    side, places = _places(count)
    # Those that hang clear of the hull have a rail.
    for one, other in pairwise(places):
        if one[1] == other[1] > _MIDDLE[1]:
            canvas.line(at(*one), at(*other), theme.SAND, side * unit / 2)
    for plate, middle in zip(plates, places, strict=False):
        _paint_plate(canvas, around(at(*middle), round(side * unit)), plate)


@lru_cache(maxsize=8)
def _places(count: int) -> tuple[float, Sequence[Point]]:
    """The side of a plate, and each one's centre. They hang in rows along the belly."""
    rows = 1 + (count > 7) + (count > 20)
    across = math.ceil(count / rows)
    step = min(_PLATE + 2, _LENGTH / max(1, across))
    places = []
    for index in range(count):
        row, place = divmod(index, across)
        in_row = min(across, count - row * across)
        places.append((_MIDDLE[0] + step * (place - (in_row - 1) / 2), _MIDDLE[1] + step * row))
    return step - 2, places


def draw_plate(canvas: Painter, box: Rect, plate: Plate) -> None:
    canvas.still(box, _paint_plate, plate)


def _paint_plate(canvas: Painter, box: Rect, plate: Plate) -> None:
    side, rim = box.w, max(1.0, box.w / 18)
    face = box.inflate(-2 * rim, -2 * rim)
    canvas.box(box, theme.INK, radius=side / 4)
    canvas.box(face, plate.colours[0], radius=side / 5)
    for colour in plate.colours[1:]:
        canvas.box(face, None, colour, radius=side / 5, line=side / 10)
    if plate.portrait:
        canvas.picture(plate.art, around(box.center, side * 0.82))
    else:
        canvas.icon(plate.art, box.center, side * 0.66, ink_on(plate.colours[0]))
    step = min(side / 4.5, face.w / max(1, plate.steps))
    for pip in range(plate.steps):
        centre = box.centerx + step * (pip - (plate.steps - 1) / 2), box.bottom - side / 9
        canvas.circle(centre, side / 9, theme.INK)
        canvas.circle(centre, side / 15, theme.WHITE)
