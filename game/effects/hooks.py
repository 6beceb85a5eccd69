"""The questions that the engine asks of a kit. It never asks which perk it is."""

from typing import NamedTuple

from game.effects.active import ActiveEffects, Facts
from game.effects.kinds import (
    Allowance,
    Armour,
    Bend,
    BonusD6,
    BonusD10,
    BulkLend,
    BurnDice,
    Capacity,
    Damage,
    Double,
    FoeD10,
    Keen,
    Moment,
    Price,
    Rule,
    Source,
    Spoils,
    Tariff,
    Toughness,
)
from game.rules.dice import Die
from game.rules.health import USUAL_HEALTH
from game.vocabulary.fields import Profile
from game.vocabulary.outcome import Outcome

Counted = BonusD6 | BonusD10 | FoeD10 | Allowance | BurnDice | Damage | Armour

_LOWEST_SUCCESS = 2
"""However keen the dice, a 1 fails."""


class Bonus(NamedTuple):
    reason: str
    dice: int


# Pool


def bonuses(kit: ActiveEffects, kind: type[BonusD6 | BonusD10 | FoeD10], facts: Facts) -> list[Bonus]:
    return [Bonus(owner.name, effect.amount) for owner, effect in kit.active(kind, facts)]


def total(kit: ActiveEffects, kind: type[Counted], facts: Facts) -> int:
    active = kit.active(kind, facts)
    return sum([effect.amount for _, effect in active]) if active else 0


def dice_lent(kit: ActiveEffects, crates: int) -> int:
    return 1 + any(crates >= effect.crates for _, effect in kit.all(BulkLend))


def bends(kit: ActiveEffects, rule: Rule, facts: Facts) -> bool:
    return rule in kit.licences and any(effect.rule is rule for _, effect in kit.active(Bend, facts))


# Landed


def reading(kit: ActiveEffects, source: Source, facts: Facts) -> Die:
    """How a die from this source is read."""
    plain = source.die
    if not kit.all(Keen) and not kit.all(Double):
        return plain
    keener = sum(effect.amount for _, effect in kit.active(Keen, facts) if effect.source is source)
    twice = any(effect.source is source for _, effect in kit.active(Double, facts))
    return Die(plain.sides, max(_LOWEST_SUCCESS, plain.succeeds_from - keener), twice)


# Marked


def spoils(kit: ActiveEffects, moment: Moment, facts: Facts) -> list[tuple[str, Outcome]]:
    return [(owner.name, effect.gain) for owner, effect in kit.active(Spoils, facts) if effect.on is moment]


# Damage


def most_health(kit: ActiveEffects, profile: Profile, usual: int = USUAL_HEALTH) -> int:
    return usual + sum(effect.amount for _, effect in kit.all(Toughness) if effect.profile in (None, profile))


# Price


def rate(kit: ActiveEffects, tariff: Tariff, facts: Facts, good: str | None = None) -> int:
    """In percent of the usual price."""
    percent = 100
    for _, effect in kit.active(Price, facts):
        if effect.of is tariff and effect.good in (None, good):
            percent += effect.percent
    return max(0, percent)


def extra(kit: ActiveEffects, capacity: Capacity) -> int:
    return kit.extras.get(capacity, 0)
