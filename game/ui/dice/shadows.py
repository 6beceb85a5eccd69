"""Soft shadows in each die's own outline: worked out on a coarse grid, which scaling up blurs."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.toss import SOLIDS, Floats
from game.ui.dice.sprites import Sprite

CELLS = 20
REACH = 1.45  # half the grid's width, in radii
FALL = np.array([0.24, 0.3])  # how far a shadow falls for each unit of height
_BEARINGS = np.linspace(0, math.tau, 16, endpoint=False)
_OUTWARD = np.stack([np.cos(_BEARINGS), np.sin(_BEARINGS)])
_ROWS, _COLUMNS = np.meshgrid(*[np.linspace(-REACH, REACH, CELLS)] * 2, indexing="ij")
_GRID = (_OUTWARD.T @ np.stack([_COLUMNS.ravel(), _ROWS.ravel()])).astype(np.float32)


def cast(sides: int, turns: Floats, radii: Floats, lifts: Floats) -> list[Sprite]:
    """Shadows of dice of one kind, placed from the spot under each; `radii` are in pixels."""
    solid = SOLIDS[sides]
    corners = solid.core @ turns.transpose(0, 2, 1)
    extent = ((corners[..., :2] + corners[..., 2:] * FALL * 0.5) @ _OUTWARD).max(axis=1) + solid.rounding
    # A convex outline is as far away as the furthest of its tangents.
    distance = (_GRID - extent[..., None].astype(np.float32)).max(axis=1)
    height = np.minimum(lifts, 2.5)[:, None]
    cover = np.clip(0.5 - (distance + 0.06 * height) / (0.5 + 0.12 * height), 0, 1)
    pixels = np.zeros((len(turns), CELLS * CELLS, 4), dtype=np.uint8)
    pixels[..., 3] = cover * cover * (3 - 2 * cover) * (165 - 34 * height)
    offsets = (FALL * (solid.inradius + lifts[:, None]) + (0, 0.1) - REACH) * radii[:, None]
    shadows = []
    for grid, radius, (x, y) in zip(pixels, radii.tolist(), offsets.tolist(), strict=True):
        coarse = pygame.image.frombuffer(grid.data, (CELLS, CELLS), "BGRA")
        shadows.append(Sprite(pygame.transform.smoothscale(coarse, (int(2 * REACH * radius),) * 2), (x, y)))
    return shadows


@lru_cache(maxsize=96)
def stock(sides: int, radius: int, quarter_lifts: int) -> Sprite:
    """The shadow of an upright die, which passes for any die's in a moving crowd."""
    upright, lift = SOLIDS[sides].frames[:1], quarter_lifts / 4
    image, (x, y) = cast(sides, upright, np.array([radius]), np.array([lift]))[0]
    seen = image.get_bounding_rect(3)
    return Sprite(image.subsurface(seen).copy(), (x + seen.x, y + seen.y))
