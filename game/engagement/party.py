"""The parties to a conflict."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.content.cast import Lord, Pirate
from game.content.weapons import Weapon
from game.effects.active import ActiveEffects
from game.effects.conditions import Facts
from game.effects.kinds.damage import Toughness
from game.rules.dice import D10, Pool
from game.rules.health import USUAL_HEALTH, Health
from game.vocabulary.fields import Profile


@dataclass(frozen=True)
class Party:
    pools: dict[Profile, Pool]
    """The dice that each profile brings."""
    health: dict[Profile, Health]
    pirate_dice: int
    wrecked: tuple[str, ...] = ()
    """The keys of its weapons that are gone for the engagement."""

    @property
    def dice(self) -> dict[Profile, int]:
        """How many each profile has."""
        return {profile: len(pool) for profile, pool in self.pools.items()}

    @property
    def usable(self) -> list[Profile]:
        return [profile for profile, health in self.health.items() if not health.knocked_out]  # C7

    def hurt(self, profile: Profile, damage: int) -> "Party":
        return replace(self, health=self.health | {profile: self.health[profile].hurt(damage)})

    def rested(self) -> "Party":
        return replace(self, health={profile: health.rested() for profile, health in self.health.items()})

    def spending(self, pirate_dice: int) -> "Party":
        return replace(self, pirate_dice=self.pirate_dice - pirate_dice)


def plain_pools(dice: dict[Profile, int]) -> dict[Profile, Pool]:
    return {profile: (D10,) * count for profile, count in dice.items()}


def full_party(
    dice: dict[Profile, int], pirate_dice: int, effects: ActiveEffects, health: int = USUAL_HEALTH
) -> Party:
    """A party at full health."""
    most = {profile: Toughness.most_health(effects, profile, health) for profile in dice}
    return Party(
        plain_pools(dice), {profile: Health(points, points) for profile, points in most.items()}, pirate_dice
    )


class Mount(NamedTuple):
    key: str
    """Of its socket."""
    weapon: Weapon
    station: Profile | None = None
    """The one profile on which it acts, if it is a station's."""


def mounts_of(pirate: Pirate, weapons: Mapping[str, Weapon]) -> tuple[Mount, ...]:
    stations = pirate.stations if isinstance(pirate, Lord) else {}
    return (
        *(Mount(f"weapon:{number}", weapons[weapon]) for number, weapon in enumerate(pirate.weapons)),
        *(Mount(f"weapon:{profile}", weapons[weapon], profile) for profile, weapon in stations.items()),
    )


class Side(NamedTuple):
    """A party together with the effects that back it."""

    party: Party
    effects: ActiveEffects = ActiveEffects()
    facts: Facts = Facts()
    mounts: tuple[Mount, ...] = ()
    late_dice: int = 0
    """Pirate dice gained since the dice on the table landed, which conditions do not yet see."""

    def armed(self, profile: Profile) -> list[Mount]:
        """The weapons that act in a conflict on this profile."""
        return [m for m in self.mounts if m.station in (None, profile) and m.key not in self.party.wrecked]

    def effects_on(self, profile: Profile) -> ActiveEffects:
        weapons = [mount.weapon for mount in self.armed(profile)]
        return ActiveEffects([*self.effects.owners, *weapons]) if weapons else self.effects


Sides = tuple[Side, ...]
"""Two in a conflict, one in a check."""


def with_party(sides: Sides, side: int, party: Party) -> Sides:
    return (*sides[:side], sides[side]._replace(party=party), *sides[side + 1 :])
