"""Dice as data, and how many successes and failures a pool of them gives."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Stamp(StrEnum):
    TWICE = "twice"


class Score(NamedTuple):
    successes: int = 0
    failures: int = 0


class Face(NamedTuple):
    number: int
    succeeds: bool
    stamps: tuple[Stamp, ...] = ()

    @property
    def score(self) -> Score:
        weight = 2 if Stamp.TWICE in self.stamps else 1
        return Score(weight, 0) if self.succeeds else Score(0, weight)


class Die(NamedTuple):
    """Faces numbered from 1. It lists only what sets them apart, which keeps a saved die short."""

    sides: int
    succeeding: tuple[int, ...]
    stamps: tuple[tuple[int, Stamp], ...] = ()

    def face(self, number: int) -> Face:
        stamps = tuple(stamp for on, stamp in self.stamps if on == number)
        return Face(number, number in self.succeeding, stamps)

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(self.face(number) for number in range(1, self.sides + 1))

    def stamped(self, number: int, stamp: Stamp) -> "Die":
        return self._replace(stamps=tuple(sorted({*self.stamps, (number, stamp)})))


D6 = Die(6, (4, 5, 6))  # A3
D10 = Die(10, (6, 7, 8, 9, 10))  # C2

Pool = tuple[Die, ...]
Ways = tuple[dict[Score, int], int]
"""In how many ways each score comes up, and how many ways there are in all."""


@lru_cache(maxsize=1024)
def distribution(die: Die) -> Ways:
    """Every chance in the game is worked out from this."""
    return Counter(face.score for face in die.faces), die.sides


@lru_cache(maxsize=1024)
def expected_successes(die: Die) -> float:
    counts, total = distribution(die)
    return sum(score.successes * count for score, count in counts.items()) / total


@lru_cache(maxsize=8192)
def ways(pool: Pool) -> Ways:
    if not pool:
        return {Score(): 1}, 1
    (before, total), (added, sides) = ways(pool[:-1]), distribution(pool[-1])
    counts: Counter[Score] = Counter()
    for (successes, failures), count in before.items():
        for score, faces in added.items():
            counts[Score(successes + score.successes, failures + score.failures)] += count * faces
    return counts, total * sides


@lru_cache(maxsize=4096)
def success_ways(pool: Pool) -> tuple[dict[int, int], int]:
    table, total = ways(pool)
    counts: Counter[int] = Counter()
    for score, count in table.items():
        counts[score.successes] += count
    return counts, total
