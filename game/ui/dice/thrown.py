"""The dice of one throw and all that has happened to them since, played back by elapsed time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from game import toss
from game.toss import SOLIDS, Cast, Floor, Impact, Pose, Recording
from game.ui.dice.die import Die, Figure, Point, upright

REVEAL_SECONDS = 0.22  # before a die is still, its side faces begin to fade
SHRINK_SECONDS = 0.25


class Thrown:
    def __init__(
        self,
        floor: Floor,
        dice: Sequence[Die] = (),
        seed: int = 0,
        flick: Point | None = None,
        down: Mapping[int, Pose] | None = None,
    ) -> None:
        self.dice = list(dice)
        self.away: set[int] = set()
        """The dice that are off the felt, and in nobody's way."""
        self._floor = floor
        self._recording = toss.throw([_cast(die) for die in dice], floor, seed, flick, down)
        self._time = 0.0
        self._old_radius = self._recording.radius
        self._entering = set(range(len(dice)))
        self._posed: tuple[Recording, float, list[Figure]] | None = None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._recording.duration - self._time)

    def update(self, dt: float) -> list[Impact]:
        since = self._time + max(dt - 0.25, 0)
        self._time += dt
        return [impact for impact in self._recording.impacts if since <= impact.time < self._time]

    def skip(self) -> None:
        self._time = max(self._time, self._recording.duration)

    def top_faces(self) -> list[int]:
        finals = zip(self.dice, self._recording.turns[-1], strict=True)
        return [SOLIDS[die.sides].top_face(turn) for die, turn in finals]

    def add(self, die: Die, centre: Point) -> int:
        """One more die, off the felt until it is thrown or set down."""
        self._recording = self._recording.with_die(centre, upright(die))
        self.dice.append(die)
        self.away.add(len(self.dice) - 1)
        return len(self.dice) - 1

    def turn_over(self, faces: Mapping[int, int]) -> None:
        solids = [SOLIDS[die.sides] for die in self.dice]
        self._play(toss.turn_over(self._recording, solids, faces, self._floor, sum(self.top_faces())), faces)

    def rethrow(self, faces: Mapping[int, int], origins: Mapping[int, Point], seed: int) -> None:
        casts = {index: _cast(self.dice[index])._replace(face=face) for index, face in faces.items()}
        homes = self._homes(*faces)
        self._play(toss.rethrow(self._recording, self._floor, homes, casts, origins, seed), faces)
        self.away -= set(faces)
        self._entering -= set(faces)

    def set_down(self, index: int, near: Point) -> None:
        self._play(toss.set_down(self._recording, self._floor, self._homes(index), index, near), {})
        self.away.discard(index)

    def at_rest(self, index: int) -> Figure:
        recording = self._recording
        x, y = recording.centres[-1, index].tolist()
        return Figure(self.dice[index], x, y, recording.radius, recording.turns[-1, index], still=True)

    def figures(self) -> list[Figure]:
        """Every die as it is now. A frame asks many times."""
        now = min(self._time, self._recording.duration)
        if not (self._posed and self._posed[0] is self._recording and self._posed[1] == now):
            self._posed = self._recording, now, self._pose()
        return self._posed[2]

    def _pose(self) -> list[Figure]:
        if not self.seconds_left:
            return [self.at_rest(index) for index in range(len(self.dice))]
        recording, radius = self._recording, self._radius()
        centres, lifts, turns = recording.at(self._time)
        # A die fades in as it nears the rim, rather than crossing the whole screen.
        first, last = self._floor.pens[0], self._floor.pens[-1]
        beyond = np.maximum(first[:2] - centres, centres - (last.left + last.width, last.top + last.height))
        alphas = np.clip((2.3 - beyond.max(axis=-1) / radius) / 1.2, 0, 1).tolist()
        figures = []
        for index, (die, (x, y)) in enumerate(zip(self.dice, centres.tolist(), strict=True)):
            left = float(recording.still[index] - self._time)
            if left <= 0:
                turn = recording.turns[-1, index]
                figures.append(Figure(die, x, y, radius, turn, still=radius == recording.radius))
            else:
                alpha = alphas[index] if index in self._entering else 1.0
                pose = turns[index], float(lifts[index])
                figures.append(
                    Figure(die, x, y, radius, *pose, alpha, settled=max(1 - left / REVEAL_SECONDS, 0))
                )
        return figures

    def _radius(self) -> float:
        left = max(1 - self._time / SHRINK_SECONDS, 0)
        return self._recording.radius + (self._old_radius - self._recording.radius) * left * left

    def _homes(self, *newcomers: int) -> dict[int, int]:
        away = self.away.difference(newcomers)
        return {index: die.half for index, die in enumerate(self.dice) if index not in away}

    def _play(self, sequel: Recording, faces: Mapping[int, int]) -> None:
        self._old_radius = self._radius()
        self._recording = self._recording.overlaid(self._time, sequel)
        self._time = 0.0
        for index, face in faces.items():
            self.dice[index] = replace(self.dice[index], face=face)


def _cast(die: Die) -> Cast:
    return Cast(die.sides, die.face, die.half)
