"""What checks, haggles, fights and showdowns share: playing one conflict, with the player as side 0."""

from collections.abc import Callable
from dataclasses import replace

from game.content.cast import Opponent
from game.effects.active import ActiveEffects
from game.effects.conditions import Facts, Occasion
from game.effects.kinds import Rule
from game.effects.table import Table, score_of
from game.effects.triggers import Moment, Trigger
from game.engagement import passes, temper
from game.engagement.conflict import Conflict, Stage, Stake, bends, facts_of
from game.engagement.party import Party, Side, Sides
from game.text.message import message, named
from game.vocabulary.fields import Profile
from game.voyage.commands import Accept, AddPirateDice, Burn, Command, Escalate, Mark, PlayTrick, Throw
from game.voyage.economy import market
from game.voyage.economy.outcomes import set_off, set_off_by_dice
from game.voyage.events import ConflictEnded, DiceThrown, Escalated, PassCounted
from game.voyage.phases import tricks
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


def opponent(view: View) -> Opponent | None:
    match view.phase:
        case Haggling(deal=deal):
            return view.level.dealers[deal.dealer]
        case Fighting(pirate=pirate):
            return view.level.pirates[pirate]
        case Showdown():
            return view.lord
    return None


def facing(view: View, foe: Opponent, party: Party, during: Occasion) -> Sides:
    """The ship against anyone, for odds on a conflict that has not begun."""
    ours = Side(view.party, view.effects, view.facts._replace(during=during))
    return ours, Side(party, ActiveEffects([foe]), Facts(during=during))


def alone(view: View, hazard: str | None) -> Sides:
    return (Side(view.party, view.effects, view.facts._replace(during=Occasion.CHECK, hazard=hazard)),)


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


def trick_options(view: View) -> list[tricks.TrickOption]:
    conflict, sides = conflict_of(view), sides_of(view)
    if bends(conflict, sides, 1, Rule.FOE_NO_TRICKS):
        return []
    margin_pays = conflict.escalated or isinstance(view.phase, Haggling)

    def judge(table: Table) -> tricks.Standing:
        _, winner, damage = passes.reckon(conflict, sides, table)
        if winner is None or 1 - winner == len(sides):
            return (int(winner == 0),)
        health = sides[1 - winner].party.health[conflict.profile].points
        if winner == 1:
            return -1, -min(damage, health)
        # A wider win on a first pass is worth a pause only if it knocks the foe out.
        return 1, min(damage, health) if margin_pays else damage >= health

    return tricks.options(view, conflict.table, judge)


def legal(view: View) -> list[Command]:
    """While the conflict is not over."""
    conflict = conflict_of(view)
    if conflict.stage is Stage.LANDED:
        return [Mark(), *(PlayTrick(option.held.owner.id) for option in trick_options(view))]
    if conflict.stage is Stage.ANSWERING:
        return [Accept(), Escalate()]
    sides, added = sides_of(view), conflict.stakes[0].pirate_dice
    return [
        *([Throw()] if passes.can_succeed(conflict, sides) else []),
        *(AddPirateDice(change) for change in (1, -1) if 0 <= added + change <= view.ship.pirate_dice),
        *(Burn(good) for good in burnable(view, conflict, sides)),
    ]


def perform(turn: Turn, command: Command, conclude: Conclude) -> None:
    conflict = conflict_of(turn.view)
    stake = conflict.stakes[0]
    match command:
        case AddPirateDice(change):
            turn.update_phase(
                conflict=passes.declare(conflict, 0, Stake(stake.pirate_dice + change, stake.burnt))
            )
        case Burn(good):
            burnt = None if stake.burnt == good else good
            turn.update_phase(conflict=passes.declare(conflict, 0, Stake(stake.pirate_dice, burnt)))
        case Throw():
            conflict, sides = passes.throw(conflict, sides_of(turn.view), turn.stream("dice").face)
            _store(turn, conflict, sides)
            turn.events.append(DiceThrown(conflict.table))
            set_off_by_dice(turn, Moment.LANDED, facts_of(conflict, sides, 0), enumerate(conflict.table[0]))
        case PlayTrick(owner):
            table = tricks.play(turn, owner, conflict.table, facts_of(conflict, sides_of(turn.view), 0))
            turn.update_phase(conflict=replace(conflict, table=table))
        case Mark():
            _count(turn, conclude)
        case Escalate():
            turn.events.append(Escalated(0))
            carry_on(turn, *passes.escalate(conflict, sides_of(turn.view)), conclude)
        case Accept():
            carry_on(turn, passes.accept(conflict), sides_of(turn.view), conclude)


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
    before = conflict_of(turn.view)
    conflict, sides = passes.count(before, sides_of(turn.view))
    turn.events.append(PassCounted(conflict))
    _log(turn, conflict)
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
        if not isinstance(turn.view.phase, Haggling):
            set_off(turn, Trigger(Moment.CRATE_BURNT, facts_of(before, sides, 0)))
    set_off_by_dice(turn, Moment.COUNTED, facts_of(before, sides, 0), enumerate(conflict.table[0]))
    carry_on(turn, conflict, sides_of(turn.view), conclude)


def _log(turn: Turn, conflict: Conflict) -> None:
    phase, foe = clash_of(turn.view), opponent(turn.view)
    scores, damage = [score_of(dice).successes for dice in conflict.table], conflict.damage
    if isinstance(phase, Checking):
        title, end = named("check", phase.check), "check.failed" if conflict.winner else "check.passed"
        counted = message(end, successes=scores[0], needs=conflict.needed, damage=damage)
    else:
        assert foe
        title, end = foe.label, {None: "pass.level", 0: "pass.won", 1: "pass.lost"}[conflict.winner]
        counted = message(end, ours=scores[0], theirs=scores[1], damage=damage)
    log_roll(turn, title, conflict.profile, conflict.table, counted)
