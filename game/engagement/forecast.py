"""The odds of a conflict as it stands. They leave out tricks, and any dice not yet declared."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stake, blows
from game.engagement.party import Sides, with_party
from game.engagement.pools import hands
from game.rules.conflict import Blows, fight_odds, margin_odds, pass_odds, persist_odds, reach_odds
from game.rules.copying import changed
from game.rules.dice import Pool


class PassOdds(NamedTuple):
    """For side 0."""

    won: Fraction
    level: Fraction
    lost: Fraction


def this_pass(conflict: Conflict, sides: Sides) -> PassOdds:
    pools = [hand.pool for hand in hands(conflict, sides)]
    if conflict.needed:
        won = reach_odds(pools[0], conflict.needed)
        return PassOdds(won, Fraction(0), 1 - won)
    return PassOdds(*pass_odds(pools[0], pools[1], blows(conflict, sides, 0), blows(conflict, sides, 1)))


def to_the_end(conflict: Conflict, sides: Sides) -> Fraction:
    """Side 0's chance in an escalated conflict: this pass as declared, then the pools that are left."""
    now = [hand.pool for hand in hands(conflict, sides)]
    first_blows = blows(conflict, sides, 0), blows(conflict, sides, 1)
    for side, stake in enumerate(conflict.stakes):
        sides = with_party(sides, side, sides[side].party.spending(stake.pirate_dice))
    after = changed(conflict, stakes=(Stake(),) * len(sides), passes=conflict.passes + 1)
    later = [hand.pool for hand in hands(after, sides)]
    health = [side.party.health[conflict.profile].points for side in sides]
    if conflict.needed:
        return persist_odds(now[0], later[0], conflict.needed, health[0], first_blows[1])
    later_blows = blows(after, sides, 0), blows(after, sides, 1)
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
    chance = Fraction(0)
    for margin, odds in margin_odds(*now, *first_blows).items():
        ours = our_health - (first_blows[1].damage(-margin) if margin < 0 else 0)
        theirs = their_health - (first_blows[0].damage(margin) if margin > 0 else 0)
        if ours > 0:
            chance += odds * fight_odds(*later, ours, max(0, theirs), *later_blows)
    return chance
