"""A change in what something costs or pays."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from game.effects import conditions
from game.effects.active import ActiveEffects
from game.effects.base import Conditional, Setting
from game.effects.conditions import Facts, Occasion
from game.text.catalogue import template, tr
from game.text.terms import signed
from game.vocabulary.fields import GoodId, Keyword


class Tariff(Keyword):
    BUY = "buy"
    SELL = "sell"
    FEE = "fee"
    TOLL = "toll"
    YARD = "yard"
    TAVERN = "tavern"
    CONTRACT = "contract"
    PRIZE = "prize"
    FINE = "fine"
    PIRATE_RISK = "pirate_risk"


_WORDS = {
    Tariff.BUY: template("Buying prices {change}%"),
    Tariff.SELL: template("Selling prices {change}%"),
    Tariff.FEE: template("Docking fees {change}%"),
    Tariff.TOLL: template("Tolls and escorts {change}%"),
    Tariff.YARD: template("Yard prices {change}%"),
    Tariff.TAVERN: template("Tavern prices {change}%"),
    Tariff.CONTRACT: template("Contract pay {change}%"),
    Tariff.PRIZE: template("Prizes from pirates {change}%"),
    Tariff.FINE: template("Coins lost on a lane {change}%"),
    Tariff.PIRATE_RISK: template("Pirate risk {change}%"),
}
_WORDS_FOR_A_GOOD = {
    Tariff.BUY: template("Buying prices {change}% for {good}"),
    Tariff.SELL: template("Selling prices {change}% for {good}"),
}


class Price(Conditional):
    kind: Literal["price"]
    of: Tariff
    percent: Annotated[StrictInt, Field(ge=-100, le=200)]
    good: GoodId | None = None

    @classmethod
    def rate(cls, effects: ActiveEffects, tariff: Tariff, facts: Facts, good: str | None = None) -> int:
        """In percent of the usual price."""
        changes = (e for _, e in effects.all(cls) if e.of is tariff and e.good in (None, good))
        return max(0, 100 + sum(effect.percent for effect in changes if effect.applies(facts)))

    @property
    def answerable(self) -> frozenset[str]:
        return conditions.ABOARD

    def fault(self, foe_during: Occasion | None) -> str | None:
        if not self.percent:
            return tr("it changes things by 0")
        if self.good and self.of not in _WORDS_FOR_A_GOOD:
            return tr("`good` goes only with `buy` and `sell`")
        return super().fault(foe_during)

    def clause(self, setting: Setting) -> str:
        change = signed(self.percent)
        if self.good:
            return tr(_WORDS_FOR_A_GOOD[self.of], change=change, good=setting.name_of("good", self.good))
        return tr(_WORDS[self.of], change=change)
