"""The odds of a conflict as it stands. They leave out tricks, and any dice not yet declared."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stake, blows
from game.engagement.modifiers import exchange
from game.engagement.party import Sides, with_party
from game.engagement.pools import dealt, hands, lineups
from game.rules.conflict import (
    Blows,
    blend,
    fight_odds,
    margin_ways,
    pass_odds,
    persist_odds,
    reach_odds,
    wounds,
)
from game.rules.copying import changed
from game.rules.dice import Pool


class PassOdds(NamedTuple):
    """For side 0."""

    won: Fraction
    level: Fraction
    lost: Fraction


def this_pass(conflict: Conflict, sides: Sides) -> PassOdds:
    lined_up = lineups(conflict, sides)
    dice = dealt(conflict.profile, lined_up)
    if conflict.needed:
        won = reach_odds(dice[0].pool, conflict.needed)
        return PassOdds(won, Fraction(0), 1 - won)
    return PassOdds(*pass_odds(dice[0].pool, dice[1].pool, *exchange(lined_up[0][3], lined_up[1][3])))


def to_the_end(conflict: Conflict, sides: Sides) -> Fraction:
    """Side 0's chance in an escalated conflict: this pass as declared, then the pools that are left."""
    now = [hand.pool for hand in hands(conflict, sides)]
    first_blows = blows(conflict, sides)
    for side, stake in enumerate(conflict.stakes):
        if stake.pirate_dice:
            sides = with_party(sides, side, sides[side].party.spending(stake.pirate_dice))
    after = changed(conflict, stakes=(Stake(),) * len(sides), passes=conflict.passes + 1)
    later = [hand.pool for hand in hands(after, sides)]
    health = [side.party.health[conflict.profile].points for side in sides]
    if conflict.needed:
        return persist_odds(now[0], later[0], conflict.needed, health[0], first_blows[1])
    later_blows = blows(after, sides)
    return _fought_out((now[0], now[1]), first_blows, (later[0], later[1]), later_blows, *health)


@lru_cache(maxsize=16384)
def _fought_out(
    now: tuple[Pool, Pool],
    first_blows: tuple[Blows, Blows],
    later: tuple[Pool, Pool],
    later_blows: tuple[Blows, Blows],
    our_health: int,
    their_health: int,
) -> Fraction:
    counts, total = margin_ways(*now, *first_blows)
    left = wounds(counts, (our_health, their_health), *first_blows)
    return blend([(count, fight_odds(*later, *after, *later_blows)) for after, count in left.items()], total)
