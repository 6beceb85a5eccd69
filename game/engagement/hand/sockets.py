"""The holes that dice go in."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from game.content.weapons import Weapon
from game.effects.active import Owner
from game.effects.kinds import Fitting
from game.effects.moves import Move
from game.vocabulary.outcome import Outcome


class Kind(Enum):
    FITTING = auto()
    LOAN = auto()
    """A fitting that the card lends."""
    MIRROR = auto()
    """A die in the tray that copies the one put on it."""
    PRIZE = auto()
    WEAPON = auto()


@dataclass(frozen=True)
class Socket:
    key: str
    """Saved with the dice that it holds."""
    kind: Kind
    takes: str
    uses: int = 1
    """Those left. A prize that has closed and a wrecked weapon have none."""
    most_uses: int = 1
    owner: Owner | None = None
    fitting: Fitting | None = None
    kept: tuple[int, int] | None = None
    """The sides and face of the die that a fitting keeps."""
    level: int = 0
    """Of a gauge."""
    mirror: int | None = None
    gain: Outcome | None = None
    """A prize, or a weapon's loot, as it would be paid."""
    worth: int = 0
    """Of `gain`, in coins."""
    weapon: Weapon | None = None
    for_refill: int = 0
    """The coins of `gain` that stand in for a Refill while the rack is full."""

    @cached_property
    def used(self) -> "Socket":
        """As it is once dice have gone in."""
        return replace(self, uses=self.uses - 1, level=self.level + (self.move is Move.GAUGE))

    @property
    def move(self) -> Move | None:
        return self.fitting.move if self.fitting else None

    @cached_property
    def throws(self) -> bool:
        return bool(self.fitting and self.fitting.rules.throws)

    @cached_property
    def on_their_dice(self) -> bool:
        return bool(self.fitting and self.fitting.rules.on_their_dice)

    @property
    def collects(self) -> bool:
        return self.move in (Move.KEEP, Move.GAUGE)


@dataclass(frozen=True, slots=True)
class Place:
    """Puts dice in a socket. With no dice, it takes out the one that the socket keeps."""

    socket: str
    dice: tuple[int, ...] = ()
    """In rising order."""
