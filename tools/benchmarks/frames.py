"""The cost of a full redraw of each screen, in rounds that alternate with the yardstick."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from game.app import App
from game.drivers.player import Player
from game.scenes.throws.base import ThrowScene
from game.ui import Device, theme
from game.voyage.commands import Throw
from game.voyage.state import Voyage
from tools.benchmarks import scenes
from tools.benchmarks.yardstick import yardstick_ms

_FRAME = 1 / 60
_FRAMES_A_ROUND = 40
_THROWS_A_ROUND = 2
_ALL_MOVING = 36
"""The frames of a throw that are timed: later, dice begin to rest and get cheaper."""


def _frame_ms(app: App) -> float:
    start = time.perf_counter()
    if not app.step([], _FRAME):
        app.paint()
    return 1000 * (time.perf_counter() - start)


def _at_rest(put_up: Callable[[], App]) -> Iterator[float]:
    app = put_up()
    for _ in range(_FRAMES_A_ROUND):
        yield _frame_ms(app)


def _in_mid_throw(voyage: Voyage, dice: int | None = None) -> Iterator[float]:
    for _ in range(_THROWS_A_ROUND):
        app = scenes.put_up(scenes.showing(voyage))
        scene = app.scene
        assert isinstance(scene, ThrowScene)
        Player(app, Device.KEYBOARD).give(scene.session, Throw())
        app.step([], _FRAME)
        assert dice in (None, len(scene.thrower.dice))
        for frame in range(_ALL_MOVING):
            if frame % 12 == 0:  # Sparks and a shock ring, as from a hit, are alive in every frame.
                scene.effects.burst((880, 130), theme.BRASS, 12, 84)
                scene.effects.ring((880, 130), theme.CREAM, 60)
            yield _frame_ms(app)
            assert not scene.thrower.tray.resting


def measure(rounds: int) -> tuple[float, dict[str, dict[str, float]]]:
    """The yardstick, and each scene's median and 99th percentile, in milliseconds."""
    runs: dict[str, Callable[[], Iterator[float]]] = {
        "combat": partial(_in_mid_throw, scenes.combat(), 20),
        "encounter": partial(_in_mid_throw, scenes.encounter()),
        **{name: partial(_at_rest, put_up) for name, put_up in scenes.without_throws().items()},
    }
    yardsticks, frames = [], defaultdict[str, list[float]](list)
    for _ in range(rounds):
        for name, run in runs.items():
            yardsticks.append(yardstick_ms(15))
            frames[name] += run()
    return statistics.median(yardsticks), {
        name: {"median_ms": statistics.median(times), "p99_ms": statistics.quantiles(times, n=100)[-1]}
        for name, times in frames.items()
    }
