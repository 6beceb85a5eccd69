"""The state of one conflict, and what each side's effects make of it."""

from dataclasses import dataclass
from enum import StrEnum

from game.effects.conditions import Facts
from game.effects.kinds import Bend, Rule
from game.effects.table import Table
from game.engagement.modifiers import PassModifiers, exchange, modifiers_of
from game.engagement.party import Sides
from game.rules.conflict import Blows
from game.rules.dice import Pool
from game.vocabulary.fields import Profile


class Stage(StrEnum):
    DECLARING = "declaring"
    LANDED = "landed"
    """The dice are down but not yet counted: they are played by hand now."""
    ANSWERING = "answering"
    """The loser of the first pass accepts or escalates."""
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Stake:
    """What a side adds to one pass."""

    pirate_dice: int = 0
    burnt: str | None = None
    """The good of which a crate is burnt."""
    fuel: Pool = ()
    """The dice that it gives, before any effect adds to them."""
    momentum: int = 0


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
    party, profile = sides[side].party, conflict.profile
    in_hand = party.pirate_dice - sides[side].late_dice
    return sides[side].facts._replace(
        out_of_pirate_dice=in_hand == 0,
        pirate_dice=in_hand,
        profile=profile,
        attacking=None if conflict.needed else conflict.attacker == side,
        escalated=conflict.escalated,
        first_roll=conflict.passes == 0,
        wounded=party.health[profile].wounded,
        outnumbered=len(sides) == 2 and sides[1 - side].party.dice[profile] > party.dice[profile],
    )


def modifiers(conflict: Conflict, sides: Sides, side: int) -> PassModifiers:
    """What this side's effects do in the coming pass. In a check, side 1 is the difficulty, with none."""
    if side >= len(sides):
        return PassModifiers()
    shots = sum(mount.weapon.damage for mount in sides[side].armed(conflict.profile))
    return modifiers_of(sides[side].effects_on(conflict.profile), facts_of(conflict, sides, side), shots)


def bends(conflict: Conflict, sides: Sides, side: int, rule: Rule) -> bool:
    return side < len(sides) and rule in Bend.rules(
        sides[side].effects_on(conflict.profile), facts_of(conflict, sides, side)
    )


def blows(conflict: Conflict, sides: Sides) -> tuple[Blows, Blows]:
    """What each side's wins do."""
    return exchange(modifiers(conflict, sides, 0), modifiers(conflict, sides, 1))
