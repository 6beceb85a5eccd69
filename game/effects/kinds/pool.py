"""Effects on how many dice are thrown, and how many failures are allowed."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, StrictInt

from game.effects import conditions
from game.effects.active import ActiveEffects
from game.effects.base import Amount, BaseEffect, Conditional, Count, Setting
from game.effects.conditions import Facts, Occasion, Per
from game.text.catalogue import tr, tr_in, tr_n
from game.text.message import Message, literal
from game.text.prose import original
from game.text.terms import signed
from game.vocabulary.fields import Justification, Word


class Bonus(NamedTuple):
    reason: Message
    dice: int


class Additive(Conditional):
    """An effect whose amounts add up."""

    amount: int
    per: Per | None = None

    def amount_for(self, facts: Facts) -> int:
        return self.amount * self.per.times(facts) if self.per else self.amount

    def grown(self, steps: int) -> Self:
        return self.model_copy(update={"amount": self.amount + steps})

    def describe(self, setting: Setting) -> str:
        return self.sentence(
            self.per.describe(self.clause(setting)) if self.per else self.clause(setting), setting
        )

    @classmethod
    def bonuses(cls, effects: ActiveEffects, facts: Facts) -> list[Bonus]:
        return [
            Bonus(literal(original(owner.name)), dice)
            for owner, effect in effects.active(cls, facts)
            if (dice := effect.amount_for(facts))
        ]

    @classmethod
    def total(cls, effects: ActiveEffects, facts: Facts) -> int:
        return sum(effect.amount_for(facts) for _, effect in effects.active(cls, facts))

    def fault(self, foe_during: Occasion | None) -> str | None:
        return super().fault(foe_during) or (None if self.amount else tr("it changes things by 0"))


class Lend(BaseEffect):
    """A d6 that the player may add to approaches that share a tag."""

    kind: Literal["lend"]
    tags: Annotated[dict[Word, Justification], Field(min_length=1, max_length=3)]

    def clause(self, setting: Setting) -> str:
        return tr("Lends a d6 for {tags}", tags=tr(" or ").join(tr_in("tag", tag) for tag in self.tags))


class BonusD6(Additive):
    kind: Literal["d6"]
    amount: Amount = 1

    @property
    def answerable(self) -> frozenset[str]:
        return conditions.IN_AN_ACTION_ROLL

    def clause(self, setting: Setting) -> str:
        return tr("{amount} d6", amount=signed(self.amount))


class BonusD10(Additive):
    kind: Literal["d10"]
    amount: Amount = 1

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        return tr("{amount} d10", amount=signed(self.amount))


class FoeD10(Additive):
    """Changes the opponent's pool."""

    kind: Literal["foe_d10"]
    amount: Amount = -1

    def grown(self, steps: int) -> Self:
        return super().grown(-steps)

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        return tr("{amount} d10 to the other side", amount=signed(self.amount))


class BulkLend(BaseEffect):
    """A good lends a second die when this many crates of it are aboard."""

    kind: Literal["bulk_lend"]
    crates: Annotated[StrictInt, Field(ge=1, le=16)]

    @classmethod
    def dice_lent(cls, effects: ActiveEffects, crates: int) -> int:
        return 1 + any(crates >= effect.crates for _, effect in effects.all(cls))

    def clause(self, setting: Setting) -> str:
        return tr_n(
            "A good lends two dice from {n} crate up", "A good lends two dice from {n} crates up", self.crates
        )


class Allowance(Additive):
    """More failures allowed in an Action Roll."""

    kind: Literal["allowance"]
    amount: Count = 1

    @property
    def answerable(self) -> frozenset[str]:
        return conditions.ON_A_CARD

    def clause(self, setting: Setting) -> str:
        return tr_n("+{n} failure allowed", "+{n} failures allowed", self.amount)


class BurnDice(Additive):
    """More dice for a burnt crate."""

    kind: Literal["burn_dice"]
    amount: Count = 1

    def clause(self, setting: Setting) -> str:
        return tr("{amount} d10 for a burnt crate", amount=signed(self.amount))
