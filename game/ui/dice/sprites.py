"""Paints lit dice into premultiplied sprites, many at a time so that numpy is called once for all."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import pygame

from game.toss import Floats
from game.toss.solids import rotation, unit
from game.ui.dice.die import BLANK, Die, Figure
from game.ui.dice.marks import INK, LIP, PAPER, marks
from game.ui.dice.mesh import mesh
from game.ui.dice.stamps import MOST_STAMPS, Stamp
from game.ui.render.sprites import sprite

TILT = math.radians(16)
CAMERA = rotation((TILT, 0, 0))  # leans back, to show the sides that face the player
LIGHT = unit((-0.5, -0.42, 0.76))
GLINT = unit(LIGHT + CAMERA[2] * 0.45)
BOUNCED = unit((0.75, 0.62, -0.1))  # the felt lights the far side a little
SHADE = np.array([0.4, 0.37, 0.37])  # what is left of a colour in shadow
EDGE_SHADE = 0.12
FELT_GLOW = np.array([10.0, 20.0, 28.0])


class Detail(NamedTuple):
    steps: int  # strips to a rounded edge
    oversample: float
    fine: bool  # smooth, engraved marks


BLURRED = Detail(1, 1, False)
HASTY = Detail(1, 1.25, False)
QUICK = Detail(1, 1.5, False)
BRISK = Detail(1, 2, False)
SMOOTH = Detail(3, 2, True)
FULL = Detail(4, 3, True)


_Polygon = tuple[int, Sequence[tuple[int, int]]]


class Sprite(NamedTuple):
    image: pygame.Surface
    offset: tuple[float, float]  # of its top left from the die's centre, in pixels


def paint(figures: Sequence[Figure], turns: Floats, radii: Floats, detail: Detail) -> list[Sprite]:
    """Sprites of dice with the same number of sides; `radii` are in pixels."""
    dice = [figure.die for figure in figures]
    sides, over = dice[0].sides, detail.oversample
    surface = mesh(sides, detail.steps)
    normals = surface.normals @ turns.transpose(0, 2, 1)
    facing = normals @ CAMERA[2]
    colours, inks = _light(figures, normals)
    lenses = (CAMERA[:2] @ turns).transpose(0, 2, 1) * (radii * over)[:, None, None]
    points = surface.facets.reshape(-1, 3) @ lenses
    by_axis = points.transpose(0, 2, 1).copy()
    corners = np.floor(by_axis.min(axis=2) / over) - 1
    sizes = (np.ceil(by_axis.max(axis=2) / over) + 1 - corners).astype(int).tolist()
    shifts = -corners * over
    facets = (points + shifts[:, None]).astype(int).reshape(len(dice), -1, 4, 2)
    seen = facing > 0
    counts = seen.sum(axis=1).tolist()
    pairs = _pairs(facets[seen])
    visible = zip(colours[seen].tolist(), zip(pairs, pairs, pairs, pairs, strict=True), strict=True)
    lips = facing[:, -sides:] * (radii * over * 0.02)[:, None] if detail.fine else None
    legible = facing[:, -sides:] > (0.1 if detail.fine else 0.33)
    printed = _print(dice, legible, (lenses, shifts), lips, inks)

    polygon = pygame.draw.polygon
    sprites = []
    for (width, height), count, loops, (left, top), radius in zip(
        sizes, counts, printed, corners.tolist(), radii.tolist(), strict=True
    ):
        canvas = pygame.Surface((round(width * over), round(height * over)), pygame.SRCALPHA)
        for colour, outline in chain(islice(visible, count), loops):
            polygon(canvas, colour, outline)
        if over > 1:
            canvas = pygame.transform.smoothscale(canvas, (width, height))
        sheen = _sheen(round(radius / 2) * 2)
        canvas.blit(sheen, (-left - sheen.width // 2, -top - sheen.height // 2), None, pygame.BLEND_RGB_MULT)
        sprites.append(Sprite(canvas, (left, top)))
    return sprites


def _pairs(points: np.ndarray) -> Iterator[tuple[int, int]]:
    """Paired up on the way: thousands of nested lists would wake the garbage collector mid-throw."""
    numbers = iter(points.ravel().tolist())
    return zip(numbers, numbers, strict=True)


def _print(
    dice: Sequence[Die],
    legible: np.ndarray,
    view: tuple[Floats, Floats],
    lips: Floats | None,
    inks: np.ndarray,
) -> list[list[_Polygon]]:
    """The polygons of each die's marks. `lips` sets off the lit lower lip of an engraving, if there is one.

    `inks` holds, for each face, the colour of each tone.
    """
    lenses, shifts = view
    owners, faces = np.nonzero(legible)
    faced = [marks(die.sides, die.emblem, die.stamps, die.face == BLANK, lips is not None) for die in dice]
    shown = [faced[owner][face] for owner, face in zip(owners.tolist(), faces.tolist(), strict=True)]
    lengths = [len(mark.points) for mark in shown]
    whose = owners.repeat(lengths)
    points = np.concatenate([mark.points for mark in shown])
    outlines = (points[:, None] @ lenses[whose])[:, 0] + shifts[whose]
    path, lip_path = list(_pairs(outlines.astype(int))), []
    if lips is not None:
        lip_path = list(_pairs((outlines + lips[legible].repeat(lengths)[:, None]).astype(int)))
    printed: list[list[_Polygon]] = [[] for _ in dice]
    start = 0
    for owner, mark, length, colours in zip(
        owners.tolist(), shown, lengths, inks[legible].tolist(), strict=True
    ):
        if own := lip_path[start : start + length]:
            engraved = ((span, tone) for span, tone in mark.loops if tone <= PAPER)
            printed[owner] += [(colours[LIP if tone == INK else PAPER], own[span]) for span, tone in engraved]
        own = path[start : start + length]
        printed[owner] += [(colours[tone], own[span]) for span, tone in mark.loops]
        start += length
    return printed


def _light(figures: Sequence[Figure], normals: Floats) -> tuple[np.ndarray, np.ndarray]:
    """Pixel values of every facet, and of each face's tones."""
    sides = figures[0].die.sides
    body = np.array([figure.die.body for figure in figures], dtype=float)[:, None]
    ink = np.array([figure.die.ink for figure in figures], dtype=float)[:, None]
    settled = np.array([figure.settled for figure in figures])[:, None, None]
    # At rest only the top is bright and fully inked, so that the result is never in doubt.
    top = np.clip((normals[..., 2:] - 0.66) / 0.3, 0.8 * (1 - settled), 1)
    lit = np.maximum(normals @ LIGHT, 0)[..., None] * 0.92 + top * 0.36
    shade = SHADE + (1 - SHADE) * lit
    colours = body * shade
    # The right-hand side's dice have dark edges, which tell the sides apart without colour.
    colours[[figure.die.half == 1 for figure in figures], :-sides] *= EDGE_SHADE
    colours += np.maximum(normals @ BOUNCED, 0)[..., None] * FELT_GLOW
    gloss = np.maximum(normals @ GLINT, 0)[..., None] ** 14
    gloss[:, -sides:] *= 0.12
    gloss[[figure.die.half == 1 for figure in figures]] *= 0.3
    colours = np.minimum(colours, 255)
    colours += (255 - colours) * gloss * 0.8
    paper, top = colours[:, -sides:], top[:, -sides:]
    strength = 0.28 + 0.72 * top
    pale = ink.sum(axis=-1, keepdims=True) > body.sum(axis=-1, keepdims=True)
    lip = np.where(pale, paper * 0.35, paper * 0.45 + 140)
    printed = np.stack([paper + (ink - paper) * strength, paper + (lip - paper) * strength, paper], axis=2)
    if any(figure.die.stamps for figure in figures):
        seals = np.array([_seal_colours(sides, figure.die.stamps) for figure in figures])
        seals = seals * np.minimum(shade[:, -sides:, None], 1) - paper[:, :, None]
        printed = np.concatenate([printed, paper[:, :, None] + seals * strength[..., None] ** 1.3], axis=2)
    return _pixels(colours), _pixels(printed)


@lru_cache(maxsize=256)
def _seal_colours(sides: int, stamps: tuple[tuple[Stamp, ...], ...]) -> Floats:
    """By face: the colours of each stamp's seal and icon."""
    colours = np.zeros((sides, MOST_STAMPS, 2, 3))
    for face, own in enumerate(stamps):
        for place, stamp in enumerate(own):
            colours[face, place] = stamp.colour, stamp.ink
    return colours.reshape(sides, -1, 3)


def _pixels(colours: Floats) -> np.ndarray:
    """Opaque pixel values, which pygame takes faster than triples."""
    return np.asarray(colours.astype(np.int64) @ (1 << 16, 1 << 8, 1) + (255 << 24))


@sprite
def _sheen(radius: int) -> pygame.Surface:
    """A fall of light from the upper left, which keeps flat faces from looking like paper."""
    x, y = np.mgrid[-1.2:1.2:12j, -1.2:1.2:12j]
    level = 255 - np.clip(np.hypot(x + 0.35, y + 0.55) - 0.35, 0, 2) * 42
    small = pygame.Surface((12, 12), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(small)[:] = level[..., None]
    return pygame.transform.smoothscale(small, (int(radius * 2.4) + 6,) * 2)
