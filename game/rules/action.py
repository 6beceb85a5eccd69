"""Action Rolls: the captain's d6 pools (A1 to A6)."""

from collections import Counter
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
    scored = sum(D6.successes(face) for face in rolled)
    successes, failures = _mark(before, (scored, len(rolled) - scored), needed, allowed)
    if successes == needed:
        return Tally("won", successes, failures, 0)
    return Tally("lost" if failures == allowed else "open", successes, failures, rolled.count(1))


@dataclass(frozen=True, slots=True)
class RollOdds:
    won: Fraction
    lost: Fraction
    open: tuple[tuple[Marks, Fraction], ...]


@lru_cache(maxsize=16384)
def roll_odds(pool: Pool, needed: int, allowed: int, before: Marks = (0, 0)) -> RollOdds:
    """What one roll may come to."""
    table, total = ways(pool)
    ends: Counter[Marks] = Counter()
    for rolled, count in table.items():
        ends[_mark(before, rolled, needed, allowed)] += count
    won = sum(count for marks, count in ends.items() if marks[0] == needed)
    still = {marks: count for marks, count in ends.items() if marks[0] < needed and marks[1] < allowed}
    return RollOdds(
        Fraction(won, total),
        Fraction(total - won - sum(still.values()), total),
        tuple((marks, Fraction(count, total)) for marks, count in still.items()),
    )


@lru_cache(maxsize=65536)
def best_odds(
    pool: Pool,
    stat: int,
    later: tuple[tuple[Pool, ...], ...],
    needed: int,
    allowed: int,
    before: Marks = (0, 0),
    may_repeat: bool = False,
) -> Fraction:
    """The chance to win in the end, rolling `pool` on `stat` now and choosing as well as possible after.

    `later` holds, for each stat, the pools that could be built on it.
    """
    odds = roll_odds(pool, needed, allowed, before)
    choices = [(p, s) for s, pools in enumerate(later) if may_repeat or s != stat for p in pools]  # A6
    return odds.won + sum(
        chance * max(best_odds(p, s, later, needed, allowed, marks, may_repeat) for p, s in choices)
        for marks, chance in odds.open
    )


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
