"""The time that a frame may spend on drawing things for the first time."""

import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


class SpentError(Exception):
    """The frame has no time left. What it has cached stays cached."""


class WaitingError(SpentError):
    """The time went in waiting for the thread."""


class FrameBudget:
    def __init__(self) -> None:
        self._ends: float | None = None
        self._strict = False
        self._thread = ThreadPoolExecutor(1)
        self._begun: dict[Hashable, Future[Any]] = {}

    @contextmanager
    def until(self, ends: float | None, *, strict: bool = False) -> Iterator[None]:
        """By `time.perf_counter`, or with None for ever. A `strict` frame is given up when time runs out."""
        before = self._ends, self._strict
        self._ends, self._strict = ends, strict
        try:
            yield
        finally:
            self._ends, self._strict = before

    def has(self, seconds: float) -> bool:
        return self._ends is None or time.perf_counter() + seconds <= self._ends

    def check(self) -> None:
        """Call when something slow has just been cached, so that every attempt gets further than the last."""
        if self._strict and not self.has(0):
            raise SpentError

    def aside(self, make: Callable[[*Args], T], *args: *Args) -> T:
        """For work that is longer than a frame, and uses no cache of sprites. The caller keeps the result.

        A strict frame gives it to a thread, and waits only as long as it has.
        """
        key, ends = (make, args), self._ends if self._strict else None
        if key not in self._begun:
            if ends is None:
                return make(*args)
            self._begun = {key: self._thread.submit(make, *args)}
        if not wait(self._begun.values(), None if ends is None else max(0, ends - time.perf_counter())).done:
            raise WaitingError
        made: T = self._begun.pop(key).result()
        return made

    def forget(self) -> None:
        """What the thread has begun is out of date."""
        self._begun = {}


frame_budget = FrameBudget()
