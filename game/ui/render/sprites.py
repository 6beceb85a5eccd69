"""One memory-bounded cache for everything that is drawn once and blitted often."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from itertools import count
from typing import Any, TypeVarTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.render.frame_budget import frame_budget

BUDGET_BYTES = 40_000_000
_OVERHEAD_BYTES = 600
_AFTER_CLEARING = 0.9

Args = TypeVarTuple("Args")
Field = NDArray[np.floating[Any]]


@dataclass(slots=True)
class _Kept:
    sprite: pygame.Surface
    used: int


class SpriteCache:
    """Past its budget in bytes, it drops whatever has gone unused for longest."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._spent = 0
        self._kept: dict[Hashable, _Kept] = {}
        self._uses = count()

    def __call__(self, make: Callable[[*Args], pygame.Surface]) -> Callable[[*Args], pygame.Surface]:
        @wraps(make)
        def cached(*args: *Args) -> pygame.Surface:
            if kept := self._kept.get((make, args)):
                kept.used = next(self._uses)
                return kept.sprite
            sprite = make(*args)
            self._spent += _bytes(sprite)
            if self._spent > self._budget:
                self._make_room()
            self._kept[make, args] = _Kept(sprite, next(self._uses))
            frame_budget.check()
            return sprite

        return cached

    def clear(self) -> None:
        self._kept.clear()
        self._spent = 0

    def _make_room(self) -> None:
        for key, kept in sorted(self._kept.items(), key=lambda pair: pair[1].used):
            if self._spent <= self._budget * _AFTER_CLEARING:
                return
            self._spent -= _bytes(kept.sprite)
            del self._kept[key]


def _bytes(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + _OVERHEAD_BYTES


sprite = SpriteCache(BUDGET_BYTES)


def to_surface(colour: Field, alpha: Field) -> pygame.Surface:
    """A sprite from rows of RGB (0 to 255) and of coverage (0 to 1)."""
    pixels = np.empty((*alpha.shape, 4), np.uint8)
    pixels[..., :3] = colour[..., ::-1] + 0.5
    pixels[..., 3] = alpha * 255 + 0.5
    return pygame.image.frombytes(pixels.tobytes(), alpha.shape[::-1], "BGRA")


def cover(inside: Field) -> Field:
    """Antialiased coverage, from how many pixels inside an edge each point lies."""
    return (inside + 0.5).clip(0, 1)


def blend(under: Field, over: tuple[int, int, int], share: Field) -> Field:
    """Lay a flat colour over a picture, by a different share at each point."""
    return under + (np.array(over, np.float32) - under) * share[..., None]


def centred_axes(width: int, height: int) -> tuple[Field, Field]:
    """Each pixel's offset from the middle, as a row and a column that broadcast."""
    across = np.arange(width, dtype=np.float32) - np.float32((width - 1) / 2)
    down = np.arange(height, dtype=np.float32) - np.float32((height - 1) / 2)
    return across[None, :], down[:, None]
