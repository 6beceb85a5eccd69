"""Rules that hold for a whole sector or voyage: a sector's own, a step of notoriety, a daily oddity.

A family's knack is one too, for as long as the ship has it.
"""

from typing import Annotated, Self

from pydantic import Field, StrictInt, model_validator

from game.effects.base import Setting, describe_effects
from game.effects.kinds import Effects
from game.effects.twists import Twist
from game.text.catalogue import tr, tr_n
from game.vocabulary.fields import Entry, Picture, fits


class Modifier(Entry):
    name: Annotated[str, fits(22)]
    text: Annotated[str, fits(64)]
    art: Picture
    effects: Effects = ()
    """For the player's ship."""
    pirates: Effects = ()
    """For every lane pirate."""
    lords: Effects = ()
    pirate_dice: Annotated[StrictInt, Field(ge=0, le=5)] = 0
    """Added to every pirate's and lord's."""
    twist: Twist | None = None
    """For every encounter that has none of its own."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.effects or self.pirates or self.lords or self.pirate_dice or self.twist):
            raise ValueError(tr("a modifier needs `effects`, `pirates`, `lords`, `pirate_dice` or a `twist`"))
        return self

    def describe(self, setting: Setting) -> str:
        sentences = (
            describe_effects(self.effects, setting),
            self.pirates and tr("Pirates: {rules}", rules=describe_effects(self.pirates, setting)),
            self.lords and tr("Lords: {rules}", rules=describe_effects(self.lords, setting)),
            self.pirate_dice
            and tr_n("Foes have {n} more pirate die.", "Foes have {n} more pirate dice.", self.pirate_dice),
            self.twist and tr("In encounters with no twist: {twist}.", twist=self.twist.describe()),
        )
        return " ".join(sentence for sentence in sentences if sentence)
