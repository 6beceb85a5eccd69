"""What checks, haggles, fights and showdowns share: playing one conflict, with the player as side 0."""

from collections.abc import Callable
from dataclasses import replace

from game.content.cast import Lord, Opponent, Pirate
from game.effects.active import ActiveEffects
from game.effects.conditions import Facts, Occasion
from game.effects.kinds import Rule
from game.effects.stamps import burnt as burnt_die
from game.effects.table import Table
from game.effects.triggers import Moment, Trigger
from game.engagement import passes, temper
from game.engagement.conflict import Conflict, Stage, Stake, bends, facts_of
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.sockets import Socket
from game.engagement.party import Mount, Party, Side, Sides, full_party, mounts_of
from game.rules.dice import D10
from game.text.message import message, named
from game.vocabulary.fields import Profile
from game.vocabulary.outcome import make_outcome
from game.voyage.commands import (
    Accept,
    AddPirateDice,
    Burn,
    Command,
    Escalate,
    Mark,
    Place,
    Throw,
    Undo,
)
from game.voyage.dice import cargo, playing, rack, stamps
from game.voyage.economy import market
from game.voyage.economy.outcomes import apply_outcome, priced, set_off, worth
from game.voyage.events import ConflictEnded, Escalated, PassCounted, WeaponFired
from game.voyage.phases.roll_log import log_roll
from game.voyage.state.phases import Checking, Clash, Fighting, Haggling, Showdown
from game.voyage.turn import Turn
from game.voyage.view import View

Conclude = Callable[[Turn, Conflict], None]

_OCCASIONS = {Haggling: Occasion.HAGGLE, Fighting: Occasion.FIGHT, Showdown: Occasion.SHOWDOWN}


def clash_of(view: View) -> Clash:
    assert isinstance(view.phase, Clash)
    return view.phase


def conflict_of(view: View) -> Conflict:
    conflict = clash_of(view).conflict
    assert conflict
    return conflict


def lord_as_fought(view: View) -> Lord:
    phase, lord = view.during(Showdown), view.lord
    if phase.second_form:
        return lord.with_tactics(lord.second_form)
    return lord.with_tactics(lord.hurt) if phase.contest.dealt(0) else lord


def opponent(view: View) -> Opponent | None:
    match view.phase:
        case Haggling(deal=deal):
            return view.level.dealers[deal.dealer]
        case Fighting(pirate=pirate):
            return view.level.pirates[pirate]
        case Showdown():
            return lord_as_fought(view)
    return None


def foe_effects(view: View, foe: Opponent) -> ActiveEffects:
    """Its own, and those that the voyage's modifiers give to its kind."""
    given = (
        modifier.model_copy(update={"effects": effects})
        for modifier in (view.modifiers if isinstance(foe, Pirate) else ())
        if (effects := modifier.lords if isinstance(foe, Lord) else modifier.pirates)
    )
    return ActiveEffects([foe, *given])


def foe_party(view: View, foe: Pirate, dice: dict[Profile, int]) -> Party:
    """At full health."""
    pirate_dice = foe.pirate_dice + sum(modifier.pirate_dice for modifier in view.modifiers)
    return full_party(dice, pirate_dice, foe_effects(view, foe), foe.health)


def _our_side(view: View, during: Occasion, hazard: str | None = None) -> Side:
    then = view.as_thrown
    facts = then.facts._replace(during=during, hazard=hazard)
    return Side(view.party, then.effects, facts, late_dice=view.ship.pirate_dice - then.ship.pirate_dice)


def facing(view: View, foe: Opponent, party: Party, during: Occasion) -> Sides:
    """The ship against anyone, for odds on a conflict that has not begun."""
    mounts = mounts_of(foe, view.level.weapons) if isinstance(foe, Pirate) else ()
    return _our_side(view, during), Side(party, foe_effects(view, foe), Facts(during=during), mounts)


def alone(view: View, hazard: str | None) -> Sides:
    return (_our_side(view, Occasion.CHECK, hazard),)


def sides_of(view: View) -> Sides:
    phase, foe = clash_of(view), opponent(view)
    if isinstance(phase, Checking):
        return alone(view, view.level.checks[phase.check].hazard)
    assert foe
    return facing(view, foe, phase.foe, _OCCASIONS[type(phase)])


def opening(foe: Opponent | None, sides: Sides, profile: Profile, attacker: int) -> Conflict:
    """The conflict as the player would first see it: the foe declares before they do."""
    return foe_declares(foe, passes.begin(sides, profile, attacker), sides)


def foe_declares(foe: Opponent | None, conflict: Conflict, sides: Sides) -> Conflict:
    if foe is None or conflict.stage is not Stage.DECLARING:
        return conflict
    return passes.declare(conflict, 1, temper.choose_stake(foe.temper, conflict, sides, 1))


def burnable(view: View, conflict: Conflict, sides: Sides) -> list[str]:
    if bends(conflict, sides, 1, Rule.FOE_NO_BURNING):
        return []
    anything = bends(conflict, sides, 0, Rule.BURN_ANYTHING)
    return [good for good in view.cargo if anything or view.level.goods[good].burns_for is conflict.profile]


def stake(view: View, pirate_dice: int = 0, burnt: str | None = None) -> Stake:
    """With the dice that a crate of the burnt good gives, and the ship's momentum."""
    fuel = (burnt_die(cargo.die_of(view, burnt)),) * view.level.economy.burn_dice if burnt else ()
    return Stake(pirate_dice, burnt, fuel, view.ship.momentum)


def sockets(view: View) -> list[Socket]:
    """A check's prizes or the foe's weapons, and the rack."""
    phase, conflict, sides = clash_of(view), conflict_of(view), sides_of(view)
    if isinstance(phase, Checking):
        counted = max(0, conflict.passes - (conflict.stage is Stage.OVER))
        found = playing.prize_sockets(view, view.level.checks[phase.check].prizes, counted)
    else:
        found = [_with_loot(view, socket) for socket in passes.weapon_sockets(conflict, sides)]
    barred = bends(conflict, sides, 1, Rule.FOE_NO_TRICKS)
    return [
        *found,
        *(replace(socket, uses=0, kept=None) if barred else socket for socket in rack.sockets(view)),
    ]


def _with_loot(view: View, socket: Socket) -> Socket:
    assert socket.weapon
    loot = priced(view, socket.weapon.loot)
    return replace(socket, gain=loot, worth=worth(view, loot))


def hand(view: View) -> Hand:
    """Once the dice have landed."""
    conflict = conflict_of(view)
    plainly, assess = passes.judge(conflict, sides_of(view)), stamps.assessor(view)

    def judge(table: Table) -> Result:
        return stamps.with_yields(plainly(table), assess(table[0]))

    return playing.hand(view, conflict.table, sockets(view), judge, D10)


def legal(view: View) -> list[Command]:
    """While the conflict is not over."""
    conflict = conflict_of(view)
    if conflict.stage is Stage.LANDED:
        return playing.legal(view, hand(view))
    if conflict.stage is Stage.ANSWERING:
        return [Accept(), Escalate()]
    sides, added = sides_of(view), conflict.stakes[0].pirate_dice
    return [
        *([Throw()] if passes.can_succeed(conflict, sides) else []),
        *(AddPirateDice(change) for change in (1, -1) if 0 <= added + change <= view.ship.pirate_dice),
        *(Burn(good) for good in burnable(view, conflict, sides)),
    ]


def perform(turn: Turn, command: Command, conclude: Conclude) -> None:
    view = turn.view
    conflict, sides = conflict_of(view), sides_of(view)
    declared = conflict.stakes[0]
    match command:
        case AddPirateDice(change):
            turn.update_phase(
                conflict=passes.declare(
                    conflict, 0, replace(declared, pirate_dice=declared.pirate_dice + change)
                )
            )
        case Burn(good):
            burnt = None if declared.burnt == good else good
            turn.update_phase(conflict=passes.declare(conflict, 0, stake(view, declared.pirate_dice, burnt)))
        case Throw():
            conflict, sides, thrown = passes.throw(conflict, sides, turn.stream("dice").face)
            _store(turn, conflict, sides)
            turn.update_phase(notes=())
            turn.update_ship(momentum=0)
            playing.landed(turn, thrown, facts_of(conflict, sides, 0))
        case Place():
            playing.place(turn, hand(view), command, _set_table, facts_of(conflict, sides, 0))
        case Undo():
            playing.undo(turn, _set_table)
        case Mark():
            _count(turn, conclude)
        case Escalate():
            turn.events.append(Escalated(0))
            carry_on(turn, *passes.escalate(conflict, sides), conclude)
        case Accept():
            carry_on(turn, passes.accept(conflict), sides, conclude)


def _set_table(turn: Turn, table: Table) -> None:
    turn.update_phase(conflict=replace(conflict_of(turn.view), table=table))


def attack(turn: Turn, profile: Profile, attacker: int, conclude: Conclude) -> None:
    sides = sides_of(turn.view)
    carry_on(turn, passes.begin(sides, profile, attacker), sides, conclude)


def carry_on(turn: Turn, conflict: Conflict, sides: Sides, conclude: Conclude) -> None:
    """Lets the foe answer and declare, and concludes a conflict that is over."""
    foe = opponent(turn.view)
    if foe and conflict.stage is Stage.ANSWERING and conflict.winner == 0:
        if temper.will_escalate(foe.temper, conflict, sides, 1):
            conflict, sides = passes.escalate(conflict, sides)
            turn.events.append(Escalated(1))
        else:
            conflict = passes.accept(conflict)
    if conflict.stage is Stage.DECLARING:
        conflict = passes.declare(conflict, 0, stake(turn.view))
    _store(turn, foe_declares(foe, conflict, sides), sides)
    if conflict.stage is Stage.OVER:
        turn.events.append(ConflictEnded(conflict))
        conclude(turn, conflict)
    turn.update_phase(notes=turn.take_notes())


def share_conflict_spoils(turn: Turn, conflict: Conflict) -> None:
    if conflict.winner is not None:
        moment = Moment.CONFLICT_LOST if conflict.winner else Moment.CONFLICT_WON
        set_off(turn, Trigger(moment, facts_when_rolled(turn.view, conflict)))


def facts_when_rolled(view: View, conflict: Conflict) -> Facts:
    return facts_of(conflict, sides_of(view), 0)._replace(first_roll=conflict.passes == 1)


def _store(turn: Turn, conflict: Conflict, sides: Sides) -> None:
    ours = sides[0].party
    turn.update_member(conflict.profile, health=ours.health[conflict.profile])
    turn.update_ship(pirate_dice=ours.pirate_dice)
    turn.update_phase(conflict=conflict, **({"foe": sides[1].party} if len(sides) == 2 else {}))


def _count(turn: Turn, conclude: Conclude) -> None:
    view = turn.view
    before, counted, facts = conflict_of(view), hand(view), facts_of(conflict_of(view), sides_of(view), 0)
    yields, overkill = stamps.yields(view, before.table[0]), overkill_of(view, counted.result)
    conflict, sides = passes.count(before, sides_of(view))
    turn.events.append(PassCounted(conflict, (counted.result.ours, counted.result.theirs)))
    _log(turn, conflict, counted.result)
    _store(turn, conflict, sides)
    member = turn.view.ship.crew[conflict.profile]
    if member.health.knocked_out and not member.injured and not bends(conflict, sides, 0, Rule.NO_INJURIES):
        turn.update_member(conflict.profile, injured=True)
        cause = message("cause.knocked_out", name=named("recruit", member.recruit))
        turn.note(cause, message("injury.die_short"), welcome=False)
    # The crate leaves the hold only now, so that perks which need it aboard count as their odds were shown.
    if burnt := before.stakes[0].burnt:
        market.unload(turn, burnt, 1)
        # In port a crate could be bought, burnt and paid for at a profit.
        if not isinstance(view.phase, Haggling):
            set_off(turn, Trigger(Moment.CRATE_BURNT, facts))
    stamps.count(turn, conflict.table[0], yields, facts)
    playing.collect(turn, counted, facts)
    if overkill:
        apply_outcome(turn, message("cause.overkill"), make_outcome(coins=overkill))
    felled = conflict.margin < 0 and conflict.damage >= view.party.health[conflict.profile].points
    if len(sides) == 2 and not felled and not sides[1].party.health[conflict.profile].knocked_out:
        _fire(turn, sides[1].armed(conflict.profile))
    carry_on(turn, conflict, sides_of(turn.view), conclude)


def overkill_of(view: View, result: Result) -> int:
    """The coins for damage beyond what the win needed: one point on a lane, or else a knock-out."""
    phase, conflict = clash_of(view), conflict_of(view)
    if not isinstance(phase, Fighting | Showdown) or result.standing <= 0:
        return 0
    needed = (
        1
        if isinstance(phase, Fighting) and not conflict.escalated
        else phase.foe.health[conflict.profile].points
    )
    return view.scaled(view.level.economy.overkill * max(0, result.dealt - needed))


def _fire(turn: Turn, mounts: list[Mount]) -> None:
    """Their damage is already in the count."""
    for key, weapon, _ in mounts:
        if weapon.fires:
            turn.events.append(WeaponFired(key))
        if weapon.damage:
            turn.note(weapon.label, message("damage.taken", damage=weapon.damage), welcome=False)
        if weapon.steals:
            apply_outcome(turn, weapon.label, priced(turn.view, weapon.steals))
        if weapon.cracks and (cracked := rack.take_one(turn)) and cracked.owner:
            turn.note(weapon.label, message("recharge.lost", fitting=cracked.owner.label), welcome=False)


def _log(turn: Turn, conflict: Conflict, result: Result) -> None:
    phase, foe = clash_of(turn.view), opponent(turn.view)
    scores, damage = (result.ours, result.theirs), result.taken if conflict.winner else result.dealt
    if isinstance(phase, Checking):
        title, end = named("check", phase.check), "check.failed" if conflict.winner else "check.passed"
        counted = message(end, successes=scores[0], needs=conflict.needed, damage=damage)
    else:
        assert foe
        title, end = foe.label, {None: "pass.level", 0: "pass.won", 1: "pass.lost"}[conflict.winner]
        counted = message(end, ours=scores[0], theirs=scores[1], damage=damage)
    log_roll(turn, title, conflict.profile, conflict.table, counted)
