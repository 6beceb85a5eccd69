"""Dice as data, and how many successes and failures a pool of them gives."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Stamp(StrEnum):
    TWICE = "twice"
    PADDED = "padded"
    SPARK = "spark"
    COIN = "coin"
    CRATE = "crate"
    CHARGE = "charge"
    SPILL = "spill"
    SEIZED = "seized"


class Score(NamedTuple):
    successes: int = 0
    failures: int = 0
    padding: int = 0
    """Failures that are not marked. In a conflict each stops one damage."""


def total(scores: Iterable[Score]) -> Score:
    successes = failures = padding = 0
    for score in scores:
        successes, failures, padding = successes + score[0], failures + score[1], padding + score[2]
    return Score(successes, failures, padding)


class Face(NamedTuple):
    number: int
    succeeds: bool
    stamps: tuple[Stamp, ...]
    score: Score


class Die(NamedTuple):
    """Faces numbered from 1. It lists only what sets them apart, which keeps a saved die short."""

    sides: int
    succeeding: tuple[int, ...]
    stamps: tuple[tuple[int, Stamp], ...] = ()
    down: int = 0
    """The face that it lies on already, if it is not to be thrown."""

    @property
    def faces(self) -> tuple[Face, ...]:
        return _faces(self)

    def face(self, number: int) -> Face:
        return _faces(self)[number - 1]

    def stamped(self, number: int, stamp: Stamp) -> "Die":
        return self._replace(stamps=tuple(sorted({*self.stamps, (number, stamp)})))

    def without(self, *stamps: Stamp) -> "Die":
        return self._replace(stamps=tuple(pair for pair in self.stamps if pair[1] not in stamps))


D6 = Die(6, (4, 5, 6))  # A3
D10 = Die(10, (6, 7, 8, 9, 10))  # C2
PLAIN = {6: D6, 10: D10}

Pool = tuple[Die, ...]


@lru_cache(maxsize=2048)
def _faces(die: Die) -> tuple[Face, ...]:
    faces = []
    for number in range(1, die.sides + 1):
        succeeds, stamps = number in die.succeeding, tuple(stamp for on, stamp in die.stamps if on == number)
        weight = 2 if Stamp.TWICE in stamps else 1
        failure = Score(padding=1) if Stamp.PADDED in stamps else Score(failures=weight)
        faces.append(Face(number, succeeds, stamps, Score(weight) if succeeds else failure))
    return tuple(faces)


@lru_cache(maxsize=1024)
def distribution(die: Die, spark: Die | None = None) -> tuple[dict[tuple[Face, ...], int], int]:
    """The faces that a throw of this die can leave in the tray, with their ways, and the ways in all.

    Every chance in the game is worked out from this. `spark` is what a Spark throws, if not a plain die.
    """
    faces = (die.face(die.down),) if die.down else die.faces
    sparked = (spark or PLAIN[die.sides]).faces
    each = len(sparked) if any(Stamp.SPARK in face.stamps for face in faces) else 1
    counts: Counter[tuple[Face, ...]] = Counter()
    for face in faces:
        if Stamp.SEIZED in face.stamps:
            counts[()] += each
        elif Stamp.SPARK in face.stamps:
            counts.update((face,) if Stamp.SEIZED in extra.stamps else (face, extra) for extra in sparked)
        else:
            counts[face,] += each
    return counts, len(faces) * each


@lru_cache(maxsize=1024)
def expected_successes(die: Die) -> float:
    counts, in_all = success_ways((die,))
    return sum(successes * count for successes, count in counts.items()) / in_all


@lru_cache(maxsize=16384)
def ways(pool: Pool, spark: Die | None = None) -> tuple[dict[Score, int], int]:
    """In how many ways each score comes up, and how many ways there are in all."""
    counts: Counter[Score] = Counter()
    if not pool:
        return {Score(): 1}, 1
    if len(pool) == 1:
        landings, in_all = distribution(pool[0], spark)
        for faces, count in landings.items():
            counts[total(face.score for face in faces)] += count
        return counts, in_all
    (before, in_all), (added, sides) = ways(pool[:-1], spark), ways(pool[-1:], spark)
    for (successes, failures, padding), count in before.items():
        for score, times in added.items():
            counts[Score(successes + score[0], failures + score[1], padding + score[2])] += count * times
    return counts, in_all * sides


@lru_cache(maxsize=1024)
def unpaired_ways(pool: Pool, spark: Die | None = None) -> dict[Score, int]:
    """Those of `ways` in which no two dice show the same number."""
    states: dict[tuple[Score, frozenset[int]], int] = {(Score(), frozenset()): 1}
    for die in pool:
        grown: Counter[tuple[Score, frozenset[int]]] = Counter()
        for (score, shown), count in states.items():
            for faces, times in distribution(die, spark)[0].items():
                numbers = shown.union(face.number for face in faces)
                if len(numbers) == len(shown) + len(faces):
                    grown[total([score, *(face.score for face in faces)]), numbers] += count * times
        states = grown
    counts: Counter[Score] = Counter()
    for (score, _), count in states.items():
        counts[score] += count
    return counts


@lru_cache(maxsize=4096)
def success_ways(pool: Pool) -> tuple[dict[int, int], int]:
    table, in_all = ways(pool)
    counts: Counter[int] = Counter()
    for score, count in table.items():
        counts[score.successes] += count
    return counts, in_all
