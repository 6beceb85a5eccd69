"""A movement of the dice, worked out ahead and played back by elapsed time."""

from dataclasses import dataclass
from typing import Literal

from game.toss.solids import Floats

RATE = 120  # recorded frames a second


@dataclass(frozen=True)
class Impact:
    """A knock to be heard: `strength` and `x` (across the tray) both run from 0 to 1."""

    time: float
    strength: float
    x: float
    kind: Literal["die", "wall", "table"]


@dataclass(frozen=True, eq=False)
class Recording:
    """Arrays are indexed by frame, then by die."""

    radius: float
    centres: Floats  # in layout units
    lifts: Floats  # height above lying flat, in radii
    turns: Floats  # rotation matrices
    still: Floats  # the time from which each die no longer moves
    impacts: tuple[Impact, ...]

    @property
    def duration(self) -> float:
        return float(self.still.max(initial=0.0))

    def at(self, time: float) -> tuple[Floats, Floats, Floats]:
        """Every die's centre, lift and turn. Frames are close enough to blend in a straight line."""
        last = len(self.centres) - 1
        frame, part = divmod(min(time * RATE, last), 1)
        now, then = int(frame), min(int(frame) + 1, last)

        def blend(track: Floats) -> Floats:
            blended: Floats = track[now] + (track[then] - track[now]) * part
            return blended

        return blend(self.centres), blend(self.lifts), blend(self.turns)
