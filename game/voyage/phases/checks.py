"""Checks: conflicts with no opponent (C6)."""

from game.content.happenings import Check
from game.effects.triggers import Moment, Trigger
from game.engagement import passes
from game.engagement.conflict import Conflict, Stage, Stake
from game.text.message import message
from game.vocabulary.outcome import Outcome
from game.voyage.commands import Command, GoRound, Proceed
from game.voyage.economy.outcomes import apply_outcome, doubled, priced, set_off
from game.voyage.phases import clashes
from game.voyage.state.phases import Checking, Flying
from game.voyage.turn import Turn
from game.voyage.view import View


def _opening(view: View, check: Check) -> Conflict:
    return passes.begin(clashes.alone(view, check.hazard), check.profile, 0, check.needs)


def within_reach(view: View, check: Check) -> bool:
    """A dare may call for pirate dice. Any other check is offered only if the crew alone can pass it."""
    stake = Stake(view.ship.pirate_dice if check.way_round else 0)
    conflict = passes.declare(_opening(view, check), 0, stake)
    return check.profile in view.party.usable and passes.can_succeed(
        conflict, clashes.alone(view, check.hazard)
    )


def begin(turn: Turn, check: Check) -> None:
    turn.update(
        phase=Checking(check.id, passes.declare(_opening(turn.view, check), 0, clashes.stake(turn.view)))
    )


def check_of(view: View) -> Check:
    return view.level.checks[view.during(Checking).check]


def stakes(view: View, *, escalated: bool) -> tuple[Outcome, Outcome]:
    """The prize and the loss."""
    check = check_of(view)
    win, lose = (doubled(check.win), doubled(check.lose)) if escalated else (check.win, check.lose)
    return priced(view, win), priced(view, lose)


def way_round(view: View) -> Outcome | None:
    """What `GoRound` costs, or None if it is not on offer."""
    conflict, check = view.during(Checking).conflict, check_of(view)
    if conflict.stage is not Stage.DECLARING:
        return None
    if check.way_round and not conflict.escalated:
        return priced(view, check.way_round)
    stuck = not passes.can_succeed(passes.declare(conflict, 0, Stake()), clashes.sides_of(view))
    return stakes(view, escalated=conflict.escalated)[1] if stuck else None


def legal(view: View) -> list[Command]:
    if view.during(Checking).conflict.stage is Stage.OVER:
        return [Proceed()]
    return [*clashes.legal(view), *([GoRound()] if way_round(view) else [])]


def perform(turn: Turn, command: Command) -> None:
    view = turn.view
    conflict = view.during(Checking).conflict
    match command:
        case Proceed():
            turn.rest_crew()
            turn.update(phase=Flying())
        case GoRound():
            turn.update_phase(went_round=not conflict.escalated and check_of(view).way_round is not None)
            clashes.carry_on(turn, passes.give_up(conflict), clashes.sides_of(view), _conclude)
        case _:
            clashes.perform(turn, command, _conclude)


def _conclude(turn: Turn, conflict: Conflict) -> None:
    view = turn.view
    prize, loss = stakes(view, escalated=conflict.escalated)
    detour = check_of(view).way_round
    if detour and view.during(Checking).went_round:
        apply_outcome(turn, message("cause.way_round"), priced(view, detour))
    elif conflict.winner == 0:
        apply_outcome(turn, message("cause.reward"), prize)
        set_off(turn, Trigger(Moment.CHECK_PASSED, clashes.facts_when_rolled(turn.view, conflict)))
    else:
        apply_outcome(turn, message("cause.penalty"), loss)
