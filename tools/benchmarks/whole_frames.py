"""Whole turns of the real loop in a real window: input, rules, saving, drawing and the hand-over."""

import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from game import loop
from game.app import App
from game.content.library import Library
from game.placement import Placement
from game.saves.settings import Settings
from game.saves.store import Store
from game.scenes.home import Home
from game.scenes.session import Session
from game.ui.pacing import USUAL_RATE
from game.ui.window import NoDisplayError, Window, start_video
from game.voyage.commands import Command
from game.voyage.events import EffectFired, Event, StampFired
from tools.benchmarks import mouse, scenes, voyages
from tools.benchmarks.yardstick import yardstick_ms

_PLAYS = {"late_encounter": (voyages.late_encounter, 2), "late_showdown": (voyages.late_showdown, 2)}
"""Each with the most throws that are played."""
_ON_THE_TITLE = 45
"""Frames that are not timed, in which the game does its first chores."""
_FRAMES_TO_A_YARDSTICK = 100


class _Counting(Session):
    longest_chain = 0

    def play(self, command: Command) -> list[Event]:
        events = super().play(command)
        links = sum(isinstance(event, EffectFired | StampFired) for event in events)
        self.longest_chain = max(self.longest_chain, links)
        return events


def _frames_ms(window: Window, app: App, script: mouse.Frames) -> Iterator[float]:
    """Turns that show nothing new are left out, since they would flatter the percentiles."""
    for events in script:
        for event in events:
            pygame.event.post(event)
        start = time.perf_counter()
        if loop.frame(window, app, 1 / USUAL_RATE):
            yield 1000 * (time.perf_counter() - start)


def _play(window: Window, app: App, name: str, yardsticks: list[float]) -> dict[str, float]:
    begin, throws = _PLAYS[name]
    home = Home(app.context, Library(None))
    session = _Counting(home, voyages.LEVEL, begin())
    home.keep(session)
    home.show(session)

    def script() -> mouse.Frames:
        yield []  # The change of screen is timed too.
        yield from mouse.play(app, throws)

    times = []
    for taken in _frames_ms(window, app, script()):
        times.append(taken)
        if len(times) % _FRAMES_TO_A_YARDSTICK == 0:
            yardsticks.append(yardstick_ms(5))
    percentiles = statistics.quantiles(times, n=100)
    return {
        "median_ms": percentiles[49],
        "p90_ms": percentiles[89],
        "p99_ms": percentiles[98],
        "slowest_ms": max(times),
        "frames": len(times),
        "longest_chain": session.longest_chain,
    }


def measure() -> dict[str, Any]:
    start_video()
    desktops = tuple(pygame.display.get_desktop_sizes())
    fills_desktop = desktops[0] == scenes.SIZE
    with (
        TemporaryDirectory() as folder,
        closing(Store(Path(folder))) as store,
        closing(Window(Placement(None, scenes.SIZE, False, desktops))) as window,
    ):
        store.save_settings(Settings(fullscreen=fills_desktop, hints=False))
        app = loop.start(window, store, scenes.title)
        list(_frames_ms(window, app, ([] for _ in range(_ON_THE_TITLE))))
        if (size := window.surface().size) != scenes.SIZE:
            raise NoDisplayError(f"The window came out at {size[0]}×{size[1]}.")
        yardsticks: list[float] = []
        played = {name: _play(window, app, name, yardsticks) for name in _PLAYS}
    driver = pygame.display.get_driver()
    return {"yardstick_ms": statistics.median(yardsticks), "driver": driver, "scenes": played}
