"""Everything that one side's effects do in a pass."""

from typing import NamedTuple

from game.effects.active import ActiveEffects
from game.effects.conditions import Facts
from game.effects.kinds import Armour, Bend, BonusD10, BurnDice, Damage, FoeD10, Rule
from game.effects.kinds.faces import FaceChange, face_changes
from game.effects.kinds.pool import Bonus
from game.rules.conflict import Blows


class PassModifiers(NamedTuple):
    bonuses: tuple[Bonus, ...] = ()
    against_foe: tuple[Bonus, ...] = ()
    burnt_dice: int = 1
    face_changes: tuple[FaceChange, ...] = ()
    damage: int = 0
    armour: int = 0
    bent: frozenset[Rule] = frozenset()


def modifiers_of(effects: ActiveEffects, facts: Facts) -> PassModifiers:
    return PassModifiers(
        tuple(BonusD10.bonuses(effects, facts)),
        tuple(FoeD10.bonuses(effects, facts)),
        1 + BurnDice.total(effects, facts),
        face_changes(effects, facts),
        Damage.total(effects, facts),
        Armour.total(effects, facts),
        Bend.rules(effects, facts),
    )


def exchange(a: PassModifiers, b: PassModifiers) -> tuple[Blows, Blows]:
    return (
        Blows(a.damage - b.armour, Rule.WIN_TIES in a.bent),
        Blows(b.damage - a.armour, Rule.WIN_TIES in b.bent),
    )
