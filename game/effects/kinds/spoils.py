"""Effects that go off at a named moment: a gain, or a step of growth."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt

from game.effects.base import Setting, describe_gain
from game.effects.conditions import Facts, Per
from game.effects.triggers import Actions, Triggered
from game.text.catalogue import tr_n
from game.vocabulary.outcome import Outcome


class Spoils(Triggered):
    """A gain at a named moment. A haggle is neither won nor burnt for, or a port would pay for ever."""

    kind: Literal["spoils"]
    gain: Outcome
    per: Per | None = None

    def act(self, actions: Actions, facts: Facts) -> None:
        actions.gain(self.gain.times(self.per.times(facts)) if self.per else self.gain)

    def is_idle(self, steps: int, facts: Facts) -> bool:
        return bool(self.per and not self.per.times(facts))

    def grown(self, steps: int) -> Self:
        return self.model_copy(update={"gain": self.gain.times(1 + steps)})

    def clause(self, setting: Setting) -> str:
        gain = describe_gain(self.gain, setting)
        return self.with_moment(self.per.describe(gain) if self.per else gain)


class Grow(Triggered):
    """Each step adds 1 to the `amount` or `charges` of the owner's first effect, or its `gain` once more."""

    kind: Literal["grow"]
    most: Annotated[StrictInt, Field(ge=1, le=9)] = 3
    """Its steps in all."""

    def act(self, actions: Actions, facts: Facts) -> None:
        actions.grow()

    def is_idle(self, steps: int, facts: Facts) -> bool:
        return steps >= self.most

    def clause(self, setting: Setting) -> str:
        return self.with_moment(tr_n("this grows, once", "this grows, up to {n} times", self.most))
