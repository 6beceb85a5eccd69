"""A fitting: a socket in the rack, which does its move to the die that the player puts in."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt

from game.effects import takes
from game.effects.base import BaseEffect, Count, Setting, describe_gain
from game.effects.conditions import Occasion
from game.effects.moves import MOVES, Move, MoveRules
from game.effects.takes import Takes
from game.text.catalogue import tr, tr_n
from game.vocabulary.outcome import Outcome

_ANY_NUMBER_OF_DICE = (Move.REROLL, Move.CANCEL, Move.GAUGE, Move.PROMOTE, Move.CLONE)


class Fitting(BaseEffect):
    """`cancel` is for d6 alone, `sabotage` and `swap` for d10 alone. `trick` is its older name."""

    kind: Literal["fitting", "trick"]
    move: Move
    takes: Takes | None = None
    """Left out, what its move usually takes."""
    sides: Literal[6, 10] | None = None
    """Left out, it works on both kinds of dice."""
    charges: Count = 1
    """Its uses when it is full. A gauge needs none, and is fed once a throw."""
    each_throw: StrictBool = False
    """It has no uses, and works once in every throw."""
    coins: Annotated[StrictInt, Field(ge=0, le=99)] = 0
    jettison: StrictBool = False
    """Costs the cheapest crate aboard."""
    holds: Annotated[StrictInt, Field(ge=1, le=6)] = 3
    """How often a gauge is fed before it pays."""
    gain: Outcome | None = None
    """What a gauge pays."""

    @property
    def rules(self) -> MoveRules:
        return MOVES[self.move]

    @property
    def socket(self) -> str:
        return self.takes or self.rules.takes

    @property
    def once_a_throw(self) -> bool:
        return self.each_throw or self.move is Move.GAUGE

    def grown(self, steps: int) -> Self:
        if self.gain:
            return self.model_copy(update={"gain": self.gain.times(1 + steps)})
        return self if self.each_throw else self.model_copy(update={"charges": self.charges + steps})

    @property
    def only_on(self) -> int | None:
        return self.sides or self.rules.sides

    def fault(self, foe_during: Occasion | None) -> str | None:
        if self.sides and self.rules.sides not in (None, self.sides):
            return tr("`{move}` does not work on a d{sides}", move=self.move, sides=self.sides)
        if (self.move is Move.GAUGE) != bool(self.gain):
            return tr("a `gauge` needs a `gain`, and no other move has one")
        if self.move not in _ANY_NUMBER_OF_DICE and takes.size(self.socket) != takes.size(self.rules.takes):
            return tr("`{move}` takes {size} at a time", move=self.move, size=takes.size(self.rules.takes))
        if takes.least_face(self.socket) > (self.only_on or 10):
            return tr("no d{only_on} shows '{socket}'", only_on=self.only_on, socket=self.socket)
        return super().fault(foe_during)

    def clause(self, setting: Setting) -> str:
        if self.gain:
            gain = describe_gain(self.gain, setting)
            return tr_n("Feed it once: {gain}", "Feed it {n} times: {gain}", self.holds, gain=gain)
        return tr(self.rules.words)

    def describe(self, setting: Setting) -> str:
        sentences = (
            super().describe(setting),
            (self.takes or self.gain or self.socket != "any") and takes.describe(self.socket, self.only_on),
            self.only_on and tr("Only for d{sides}.", sides=self.only_on),
            self.coins and tr_n("Costs {n} coin.", "Costs {n} coins.", self.coins),
            self.jettison and tr("Costs a crate."),
            self.each_throw and tr("Once every throw."),
            not self.once_a_throw and tr_n("{n} use.", "{n} uses.", self.charges),
        )
        return " ".join(sentence for sentence in sentences if sentence)
