"""More room, more days or more charges."""

from typing import Literal, Self

from game.effects.active import ActiveEffects
from game.effects.base import BaseEffect, Count, Setting
from game.text.catalogue import template_n, tr_n
from game.vocabulary.fields import Keyword


class Capacity(Keyword):
    HOLD = "hold"
    DAYS = "days"
    CHARGES = "charges"
    RACK = "rack"


_WORDS = {
    Capacity.HOLD: template_n("+{n} hold space", "+{n} hold space"),
    Capacity.DAYS: template_n("+{n} day in each sector", "+{n} days in each sector"),
    Capacity.CHARGES: template_n("+{n} use on every fitting", "+{n} uses on every fitting"),
    Capacity.RACK: template_n("+{n} place in the rack", "+{n} places in the rack"),
}


class Extra(BaseEffect):
    """More hold space, days in each sector, uses of each fitting, or places in the rack."""

    kind: Literal["extra"]
    of: Capacity
    amount: Count = 1

    @classmethod
    def total(cls, effects: ActiveEffects, capacity: Capacity) -> int:
        return sum(effect.amount for _, effect in effects.all(cls) if effect.of is capacity)

    def grown(self, steps: int) -> Self:
        return self.model_copy(update={"amount": self.amount + steps})

    def clause(self, setting: Setting) -> str:
        return tr_n(*_WORDS[self.of], self.amount)
