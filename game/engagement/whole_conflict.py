"""Side 0's odds over a whole conflict with a foe who follows a temper. Tricks are left out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.content.cast import Temper
from game.engagement import passes
from game.engagement.conflict import Conflict, Stake, blows
from game.engagement.party import Sides
from game.engagement.pools import hands
from game.engagement.temper import choose_stake, will_escalate
from game.rules.conflict import margin_odds


class ConflictForecast(NamedTuple):
    """From before the first pass, if side 0 accepts a defeat and adds no dice to later passes."""

    won: float
    lost: float
    knocked_out: float
    """Side 0's risk in the first pass itself."""
    escalates_within: int
    """The widest win that the foe answers by escalating, or 0 if there is none."""


class _Swing(NamedTuple):
    """One way that a pass can go."""

    margin: int
    chance: float
    taken: int
    dealt: int


def whole_conflict(temper: Temper, conflict: Conflict, sides: Sides) -> ConflictForecast:
    won = level = knocked_out = 0.0
    escalates_within = 0
    ours, theirs = (side.party.health[conflict.profile].points for side in sides)
    spent = [stake.pirate_dice for stake in conflict.stakes]
    beaten = replace(_next_pass(conflict), winner=0)
    for margin, chance, taken, dealt in _swings(conflict, sides):
        if margin <= 0:
            level += chance * (margin == 0)
            knocked_out += chance * (taken >= ours)
            continue
        after = _worn(conflict, sides, (0, dealt), spent)
        able = dealt < theirs and after[1].party.pirate_dice >= passes.escalation_price(beaten, after, 1)
        if able and will_escalate(temper, beaten, after, 1):
            escalates_within = margin
            escalated, after = passes.escalate(beaten, after)
            won += chance * fought_out(temper, _declared(temper, escalated, after), after)
        else:
            won += chance
    return ConflictForecast(won, 1 - won - level, knocked_out, escalates_within)


def fought_out(temper: Temper, conflict: Conflict, sides: Sides) -> float:
    """The chance to win an escalated conflict: this pass as declared, then only the foe adds dice."""
    ours, theirs = (side.party.health[conflict.profile].points for side in sides)
    our_stake, their_stake = (stake.pirate_dice for stake in conflict.stakes)

    # Effects ask whether a side is wounded, never how badly.
    @cache
    def coming(wounds: tuple[bool, bool], spent: int) -> tuple[int, list[_Swing]]:
        worn = _worn(conflict, sides, wounds, (our_stake, spent))
        declared = _declared(temper, _next_pass(conflict), worn)
        return declared.stakes[1].pirate_dice, _swings(declared, worn)

    @cache
    def onward(taken: int, dealt: int, spent: int) -> float:
        if taken >= ours or dealt >= theirs:
            return float(taken < ours)
        added, swings = coming((taken > 0, dealt > 0), spent)
        # A stalemate that costs the foe no die changes nothing.
        telling = [swing for swing in swings if swing.margin or added]
        won = sum(s.chance * onward(taken + s.taken, dealt + s.dealt, spent + added) for s in telling)
        return won / sum(swing.chance for swing in telling)

    return sum(s.chance * onward(s.taken, s.dealt, their_stake) for s in _swings(conflict, sides))


def _swings(conflict: Conflict, sides: Sides) -> list[_Swing]:
    our_hand, their_hand = hands(conflict, sides)
    ours, theirs = blows(conflict, sides)
    return [
        _Swing(margin, float(odds), theirs.damage(-margin) * (margin < 0), ours.damage(margin) * (margin > 0))
        for margin, odds in margin_odds(our_hand.pool, their_hand.pool, ours, theirs).items()
    ]


def _next_pass(conflict: Conflict) -> Conflict:
    return replace(conflict, stakes=(Stake(), Stake()), passes=conflict.passes + 1)


def _declared(temper: Temper, conflict: Conflict, sides: Sides) -> Conflict:
    return passes.declare(conflict, 1, choose_stake(temper, conflict, sides, 1))


def _worn(conflict: Conflict, sides: Sides, damage: Sequence[int], spent: Sequence[int]) -> Sides:
    return tuple(
        side._replace(party=side.party.hurt(conflict.profile, hurt).spending(dice))
        for side, hurt, dice in zip(sides, damage, spent, strict=True)
    )
