"""The steps of a conflict: begin, declare, throw, count, and accept or escalate (C1 to C7)."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.effects.kinds import Rule
from game.effects.table import Table, TableEdit, Throw, score_of, throw_pools
from game.engagement.conflict import Conflict, Stage, Stake, bends, blows
from game.engagement.hand.hand import Judge, Result
from game.engagement.hand.sockets import Kind, Socket
from game.engagement.party import Sides, with_party
from game.engagement.pools import pools
from game.rules.conflict import Blows, Swing, health_after, reach_odds, settle, winner_of
from game.rules.dice import D10
from game.vocabulary.fields import Profile


def begin(sides: Sides, profile: Profile, attacker: int, needed: int = 0) -> Conflict:
    conflict = Conflict(profile, attacker, (Stake(),) * len(sides), needed)
    if len(sides) == 2 and sides[1 - attacker].party.health[profile].knocked_out:
        return replace(conflict, stage=Stage.OVER, winner=attacker)
    return conflict


def declare(conflict: Conflict, side: int, stake: Stake) -> Conflict:
    return replace(conflict, stakes=(*conflict.stakes[:side], stake, *conflict.stakes[side + 1 :]))


def throw(conflict: Conflict, sides: Sides, face: Throw) -> tuple[Conflict, Sides, TableEdit]:
    thrown = throw_pools([side.dice for side in pools(conflict, sides)], D10, face)
    for side, stake in enumerate(conflict.stakes):
        sides = with_party(sides, side, sides[side].party.spending(stake.pirate_dice))
    return replace(conflict, stage=Stage.LANDED, table=thrown.table), sides, thrown


def _as_declared(conflict: Conflict, sides: Sides) -> Sides:
    """The sides with this pass's pirate dice back in hand, so that it counts as its odds were shown."""
    for side, stake in enumerate(conflict.stakes):
        if stake.pirate_dice:
            sides = with_party(sides, side, sides[side].party.spending(-stake.pirate_dice))
    return sides


def _wrecked(sides: Sides, table: Table) -> Sides:
    """The sides without the weapons whose sockets have been filled."""
    for side, attacker in enumerate(table[::-1] if len(sides) == 2 else ()):
        party, filled = sides[side].party, {die.socket for die in attacker}
        if gone := [mount.key for mount in sides[side].mounts if mount.key in filled - {*party.wrecked}]:
            sides = with_party(sides, side, replace(party, wrecked=(*party.wrecked, *gone)))
    return sides


class Reckoning(NamedTuple):
    swing: Swing
    scores: tuple[int, int]
    """Each side's successes less those blocked. A check's second is its number."""
    health: tuple[int, int]
    """What is left to each, once weapons have fired."""
    winner: int | None


def referee(conflict: Conflict, sides: Sides) -> Callable[[Table], Reckoning]:
    """Says what counting any table of this pass would come to."""
    sides, weapons = _as_declared(conflict, sides), {mount.key for side in sides for mount in side.mounts}
    ours, theirs = (side.party.health[conflict.profile].points for side in (sides[0], sides[-1]))
    blows_by_wrecks: dict[object, tuple[Blows, Blows]] = {}

    def reckon(table: Table) -> Reckoning:
        wrecks = tuple(frozenset(die.socket for die in dice if die.socket in weapons) for dice in table)
        if wrecks not in blows_by_wrecks:
            blows_by_wrecks[wrecks] = blows(conflict, _wrecked(sides, table))
        both, a = blows_by_wrecks[wrecks], score_of(table[0])
        if conflict.needed:
            margin = a.successes - conflict.needed
            taken = both[1].damage(-margin, a.padding) if margin < 0 else 0
            return Reckoning(
                Swing(margin, taken, 0),
                (a.successes, conflict.needed),
                (max(0, ours - taken), theirs),
                int(margin < 0),
            )
        b = score_of(table[1])
        swing = settle(a, b, *both)
        health = health_after(swing, (ours, theirs), *both)
        scores = max(0, a.successes - both[1].blocks), max(0, b.successes - both[0].blocks)
        return Reckoning(swing, scores, health, winner_of(swing, health))

    return reckon


def judge(conflict: Conflict, sides: Sides, side: int = 0) -> Judge:
    """As `referee`, for the side that is playing its dice."""
    reckon = referee(conflict, sides)
    before = [one.party.health[conflict.profile].points for one in (sides[0], sides[-1])]

    def result(table: Table) -> Result:
        swing, scores, health, winner = reckon(table)
        standing = 0 if winner is None else 1 if winner == side else -1
        dealt = max(swing.taken if side else swing.dealt, before[1 - side] - health[1 - side])
        return Result(standing, scores[side], scores[1 - side], dealt, before[side] - health[side])

    return result


def weapon_sockets(conflict: Conflict, sides: Sides, side: int = 0) -> list[Socket]:
    """The other side's weapons in this conflict. Those already wrecked have no use left."""
    if len(sides) == 1:
        return []
    foe = sides[1 - side]
    filled = {die.socket for die in conflict.table[side]} if conflict.stage is Stage.LANDED else set()
    return [
        Socket(key, Kind.WEAPON, weapon.takes, int(key not in (*foe.party.wrecked, *filled)), weapon=weapon)
        for key, weapon, station in foe.mounts
        if station in (None, conflict.profile)
    ]


def count(conflict: Conflict, sides: Sides) -> tuple[Conflict, Sides]:
    swing, _, health, winner = referee(conflict, sides)(conflict.table)
    profile, sides = conflict.profile, _wrecked(sides, conflict.table)
    for side, one in enumerate(sides):
        sides = with_party(
            sides, side, one.party.hurt(profile, one.party.health[profile].points - health[side])
        )
    conflict = replace(
        conflict,
        stakes=(Stake(),) * len(sides),
        passes=conflict.passes + 1,
        margin=swing.margin,
        damage=swing.taken + swing.dealt,
        winner=winner,
    )
    if winner is None:
        return replace(conflict, stage=Stage.DECLARING if conflict.escalated else Stage.OVER), sides
    loser = 1 - winner
    if loser == len(sides) or not health[loser]:  # A check is passed, or a side is knocked out.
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
    return not conflict.needed or reach_odds(pools(conflict, sides)[0].pool, conflict.needed) > 0


def _may_escalate(conflict: Conflict, sides: Sides, loser: int) -> bool:
    if sides[loser].party.pirate_dice < escalation_price(conflict, sides, loser):
        return False
    conflict, sides = escalate(conflict, sides)
    return can_succeed(declare(conflict, loser, Stake(sides[loser].party.pirate_dice)), sides)
