"""Effects on damage and health."""

from typing import Literal

from game.effects.active import ActiveEffects
from game.effects.base import BaseEffect, Count, Setting
from game.effects.kinds.pool import Additive
from game.rules.health import USUAL_HEALTH
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.vocabulary.fields import Profile


class Damage(Additive):
    """Added to the margin that the owner's wins take off the opponent's health."""

    kind: Literal["damage"]
    amount: Count = 1

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        return tr("+{amount} damage dealt", amount=self.amount)


class Armour(Additive):
    """Taken off the damage that the owner suffers, down to 1."""

    kind: Literal["armour"]
    amount: Count = 1

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        return tr("−{amount} damage taken (never below 1)", amount=self.amount)


class Block(Additive):
    """Successes of the other side that do not count."""

    kind: Literal["block"]
    amount: Count = 1

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        return tr_n("Blocks {n} success", "Blocks {n} successes", self.amount)


class Toughness(BaseEffect):
    """More health, on one profile or all."""

    kind: Literal["health"]
    amount: Count = 1
    profile: Profile | None = None

    @classmethod
    def most_health(cls, effects: ActiveEffects, profile: Profile, usual: int = USUAL_HEALTH) -> int:
        return usual + sum(e.amount for _, e in effects.all(cls) if e.profile in (None, profile))

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        if self.profile:
            return tr("+{amount} health on {profile}", amount=self.amount, profile=term(self.profile))
        return tr("+{amount} health for all the crew", amount=self.amount)
