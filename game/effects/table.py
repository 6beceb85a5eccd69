"""Dice on their way to the table, and on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.dice import D6, D10, Die, Face, Score, Stamp, total
from game.text.catalogue import template
from game.vocabulary.fields import Keyword

SEIZED = "seized"
"""Where a confiscated die is."""

Throw = Callable[[int], int]
"""Gives a face of a die with this many sides."""


class Source(Keyword):
    """Where a die comes from. The first three are d6, the rest d10."""

    STAT = "stat"
    CARGO = "cargo"
    PERK = "perk"
    CREW = "crew"
    PIRATE = "pirate"
    BURNT = "burnt"

    @property
    def die(self) -> Die:
        """The plain die of its kind."""
        return D6 if self in (Source.STAT, Source.CARGO, Source.PERK) else D10


SOURCE_NAMES = {
    Source.STAT: template("Stat dice"),
    Source.CARGO: template("Cargo dice"),
    Source.PERK: template("Perk dice"),
    Source.CREW: template("Crew dice"),
    Source.PIRATE: template("Pirate dice"),
    Source.BURNT: template("Burnt crates’ dice"),
}


class PoolDie(NamedTuple):
    source: Source
    die: Die
    lender: str | None = None
    """The good or perk behind it."""


@dataclass(frozen=True)
class Thrown:
    """A die on the table. It keeps its place in its side's row for the whole throw."""

    source: Source
    die: Die
    face: int
    lender: str | None = None
    socket: str | None = None
    """What holds it, once it has left the tray."""
    was: int | None = None
    """The face that it landed on, if it has been changed since."""
    sparked: bool = False
    """It has thrown its one Spark."""
    added: bool = False
    """It came into the tray after the throw."""

    @property
    def in_tray(self) -> bool:
        return self.socket is None

    @cached_property
    def top(self) -> Face:
        return self.die.face(self.face)

    @cached_property
    def likeness(self) -> int:
        """Equal for dice that no move or count could tell apart. It is never saved."""
        return hash((self.socket, self.face, self.lender, self.die, self.sparked))

    @property
    def successes(self) -> int:
        return self.top.score.successes if self.in_tray else 0

    @property
    def failed(self) -> bool:
        return self.in_tray and not self.top.succeeds

    @property
    def good(self) -> str | None:
        return self.lender if self.source in (Source.CARGO, Source.BURNT) else None


Table = tuple[tuple[Thrown, ...], ...]
"""The dice of each side: one for an Action Roll or a check, two for a conflict."""


def score_of(dice: Iterable[Thrown]) -> Score:
    return total([die.top.score for die in dice if die.socket is None])


# A search makes the same few changes to the same dice many times over.
@lru_cache(maxsize=4096)
def _turned(die: Thrown, face: int) -> Thrown:
    return replace(die, face=face, was=die.was or die.face)


@lru_cache(maxsize=4096)
def _taken(die: Thrown, socket: str) -> Thrown:
    return replace(die, socket=socket)


class Step(Enum):
    THROWN_AGAIN = auto()
    TURNED = auto()
    TAKEN = auto()
    """Into a socket, or seized."""
    SPARKED = auto()
    SET_DOWN = auto()


class Change(NamedTuple):
    """One thing that happened to one die, for a screen to play."""

    step: Step
    side: int
    die: int
    parent: int | None = None
    """The die that a new one came out of."""


class TableEdit:
    """Changes a table die by die, and lists the changes. `plain` is the die that a Spark throws."""

    def __init__(self, table: Table, plain: Die, throw: Throw) -> None:
        self.dice = [list(side) for side in table]
        self.changes: list[Change] = []
        self.plain = plain
        self._throw = throw

    @property
    def table(self) -> Table:
        return tuple(map(tuple, self.dice))

    def turn(self, side: int, index: int, face: int, step: Step = Step.TURNED) -> None:
        self.dice[side][index] = _turned(self.dice[side][index], face)
        self.changes.append(Change(step, side, index))

    def throw_again(self, side: int, indices: Iterable[int]) -> None:
        indices = list(indices)
        for index in indices:
            self.turn(side, index, self._throw(self.plain.sides), Step.THROWN_AGAIN)
        for index in indices:
            self.land(side, index)

    def take(self, side: int, index: int, socket: str) -> None:
        self.dice[side][index] = _taken(self.dice[side][index], socket)
        self.changes.append(Change(Step.TAKEN, side, index))

    def add(self, side: int, face: int, parent: int | None = None, step: Step = Step.SET_DOWN) -> None:
        source = Source.STAT if self.plain.sides == D6.sides else Source.CREW
        self.dice[side].append(Thrown(source, self.plain, face, added=True))
        self.changes.append(Change(step, side, len(self.dice[side]) - 1, parent))

    def land(self, side: int, index: int) -> None:
        """The stamps that act on landing, as `rules.dice.distribution` counts them."""
        die = self.dice[side][index]
        if Stamp.SEIZED in die.top.stamps:
            self.take(side, index, SEIZED)
        elif Stamp.SPARK in die.top.stamps and not die.sparked:
            self.dice[side][index] = replace(die, sparked=True)
            self.add(side, self._throw(self.plain.sides), index, Step.SPARKED)
            self.land(side, len(self.dice[side]) - 1)


def throw_pools(pools: Iterable[Iterable[PoolDie]], plain: Die, throw: Throw) -> TableEdit:
    table = tuple(
        tuple(Thrown(source, die, die.down or throw(die.sides), lender) for source, die, lender in pool)
        for pool in pools
    )
    edit = TableEdit(table, plain, throw)
    for side, dice in enumerate(table):
        for index in range(len(dice)):
            edit.land(side, index)
    return edit
