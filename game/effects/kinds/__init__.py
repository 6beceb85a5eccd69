"""Every kind of effect. Each keeps its fields, checks, behaviour and wording in its own class."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from game.effects.kinds.bend import Bend, Rule
from game.effects.kinds.damage import Armour, Block, Damage, Toughness
from game.effects.kinds.extra import Capacity, Extra
from game.effects.kinds.faces import Double, Jam, Keen, Lucky, Stamped
from game.effects.kinds.fitting import Fitting
from game.effects.kinds.pool import Allowance, BonusD6, BonusD10, BulkLend, BurnDice, FoeD10, Lend
from game.effects.kinds.price import Price, Tariff
from game.effects.kinds.spoils import Grow, Spoils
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
    | Fitting
    | Block
    | Jam
    | Grow
    | Lucky
    | Stamped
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
    "Allowance",
    "Armour",
    "Bend",
    "Block",
    "BonusD6",
    "BonusD10",
    "BulkLend",
    "BurnDice",
    "Capacity",
    "Damage",
    "Double",
    "Effect",
    "Effects",
    "Extra",
    "Fitting",
    "FoeD10",
    "Grow",
    "Jam",
    "Keen",
    "Lend",
    "Lucky",
    "Price",
    "Rule",
    "Spoils",
    "Stamped",
    "Tariff",
    "Toughness",
]  # fmt: skip
