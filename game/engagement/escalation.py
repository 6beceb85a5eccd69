"""Side 0's chance in an escalated conflict with a foe who follows a temper. Moves by hand are left out."""

from dataclasses import replace
from functools import cache

from game.content.cast import Temper
from game.engagement import passes
from game.engagement.conflict import Conflict, Stake, blows
from game.engagement.party import Sides
from game.engagement.pools import pools
from game.engagement.temper import choose_stake
from game.rules.conflict import swing_ways, wounds

Healths = tuple[int, int]


def fought_out(temper: Temper, conflict: Conflict, sides: Sides) -> float:
    """This pass as declared, and then only the foe adds dice."""
    profile, (our_stake, their_stake) = conflict.profile, (stake.pirate_dice for stake in conflict.stakes)
    start = sides[0].party.health[profile].points, sides[1].party.health[profile].points
    later = replace(conflict, stakes=(Stake(), Stake()), passes=conflict.passes + 1)

    # Effects ask whether a side is wounded, never how badly.
    @cache
    def coming(hurt: tuple[bool, bool], spent: int) -> tuple[Conflict, Sides]:
        worn = tuple(
            side._replace(party=side.party.hurt(profile, damage).spending(dice))
            for side, damage, dice in zip(sides, hurt, (our_stake, spent), strict=True)
        )
        return passes.declare(later, 1, choose_stake(temper, later, worn, 1)), worn

    @cache
    def onward(health: Healths, spent: int) -> float:
        if 0 in health:
            return float(health[0] > 0)
        declared, worn = coming((health[0] < start[0], health[1] < start[1]), spent)
        added, left = declared.stakes[1].pirate_dice, _left(declared, worn, health)
        if not added:  # A pass that hurts nobody and costs the foe no die changes nothing.
            left.pop(health, None)
        return _mean([(ways, onward(after, spent + added)) for after, ways in left.items()])

    return _mean(
        [(ways, onward(after, their_stake)) for after, ways in _left(conflict, sides, start).items()]
    )


def _left(conflict: Conflict, sides: Sides, health: Healths) -> dict[Healths, int]:
    (ours, theirs), both = pools(conflict, sides), blows(conflict, sides)
    return wounds(swing_ways(ours.pool, theirs.pool, *both)[0], health, *both)


def _mean(weighted: list[tuple[int, float]]) -> float:
    in_all = sum(ways for ways, _ in weighted)
    return sum(ways / in_all * chance for ways, chance in weighted) if in_all else 0.5
