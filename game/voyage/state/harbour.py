"""What a port has to offer, which the player sees only when docked there."""

from dataclasses import dataclass, field

from game.rules.dice import Stamp
from game.vocabulary.fields import Profile
from game.voyage.state.ship import Contract


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: str
    good: str
    crates: int
    price: int
    """For each crate."""
    buying: bool
    """Whether the player is the buyer."""


@dataclass(frozen=True)
class Harbour:
    prices: dict[str, int]
    """At rest, in hundredths of a coin, so that small steps add up."""
    drills: tuple[Profile, ...]
    dealer: str | None = None
    """Until their one deal is done."""
    pirate_dice: int = 1
    glut: dict[str, int] = field(default_factory=dict)
    """Crates sold here less crates bought, fading with time."""
    # This visit's cards.
    gear: tuple[str, ...] = ()
    recruits: tuple[str, ...] = ()
    contracts: tuple[Contract, ...] = ()
    stamp: Stamp | None = None
    deal: Deal | None = None


@dataclass(frozen=True, slots=True)
class Sighting:
    """What a port paid for each good when the player last heard."""

    elapsed: int
    prices: dict[str, int]
