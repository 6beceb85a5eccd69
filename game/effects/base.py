"""What every kind of effect has: its wording, and the checks on where it can act."""

from collections.abc import Iterable
from typing import Annotated, Protocol, Self

from pydantic import Field, StrictInt

from game.effects import conditions
from game.effects.conditions import Facts, Occasion, When
from game.text.catalogue import tr
from game.text.sentences import Names, say
from game.vocabulary.fields import Model
from game.vocabulary.outcome import Outcome

Amount = Annotated[StrictInt, Field(ge=-5, le=5)]
Count = Annotated[StrictInt, Field(ge=1, le=5)]


class Setting(Names, Protocol):
    """Where a card is read: a voyage as it stands, or a level before one begins."""

    def scaled(self, coins: int) -> int:
        """What an outcome's coins come to there."""


def describe_gain(gain: Outcome, setting: Setting) -> str:
    return say(gain.but(coins=setting.scaled(gain.coins)).parts(), setting)


class BaseEffect(Model):
    def clause(self, setting: Setting) -> str:
        """What it does, with no conditions and no full stop."""
        raise NotImplementedError

    def describe(self, setting: Setting) -> str:
        """The sentence on its card. It is made from the data, so the two cannot disagree."""
        return tr("{effect}.", effect=self.clause(setting))

    def applies(self, facts: Facts) -> bool:
        return True

    def grown(self, steps: int) -> Self:
        """After this many steps of growth. One that cannot grow stays as it is."""
        return self

    @property
    def serves_foes(self) -> bool:
        return False

    def fault(self, foe_during: Occasion | None) -> str | None:
        """Why it could never act. `foe_during` is when its owner is met, if that is an opponent."""
        return tr("an opponent has no use for it") if foe_during and not self.serves_foes else None


class Conditional(BaseEffect):
    when: When | None = None

    @property
    def answerable(self) -> frozenset[str]:
        """The conditions that the engine knows when it asks for this effect."""
        return conditions.IN_A_CONFLICT

    def describe(self, setting: Setting) -> str:
        return self.sentence(self.clause(setting), setting)

    def sentence(self, clause: str, setting: Setting) -> str:
        if provided := self.when and self.when.describe(setting):
            return tr("{effect} {conditions}.", effect=clause, conditions=provided)
        return tr("{effect}.", effect=clause)

    def applies(self, facts: Facts) -> bool:
        return self.when is None or self.when.holds(facts)

    def fault(self, foe_during: Occasion | None) -> str | None:
        if (fault := super().fault(foe_during)) or self.when is None:
            return fault
        known = conditions.FOR_A_FOE if foe_during else self.answerable
        if unknown := self.when.model_fields_set - known:
            return tr(
                "`{unknown}` never holds for it; `when` may use {known}",
                unknown=min(unknown),
                known=", ".join(sorted(known)),
            )
        if self.when.during and self.when.during not in ({foe_during} if foe_during else _occasions(known)):
            return tr("it never comes into play during '{during}'", during=self.when.during)
        return None


def _occasions(known: frozenset[str]) -> set[Occasion]:
    # A parley is an Action Roll in a showdown.
    with_d6 = {Occasion.ENCOUNTER, Occasion.SHOWDOWN}
    if "profile" not in known:
        return with_d6
    return set(Occasion) if "stat" in known else set(Occasion) - {Occasion.ENCOUNTER}


def describe_effects(effects: Iterable[BaseEffect], setting: Setting) -> str:
    return " ".join(effect.describe(setting) for effect in effects)
