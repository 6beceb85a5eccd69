"""The one way through: list the legal commands, and apply one or refuse it."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.level import Level
from game.engagement.conflict import Conflict, Stage
from game.voyage.commands import Command, Mark, Proceed, Throw
from game.voyage.events import Event
from game.voyage.phases import arrival, checks, encounters, fights, haggles, lanes, port, showdowns
from game.voyage.state import phases
from game.voyage.state.position import Voyage
from game.voyage.turn import Turn
from game.voyage.view import View


class RefusedError(Exception):
    """The command was not legal, and nothing has changed. The message is for the player."""


class _Rules(NamedTuple):
    legal: Callable[[View], list[Command]]
    perform: Callable[[Turn, Command], None]


_RULES: dict[type, _Rules] = {
    phases.Briefing: _Rules(lambda _: [Proceed()], arrival.leave_briefing),
    phases.Docked: _Rules(port.legal, port.perform),
    phases.Promotion: _Rules(arrival.promotion_choices, arrival.promote),
    phases.Encountering: _Rules(encounters.legal, encounters.perform),
    phases.Checking: _Rules(checks.legal, checks.perform),
    phases.Haggling: _Rules(haggles.legal, haggles.perform),
    phases.Fighting: _Rules(fights.legal, fights.perform),
    phases.Showdown: _Rules(showdowns.legal, showdowns.perform),
}


def legal(view: View) -> list[Command]:
    """Empty only once the voyage has ended."""
    rules = _RULES.get(type(view.phase))
    return rules.legal(view) if rules else []


def refusal(view: View, command: Command) -> str | None:
    if isinstance(view.phase, phases.Docked):
        return port.refusal(view, command)
    # The commonest commands of all, and the dearest to look up among the legal ones.
    if isinstance(command, Mark) and _stage(view) is Stage.LANDED:
        return None
    if (
        isinstance(command, Throw)
        and _stage(view) is Stage.DECLARING
        and not isinstance(view.phase, phases.Checking)
    ):
        return None
    return None if command in legal(view) else "That cannot be done now."


def _stage(view: View) -> Stage | None:
    roll = view.phase.conflict if isinstance(view.phase, phases.Clash) else view.phase
    return roll.stage if isinstance(roll, Conflict | phases.Encountering) else None


class Step(NamedTuple):
    voyage: Voyage
    view: View
    events: list[Event]


def apply(level: Level, voyage: Voyage, command: Command, view: View | None = None) -> Step:
    """`view`, if given, is the voyage's own, and saves working out its figures again."""
    turn = Turn(level, voyage, view)
    if reason := refusal(turn.view, command):
        raise RefusedError(reason)
    _RULES[type(turn.view.phase)].perform(turn, command)
    lanes.fly_on(turn)
    return Step(turn.voyage, turn.view, turn.events)
