"""Pirates on a lane: beating off their attack, and turning the tables."""

from dataclasses import replace

from game.content.cast import Pirate
from game.effects.conditions import Occasion
from game.effects.kinds import Tariff
from game.engagement import temper
from game.engagement.conflict import Conflict, Stage, Stake
from game.engagement.party import Sides
from game.rules.scaling import percent
from game.text.message import Message, message
from game.vocabulary.fields import ContractKind, Profile
from game.vocabulary.outcome import Outcome, make_outcome
from game.voyage.commands import Attack, Command, PayOff, PressOn, Proceed
from game.voyage.economy import contracts, market
from game.voyage.economy.outcomes import (
    CRATE_WORTH,
    PIRATE_DIE_WORTH,
    RENOWN_WORTH,
    apply_outcome,
    doubled,
    priced,
)
from game.voyage.map.generation import pirates_of
from game.voyage.phases import clashes
from game.voyage.state.phases import Fighting, Flying
from game.voyage.turn import Turn
from game.voyage.view import View

_STRONGEST_PAYS = 150
_REPELLED = make_outcome(renown=1)


def sides(view: View, pirate: Pirate) -> Sides:
    party = clashes.foe_party(view, pirate, pirate.dice.by_profile())
    return clashes.facing(view, pirate, party, Occasion.FIGHT)


def loot(profile: Profile) -> Message:
    """What the prize on this profile is called."""
    return message(f"loot.{profile}")


def stakes(
    view: View, profile: Profile, *, attacking: bool, escalated: bool = False
) -> tuple[Outcome, Outcome]:
    """The prize and the loss of a conflict with the pirate being fought."""
    prize, loss = _prize(view, profile) if attacking else _REPELLED, _loss(view, profile)
    if escalated:
        prize, loss = doubled(prize), doubled(loss)
    return priced(view, prize), priced(view, loss)


def _prize(view: View, profile: Profile) -> Outcome:
    """Each profile pays in its own kind as far as it can, and the rest in coins."""
    dice = view.during(Fighting).foe.dice
    richness = _STRONGEST_PAYS if dice[profile] == max(dice.values()) else 100
    value = percent(view.level.economy.prize * dice[profile], richness, view.rate(Tariff.PRIZE))
    match profile:
        case Profile.PILOT:
            renown = min(3, -(-value // (2 * RENOWN_WORTH)))
            return make_outcome(renown=renown, coins=max(0, value - renown * RENOWN_WORTH))
        case Profile.TECH if value >= PIRATE_DIE_WORTH:
            return make_outcome(pirate_dice=1, coins=value - PIRATE_DIE_WORTH)
        case Profile.MERCENARY:
            crates = min(3, value // CRATE_WORTH)
            return make_outcome(crates=crates, coins=value - crates * CRATE_WORTH)
    return make_outcome(coins=value)


def _loss(view: View, profile: Profile) -> Outcome:
    coins = view.level.economy.shakedown
    match profile:
        case Profile.PILOT:
            return make_outcome(renown=-1, coins=-coins // 2)
        case Profile.TRADER:
            return make_outcome(coins=-coins)
        case Profile.TECH:
            return make_outcome(days=-1)
        case Profile.MERCENARY:
            return make_outcome(crates=-2)


def begin(turn: Turn, pirate: Pirate, profile: Profile | None = None) -> None:
    """With no `profile`, the pirate's temper chooses one."""
    both = sides(turn.view, pirate)
    profile = profile or _target(turn, pirate, both)
    turn.update(phase=Fighting(pirate.id, both[1].party, clashes.opening(pirate, both, profile, 1)))
    turn.meet("pirate", pirate.id)
    clashes.attack(turn, profile, 1, _conclude)


def _target(turn: Turn, pirate: Pirate, both: Sides) -> Profile:
    theirs = both[1].party
    return temper.choose_attack(pirate.temper, theirs, both[0].party, theirs.usable, turn.stream("whims"))


def targets(view: View) -> list[Profile]:
    """The profiles on which the tables can still be turned."""
    return [profile for profile in view.party.usable if profile not in view.during(Fighting).tried]


def legal(view: View) -> list[Command]:
    phase = view.during(Fighting)
    if phase.conflict.stage is not Stage.OVER:
        conflict = phase.conflict
        unthrown = conflict.stage is Stage.DECLARING and conflict.attacker == 1 and not conflict.passes
        return [*clashes.legal(view), *([PayOff()] if unthrown else [])]
    if phase.paid_off or phase.conflict.winner == 1 or not targets(view):
        return [Proceed()]
    if phase.conflict.attacker == 0 and phase.foe.usable:
        return [Proceed(), PressOn()]
    return [Proceed(), *(Attack(profile) for profile in targets(view))]


def perform(turn: Turn, command: Command) -> None:
    phase = turn.view.during(Fighting)
    match command:
        case Proceed():
            _fly_on(turn)
        case PayOff():
            _pay_off(turn)
        case Attack(profile):
            turn.update_phase(tried=(*phase.tried, profile))
            clashes.attack(turn, profile, 0, _conclude)
        case PressOn():
            profile = _target(turn, turn.level.pirates[phase.pirate], clashes.sides_of(turn.view))
            clashes.attack(turn, profile, 1, _conclude)
        case _:
            clashes.perform(turn, command, _conclude)


def tribute(view: View) -> int:
    """What buying the pirate off costs. Cargo is sold to raise it, and a ship with less gives all it has."""
    return min(-view.scaled(-view.level.economy.tribute), view.ship.coins + market.hold_value(view))


def _pay_off(turn: Turn) -> None:
    conflict = turn.view.during(Fighting).conflict
    turn.update_phase(conflict=replace(conflict, stage=Stage.OVER, stakes=(Stake(), Stake())), paid_off=True)
    market.settle_debt(turn, message("cause.tribute"), tribute(turn.view))
    turn.update_phase(notes=turn.take_notes())


def _fly_on(turn: Turn) -> None:
    view, lane = turn.view, turn.view.lane
    assert lane
    successors = turn.least_met("pirate", pirates_of(turn.level, view.sector))
    successor = turn.stream("lanes").pick(successors) if successors else lane.pirate
    turn.update(chart=view.chart.with_lane(replace(lane, pirate=successor)), phase=Flying())
    turn.rest_crew()


def _conclude(turn: Turn, conflict: Conflict) -> None:
    attacking = conflict.attacker == 0
    prize, loss = stakes(turn.view, conflict.profile, attacking=attacking, escalated=conflict.escalated)
    if conflict.winner == 0:
        apply_outcome(turn, loot(conflict.profile) if attacking else message("cause.beaten_off"), prize)
    elif conflict.winner == 1:
        apply_outcome(turn, message("cause.defeat"), loss)
        for contract in turn.view.ship.contracts:
            if contract.kind is ContractKind.ESCORT:
                contracts.fail(turn, contract, "lost")
    clashes.share_conflict_spoils(turn, conflict)
