"""Pips, numerals, emblems and stamps as outlines on a die's faces, traced once so that they turn with it."""

import logging
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import pygame
from pymunk.autogeometry import simplify_curves

from game.toss import SOLIDS, Floats
from game.ui.dice.stamps import Stamp
from game.ui.render.text import NUMERAL_FONT

log = logging.getLogger(__name__)

Loop = tuple[Floats, bool]  # an outline, and whether it holds ink or is a hole in ink
Tracings = dict[bool, list[Loop]]  # by whether they are fine
Spot = tuple[float, float, float]  # size, x and y
# The tones of a face. Each stamp adds two more: that of its seal, then that of its icon.
INK, LIP, PAPER, FIRST_SEAL = range(4)
TRACE_PIXELS = 160
ICON_IN_SEAL = 0.81  # across its furthest corners
# By sides and number of stamps: the spots of the numeral, the emblem and each seal.
_STAMPED: dict[tuple[int, int], tuple[Spot, ...]] = {
    (6, 1): ((0.6, 0.34, 0.26), (0.38, -0.34, 0.41), (0.8, -0.22, -0.22)),
    (6, 2): ((0.52, 0.28, 0.33), (0.42, -0.3, 0.33), (0.63, -0.31, -0.29), (0.63, 0.31, -0.29)),
    (10, 1): ((0.44, 0, -0.16), (0.21, 0, -0.52), (0.65, 0, 0.4)),
    (10, 2): ((0.44, 0, -0.14), (0.21, 0, -0.5), (0.52, -0.25, 0.35), (0.52, 0.25, 0.35)),
}
MOST_LOOPS = 20  # a speckled picture must not cost a frame
_PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-0.9, -1.08), (-0.9, 0), (-0.9, 1.08), (0.9, -1.08), (0.9, 0), (0.9, 1.08)],
}


@dataclass(frozen=True, eq=False)
class Marks:
    """All that is printed on one face, in the die's own axes, in the order of painting."""

    points: Floats
    loops: tuple[tuple[slice, int], ...]  # each with its tone


@lru_cache(maxsize=96)
def marks(
    sides: int, emblem: Path | None, stamps: tuple[tuple[Stamp, ...], ...], blank: bool, fine: bool
) -> tuple[Marks, ...]:
    """The marks of each face. A blank die bears only its emblem and, if it is a d10, its seals."""
    solid = SOLIDS[sides]
    badge = _picture(emblem, fine) if emblem else []
    faces = []
    for value, frame in enumerate(solid.frames, 1):
        own = stamps[value - 1] if stamps else ()
        if blank and own and sides == 10:
            loops = _stamped_face(sides, badge, [], own, fine)
        elif blank:
            loops = _toned(_blank_face(sides, badge))
        elif own:
            loops = _stamped_face(sides, _numeral(value, fine), badge, own, fine)
        else:
            loops = _toned(_face(sides, value, badge, fine))
        flat = np.concatenate([np.empty((0, 2)), *(points for points, _ in loops)])
        spans = pairwise(accumulate((len(points) for points, _ in loops), initial=0))
        order = tuple((slice(*span), tone) for span, (_, tone) in zip(spans, loops, strict=True))
        faces.append(Marks(flat @ frame[:2] + frame[2] * solid.inradius, order))
    return tuple(faces)


def outlines(subject: Path | int) -> list[Loop]:
    """A picture or a number, centred and one unit across."""
    return _numeral(subject, True) if isinstance(subject, int) else _picture(subject, True)


def _toned(loops: list[Loop], ink: int = INK, paper: int = PAPER) -> list[tuple[Floats, int]]:
    return [(points, ink if inked else paper) for points, inked in loops]


def _disc(corners: int) -> list[Loop]:
    angles = np.linspace(0, math.tau, corners, endpoint=False)
    return [(np.stack([np.cos(angles), np.sin(angles)], axis=1), True)]


def _stamped_face(
    sides: int, figure: list[Loop], badge: list[Loop], stamps: tuple[Stamp, ...], fine: bool
) -> list[tuple[Floats, int]]:
    """Numbered whatever the die, since pips would leave no room. A seal shows which way up a 6 or 9 is."""
    number, emblem, *seals = _STAMPED[sides, len(stamps)]
    loops = _toned(_place(figure, *number) + _place(badge, *emblem))
    disc = _disc(32 if fine else 12)
    for place, (stamp, (size, x, y)) in enumerate(zip(stamps, seals, strict=True)):
        seal, ink = FIRST_SEAL + 2 * place, FIRST_SEAL + 2 * place + 1
        if fine:
            loops += _toned(_place(disc, size / 2, x, y), ink)
        loops += _toned(_place(disc, size / 2 - 0.028, x, y), seal)
        icon = _picture(stamp.icon, fine)
        reach = max((np.hypot(*points.T).max() for points, _ in icon), default=1)
        loops += _toned(_place(icon, size * ICON_IN_SEAL / 2 / reach, x, y), ink, seal)
    return loops


def _blank_face(sides: int, badge: list[Loop]) -> list[Loop]:
    return _place(badge, 0.92, 0, 0) if sides == 6 else _place(badge, 0.52, 0, 0.06)


def _face(sides: int, value: int, badge: list[Loop], fine: bool) -> list[Loop]:
    if sides == 6 and not badge:
        pip = _disc(24 if fine else 12)
        size = 0.19 if value == 1 else 0.135
        return [loop for x, y in _PIPS[value] for loop in _place(pip, size, x * 0.33, y * 0.33)]
    numeral = _numeral(value, fine)
    if sides == 6:  # pips would leave no room for the emblem, so a cargo die is numbered
        return _place(badge, 0.58, -0.25, -0.23) + _place(numeral, 0.66, 0.29, 0.19)
    underlined = value in (6, 9)
    if underlined:
        bar = np.array([(-0.32, 0.6), (0.32, 0.6), (0.32, 0.72), (-0.32, 0.72)])
        numeral = [*numeral, (bar, True)]
    size = (0.6 if value == 10 else 0.56) * (0.8 if badge else 1)
    y = (0.04 if badge else -0.04) + (0 if underlined else 0.05)
    return _place(numeral, size, 0, y) + _place(badge, 0.27, 0, -0.36)


def _place(loops: list[Loop], size: float, x: float, y: float) -> list[Loop]:
    return [(points * size + (x, y), inked) for points, inked in loops]


def _numeral(value: int, fine: bool) -> list[Loop]:
    return _traced_numeral(value)[fine]


def _picture(path: Path, fine: bool) -> list[Loop]:
    return _traced_picture(path)[fine]


@cache
def _traced_numeral(value: int) -> Tracings:
    pygame.font.init()
    font = pygame.font.Font(NUMERAL_FONT, TRACE_PIXELS)
    # The digits of a ten are set close, to fit the kite.
    digits = [font.render(digit, True, "white") for digit in str(value)]
    picture = pygame.Surface(font.size(str(value)), pygame.SRCALPHA)
    picture.blits([(digit, (place * digit.width * 0.9, 0)) for place, digit in enumerate(digits)])
    return _trace(picture)


@cache
def _traced_picture(path: Path) -> Tracings:
    size = (TRACE_PIXELS, TRACE_PIXELS)
    try:
        if path.suffix.lower() == ".svg":
            picture = pygame.image.load_sized_svg(path, size)
        else:
            picture = pygame.image.load(path)
    except (pygame.error, OSError) as error:
        log.warning("The picture %s cannot be read, so its die goes without: %s", path, error)
        return {False: [], True: []}
    full_colour = pygame.Surface(picture.size, pygame.SRCALPHA)
    full_colour.blit(picture)
    fitted = picture.get_rect().fit((0, 0), size)
    return _trace(pygame.transform.smoothscale(full_colour, fitted.size))


def _trace(picture: pygame.Surface) -> Tracings:
    """Outlines of a picture's opaque part, centred and one unit across, the outermost first."""
    bounds = picture.get_bounding_rect(128)
    ink = pygame.Mask((bounds.width + 4, bounds.height + 4))
    ink.draw(pygame.mask.from_surface(picture.subsurface(bounds)), (2, 2))
    paper = ink.copy()
    paper.invert()
    shapes = [(shape, True) for shape in ink.connected_components(12)]
    shapes += [(hole, False) for hole in paper.connected_components(12) if not hole.get_at((0, 0))]
    middle = (np.array(ink.get_size()) - 1) / 2
    edges = [([(float(x), float(y)) for x, y in shape.outline(2)], inked) for shape, inked in shapes]

    def simplified(tolerance: float) -> list[Loop]:
        loops = []
        for edge, inked in edges:
            points = np.array(simplify_curves(edge, tolerance), dtype=float)
            if len(points) > 2:
                loops.append(((points - middle) / max(bounds.size), inked))
        loops.sort(key=lambda loop: -np.ptp(loop[0], axis=0).prod())
        return loops[:MOST_LOOPS]

    return {False: simplified(2.6), True: simplified(0.9)}
