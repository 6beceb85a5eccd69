"""The parties to a conflict."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.effects import hooks
from game.effects.active import ActiveEffects, Facts
from game.rules.health import USUAL_HEALTH, Health
from game.vocabulary.fields import Profile


@dataclass(frozen=True, slots=True)
class Party:
    dice: dict[Profile, int]
    health: dict[Profile, Health]
    pirate_dice: int

    @property
    def usable(self) -> list[Profile]:
        return [profile for profile, health in self.health.items() if not health.knocked_out]  # C7

    def hurt(self, profile: Profile, damage: int) -> "Party":
        return replace(self, health=self.health | {profile: self.health[profile].hurt(damage)})

    def spending(self, pirate_dice: int) -> "Party":
        return Party(self.dice, self.health, self.pirate_dice - pirate_dice)


def full_party(
    dice: dict[Profile, int], pirate_dice: int, kit: ActiveEffects, health: int = USUAL_HEALTH
) -> Party:
    """A party at full health."""
    most = {profile: hooks.most_health(kit, profile, health) for profile in dice}
    return Party(dice, {profile: Health(points, points) for profile, points in most.items()}, pirate_dice)


class Side(NamedTuple):
    """A party together with the effects that back it."""

    party: Party
    kit: ActiveEffects = ActiveEffects()
    facts: Facts = Facts()


Sides = tuple[Side, ...]
"""Two in a conflict, one in a check."""


def with_party(sides: Sides, side: int, party: Party) -> Sides:
    return (*sides[:side], Side(party, sides[side].kit, sides[side].facts), *sides[side + 1 :])
