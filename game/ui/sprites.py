"""One memory-bounded cache for everything that is drawn once and blitted often."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVarTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.allowance import allowance

BUDGET_BYTES = 40_000_000
_OVERHEAD_BYTES = 600

Args = TypeVarTuple("Args")
Field = NDArray[np.floating[Any]]


class SpriteCache:
    """Past its budget in bytes, it drops whatever has gone unused for longest."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._spent = 0
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __call__(self, make: Callable[[*Args], pygame.Surface]) -> Callable[[*Args], pygame.Surface]:
        @wraps(make)
        def cached(*args: *Args) -> pygame.Surface:
            key = (make, args)
            sprite = self._kept.get(key)
            if sprite is None:
                sprite = self._kept[key] = make(*args)
                self._spent += _bytes(sprite)
                while self._spent > self._budget and len(self._kept) > 1:
                    self._spent -= _bytes(self._kept.popitem(last=False)[1])
                allowance.check()
            else:
                self._kept.move_to_end(key)
            return sprite

        return cached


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
