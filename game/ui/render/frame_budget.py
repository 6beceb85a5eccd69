"""The time that a frame may spend on drawing things for the first time."""

import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class SpentError(Exception):
    """The frame has no time left. What it has cached stays cached."""


class FrameBudget:
    def __init__(self) -> None:
        self._ends: float | None = None
        self._strict = False

    @contextmanager
    def until(self, ends: float | None, *, strict: bool = False) -> Iterator[None]:
        """By `time.perf_counter`, or with None for ever. A `strict` frame is given up when time runs out."""
        before = self._ends, self._strict
        self._ends, self._strict = ends, strict
        try:
            yield
        finally:
            self._ends, self._strict = before

    @property
    def spent(self) -> bool:
        return self._ends is not None and time.perf_counter() > self._ends

    def check(self) -> None:
        """Call when something slow has just been cached, so that every attempt gets further than the last."""
        if self._strict and self.spent:
            raise SpentError

    def wait_for(self, work: Future[T]) -> T:
        """A strict frame waits for another thread only as long as it has."""
        try:
            return work.result(self._ends - time.perf_counter() if self._strict and self._ends else None)
        except TimeoutError:
            raise SpentError from None


frame_budget = FrameBudget()
