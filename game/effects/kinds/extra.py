"""A change in room, days or uses."""

from typing import Literal, Self

from game.effects.active import ActiveEffects
from game.effects.base import Amount, BaseEffect, Setting
from game.effects.conditions import Occasion
from game.text.catalogue import template_n, tr, tr_n
from game.text.terms import signed
from game.vocabulary.fields import Keyword


class Capacity(Keyword):
    HOLD = "hold"
    DAYS = "days"
    CHARGES = "charges"
    RACK = "rack"


_WORDS = {
    Capacity.HOLD: template_n("{change} hold space", "{change} hold space"),
    Capacity.DAYS: template_n("{change} day in each sector", "{change} days in each sector"),
    Capacity.CHARGES: template_n("{change} use on every fitting", "{change} uses on every fitting"),
    Capacity.RACK: template_n("{change} place in the rack", "{change} places in the rack"),
}


class Extra(BaseEffect):
    """More or less hold space, days in each sector, uses of each fitting, or places in the rack."""

    kind: Literal["extra"]
    of: Capacity
    amount: Amount = 1

    @classmethod
    def total(cls, effects: ActiveEffects, capacity: Capacity) -> int:
        return sum(effect.amount for _, effect in effects.all(cls) if effect.of is capacity)

    def fault(self, foe_during: Occasion | None) -> str | None:
        return super().fault(foe_during) or (None if self.amount else tr("it changes things by 0"))

    def grown(self, steps: int) -> Self:
        return self.model_copy(update={"amount": self.amount + steps})

    def clause(self, setting: Setting) -> str:
        return tr_n(*_WORDS[self.of], abs(self.amount), change=signed(self.amount))
