"""A rule that is set aside for one side."""

from typing import Literal

from game.effects import conditions
from game.effects.active import ActiveEffects
from game.effects.base import Conditional, Setting
from game.effects.conditions import Facts, Occasion
from game.text.catalogue import template, tr
from game.vocabulary.fields import Keyword


class Rule(Keyword):
    REPEAT_STAT = "repeat_stat"
    INSURED = "insured"
    NO_CRACKS = "no_cracks"
    BURN_ANYTHING = "burn_anything"
    WIN_TIES = "win_ties"
    FREE_ESCALATION = "free_escalation"
    NO_INJURIES = "no_injuries"
    SEE_PRICES = "see_prices"
    ONE_PRIZE = "one_prize"
    NO_RECHARGE = "no_recharge"
    FOE_NO_TRICKS = "foe_no_tricks"
    FOE_NO_BURNING = "foe_no_burning"


_WORDS = {
    Rule.REPEAT_STAT: template("The same stat may be rolled again"),
    Rule.INSURED: template("Losing costs a crate only if its die shows a 1"),
    Rule.NO_CRACKS: template("A 1 costs no extra crate"),
    Rule.BURN_ANYTHING: template("Any crate burns for any of the crew"),
    Rule.WIN_TIES: template("Wins stalemates by 1"),
    Rule.FREE_ESCALATION: template("Escalating costs no pirate die"),
    Rule.NO_INJURIES: template("Knock-outs leave no injury"),
    Rule.SEE_PRICES: template("Shows prices one lane away"),
    Rule.ONE_PRIZE: template("Cards offer only their first prize"),
    Rule.NO_RECHARGE: template("Ports give no use back"),
    Rule.FOE_NO_TRICKS: template("The other side can use no fittings"),
    Rule.FOE_NO_BURNING: template("The other side can burn no crates"),
}
_ASKED = {
    **dict.fromkeys((Rule.SEE_PRICES, Rule.ONE_PRIZE, Rule.NO_RECHARGE), conditions.ABOARD),
    Rule.REPEAT_STAT: conditions.ON_A_CARD,
    Rule.INSURED: conditions.IN_AN_ACTION_ROLL,
    Rule.NO_CRACKS: conditions.IN_AN_ACTION_ROLL,
}
_FOES_ONLY = (Rule.FOE_NO_TRICKS, Rule.FOE_NO_BURNING)


class Bend(Conditional):
    """Sets one rule aside for its owner."""

    kind: Literal["bend"]
    rule: Rule

    @classmethod
    def rules(cls, effects: ActiveEffects, facts: Facts) -> frozenset[Rule]:
        """Those that are set aside now."""
        return frozenset(effect.rule for _, effect in effects.active(cls, facts))

    @property
    def answerable(self) -> frozenset[str]:
        return _ASKED.get(self.rule, conditions.IN_A_CONFLICT)

    @property
    def serves_foes(self) -> bool:
        return self.rule in (*_FOES_ONLY, Rule.WIN_TIES, Rule.FREE_ESCALATION)

    def fault(self, foe_during: Occasion | None) -> str | None:
        if self.rule in _FOES_ONLY and not foe_during:
            return tr("`{rule}` is for opponents", rule=self.rule)
        return super().fault(foe_during)

    def clause(self, setting: Setting) -> str:
        return tr(_WORDS[self.rule])
