"""A ship as it is to be drawn."""

from pathlib import Path
from typing import NamedTuple

from game.engagement.party import Side
from game.vocabulary.fields import Profile
from game.voyage.view import View

Hull = Path | View
"""A pirate's picture, which faces left, or the hawker as the player has built it."""

_HARDPOINTS = (0.40, 0.62)
STATIONS = dict(zip(Profile, (0.27, 0.43, 0.59, 0.75), strict=True))
"""How far from the bow each lies."""


class Gun(NamedTuple):
    key: str
    art: Path
    along: float
    """Its share of the way from bow to stern."""
    wrecked: bool
    station: Profile | None = None


class Vessel(NamedTuple):
    hull: Hull
    guns: tuple[Gun, ...] = ()
    wounds: int = 0
    stations: tuple[Profile, ...] = ()
    fallen: frozenset[Profile] = frozenset()

    def without(self, key: str) -> "Vessel":
        return self._replace(guns=tuple(g._replace(wrecked=g.wrecked or g.key == key) for g in self.guns))


def vessel_of(hull: Hull, side: Side, *, stations: bool = False) -> Vessel:
    party, stationed = side.party, any(mount.station for mount in side.mounts)
    free = iter((0.12, 0.88) if stationed else _HARDPOINTS)
    guns = tuple(
        Gun(key, weapon.art, STATIONS[station] if station else next(free), key in party.wrecked, station)
        for key, weapon, station in side.mounts
    )
    wounds = sum(health.most - health.points for health in party.health.values())
    fallen = frozenset(profile for profile, health in party.health.items() if health.knocked_out)
    return Vessel(hull, guns, wounds, tuple(party.health) if stations else (), fallen)
