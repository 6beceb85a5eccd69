"""Conflicts and checks: the crew's d10 pools (C2 to C6)."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from game.rules.arguments import whole, wholes
from game.rules.dice import D10, Pool, success_ways

DICE_CAP = 10
MAX_HEALTH = 30
CHECK_DIFFICULTIES = {"easy": 1, "standard": 2, "difficult": 3, "taxing": 5, "impossible": 7}


class Blows(NamedTuple):
    """How perks change what one side's wins do."""

    extra: int = 0
    """Its added damage, less the opponent's armour."""
    wins_ties: bool = False

    def damage(self, margin: int) -> int:
        return max(1, margin + self.extra)


PLAIN = Blows()


def cap_pools(a: int, b: int) -> tuple[int, int]:
    """The two pools as rolled: at most ten dice each, and −1 to the opponent for every two beyond (C3)."""
    a, b = whole("a", a, 1), whole("b", b, 1)
    lead = max(0, a - DICE_CAP) - max(0, b - DICE_CAP)
    return (
        max(1, min(a, DICE_CAP) - max(0, -lead) // 2),
        max(1, min(b, DICE_CAP) - max(0, lead) // 2),
    )


def count_successes(faces: Iterable[int], name: str = "faces") -> int:
    return sum(face in D10.succeeding for face in wholes(name, faces, 1, D10.sides))


def opposed_margin(a_faces: Iterable[int], b_faces: Iterable[int]) -> int:
    """a's successes minus b's."""
    return count_successes(a_faces, "a_faces") - count_successes(b_faces, "b_faces")


def break_tie(margin: int, a: Blows, b: Blows) -> int:
    """A side that alone wins ties wins them by 1."""
    return margin or a.wins_ties - b.wins_ties


@lru_cache(maxsize=8192)
def margin_ways(a: Pool, b: Pool, a_blows: Blows, b_blows: Blows) -> tuple[dict[int, int], int]:
    """In how many ways each margin for a comes up, with the pools as rolled, and the ways in all."""
    (a_ways, a_total), (b_ways, b_total) = success_ways(a), success_ways(b)
    counts: defaultdict[int, int] = defaultdict(int)
    tie = break_tie(0, a_blows, b_blows)
    for ours, our_count in a_ways.items():
        for theirs, their_count in b_ways.items():
            counts[ours - theirs or tie] += our_count * their_count
    return dict(sorted(counts.items())), a_total * b_total


@lru_cache(maxsize=1024)
def margin_odds(a: Pool, b: Pool, a_blows: Blows = PLAIN, b_blows: Blows = PLAIN) -> dict[int, Fraction]:
    counts, total = margin_ways(a, b, a_blows, b_blows)
    return {margin: Fraction(count, total) for margin, count in counts.items()}


@lru_cache(maxsize=8192)
def pass_odds(
    a: Pool, b: Pool, a_blows: Blows = PLAIN, b_blows: Blows = PLAIN
) -> tuple[Fraction, Fraction, Fraction]:
    counts, total = margin_ways(a, b, a_blows, b_blows)
    won, level = sum([count for margin, count in counts.items() if margin > 0]), counts.get(0, 0)
    return Fraction(won, total), Fraction(level, total), Fraction(total - won - level, total)


def blend(chances: Iterable[tuple[int, Fraction]], total: int) -> Fraction:
    """The sum of each chance times its count, over the total. Reducing it only once is much quicker."""
    above, below = 0, 1
    for count, chance in chances:
        numerator, denominator = chance.as_integer_ratio()
        common = lcm(below, denominator)
        above, below = above * (common // below) + count * numerator * (common // denominator), common
    return Fraction(above, below * total)


def wounds(
    counts: dict[int, int], health: tuple[int, int], a_blows: Blows, b_blows: Blows
) -> dict[tuple[int, int], int]:
    """In how many of these ways a pass leaves the two sides with each pair of healths."""
    (a_health, b_health), left = health, defaultdict[tuple[int, int], int](int)
    for margin, count in counts.items():
        if margin > 0:
            left[a_health, max(0, b_health - a_blows.damage(margin))] += count
        else:
            left[max(0, a_health - b_blows.damage(-margin)) if margin else a_health, b_health] += count
    return left


@lru_cache(maxsize=65536)
def fight_odds(
    a: Pool, b: Pool, a_health: int, b_health: int, a_blows: Blows = PLAIN, b_blows: Blows = PLAIN
) -> Fraction:
    """The chance that b's health reaches 0 first."""
    if a_health <= 0 or b_health <= 0:
        return Fraction(a_health > 0)
    counts, total = margin_ways(a, b, a_blows, b_blows)
    left = wounds(counts, (a_health, b_health), a_blows, b_blows)
    # A stalemate changes nothing, so only the passes that are not one count.
    total -= left.pop((a_health, b_health), 0)
    return blend(
        [(count, fight_odds(a, b, *after, a_blows, b_blows)) for after, count in left.items()], total
    )


@lru_cache(maxsize=1024)
def reach_odds(pool: Pool, needed: int) -> Fraction:
    counts, total = success_ways(pool)
    return Fraction(sum(count for successes, count in counts.items() if successes >= needed), total)


@lru_cache(maxsize=4096)
def persist_odds(first: Pool, later: Pool, needed: int, health: int, blows: Blows = PLAIN) -> Fraction:
    """The chance to pass an escalated check before its shortfalls have used up the health."""
    if health <= 0:
        return Fraction(0)
    counts, total = success_ways(first)
    return reach_odds(first, needed) + sum(
        Fraction(count, total)
        * persist_odds(later, later, needed, health - blows.damage(needed - scored), blows)
        for scored, count in counts.items()
        if scored < needed
    )


def _plain_pools(a: int, b: int) -> tuple[Pool, Pool]:
    a, b = cap_pools(a, b)
    return (D10,) * a, (D10,) * b


def opposed_odds(a: int, b: int) -> tuple[Fraction, Fraction, Fraction]:
    """(a wins, stalemate, b wins) for one pass, C3 applied."""
    return pass_odds(*_plain_pools(a, b))


def escalation_odds(a: int, b: int, a_health: int, b_health: int) -> Fraction:
    """The chance that a wins an escalated conflict with constant pools, C3 applied."""
    health = whole("a_health", a_health, 1, MAX_HEALTH), whole("b_health", b_health, 1, MAX_HEALTH)
    return fight_odds(*_plain_pools(a, b), *health)


def check_odds(dice: int, needed: int) -> Fraction:
    """The chance to pass a check in one pass, at most ten dice rolled."""
    return reach_odds((D10,) * min(whole("dice", dice, 1), DICE_CAP), whole("needed", needed, 1))
