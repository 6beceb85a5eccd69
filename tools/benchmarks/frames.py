"""The cost of a full redraw of each screen, in rounds that alternate with the yardstick."""

import gc
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from game.app import App
from game.ui import theme
from tools.benchmarks import scenes
from tools.benchmarks.yardstick import yardstick_ms

_FRAME = 1 / 60
_FRAMES_A_ROUND = 40
_THROWS_A_ROUND = 2
_ALL_MOVING = 36
"""The frames of a throw that are timed: later, dice begin to rest and get cheaper."""
_WHOLE_CYCLE = {"title": 9.0}
"""Seconds from one throw to the next. Their frames are spread evenly over it."""


def _frame_ms(app: App, seconds: float = _FRAME) -> float:
    start = time.perf_counter()
    if not app.step([], seconds):
        app.paint()
    return 1000 * (time.perf_counter() - start)


def _ready(put_up: scenes.PutUp) -> App:
    """The game sweeps up after each scene, and no timed frame should pay for the one before."""
    app = put_up()
    gc.collect()
    return app


def _left_alone(name: str, put_up: scenes.PutUp) -> Iterator[float]:
    app = _ready(put_up)
    scene = app.scene
    for _ in range(_FRAMES_A_ROUND):
        yield _frame_ms(app, _WHOLE_CYCLE.get(name, 0) / _FRAMES_A_ROUND or _FRAME)
        assert app.scene is scene, name


def _in_mid_throw(name: str, put_up: scenes.PutUp) -> Iterator[float]:
    for _ in range(_THROWS_A_ROUND):
        app = _ready(put_up)
        tray, effects = scenes.tray_of(app), app.scene.effects
        assert name != "combat" or len(tray.top_faces()) == 20
        for frame in range(_ALL_MOVING):
            if frame % 12 == 0:  # Sparks and a shock ring, as from a hit, are alive in every frame.
                effects.burst((880, 130), theme.BRASS, 12, 84)
                effects.ring((880, 130), theme.CREAM, 60)
            yield _frame_ms(app)
            assert not tray.resting, name


def runs() -> dict[str, Callable[[], Iterator[float]]]:
    """One round of each scene's frames."""
    return {
        **{name: partial(_in_mid_throw, name, put_up) for name, put_up in scenes.with_dice().items()},
        **{name: partial(_left_alone, name, put_up) for name, put_up in scenes.without_dice().items()},
    }


def measure(rounds: int) -> tuple[float, dict[str, dict[str, float]]]:
    """The yardstick, and each scene's median and 99th percentile, in milliseconds."""
    yardsticks, frames = [], defaultdict[str, list[float]](list)
    every = list(runs().items())
    gc.freeze()
    for name, run in every * rounds:
        yardsticks.append(yardstick_ms(7))
        frames[name] += run()
    return statistics.median(yardsticks), {
        name: {"median_ms": statistics.median(times), "p99_ms": statistics.quantiles(times, n=100)[-1]}
        for name, times in frames.items()
    }
