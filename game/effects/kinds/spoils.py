"""A gain at a named moment."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from game.effects import conditions
from game.effects.base import Setting, describe_gain
from game.effects.conditions import Occasion
from game.effects.triggers import DIE_MOMENTS, Actions, Moment, Trigger, Triggered
from game.text.catalogue import template, tr
from game.vocabulary.outcome import Outcome

_WORDS = {
    Moment.LANDED: template("Each die that lands: {gain}"),
    Moment.CHANGED: template("Each die that you change: {gain}"),
    Moment.PLACED: template("Each die that you give up: {gain}"),
    Moment.COUNTED: template("Each die that is counted: {gain}"),
    Moment.ENCOUNTER_WON: template("Win an encounter: {gain}"),
    Moment.ENCOUNTER_LOST: template("Lose an encounter: {gain}"),
    Moment.CONFLICT_WON: template("Beat a pirate: {gain}"),
    Moment.CONFLICT_LOST: template("Lose to a pirate: {gain}"),
    Moment.CHECK_PASSED: template("Pass a check: {gain}"),
    Moment.CRATE_BURNT: template("Burn a crate: {gain}"),
    Moment.CRATE_GAINED: template("Win crates: {gain}"),
    Moment.CONTRACT_DONE: template("Each contract done: {gain}"),
    Moment.DOCKED: template("On docking: {gain}"),
    Moment.SECTOR_ENTERED: template("Each new sector: {gain}"),
}
_WORDS_FOR_A_FACE = {
    Moment.LANDED: template("Each die that lands on {face}: {gain}"),
    Moment.CHANGED: template("Each die that you change to {face}: {gain}"),
    Moment.PLACED: template("Each {face} that you give up: {gain}"),
    Moment.COUNTED: template("Each {face} that is counted: {gain}"),
}
_ASKED = {
    **dict.fromkeys(DIE_MOMENTS, conditions.IN_ANY_THROW),
    **dict.fromkeys((Moment.ENCOUNTER_WON, Moment.ENCOUNTER_LOST), conditions.IN_AN_ACTION_ROLL),
    **dict.fromkeys(
        (Moment.CRATE_GAINED, Moment.CONTRACT_DONE, Moment.DOCKED, Moment.SECTOR_ENTERED), conditions.ABOARD
    ),
}


class Spoils(Triggered):
    """A gain at a named moment. Haggling is no conflict for this, or a port would pay for ever."""

    kind: Literal["spoils"]
    gain: Outcome
    face: Annotated[StrictInt, Field(ge=1, le=10)] | None = None
    """At a die's moment, the number that the die must show."""

    def answers(self, trigger: Trigger) -> bool:
        return super().answers(trigger) and self.face in (None, trigger.die and trigger.die.face)

    def act(self, actions: Actions) -> None:
        actions.gain(self.gain)

    @property
    def answerable(self) -> frozenset[str]:
        return _ASKED.get(self.on, conditions.IN_A_CONFLICT)

    def fault(self, foe_during: Occasion | None) -> str | None:
        if self.face and self.on not in DIE_MOMENTS:
            return f"`face` goes only with {', '.join(DIE_MOMENTS)}"
        return super().fault(foe_during)

    def clause(self, setting: Setting) -> str:
        words = _WORDS_FOR_A_FACE if self.face else _WORDS
        return tr(words[self.on], face=self.face, gain=describe_gain(self.gain, setting))
