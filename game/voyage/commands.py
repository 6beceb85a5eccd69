"""Everything that a player can ask of the engine."""

from dataclasses import dataclass
from enum import StrEnum

from game.engagement.hand.sockets import Place as Place
from game.vocabulary.fields import Profile, Stat


@dataclass(frozen=True, slots=True)
class Proceed:
    """Moves on from a briefing or a result; after a pirate, flies on."""


@dataclass(frozen=True, slots=True)
class Choose:
    """One of a dilemma's options, or of the ways beyond a gate."""

    option: int


# In port


@dataclass(frozen=True, slots=True)
class Buy:
    good: str


@dataclass(frozen=True, slots=True)
class Sell:
    good: str


class Service(StrEnum):
    GEAR = "gear"
    HOLD = "hold"
    BEACON = "beacon"
    DRILL = "drill"
    RECRUIT = "recruit"
    PIRATE_DIE = "pirate_die"
    SURGEON = "surgeon"
    RUMOUR = "rumour"


@dataclass(frozen=True, slots=True)
class Purchase:
    service: Service
    item: str = ""
    """The gear, the recruit, the profile to drill, or the port at a beacon's far end."""


@dataclass(frozen=True, slots=True)
class BuyStamp:
    holder: str
    """A good, a stat or a profile."""
    die: int
    face: int


@dataclass(frozen=True, slots=True)
class Sign:
    errand: str


@dataclass(frozen=True, slots=True)
class TakeDeal:
    pass


@dataclass(frozen=True, slots=True)
class Haggle:
    pass


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back a trade in port, or a move by hand."""


@dataclass(frozen=True, slots=True)
class Scrap:
    """Gives up a fitting, to make room in the rack."""

    perk: str


@dataclass(frozen=True, slots=True)
class Fly:
    port: str


@dataclass(frozen=True, slots=True)
class PayToll:
    pass


@dataclass(frozen=True, slots=True)
class BuyOff:
    escort: int


@dataclass(frozen=True, slots=True)
class Challenge:
    pass


# On gaining a rank


@dataclass(frozen=True, slots=True)
class TakePerk:
    perk: str


@dataclass(frozen=True, slots=True)
class RaiseStat:
    stat: Stat


# Before a throw


@dataclass(frozen=True, slots=True)
class Approach:
    stat: Stat


@dataclass(frozen=True, slots=True)
class HoldBack:
    """Takes a good's or a perk's die out of the tray for the encounter, or puts it back."""

    lender: str


@dataclass(frozen=True, slots=True)
class AddPirateDice:
    change: int
    """1 or −1."""


@dataclass(frozen=True, slots=True)
class Burn:
    """Marks a crate to be burnt with the throw, or takes it back."""

    good: str


@dataclass(frozen=True, slots=True)
class GoRound:
    """Declines a check, or gives up one that is out of reach."""


@dataclass(frozen=True, slots=True)
class PayOff:
    """Buys off a pirate who is about to attack."""


@dataclass(frozen=True, slots=True)
class Throw:
    pass


# After a throw, besides `Place` and `Undo`


@dataclass(frozen=True, slots=True)
class Mark:
    """Counts the dice as they lie. Nothing follows from a throw until this."""


@dataclass(frozen=True, slots=True)
class Escalate:
    pass


@dataclass(frozen=True, slots=True)
class Accept:
    pass


@dataclass(frozen=True, slots=True)
class Attack:
    profile: Profile


@dataclass(frozen=True, slots=True)
class PressOn:
    """Stays for another attack, which lets the pirate strike back first."""


Command = (
    Proceed
    | Choose
    | Buy
    | Sell
    | Purchase
    | BuyStamp
    | Sign
    | TakeDeal
    | Haggle
    | Undo
    | Fly
    | PayToll
    | BuyOff
    | Challenge
    | TakePerk
    | RaiseStat
    | Approach
    | HoldBack
    | PayOff
    | Scrap
    | AddPirateDice
    | Burn
    | GoRound
    | Throw
    | Place
    | Mark
    | Escalate
    | Accept
    | Attack
    | PressOn
)
