"""The slowest frames of a whole voyage and the other screens, from a cold start, saved to a real folder."""

import gc
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import pygame

from game.app import App
from game.drivers.player import Player
from game.drivers.selftest import Selftest
from game.duel.crews import MOST_CREWS
from game.saves.store import Store
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.menus.logbook import CHAPTERS
from game.ui import Action, Device
from tools.benchmarks.scenes import SIZE, First
from tools.benchmarks.voyages import LEVEL


class _Timed(App):
    """Set up as `run` sets it up."""

    def __init__(self, store: Store, first: First) -> None:
        super().__init__(store, first, SIZE, real_time=True)
        self.context.chores.appendleft(self.context.audio.open)
        self.slowest: dict[str, float] = {}
        self.most_bytes = self.most_waits = self._waits = 0
        self._process = psutil.Process()
        gc.freeze()
        # The first frame belongs to the start-up, which is measured apart.
        self.paint()

    def step(self, events: Iterable[pygame.Event], dt: float) -> bool:
        start = time.perf_counter()
        painted = super().step(events, dt)
        taken, name = 1000 * (time.perf_counter() - start), type(self.scene).__name__
        self.slowest[name] = max(taken, self.slowest.get(name, 0))
        self.most_bytes = max(self.most_bytes, self._process.memory_info().rss)
        self._waits = self._waits + 1 if self._stage.unready else 0
        self.most_waits = max(self.most_waits, self._waits)
        return painted


def _press(player: Player, *keys: object) -> None:
    for key in keys:
        player.press(key)
        player.wait()


def _tour(app: App) -> None:
    """From the ending, to what the selftest only glances at or leaves out."""
    player = Player(app, Device.MOUSE)
    _press(player, "title", "short", "back", "records", *(("tab", name) for name in CHAPTERS), "close")
    _press(player, "table", "throw", ("tab", "conflict"), "throw", ("tab", "check"), "throw", "back")
    _press(player, "duel", *(("crew", index) for index in range(MOST_CREWS)), ("ready", 0), ("ready", 1))
    while not (isinstance(scene := app.scene, BoutScene) and scene.bout.victor is not None):
        _press(player, next(c.key for c in app.scene.controls if c.hotkey is Action.PRIMARY and c.enabled))


def measure() -> dict[str, Any]:
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        test = Selftest(LEVEL, 1, Device.MOUSE, make_app=lambda first: _Timed(store, first))
        test.play()
        _tour(test.app)
    assert isinstance(test.app, _Timed)
    return {
        "slowest_frame_ms": test.app.slowest,
        "most_frames_to_get_ready": test.app.most_waits,
        "memory_mb": test.app.most_bytes / 1e6,
    }
