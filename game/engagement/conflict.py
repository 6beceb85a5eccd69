"""The state of one conflict, and what each side's effects make of it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from game.effects.active import ActiveEffects, Facts
from game.effects.kinds import Rule
from game.effects.tricks import Table
from game.engagement.modifiers import NO_FACTS, UNBACKED, PassModifiers, backing_of, exchange
from game.engagement.party import Sides
from game.rules.conflict import Blows
from game.vocabulary.fields import Profile


class Stage(StrEnum):
    DECLARING = "declaring"
    LANDED = "landed"
    """The dice are down but not yet counted: the moment for tricks."""
    ANSWERING = "answering"
    """The loser of the first pass accepts or escalates."""
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Stake:
    """What a side adds to one pass."""

    pirate_dice: int = 0
    burnt: str | None = None


@dataclass(frozen=True)
class Conflict:
    profile: Profile
    attacker: int
    stakes: tuple[Stake, ...]
    needed: int = 0
    """In a check, the successes to reach."""
    stage: Stage = Stage.DECLARING
    escalated: bool = False
    passes: int = 0
    """Those counted so far. A conflict that is over with none was lost without a roll."""
    table: Table = ()
    """The dice of the latest pass."""
    margin: int = 0
    """Of the latest counted pass, for side 0."""
    damage: int = 0
    winner: int | None = None
    """Of the latest counted pass, and so of a conflict that is over. In a failed check it is 1."""


_Standing = tuple[bool, Profile, bool | None, bool, bool, bool, bool]


def _standing(conflict: Conflict, sides: Sides, side: int) -> _Standing:
    party, profile = sides[side][0], conflict.profile
    return (
        party.pirate_dice == 0,
        profile,
        None if conflict.needed else conflict.attacker == side,
        conflict.escalated,
        conflict.passes == 0,
        party.health[profile].wounded,
        len(sides) == 2 and sides[1 - side][0].dice[profile] > party.dice[profile],
    )


def _facts(known: Facts, standing: _Standing) -> Facts:
    out_of_pirate_dice, profile, attacking, escalated, first_roll, wounded, outnumbered = standing
    return Facts(
        known.goods,
        known.alike,
        known.empty,
        known.coins,
        known.under_contract,
        out_of_pirate_dice,
        known.during,
        known.hazard,
        None,
        profile,
        attacking,
        escalated,
        first_roll,
        wounded,
        outnumbered,
    )


def facts_of(conflict: Conflict, sides: Sides, side: int) -> Facts:
    return _facts(sides[side].facts, _standing(conflict, sides, side))


def backing(conflict: Conflict, sides: Sides, side: int) -> PassModifiers:
    """What this side's effects do in the coming pass."""
    _, kit, known = sides[side]
    if not kit.conditional:
        return backing_of(kit, NO_FACTS)
    return _backing(kit, known, _standing(conflict, sides, side))


@lru_cache(maxsize=256)
def _backing(kit: ActiveEffects, known: Facts, standing: _Standing) -> PassModifiers:
    return backing_of(kit, kit.alike(_facts(known, standing)))


def bends(conflict: Conflict, sides: Sides, side: int, rule: Rule) -> bool:
    if side >= len(sides) or rule not in sides[side].kit.licences:
        return False
    return rule in backing(conflict, sides, side).licences


def blows(conflict: Conflict, sides: Sides) -> tuple[Blows, Blows]:
    """What each side's wins do. In a check, side 1 is the difficulty, which has no effects."""
    return exchange(backing(conflict, sides, 0), backing(conflict, sides, 1) if len(sides) == 2 else UNBACKED)
