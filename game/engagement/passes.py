"""The steps of a conflict: begin, declare, throw, count, and accept or escalate (C1 to C7)."""

from collections.abc import Callable
from dataclasses import replace

from game.effects.kinds import Rule
from game.effects.table import Source, Table, Thrown, score_of
from game.engagement.conflict import Conflict, Stage, Stake, bends, blows
from game.engagement.party import Sides, with_party
from game.engagement.pools import hands
from game.rules.conflict import break_tie, reach_odds
from game.vocabulary.fields import Profile


def begin(sides: Sides, profile: Profile, attacker: int, needed: int = 0) -> Conflict:
    conflict = Conflict(profile, attacker, (Stake(),) * len(sides), needed)
    if len(sides) == 2 and sides[1 - attacker].party.health[profile].knocked_out:
        return replace(conflict, stage=Stage.OVER, winner=attacker)
    return conflict


def declare(conflict: Conflict, side: int, stake: Stake) -> Conflict:
    return replace(conflict, stakes=(*conflict.stakes[:side], stake, *conflict.stakes[side + 1 :]))


def throw(conflict: Conflict, sides: Sides, face: Callable[[int], int]) -> tuple[Conflict, Sides]:
    table = tuple(
        tuple(
            Thrown(source, die, face(die.sides), stake.burnt if source is Source.BURNT else None)
            for source, die in zip(hand.sources, hand.pool, strict=True)
        )
        for hand, stake in zip(hands(conflict, sides), conflict.stakes, strict=True)
    )
    for side, stake in enumerate(conflict.stakes):
        sides = with_party(sides, side, sides[side].party.spending(stake.pirate_dice))
    return replace(conflict, stage=Stage.LANDED, table=table), sides


def _as_declared(conflict: Conflict, sides: Sides) -> Sides:
    """The sides with this pass's pirate dice back in hand, so that it counts as its odds were shown."""
    for side, stake in enumerate(conflict.stakes):
        if stake.pirate_dice:
            sides = with_party(sides, side, sides[side].party.spending(-stake.pirate_dice))
    return sides


def reckon(conflict: Conflict, sides: Sides, table: Table) -> tuple[int, int | None, int]:
    """The margin for side 0, the winner and the damage, were this table counted."""
    sides = _as_declared(conflict, sides)
    scored, both = [score_of(dice).successes for dice in table], blows(conflict, sides)
    if conflict.needed:
        margin = scored[0] - conflict.needed
        return (margin, 0, 0) if margin >= 0 else (margin, 1, both[1].damage(-margin))
    margin = break_tie(scored[0] - scored[1], *both)
    if margin == 0:
        return 0, None, 0
    winner = int(margin < 0)
    return margin, winner, both[winner].damage(abs(margin))


def count(conflict: Conflict, sides: Sides) -> tuple[Conflict, Sides]:
    margin, winner, damage = reckon(conflict, sides, conflict.table)
    conflict = replace(
        conflict,
        stakes=(Stake(),) * len(sides),
        passes=conflict.passes + 1,
        margin=margin,
        damage=damage,
        winner=winner,
    )
    if winner is None:
        return replace(conflict, stage=Stage.DECLARING if conflict.escalated else Stage.OVER), sides
    loser = 1 - winner
    if loser == len(sides):  # A check was passed.
        return replace(conflict, stage=Stage.OVER), sides
    sides = with_party(sides, loser, sides[loser].party.hurt(conflict.profile, damage))
    if sides[loser].party.health[conflict.profile].knocked_out:
        stage = Stage.OVER
    elif conflict.escalated:
        stage = Stage.DECLARING
    else:
        stage = Stage.ANSWERING if _may_escalate(conflict, sides, loser) else Stage.OVER
    return replace(conflict, stage=stage), sides


def loser_of(conflict: Conflict) -> int:
    assert conflict.winner is not None
    return 1 - conflict.winner


def escalation_price(conflict: Conflict, sides: Sides, side: int) -> int:
    return 0 if bends(conflict, sides, side, Rule.FREE_ESCALATION) else 1


def escalate(conflict: Conflict, sides: Sides) -> tuple[Conflict, Sides]:
    loser = loser_of(conflict)
    # The offer stands even if a burnt crate or a changed pack has since taken the means to pay.
    party = sides[loser].party
    party = party.spending(min(party.pirate_dice, escalation_price(conflict, sides, loser)))
    return replace(conflict, stage=Stage.DECLARING, escalated=True), with_party(sides, loser, party)


def accept(conflict: Conflict) -> Conflict:
    return replace(conflict, stage=Stage.OVER)


def give_up(conflict: Conflict) -> Conflict:
    """Ends a check as failed, without a throw."""
    return replace(conflict, stage=Stage.OVER, winner=1, damage=0)


def can_succeed(conflict: Conflict, sides: Sides) -> bool:
    """With the stakes as declared."""
    return not conflict.needed or reach_odds(hands(conflict, sides)[0].pool, conflict.needed) > 0


def _may_escalate(conflict: Conflict, sides: Sides, loser: int) -> bool:
    if sides[loser].party.pirate_dice < escalation_price(conflict, sides, loser):
        return False
    conflict, sides = escalate(conflict, sides)
    return can_succeed(declare(conflict, loser, Stake(sides[loser].party.pirate_dice)), sides)
