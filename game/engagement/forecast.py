"""The odds of a conflict as it stands. They leave out moves by hand, and any dice not yet declared."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stake, blows
from game.engagement.party import Sides, with_party
from game.engagement.pools import pools
from game.rules.conflict import (
    blend,
    fight_odds,
    health_after,
    pass_odds,
    persist_odds,
    reach_odds,
    swing_ways,
    winner_of,
    wounds,
)


class PassOdds(NamedTuple):
    """For side 0."""

    won: Fraction
    level: Fraction
    lost: Fraction


def this_pass(conflict: Conflict, sides: Sides) -> PassOdds:
    dice = pools(conflict, sides)
    if conflict.needed:
        won = reach_odds(dice[0].pool, conflict.needed)
        return PassOdds(won, Fraction(0), 1 - won)
    both = blows(conflict, sides)
    if not any(side.shots for side in both):
        return PassOdds(*pass_odds(dice[0].pool, dice[1].pool, *both))
    ours, theirs = (side.party.health[conflict.profile].points for side in sides)
    counts, total = swing_ways(dice[0].pool, dice[1].pool, *both)
    wins: Counter[int | None] = Counter()
    for swing, count in counts.items():
        wins[winner_of(swing, health_after(swing, (ours, theirs), *both))] += count
    return PassOdds(*(Fraction(wins[side], total) for side in (0, None, 1)))


def to_the_end(conflict: Conflict, sides: Sides) -> Fraction:
    """Side 0's chance in an escalated conflict: this pass as declared, then the pools that are left."""
    now = [hand.pool for hand in pools(conflict, sides)]
    first_blows = blows(conflict, sides)
    for side, stake in enumerate(conflict.stakes):
        if stake.pirate_dice:
            sides = with_party(sides, side, sides[side].party.spending(stake.pirate_dice))
    after = replace(conflict, stakes=(Stake(),) * len(sides), passes=conflict.passes + 1)
    later = [hand.pool for hand in pools(after, sides)]
    health = [side.party.health[conflict.profile].points for side in sides]
    if conflict.needed:
        return persist_odds(now[0], later[0], conflict.needed, health[0], first_blows[1])
    later_blows = blows(after, sides)
    counts, total = swing_ways(now[0], now[1], *first_blows)
    left = wounds(counts, (health[0], health[1]), *first_blows)
    return blend(
        [(ways, fight_odds(later[0], later[1], *hurt, *later_blows)) for hurt, ways in left.items()], total
    )
