"""A movement of the dice, worked out ahead and played back by elapsed time."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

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
    still: Floats  # the time from which each die lies flat, though it may yet be pushed along
    duration: float
    impacts: tuple[Impact, ...]

    @classmethod
    def at_rest(cls, radius: float, centres: Floats, turns: Floats) -> "Recording":
        return cls(radius, centres[None], np.zeros((1, len(turns))), turns[None], np.zeros(len(turns)), 0, ())

    def with_die(self, centre: tuple[float, float], turn: Floats) -> "Recording":
        """The same, with one more die that lies still throughout."""

        def widen(track: Floats, value: Floats) -> Floats:
            return np.concatenate([track, np.broadcast_to(value, (len(track), 1, *value.shape))], axis=1)

        return replace(
            self,
            centres=widen(self.centres, np.array(centre)),
            lifts=widen(self.lifts, np.array(0.0)),
            turns=widen(self.turns, turn),
            still=np.append(self.still, 0),
        )

    def overlaid(self, time: float, sequel: "Recording") -> "Recording":
        """What is left after `time`, added to a `sequel` that starts from this one's end.

        So a new movement need not wait for the last to finish, and nothing jumps.
        """
        if time >= self.duration:
            return sequel
        first = min(round(time * RATE), len(self.centres) - 1)
        frames = np.arange(max(len(self.centres) - first, len(sequel.centres)))
        old, new = (frames + first).clip(max=len(self.centres) - 1), frames.clip(max=len(sequel.centres) - 1)
        turns = sequel.turns[new] @ self.turns[-1].transpose(0, 2, 1) @ self.turns[old]
        turns[-1] = sequel.turns[-1]
        to_come = [replace(knock, time=knock.time - time) for knock in self.impacts if knock.time >= time]
        return Recording(
            sequel.radius,
            sequel.centres[new] + (self.centres[old] - self.centres[-1]),
            np.maximum(sequel.lifts[new], self.lifts[old]),
            turns,
            np.maximum(sequel.still, self.still - time),
            max(sequel.duration, self.duration - time),
            tuple(sorted([*to_come, *sequel.impacts], key=lambda knock: knock.time)),
        )

    def at(self, time: float) -> tuple[Floats, Floats, Floats]:
        """Every die's centre, lift and turn. Frames are close enough to blend in a straight line."""
        last = len(self.centres) - 1
        frame, part = divmod(min(time * RATE, last), 1)
        now, then = int(frame), min(int(frame) + 1, last)

        def blend(track: Floats) -> Floats:
            blended: Floats = track[now] + (track[then] - track[now]) * part
            return blended

        return blend(self.centres), blend(self.lifts), blend(self.turns)
