"""Everything that one side's effects do in a pass, asked of its kit once."""

from dataclasses import dataclass
from functools import lru_cache

from game.effects import hooks
from game.effects.active import ActiveEffects, Facts
from game.effects.hooks import Bonus
from game.effects.kinds import Armour, Bend, BonusD10, BurnDice, Damage, FoeD10, Rule, Source
from game.rules.conflict import Blows
from game.rules.dice import Die

NO_FACTS = Facts()


@dataclass(frozen=True, slots=True, eq=False)
class PassModifiers:
    """Compared by identity, which makes it a cheap key for the odds that follow from it."""

    bonuses: tuple[Bonus, ...]
    against_foe: tuple[Bonus, ...]
    burnt_dice: int
    crew_die: Die
    pirate_die: Die
    burnt_die: Die
    damage: int
    armour: int
    licences: frozenset[Rule]


# Kits that differ only in what has no part in a pass share a backing.
_shared = lru_cache(maxsize=4096)(PassModifiers)


@lru_cache(maxsize=1024)
def backing_of(kit: ActiveEffects, facts: Facts) -> PassModifiers:
    return _shared(
        tuple(hooks.bonuses(kit, BonusD10, facts)),
        tuple(hooks.bonuses(kit, FoeD10, facts)),
        1 + hooks.total(kit, BurnDice, facts),
        hooks.reading(kit, Source.CREW, facts),
        hooks.reading(kit, Source.PIRATE, facts),
        hooks.reading(kit, Source.BURNT, facts),
        hooks.total(kit, Damage, facts),
        hooks.total(kit, Armour, facts),
        frozenset([effect.rule for _, effect in kit.active(Bend, facts)]),
    )


UNBACKED = backing_of(ActiveEffects(), NO_FACTS)


@lru_cache(maxsize=1024)
def exchange(a: PassModifiers, b: PassModifiers) -> tuple[Blows, Blows]:
    return (
        Blows(a.damage - b.armour, Rule.WIN_TIES in a.licences),
        Blows(b.damage - a.armour, Rule.WIN_TIES in b.licences),
    )
