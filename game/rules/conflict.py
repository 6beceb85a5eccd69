"""Conflicts and checks: the crew's d10 pools (C2 to C6)."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from game.rules.arguments import whole, wholes
from game.rules.dice import D10, Pool, Score, success_ways, ways

DICE_CAP = 10
MAX_HEALTH = 30
CHECK_DIFFICULTIES = {"easy": 1, "standard": 2, "difficult": 3, "taxing": 5, "impossible": 7}


class Blows(NamedTuple):
    """How perks change what one side's wins do."""

    extra: int = 0
    """Its added damage, less the opponent's armour."""
    wins_ties: bool = False
    blocks: int = 0
    """The opponent's successes that do not count."""
    shots: int = 0
    """Damage that its weapons deal after each count, if it is still standing."""

    def damage(self, margin: int, padding: int = 0) -> int:
        return max(0, max(1, margin + self.extra) - padding)


class Swing(NamedTuple):
    """One pass for side a, before any weapon fires."""

    margin: int
    taken: int
    dealt: int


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


def settle(a: Score, b: Score, a_blows: Blows, b_blows: Blows) -> Swing:
    """C4. A side that alone wins ties wins them by 1."""
    margin = max(0, a.successes - b_blows.blocks) - max(0, b.successes - a_blows.blocks)
    margin = margin or a_blows.wins_ties - b_blows.wins_ties
    taken = b_blows.damage(-margin, a.padding) if margin < 0 else 0
    return Swing(margin, taken, a_blows.damage(margin, b.padding) if margin > 0 else 0)


def health_after(swing: Swing, health: tuple[int, int], a_blows: Blows, b_blows: Blows) -> tuple[int, int]:
    """The margin's damage comes first. If both still stand, b's weapons fire, and then a's."""
    a, b = max(0, health[0] - swing.taken), max(0, health[1] - swing.dealt)
    if a and b:
        a = max(0, a - b_blows.shots)
    return a, max(0, b - a_blows.shots) if a else b


def winner_of(swing: Swing, health: tuple[int, int]) -> int | None:
    """`health` is what the pass leaves. A side that weapons knock out loses, whatever the margin."""
    if 0 in health:
        return 1 - health.index(0)
    return int(swing.margin < 0) if swing.margin else None


@lru_cache(maxsize=8192)
def _ways_to_settle(pool: Pool) -> tuple[dict[tuple[int, int], int], int]:
    """By successes and padding. Failures settle nothing, so scores that differ only in those are one."""
    before, total = _ways_to_settle(pool[:-1]) if len(pool) > 1 else ({(0, 0): 1}, 1)
    added, sides = ways(pool[-1:])
    merged: defaultdict[tuple[int, int], int] = defaultdict(int)
    for (more, _, more_padding), times in added.items():
        for (successes, padding), count in before.items():
            merged[successes + more, padding + more_padding] += count * times
    return merged, total * sides


@lru_cache(maxsize=8192)
def swing_ways(a: Pool, b: Pool, a_blows: Blows, b_blows: Blows) -> tuple[dict[Swing, int], int]:
    """In how many ways each swing comes up, with the pools as rolled, and the ways in all."""
    (a_ways, a_total), (b_ways, b_total) = _ways_to_settle(a), _ways_to_settle(b)
    # Past the blocks only the lead matters, so all the scores with one lead are settled together.
    theirs = [
        (max(0, scored - a_blows.blocks), padding, count) for (scored, padding), count in b_ways.items()
    ]
    leads: defaultdict[tuple[int, int, int], int] = defaultdict(int)
    for (scored, our_padding), our_count in a_ways.items():
        ours = max(0, scored - b_blows.blocks)
        for against, their_padding, their_count in theirs:
            lead = ours - against
            leads[lead, our_padding * (lead <= 0), their_padding * (lead >= 0)] += our_count * their_count
    counts: defaultdict[Swing, int] = defaultdict(int)
    for (lead, our_padding, their_padding), count in leads.items():
        a_score = Score(max(0, lead) + b_blows.blocks, 0, our_padding)
        b_score = Score(max(0, -lead) + a_blows.blocks, 0, their_padding)
        counts[settle(a_score, b_score, a_blows, b_blows)] += count
    return dict(sorted(counts.items())), a_total * b_total


@lru_cache(maxsize=8192)
def pass_odds(
    a: Pool, b: Pool, a_blows: Blows = PLAIN, b_blows: Blows = PLAIN
) -> tuple[Fraction, Fraction, Fraction]:
    counts, total = swing_ways(a, b, a_blows, b_blows)
    won, level = (
        sum(count for swing, count in counts.items() if swing.margin > 0),
        counts.get(Swing(0, 0, 0), 0),
    )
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
    counts: dict[Swing, int], health: tuple[int, int], a_blows: Blows, b_blows: Blows
) -> dict[tuple[int, int], int]:
    """In how many of these ways a pass leaves the two sides with each pair of healths."""
    left = defaultdict[tuple[int, int], int](int)
    for swing, count in counts.items():
        left[health_after(swing, health, a_blows, b_blows)] += count
    return left


@lru_cache(maxsize=65536)
def fight_odds(
    a: Pool, b: Pool, a_health: int, b_health: int, a_blows: Blows = PLAIN, b_blows: Blows = PLAIN
) -> Fraction:
    """The chance that b's health reaches 0 first."""
    if a_health <= 0 or b_health <= 0:
        return Fraction(a_health > 0)
    counts, total = swing_ways(a, b, a_blows, b_blows)
    left = wounds(counts, (a_health, b_health), a_blows, b_blows)
    # A pass that hurts nobody changes nothing, so only the others count.
    total -= left.pop((a_health, b_health), 0)
    if not total:
        return Fraction(1, 2)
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
    counts, total = ways(first)
    damage: defaultdict[int, Fraction] = defaultdict(Fraction)
    for score, count in counts.items():
        if score.successes < needed:
            damage[blows.damage(needed - score.successes, score.padding)] += Fraction(count, total)
    # A padded shortfall that does no damage only leads to the same pass again.
    repeats = damage.pop(0, Fraction(0)) if first == later else 0
    onward = sum(
        chance * persist_odds(later, later, needed, health - hurt, blows) for hurt, chance in damage.items()
    )
    return (reach_odds(first, needed) + onward) / (1 - repeats) if repeats < 1 else Fraction(0)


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
