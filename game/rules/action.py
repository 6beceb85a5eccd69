"""Action Rolls: the captain's d6 pools (A1 to A6)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from game.rules.arguments import whole, wholes
from game.rules.dice import D6, Pool, ways

MAX_POOL = 100
MAX_MARKS = 30

Verdict = Literal["won", "lost", "open"]
Marks = tuple[int, int]
"""Successes and failures."""


@dataclass(frozen=True, slots=True)
class Tally:
    outcome: Verdict
    successes: int
    failures: int
    criticals: int


def _mark(before: Marks, rolled: Marks, needed: int, allowed: int) -> Marks:
    successes = before[0] + rolled[0]
    if successes >= needed:  # A4: a win counts no failure
        return needed, before[1]
    return successes, min(before[1] + rolled[1], allowed)


def mark_roll(
    faces: Iterable[int], *, needed: int, allowed: int, successes: int = 0, failures: int = 0
) -> Tally:
    """The tally after one roll of d6, given the marks so far.

    `.outcome` is "won", "lost" or "open". `.successes` and `.failures` are totals, never beyond `needed`
    and `allowed`. `.criticals` counts the 1s in this roll, and is 0 if it won.
    """
    rolled = wholes("faces", faces, 1, D6.sides)
    needed, allowed = whole("needed", needed, 1), whole("allowed", allowed, 1)
    before = whole("successes", successes, 0, needed - 1), whole("failures", failures, 0, allowed - 1)
    scored = sum(face in D6.succeeding for face in rolled)
    return mark_score(before, (scored, len(rolled) - scored), rolled.count(1), needed, allowed)


def mark_score(before: Marks, rolled: Marks, ones: int, needed: int, allowed: int) -> Tally:
    """As `mark_roll`, for dice of any kind that have been read already."""
    successes, failures = _mark(before, rolled, needed, allowed)
    if successes == needed:
        return Tally("won", successes, failures, 0)
    return Tally("lost" if failures == allowed else "open", successes, failures, ones)


@dataclass(frozen=True, slots=True)
class RollOdds:
    won: Fraction
    again: Fraction
    lost: Fraction
    open: tuple[tuple[Marks, Fraction], ...]


@lru_cache(maxsize=16384)
def roll_odds(pool: Pool, needed: int, allowed: int, before: Marks = (0, 0)) -> RollOdds:
    """What one roll may come to."""
    table, total = ways(pool)
    ends: defaultdict[Marks, int] = defaultdict(int)
    for rolled, count in table.items():
        ends[_mark(before, rolled, needed, allowed)] += count
    won = sum(count for marks, count in ends.items() if marks[0] == needed)
    still = {marks: count for marks, count in ends.items() if marks[0] < needed and marks[1] < allowed}
    return RollOdds(
        Fraction(won, total),
        Fraction(sum(still.values()), total),
        Fraction(total - won - sum(still.values()), total),
        tuple((marks, Fraction(count, total)) for marks, count in still.items()),
    )


@lru_cache(maxsize=16384)
def _float_odds(
    pool: Pool, needed: int, allowed: int, before: Marks
) -> tuple[float, list[tuple[Marks, float]]]:
    odds = roll_odds(pool, needed, allowed, before)
    return float(odds.won), [(marks, float(chance)) for marks, chance in odds.open]


class BestPlay:
    """The chance to win in the end, when every later pool is chosen as well as it can be.

    The odds of each roll are exact. They are added up as floats, since fractions are too slow for bots.
    """

    def __init__(
        self, later: tuple[tuple[Pool, ...], ...], needed: int, allowed: int, may_repeat: bool
    ) -> None:
        """`later` holds, for each stat, the pools that could be built on it."""
        self._later, self._needed, self._allowed, self._may_repeat = later, needed, allowed, may_repeat
        self._best: dict[Marks, list[float]] = {}

    def chance(self, pool: Pool, stat: int, before: Marks = (0, 0)) -> float:
        won, still_open = _float_odds(pool, self._needed, self._allowed, before)
        for marks, chance in still_open:
            won += chance * (self._best.get(marks) or self._after(marks))[stat]
        return won

    def _after(self, marks: Marks) -> list[float]:
        """For each stat just rolled, the best chance from these marks."""
        each = [
            max([self.chance(pool, stat, marks) for pool in pools]) for stat, pools in enumerate(self._later)
        ]
        self._best[marks] = [
            max(each if self._may_repeat else each[:rolled] + each[rolled + 1 :])  # A6
            for rolled in range(len(each))
        ]
        return self._best[marks]


best_play = lru_cache(maxsize=4096)(BestPlay)


def action_odds(pools: Sequence[int], *, needed: int, allowed: int) -> Fraction:
    """The chance to win an Action Roll with these pool sizes in turn, the last one repeating."""
    sizes = wholes("pools", pools, 1, MAX_POOL)
    needed, allowed = whole("needed", needed, 1, MAX_MARKS), whole("allowed", allowed, 1, MAX_MARKS)
    won, turn = Fraction(0), 0
    still = {(0, 0): Fraction(1)}
    while still:
        pool = (D6,) * sizes[min(turn, len(sizes) - 1)]
        after: dict[Marks, Fraction] = {}
        for marks, reached in still.items():
            odds = roll_odds(pool, needed, allowed, marks)
            won += reached * odds.won
            for further, chance in odds.open:
                after[further] = after.get(further, 0) + reached * chance
        still, turn = after, turn + 1
    return won
