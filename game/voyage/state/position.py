"""The whole state of a voyage, split into what the player knows and what they do not."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.effects.table import Table
from game.text.message import Message
from game.vocabulary.fields import Profile, Stat
from game.voyage.state.chart import Chart
from game.voyage.state.harbour import Harbour, Sighting
from game.voyage.state.phases import Phase
from game.voyage.state.ship import Ship


@dataclass(frozen=True, slots=True)
class Roll:
    """An entry in the log of rolls. Each tuple of tuples has the player's dice first, then any foe's."""

    sector: int
    day: int
    title: Message
    basis: Stat | Profile
    sides: int
    faces: tuple[tuple[int, ...], ...]
    scores: tuple[tuple[int, ...], ...]
    """The successes that each die counted for."""
    counted: Message
    luck: float
    """Successes beyond expectation, less the foe's, as the dice landed and before any move."""
    links: int = 0
    """The stamps and effects that it fired."""
    takings: int = 0
    """The coins that it brought in, from landing to the count."""


@dataclass(frozen=True, slots=True)
class Headline:
    news: str
    until: int
    """Its last day, counted like `Position.elapsed`."""


@dataclass(frozen=True, slots=True)
class Trip:
    destination: str
    days_flown: int = 0


@dataclass(frozen=True, slots=True)
class Passage:
    """A sector that the ship has flown in."""

    sector: str
    lord: str
    chart: Chart
    route: tuple[str, ...]
    days_spare: int


@dataclass(frozen=True, slots=True)
class UndoStep:
    """How things stood before a move by hand."""

    ship: Ship
    table: Table
    used: tuple[str, ...]
    fired: int = 0


@dataclass(frozen=True, slots=True)
class Charter:
    """What a voyage is flown under, besides its level, captain and difficulty."""

    notoriety: int = 0
    oddities: tuple[str, ...] = ()
    """A daily voyage's modifiers."""
    locked: tuple[str, ...] = ()
    """The perks and recruits that this player is not offered yet."""
    familiar: dict[str, int] = field(default_factory=dict)
    """How often the player has met each `kind/id` on earlier voyages. The least met come first."""
    first_ever: bool = False
    start: str | None = None
    """The first sector, if it is not to be drawn."""
    daily: str | None = None
    """The date of a daily voyage, as YYYY-MM-DD."""


@dataclass(frozen=True)
class Position:
    level: str
    difficulty: str
    ship: Ship
    sector: str
    lord: str
    chart: Chart
    route: tuple[str, ...]
    """The ports visited in this sector, in order. The last is where the ship is, or has just left."""
    harbour: Harbour
    phase: Phase
    day: int = 1
    """Of the sector. A saved day turns it back."""
    days_won: int = 0
    """How often it has been turned back in this sector."""
    elapsed: int = 0
    """Days since the voyage began, which never turn back."""
    trip: Trip | None = None
    sightings: dict[str, Sighting] = field(default_factory=dict)
    headlines: tuple[Headline, ...] = ()
    bought_off: tuple[int, ...] = ()
    """The lord's escorts who have gone home."""
    passed: tuple[Passage, ...] = ()
    met: tuple[str, ...] = ()
    """Each encounter, check, pirate, dealer, lord and piece of news so far, as `kind/id`."""
    log: tuple[Roll, ...] = ()
    charter: Charter = field(default_factory=Charter)
    flags: tuple[str, ...] = ()
    built_as: str = ""
    """The `Build.summary` of a captain who was built from points."""
    used: tuple[str, ...] = ()
    """The sockets that the dice now on the table have been put in."""
    fired: int = 0
    """The effects that those dice have set off so far."""
    thrown_with: Ship | None = None
    """The ship as it was when those dice landed."""
    undo: tuple[UndoStep, ...] = ()


class Leg(StrEnum):
    DAY = "day"
    HAPPENING = "happening"
    ENCOUNTER = "encounter"
    PIRATE = "pirate"


@dataclass(frozen=True)
class Secrets:
    seed: int
    draws: dict[str, int]
    """How far each random stream has been used."""
    harbours: dict[str, Harbour]
    """Of every port but the one in the position."""
    legs: tuple[Leg, ...] = ()
    """What is left of the lane being flown."""
    leads: tuple[str, ...] = ()
    """Encounters waiting to follow from earlier ones."""
    dealt: tuple[str, ...] = ()
    """The gear and recruits on the latest ports' cards."""


@dataclass(frozen=True, slots=True)
class Voyage:
    position: Position
    secrets: Secrets
