"""Action Rolls: the captain's d6 pools (A1 to A6)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from game.rules.arguments import whole, wholes
from game.rules.dice import D6, Die, Pool, Score, unpaired_ways, ways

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


class Terms(NamedTuple):
    """A card's numbers (A1), and what a twist makes of them."""

    needed: int
    allowed: int
    needs_pair: bool = False
    too_many: int = 0
    one_roll: bool = False
    spark: Die | None = None


def _mark(before: Marks, rolled: Score, terms: Terms, *, paired: bool) -> Marks:
    overdone = 0 < terms.too_many <= rolled.successes
    successes = before[0] + (0 if overdone else rolled.successes)
    if successes >= terms.needed and (paired or not terms.needs_pair):  # A4: a win counts no failure
        return terms.needed, before[1]
    successes = min(successes, terms.needed - 1)
    # A roll that would mark nothing marks one failure, so that no encounter goes on for ever.
    failures = before[1] + (rolled.failures or successes == before[0])
    return successes, terms.allowed if terms.one_roll else min(failures, terms.allowed)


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
    return mark_score(
        before, Score(scored, len(rolled) - scored), Terms(needed, allowed), ones=rolled.count(1)
    )


def mark_score(before: Marks, rolled: Score, terms: Terms, *, ones: int, paired: bool = True) -> Tally:
    """As `mark_roll`, for dice and cards of any kind."""
    successes, failures = _mark(before, rolled, terms, paired=paired)
    if successes == terms.needed:
        return Tally("won", successes, failures, 0)
    return Tally("lost" if failures == terms.allowed else "open", successes, failures, ones)


@dataclass(frozen=True, slots=True)
class RollOdds:
    won: Fraction
    again: Fraction
    lost: Fraction
    open: tuple[tuple[Marks, Fraction], ...]


@lru_cache(maxsize=16384)
def roll_odds(pool: Pool, terms: Terms, before: Marks = (0, 0)) -> RollOdds:
    """What one roll may come to."""
    (table, total), needed, allowed = ways(pool, terms.spark), terms.needed, terms.allowed
    unpaired = unpaired_ways(pool, terms.spark) if terms.needs_pair else {}
    ends: defaultdict[Marks, int] = defaultdict(int)
    for rolled, count in table.items():
        ends[_mark(before, rolled, terms, paired=True)] += count - unpaired.get(rolled, 0)
        ends[_mark(before, rolled, terms, paired=False)] += unpaired.get(rolled, 0)
    won = sum(count for marks, count in ends.items() if marks[0] == needed)
    still = {
        marks: count for marks, count in ends.items() if count and marks[0] < needed and marks[1] < allowed
    }
    return RollOdds(
        Fraction(won, total),
        Fraction(sum(still.values()), total),
        Fraction(total - won - sum(still.values()), total),
        tuple((marks, Fraction(count, total)) for marks, count in still.items()),
    )


class BestPlay:
    """The chance to win in the end, when every later roll is on the best stat.

    The odds of each roll are exact, and are added up as floats.
    """

    def __init__(self, later: tuple[Pool, ...], terms: Terms, may_repeat: bool) -> None:
        """`later` holds the pool on each stat."""
        self._later, self._terms, self._may_repeat = later, terms, may_repeat
        self._best: dict[Marks, list[float]] = {}

    def chance(self, pool: Pool, stat: int, before: Marks = (0, 0)) -> float:
        odds = roll_odds(pool, self._terms, before)
        return float(odds.won) + sum(float(chance) * self._after(marks)[stat] for marks, chance in odds.open)

    def _after(self, marks: Marks) -> list[float]:
        """For each stat just rolled, the best chance from these marks."""
        if marks not in self._best:
            each = [self.chance(pool, stat, marks) for stat, pool in enumerate(self._later)]
            self._best[marks] = [
                max(each if self._may_repeat else each[:rolled] + each[rolled + 1 :])  # A6
                for rolled in range(len(each))
            ]
        return self._best[marks]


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
            odds = roll_odds(pool, Terms(needed, allowed), marks)
            won += reached * odds.won
            for further, chance in odds.open:
                after[further] = after.get(further, 0) + reached * chance
        still, turn = after, turn + 1
    return won
