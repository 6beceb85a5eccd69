"""What a command brought about, in order, for scenes to play back."""

from dataclasses import dataclass

from game.effects.kinds.trick import Touch
from game.effects.table import Table
from game.effects.triggers import Moment
from game.engagement.conflict import Conflict
from game.rules.action import Tally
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


@dataclass(frozen=True, slots=True)
class TrickPlayed:
    owner: str
    touches: tuple[Touch, ...]
    table: Table


@dataclass(frozen=True, slots=True)
class EffectFired:
    """One link of a chain."""

    owner: str
    moment: Moment
    die: int | None


@dataclass(frozen=True, slots=True)
class RollMarked:
    tally: Tally


@dataclass(frozen=True, slots=True)
class PassCounted:
    conflict: Conflict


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
    | TrickPlayed
    | EffectFired
    | RollMarked
    | PassCounted
    | Escalated
    | ConflictEnded
    | Noted
    | VoyageEnded
)
