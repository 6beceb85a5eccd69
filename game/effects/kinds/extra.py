"""More room, more days or more charges."""

from typing import Literal

from game.effects.active import ActiveEffects
from game.effects.base import BaseEffect, Count
from game.text.catalogue import template_n, tr_n
from game.text.sentences import Names
from game.vocabulary.fields import Keyword


class Capacity(Keyword):
    HOLD = "hold"
    DAYS = "days"
    CHARGES = "charges"


_WORDS = {
    Capacity.HOLD: template_n("+{n} hold space", "+{n} hold space"),
    Capacity.DAYS: template_n("+{n} day in each sector", "+{n} days in each sector"),
    Capacity.CHARGES: template_n("+{n} charge on every trick", "+{n} charges on every trick"),
}


class Extra(BaseEffect):
    """More hold space, days in each sector, or charges on each trick."""

    kind: Literal["extra"]
    of: Capacity
    amount: Count = 1

    @classmethod
    def total(cls, effects: ActiveEffects, capacity: Capacity) -> int:
        return sum(effect.amount for _, effect in effects.all(cls) if effect.of is capacity)

    def clause(self, names: Names) -> str:
        return tr_n(*_WORDS[self.of], self.amount)
