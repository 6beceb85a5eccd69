"""Every kind of effect. Each keeps its fields, checks, behaviour and wording in its own class."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from game.effects.kinds.bend import Bend, Rule
from game.effects.kinds.damage import Armour, Damage, Toughness
from game.effects.kinds.extra import Capacity, Extra
from game.effects.kinds.faces import Double, Keen
from game.effects.kinds.pool import Allowance, BonusD6, BonusD10, BulkLend, BurnDice, FoeD10, Lend
from game.effects.kinds.price import Price, Tariff
from game.effects.kinds.spoils import Spoils
from game.effects.kinds.trick import Move, Trick
from game.vocabulary.fields import fold_kind

Effect = (
    Lend
    | BonusD6
    | BonusD10
    | FoeD10
    | BulkLend
    | Allowance
    | BurnDice
    | Keen
    | Double
    | Trick
    | Bend
    | Spoils
    | Damage
    | Armour
    | Toughness
    | Price
    | Extra
)
Effects = Annotated[
    tuple[Annotated[Effect, Field(discriminator="kind"), BeforeValidator(fold_kind)], ...],
    Field(max_length=3),
]

__all__ = [
    "Allowance", "Armour", "Bend", "BonusD6", "BonusD10", "BulkLend", "BurnDice", "Capacity", "Damage",
    "Double", "Effect", "Effects", "Extra", "FoeD10", "Keen", "Lend", "Move", "Price", "Rule", "Spoils",
    "Tariff", "Toughness", "Trick",
]  # fmt: skip
