"""The share of a core that the real loop takes when a screen is left alone."""

import time
from collections.abc import Sequence
from unittest.mock import patch

import pygame

from game.loop import run
from game.saves.store import Store
from game.scenes.base import Context
from game.ui import Canvas
from game.ui.input.inputs import Signal
from tools.benchmarks import scenes, voyages

_SETTLING, _WATCHED = 3, 12
_DESKTOP = (2743, 1543)
"""On a desktop this large the window opens at 1920×1080."""


class _Watch:
    """A supervisor that reads the clocks, and then ends the run."""

    def __init__(self, context: Context, shares: list[float], minimised: bool) -> None:
        self._context, self._shares = context, shares
        self._opened = time.perf_counter()
        self._from: tuple[float, float] | None = None
        if minimised:
            pygame.time.set_timer(pygame.WINDOWMINIMIZED, 1000, loops=1)

    def update(self, dt: float) -> bool:
        now = time.perf_counter()
        if self._from is None and now - self._opened > _SETTLING:
            self._from = now, time.process_time()
        elif self._from and now - self._from[0] > _WATCHED:
            self._shares.append((time.process_time() - self._from[1]) / (now - self._from[0]))
            self._context.quit()
        return False

    def see(self, event: pygame.Event, signals: Sequence[Signal]) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        pass

    def rescue(self, error: Exception) -> None:
        raise error


def _share(first: scenes.First, *, minimised: bool = False) -> float:
    shares: list[float] = []
    with patch("pygame.display.get_desktop_sizes", return_value=[_DESKTOP]):
        run(Store(None), first, lambda context: _Watch(context, shares, minimised))
    return 100 * shares[0]


def measure() -> dict[str, float]:
    """In percent of one core."""
    return {
        "title": _share(scenes.title),
        "port": _share(scenes.showing(voyages.port())),
        "encounter": _share(scenes.showing(voyages.encounter())),
        "combat": _share(scenes.showing(voyages.combat())),
        "minimised": _share(scenes.title, minimised=True),
    }
