"""Lets a frame give up drawing from nothing when its time is spent. What it has cached stays cached."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class SpentError(Exception):
    """The frame has no time left."""


class Allowance:
    def __init__(self) -> None:
        self._ends: float | None = None

    @contextmanager
    def until(self, ends: float | None) -> Iterator[None]:
        """By `time.perf_counter`. None is no limit."""
        before, self._ends = self._ends, ends
        try:
            yield
        finally:
            self._ends = before

    def check(self) -> None:
        """Call when something slow has just been cached, so that every attempt gets further than the last."""
        if self._ends is not None and time.perf_counter() > self._ends:
            raise SpentError


allowance = Allowance()
