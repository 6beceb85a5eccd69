"""Easing, values that glide, and a timeline of steps that can be skipped."""

import math
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.layout import Point

# "Instant" is a pace at which any frame outlasts any animation.
PACE = {"normal": 1.0, "fast": 2.0, "instant": 1e6}


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    return (1 - math.cos(math.pi * clamp(share))) / 2


def overshoot(share: float) -> float:
    """Passes 1 and settles back: a pop."""
    left = clamp(share) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def pulse(share: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * clamp(share))


@dataclass
class _Glide:
    start: float
    target: float
    seconds: float
    left: float = 0

    @property
    def value(self) -> float:
        return lerp(self.target, self.start, (self.left / self.seconds) ** 3) if self.left else self.target


class Glides:
    """Named values that ease toward whatever target they were last given."""

    def __init__(self) -> None:
        self._glides: dict[Hashable, _Glide] = {}

    def __call__(self, key: Hashable, target: float, seconds: float = 0.5) -> float:
        glide = self._glides.setdefault(key, _Glide(target, target, seconds))
        if glide.target != target:
            glide = self._glides[key] = _Glide(glide.value, target, seconds, seconds)
        return glide.value

    @property
    def busy(self) -> bool:
        return any(glide.left for glide in self._glides.values())

    def update(self, dt: float) -> None:
        for glide in self._glides.values():
            glide.left = max(0.0, glide.left - dt)


@dataclass
class _Step:
    seconds: float
    name: Hashable
    start: Callable[[], object] | None
    during: Callable[[float], object] | None
    end: Callable[[], object] | None
    elapsed: float = 0

    @property
    def share(self) -> float:
        return self.elapsed / self.seconds if self.seconds else 1.0


class Timeline:
    """Steps that play one after another. Every callback runs, in order, even when they are skipped."""

    def __init__(self) -> None:
        self._steps: deque[_Step] = deque()

    def add(
        self,
        seconds: float,
        name: Hashable = None,
        *,
        start: Callable[[], object] | None = None,
        during: Callable[[float], object] | None = None,
        end: Callable[[], object] | None = None,
    ) -> None:
        """Queue a step; `during` is told its progress from 0 to 1. With no callbacks it is a pause."""
        self._steps.append(_Step(seconds, name, start, during, end))

    def call(self, action: Callable[[], object]) -> None:
        self.add(0, start=action)

    def hold(self, seconds: float, end: Callable[[], object]) -> None:
        """From inside a `call`: make the steps behind it wait, for a time that was not known before."""
        self._steps.insert(1, _Step(seconds, None, None, None, end))

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def progress(self, name: Hashable) -> float | None:
        """How far the named step has got, or None unless it is the one playing."""
        return self._steps[0].share if self._steps and self._steps[0].name == name else None

    def skip(self) -> None:
        self.update(math.inf)

    def update(self, dt: float) -> None:
        while self._steps:
            step = self._steps[0]
            if start := step.start:
                step.start = None
                start()
                continue
            left = step.seconds - step.elapsed
            step.elapsed = step.seconds if dt >= left else step.elapsed + dt
            if step.during:
                step.during(step.share)
            if dt < left:
                return
            dt -= left
            self._steps.popleft()
            if step.end:
                step.end()
