"""The slowest frames of a whole voyage, played from a cold start and saved to a real folder."""

import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil  # type: ignore[import-untyped]
import pygame

from game.app import App
from game.drivers.selftest import Selftest
from game.saves.store import Store
from game.ui import Device
from tools.benchmarks.scenes import LEVEL, SIZE, First


class _Timed(App):
    def __init__(self, store: Store, first: First) -> None:
        super().__init__(store, first, SIZE)
        self.context.audio.open()
        self.slowest: dict[str, float] = {}
        self.most_bytes = 0
        self._process = psutil.Process()
        # The first frame belongs to the start-up, which is measured apart.
        self.paint()

    def step(self, events: Iterable[pygame.Event], dt: float) -> bool:
        start = time.perf_counter()
        painted = super().step(events, dt)
        taken, name = 1000 * (time.perf_counter() - start), type(self.scene).__name__
        self.slowest[name] = max(taken, self.slowest.get(name, 0))
        self.most_bytes = max(self.most_bytes, self._process.memory_info().rss)
        return painted


def measure() -> tuple[dict[str, float], float]:
    """The slowest frame of each scene in milliseconds, and the most memory in megabytes."""
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        test = Selftest(LEVEL, 1, Device.MOUSE, make_app=lambda first: _Timed(store, first))
        test.play()
        store.close()
    assert isinstance(test.app, _Timed)
    return test.app.slowest, test.app.most_bytes / 1e6
