"""The state of one conflict, and what each side's effects make of it."""

from dataclasses import dataclass
from enum import StrEnum

from game.content.effects import Armour, Damage, Licence
from game.content.fields import Profile
from game.effects import hooks
from game.effects.kit import Facts
from game.effects.tricks import Table
from game.engagement.party import Sides
from game.rules.conflict import Blows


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


def facts_of(conflict: Conflict, sides: Sides, side: int) -> Facts:
    (party, _, facts), profile = sides[side], conflict.profile
    return Facts(
        facts.goods,
        facts.alike,
        facts.empty,
        facts.coins,
        facts.under_contract,
        out_of_pirate_dice=party.pirate_dice == 0,
        during=facts.during,
        hazard=facts.hazard,
        profile=profile,
        attacking=None if conflict.needed else conflict.attacker == side,
        escalated=conflict.escalated,
        first_roll=conflict.passes == 0,
        wounded=party.health[profile].wounded,
        outnumbered=len(sides) == 2 and sides[1 - side].party.dice[profile] > party.dice[profile],
    )


def bends(conflict: Conflict, sides: Sides, side: int, rule: Licence) -> bool:
    if side >= len(sides) or rule not in sides[side].kit.licences:
        return False
    return hooks.bends(sides[side].kit, rule, facts_of(conflict, sides, side))


def blows(conflict: Conflict, sides: Sides, side: int) -> Blows:
    """What this side's wins do. In a check, side 1 is the difficulty."""

    def total(owner: int, kind: type[Damage | Armour]) -> int:
        if owner >= len(sides) or not sides[owner].kit.all(kind):
            return 0
        return hooks.total(sides[owner].kit, kind, facts_of(conflict, sides, owner))

    return Blows(
        total(side, Damage) - total(1 - side, Armour), bends(conflict, sides, side, Licence.WIN_TIES)
    )
