"""Stops a voyage at each moment of an encounter or a clash that has words of its own."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from game.content.level import Level
from game.effects.table import Source, Thrown
from game.engagement.conflict import Stage
from game.rules.dice import D6, D10
from game.vocabulary.fields import Profile, Stat
from game.voyage import engine
from game.voyage.commands import Accept, Approach, Attack, Command, Mark, Proceed, Throw
from game.voyage.state.phases import Clash, Encountering, Showdown
from game.voyage.state.position import Voyage
from game.voyage.turn import Turn
from game.voyage.view import View

_LONGEST_CLASH = 200
_STRAIGHT_ON: tuple[Command, ...] = (Mark(), Throw(), Accept(), *map(Attack, Profile), Proceed())


class Exhibit(NamedTuple):
    name: str
    voyage: Voyage
    screen: Literal["voyage", "ship", "captains"] = "voyage"
    """The voyage's own, its ship's sheet, or the choice of captains with its captain picked."""


def changed(level: Level, voyage: Voyage, change: Callable[[Turn], object]) -> Voyage:
    turn = Turn(level, voyage)
    change(turn)
    return turn.voyage


def after(level: Level, voyage: Voyage, *commands: Command) -> Voyage:
    """Commands that are not legal when their turn comes are passed over."""
    for command in commands:
        if command in engine.legal(View(level, voyage.position)):
            voyage = engine.apply(level, voyage, command).voyage
    return voyage


def action_roll(level: Level, name: str, voyage: Voyage) -> Iterator[Exhibit]:
    def ended(won: bool) -> Callable[[Turn], None]:
        """Whatever the twist makes of the dice, these are just enough to win, or far too many to survive."""

        def land(turn: Turn) -> None:
            card = turn.view.during(Encountering).encounter
            needs = (level.encounters[card] if card else turn.view.lord.parley).needs
            turn.update_phase(
                dice=(Thrown(Source.STAT, D6, 6 if won else 1),) * (max(2, needs) if won else 9)
            )

        return land

    for stat in Stat:
        chosen = after(level, voyage, Approach(stat))
        yield Exhibit(f"{name} by {stat}", chosen)
        thrown = after(level, chosen, Throw())
        yield Exhibit(f"{name} won by {stat}", after(level, changed(level, thrown, ended(True)), Mark()))
    yield Exhibit(f"{name} landed", thrown)
    yield Exhibit(f"{name} lost", after(level, changed(level, thrown, ended(False)), Mark()))


def clash(level: Level, name: str, voyage: Voyage) -> Iterator[Exhibit]:
    """Each different moment of playing it out, with far more dice than the other side and with far fewer.

    The strong crew brings on a lord's change of tactics and second form.
    """
    seen = set()
    for dice in (40, 1):

        def drill(turn: Turn, dice: int = dice) -> None:
            for profile in Profile:
                turn.update_member(profile, pool=(D10,) * dice)

        for moment in _played_out(level, changed(level, voyage, drill)):
            if (kind := _kind_of(moment)) not in seen:
                seen.add(kind)
                yield Exhibit(f"{name} against {dice}: {kind}", moment)


def _played_out(level: Level, voyage: Voyage) -> Iterator[Voyage]:
    for _ in range(_LONGEST_CLASH):
        yield voyage
        legal = engine.legal(View(level, voyage.position))
        if (command := next((one for one in _STRAIGHT_ON if one in legal), None)) is None:
            return
        before, voyage = voyage.position.phase, engine.apply(level, voyage, command).voyage
        if type(voyage.position.phase) is not type(before) or (
            command == Proceed() and not isinstance(before, Showdown)
        ):
            return


def _kind_of(voyage: Voyage) -> str:
    phase = voyage.position.phase
    assert isinstance(phase, Clash)
    conflict = phase.conflict
    parts: list[object] = (
        [conflict.stage, conflict.winner if conflict.stage in (Stage.ANSWERING, Stage.OVER) else ""]
        if conflict
        else ["choosing"]
    )
    if isinstance(phase, Showdown):
        parts += [
            "second form" if phase.second_form else "hurt" * bool(phase.contest.dealt(0)),
            phase.verdict or "",
        ]
    return " ".join(str(part) for part in parts if part != "")
