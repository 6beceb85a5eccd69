"""What a pirate's ship is armed with."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, field_validator, model_validator

from game.effects.base import Setting, describe_effects, describe_gain
from game.effects.kinds import Effects
from game.effects.takes import Takes, fits_a_success
from game.rules.dice import D10
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, Picture, fits
from game.vocabulary.outcome import AMOUNTS, NOTHING, Outcome


class Weapon(Entry):
    name: Annotated[str, fits(14)]
    art: Picture
    takes: Takes
    """What wrecks it. Only successes fit, whatever this says."""
    effects: Effects = ()
    """What it does for its owner until it is wrecked."""
    steals: Outcome | None = None
    """What it takes after each count, written as a loss."""
    damage: Annotated[StrictInt, Field(ge=0, le=3)] = 0
    """Dealt after each count."""
    cracks: StrictBool = False
    """Takes a use from a fitting after each count."""
    loot: Outcome = NOTHING
    """For wrecking it."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.effects or self.fires):
            raise ValueError(tr("a weapon needs `effects`, `steals`, `damage` or `cracks`"))
        return self

    @field_validator("steals")
    @classmethod
    def _is_a_loss(cls, steals: Outcome) -> Outcome:
        gains = any(getattr(steals, amount) > 0 for amount in AMOUNTS)
        if gains or not steals.parts() or steals.model_fields_set - {*AMOUNTS, "good", "injury"}:
            raise ValueError(tr("is written as a loss, such as {{ crates = -1 }}"))
        return steals

    @field_validator("takes")
    @classmethod
    def _takes_successes(cls, takes: str) -> str:
        if not fits_a_success(takes, D10):
            raise ValueError(tr("only successes wreck a weapon, and none fits '{takes}'", takes=takes))
        return takes

    @property
    def fires(self) -> bool:
        return bool(self.steals or self.damage or self.cracks)

    def describe(self, setting: Setting) -> str:
        sentences = (
            describe_effects(self.effects, setting),
            self.steals and tr("Each throw: {loss}.", loss=describe_gain(self.steals, setting)),
            self.damage and tr("Each throw: {damage} damage.", damage=self.damage),
            self.cracks and tr("Each throw: a fitting loses a use."),
        )
        return " ".join(sentence for sentence in sentences if sentence)
