"""Dice on their way to the table, and on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.dice import D6, D10, Die, Score
from game.vocabulary.fields import Keyword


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


@dataclass(frozen=True, slots=True)
class Thrown:
    """A die on the table."""

    source: Source
    die: Die
    face: int
    lender: str | None = None
    """The good or perk behind it."""
    struck: bool = False
    """Cancelled by a trick: it counts for nothing."""
    was: int | None = None
    """The face it landed on, if a trick has touched it since."""

    @property
    def score(self) -> Score:
        return Score() if self.struck else self.die.face(self.face).score

    @property
    def successes(self) -> int:
        return self.score.successes

    @property
    def failed(self) -> bool:
        return not self.struck and self.face not in self.die.succeeding

    def showing(self, face: int | None) -> "Thrown":
        """With this face up, or struck out for None."""
        return replace(self, face=face or self.face, struck=face is None, was=self.was or self.face)


Table = tuple[tuple[Thrown, ...], ...]
"""The dice of each side: one for an Action Roll or a check, two for a conflict."""


def score_of(dice: Iterable[Thrown]) -> Score:
    scores = [die.score for die in dice]
    return Score(sum(score.successes for score in scores), sum(score.failures for score in scores))
