"""What a captain can tell of a lane's dangers before flying it."""

from enum import Enum, auto
from typing import NamedTuple

from game.engagement import passes, temper
from game.engagement.pools import pools
from game.vocabulary.fields import Profile
from game.voyage.phases import fights
from game.voyage.view import View


class Pursuit(Enum):
    """A teaching sector's first lanes have no pirates, and its second all do."""

    UNSEEN = auto()
    SPOTTED = auto()


class PirateForecast(NamedTuple):
    dice: dict[Profile, tuple[int, int]]
    """Yours and theirs when they attack, before either side adds pirate dice."""
    favourite: Profile | None
    """None for a pirate who attacks at random."""


def pursuit(view: View) -> Pursuit | None:
    ports_called_at = len(view.position.route) if view.sector.primer else 0
    return {1: Pursuit.UNSEEN, 2: Pursuit.SPOTTED}.get(ports_called_at)


def pirate_forecast(view: View, pirate_id: str) -> PirateForecast:
    pirate = view.level.pirates[pirate_id]
    sides, dice = fights.sides(view, pirate), {}
    for profile in Profile:
        ours, theirs = pools(passes.begin(sides, profile, 1), sides)
        dice[profile] = ours.size, theirs.size
    favourite = temper.favourite_attack(pirate.temper, sides[1].party, sides[0].party, list(Profile))
    return PirateForecast(dice, favourite)
