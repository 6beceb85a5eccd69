"""The player's ship, with its cargo on deck."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.paths import ASSETS
from game.ui import Canvas, Colour, Point, Rect, theme
from game.ui.layout import around
from game.ui.render.painter import Painter

if TYPE_CHECKING:  # The title's first picture has this ship, and comes before any voyage is imported.
    from game.voyage.view import View

HAWKER = ASSETS / "ships" / "hawker.svg"

# In the units of the drawing.
DRAWING = (340, 140)
_DECK_LEFT, _DECK_RIGHT, _DECK_TOP = 105, 235, 44
_NOZZLE = (46, 76)
_CRATES_IN_A_ROW = 6
_CARGO_SPAN = 280  # of a square that holds four rows of crates at any heading


def cargo_colours(view: "View") -> list[Colour]:
    loose = [theme.rgb(view.level.goods[crate.good].colour) for crate in view.ship.hold]
    return loose + [theme.SAND] * view.sealed_crates


def draw_hawker(
    canvas: Canvas, centre: Point, width: float, cargo: list[Colour], *, flame: float = 1, heading: float = 0
) -> Rect:
    """`heading` is in degrees anticlockwise from the right. The deck stays uppermost either way."""
    unit, (flip, angle) = width / DRAWING[0], _attitude(heading)
    at = _placing(centre, unit, flip, angle)
    x, y = _NOZZLE
    for colour, size in ((theme.BRASS, 1.0), (theme.CREAM, 0.5)) if flame else ():
        canvas.polygon([at(x, y - 13 * size), at(x - 46 * flame * size, y), at(x, y + 13 * size)], colour)
    if cargo:
        canvas.still(around(centre, _CARGO_SPAN * unit), _paint_cargo, unit, flip, round(angle), tuple(cargo))
    box = around(centre, width, DRAWING[1] * unit)
    canvas.picture(HAWKER, box, flip=flip, angle=round(angle))
    return box


def _attitude(heading: float) -> tuple[bool, float]:
    flip = abs(heading) > 90
    return flip, (heading - math.copysign(180, heading)) if flip else heading


def placing(centre: Point, width: float, heading: float) -> Callable[[float, float], Point]:
    """Where each point of the drawing lies, on a ship drawn like this."""
    return _placing(centre, width / DRAWING[0], *_attitude(heading))


def _placing(centre: Point, unit: float, flip: bool, angle: float) -> Callable[[float, float], Point]:
    """From the drawing's units to the layout's."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

    def at(x: float, y: float) -> Point:
        dx, dy = (x - DRAWING[0] / 2) * unit * (-1 if flip else 1), (y - DRAWING[1] / 2) * unit
        return centre[0] + dx * cos + dy * sin, centre[1] - dx * sin + dy * cos

    return at


def _paint_cargo(
    canvas: Painter, box: Rect, unit: float, flip: bool, angle: int, cargo: tuple[Colour, ...]
) -> None:
    at = _placing(box.center, unit, flip, angle)
    step = (_DECK_RIGHT - _DECK_LEFT) / _CRATES_IN_A_ROW
    for index, colour in enumerate(cargo):
        row, place = divmod(index, _CRATES_IN_A_ROW)
        left, bottom = _DECK_LEFT + step * (place + row * 0.2), _DECK_TOP + 1 - row * 19
        right, top = left + step - 2, bottom - 17
        for edge, shade in ((right, theme.mix(colour, theme.INK, 0.35)), (right - 5, colour)):
            canvas.polygon([at(left, bottom), at(left, top), at(edge, top), at(edge, bottom)], shade)
