"""Everything that one side's effects do in a pass."""

from typing import NamedTuple

from game.effects.active import ActiveEffects
from game.effects.conditions import Facts
from game.effects.kinds import Armour, Bend, Block, BonusD10, BurnDice, Damage, FoeD10, Jam, Rule
from game.effects.kinds.faces import FaceChange, face_changes
from game.effects.kinds.pool import Bonus
from game.rules.conflict import Blows


class PassModifiers(NamedTuple):
    bonuses: tuple[Bonus, ...] = ()
    against_foe: tuple[Bonus, ...] = ()
    more_burnt_dice: int = 0
    face_changes: tuple[FaceChange, ...] = ()
    damage: int = 0
    armour: int = 0
    bent: frozenset[Rule] = frozenset()
    blocks: int = 0
    jams: tuple[int, ...] = ()
    shots: int = 0


def modifiers_of(effects: ActiveEffects, facts: Facts, shots: int) -> PassModifiers:
    return PassModifiers(
        tuple(BonusD10.bonuses(effects, facts)),
        tuple(FoeD10.bonuses(effects, facts)),
        BurnDice.total(effects, facts),
        face_changes(effects, facts),
        Damage.total(effects, facts),
        Armour.total(effects, facts),
        Bend.rules(effects, facts),
        Block.total(effects, facts),
        tuple(jam.face for _, jam in effects.active(Jam, facts)),
        shots,
    )


def exchange(a: PassModifiers, b: PassModifiers) -> tuple[Blows, Blows]:
    """Blocks on both sides are netted, or two small pools could never hurt each other."""
    return (
        Blows(a.damage - b.armour, Rule.WIN_TIES in a.bent, max(0, a.blocks - b.blocks), a.shots),
        Blows(b.damage - a.armour, Rule.WIN_TIES in b.bent, max(0, b.blocks - a.blocks), b.shots),
    )
