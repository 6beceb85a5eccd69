"""What a command brought about, in order, for scenes to play back."""

from dataclasses import dataclass

from game.effects.table import Change, Table
from game.effects.triggers import Moment
from game.engagement.conflict import Conflict
from game.engagement.hand.sockets import Place
from game.rules.action import Tally
from game.rules.dice import Stamp
from game.voyage.state.phases import Fate, Note


@dataclass(frozen=True, slots=True)
class Traded:
    good: str
    price: int
    bought: bool


@dataclass(frozen=True, slots=True)
class Departed:
    origin: str
    destination: str


@dataclass(frozen=True, slots=True)
class Arrived:
    port: str


@dataclass(frozen=True, slots=True)
class Met:
    kind: str
    """The name of its table in the level files."""
    id: str


@dataclass(frozen=True, slots=True)
class DiceThrown:
    table: Table
    changes: tuple[Change, ...]
    """What the dice did by themselves on landing. `table` is how they lie after that."""


@dataclass(frozen=True, slots=True)
class DiceMoved:
    place: Place
    table: Table
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class MoveUndone:
    table: Table


@dataclass(frozen=True, slots=True)
class StampFired:
    """At the count. What it came to is the note that follows, if any."""

    die: int
    stamp: Stamp


@dataclass(frozen=True, slots=True)
class SocketPaid:
    """A prize, a wrecked weapon or a full gauge."""

    socket: str


@dataclass(frozen=True, slots=True)
class WeaponFired:
    socket: str


@dataclass(frozen=True, slots=True)
class LordChanged:
    """The lord takes up new tactics, or a second form."""

    second_form: bool


@dataclass(frozen=True, slots=True)
class EffectFired:
    """One link of a chain."""

    owner: str
    moment: Moment
    die: int | None
    acted: bool = True
    """False if it only counted towards its `every`."""
    count: tuple[int, int] = (0, 1)
    """How far it has now counted, and to what."""


@dataclass(frozen=True, slots=True)
class RollMarked:
    tally: Tally


@dataclass(frozen=True, slots=True)
class PassCounted:
    conflict: Conflict
    scores: tuple[int, int]
    """Less the successes that were blocked."""


@dataclass(frozen=True, slots=True)
class Escalated:
    side: int


@dataclass(frozen=True, slots=True)
class ConflictEnded:
    conflict: Conflict


@dataclass(frozen=True, slots=True)
class Noted:
    note: Note


@dataclass(frozen=True, slots=True)
class VoyageEnded:
    fate: Fate


Event = (
    Traded
    | Departed
    | Arrived
    | Met
    | DiceThrown
    | DiceMoved
    | MoveUndone
    | StampFired
    | SocketPaid
    | WeaponFired
    | LordChanged
    | EffectFired
    | RollMarked
    | PassCounted
    | Escalated
    | ConflictEnded
    | Noted
    | VoyageEnded
)
