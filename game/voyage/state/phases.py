"""What the voyage is waiting for. Each phase holds all that is needed to resume it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Discriminator

from game.effects.table import Thrown
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Party
from game.engagement.showdown import Contest
from game.text.message import Message
from game.vocabulary.fields import Profile, Stat
from game.voyage.state.chart import Lane
from game.voyage.state.harbour import Deal, Harbour
from game.voyage.state.ship import Ship


@dataclass(frozen=True, slots=True)
class Note:
    """One line of what just happened, such as a docking fee and the coins that it took."""

    cause: Message
    effects: tuple[Message, ...]
    welcome: bool


Notes = tuple[Note, ...]


@dataclass(frozen=True, slots=True)
class Briefing:
    """On entering a sector: its name, its days and its lord."""

    kind: Literal["briefing"] = "briefing"


@dataclass(frozen=True, slots=True)
class Ledger:
    """This visit's dearest sale and cheapest purchase of each good. No sale here tops a purchase here."""

    sold_at: dict[str, int] = field(default_factory=dict)
    bought_at: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Receipt:
    """How things stood before a purchase or a sale, for undoing it."""

    ship: Ship
    harbour: Harbour
    lanes: tuple[Lane, ...]
    bought_off: tuple[int, ...]
    ledger: Ledger


@dataclass(frozen=True)
class Docked:
    notes: Notes = ()
    ledger: Ledger = field(default_factory=Ledger)
    receipts: tuple[Receipt, ...] = ()
    kind: Literal["docked"] = "docked"


@dataclass(frozen=True, slots=True)
class Promotion:
    perks: tuple[str, ...]
    notes: Notes = ()
    """From the arrival, kept for the port."""
    relics: bool = False
    """It is a lord's hoard, and not a new rank."""
    paid: bool = False
    """The lord has had the toll, and was not beaten."""
    kind: Literal["promotion"] = "promotion"


@dataclass(frozen=True, slots=True)
class Flying:
    """Between happenings. The engine flies on by itself, so no command ends in this phase."""

    kind: Literal["flying"] = "flying"


@dataclass(frozen=True)
class Encountering:
    encounter: str | None
    """None for the parley with the sector's lord."""
    safe: bool
    stage: Stage = Stage.DECLARING
    stat: Stat = Stat.CHARM
    held_back: tuple[str, ...] = ()
    """The goods and perks whose dice stay out of the tray."""
    last_stat: Stat | None = None
    rolls: int = 0
    successes: int = 0
    failures: int = 0
    dice: tuple[Thrown, ...] = ()
    """Of the latest roll."""
    staked: tuple[str, ...] = ()
    """The goods thrown in any roll so far."""
    cracked: tuple[str, ...] = ()
    """The goods whose die has shown a critical."""
    won: bool = False
    notes: Notes = ()
    kind: Literal["encountering"] = "encountering"

    @property
    def marks(self) -> tuple[int, int]:
        return self.successes, self.failures


@dataclass(frozen=True, slots=True)
class Choosing:
    dilemma: str
    chosen: int | None = None
    notes: Notes = ()
    kind: Literal["choosing"] = "choosing"


@dataclass(frozen=True, slots=True)
class Crossroads:
    """Beyond a gate."""

    ways: tuple[tuple[str, str], ...]
    """Each sector that can come next, with its lord."""
    kind: Literal["crossroads"] = "crossroads"


@dataclass(frozen=True)
class Checking:
    check: str
    conflict: Conflict
    went_round: bool = False
    notes: Notes = ()
    kind: Literal["checking"] = "checking"


@dataclass(frozen=True)
class Haggling:
    deal: Deal
    foe: Party
    conflict: Conflict
    ledger: Ledger
    notes: Notes = ()
    kind: Literal["haggling"] = "haggling"


@dataclass(frozen=True)
class Fighting:
    pirate: str
    foe: Party
    conflict: Conflict
    tried: tuple[Profile, ...] = ()
    """The profiles on which the tables have been turned."""
    paid_off: bool = False
    notes: Notes = ()
    kind: Literal["fighting"] = "fighting"


class Verdict(StrEnum):
    WON = "won"
    WITHDREW = "withdrew"
    """Neither side could go on. Only a save from 1.0 ends so."""
    RANSOMED = "ransomed"
    """Lost, but saved by a doubled toll."""
    LOST = "lost"


@dataclass(frozen=True)
class Showdown:
    foe: Party
    contest: Contest
    conflict: Conflict | None = None
    """None while the player chooses an attack."""
    verdict: Verdict | None = None
    second_form: bool = False
    notes: Notes = ()
    kind: Literal["showdown"] = "showdown"


class Fate(StrEnum):
    TRIUMPH = "triumph"
    BEATEN = "beaten"
    BANKRUPT = "bankrupt"


@dataclass(frozen=True, slots=True)
class Ended:
    fate: Fate
    seed: int
    kind: Literal["ended"] = "ended"


Clash = Checking | Haggling | Fighting | Showdown
"""The phases played with d10."""
Phase = Annotated[
    Briefing | Crossroads | Choosing | Docked | Promotion | Flying | Encountering | Clash | Ended,
    Discriminator("kind"),
]
