"""The one way through: list the legal commands, and apply one or refuse it."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.level import Level
from game.engagement.conflict import Stage
from game.engagement.hand.hand import Hand
from game.text.message import Message, message
from game.voyage.commands import Command, Mark, Place, Proceed
from game.voyage.events import Event
from game.voyage.map import sectors
from game.voyage.phases import (
    arrival,
    checks,
    clashes,
    dilemmas,
    encounters,
    fights,
    haggles,
    lanes,
    port,
    showdowns,
)
from game.voyage.phases.roll_log import log_chain
from game.voyage.state import phases
from game.voyage.state.position import Voyage
from game.voyage.turn import Turn
from game.voyage.view import View


class RefusedError(Exception):
    """The command was not legal, and nothing has changed."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class _Rules(NamedTuple):
    legal: Callable[[View], list[Command]]
    perform: Callable[[Turn, Command], None]


_RULES: dict[type, _Rules] = {
    phases.Briefing: _Rules(lambda _: [Proceed()], lanes.leave_briefing),
    phases.Crossroads: _Rules(sectors.ways_on, sectors.take_way),
    phases.Choosing: _Rules(dilemmas.legal, dilemmas.perform),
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


def hand(view: View) -> Hand | None:
    """The dice that have landed and wait to be played, if any have."""
    phase = view.phase
    if isinstance(phase, phases.Encountering):
        return encounters.hand(view) if phase.stage is Stage.LANDED else None
    landed = isinstance(phase, phases.Clash) and phase.conflict and phase.conflict.stage is Stage.LANDED
    return clashes.hand(view) if landed else None


def refusal(view: View, command: Command) -> Message | None:
    if isinstance(view.phase, phases.Docked):
        return port.refusal(view, command)
    if isinstance(command, Place | Mark) and (landed := hand(view)):
        # Listing every move of a crowded tray would take longer than making this one.
        allowed = isinstance(command, Mark) or landed.allows(command)
    else:
        allowed = command in legal(view)
    return None if allowed else message("refused.now")


class Step(NamedTuple):
    voyage: Voyage
    view: View
    events: list[Event]


def apply(level: Level, voyage: Voyage, command: Command) -> Step:
    turn = Turn(level, voyage)
    if reason := refusal(turn.view, command):
        raise RefusedError(reason)
    _RULES[type(turn.view.phase)].perform(turn, command)
    if isinstance(command, Mark):
        log_chain(turn, (voyage.position.thrown_with or voyage.position.ship).coins)
    lanes.fly_on(turn)
    turn.keep_tally()
    return Step(turn.voyage, turn.view, turn.events)
