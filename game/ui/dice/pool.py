"""The dice waiting to be thrown: in rows or where the scene says, popping in and out as the pool changes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.toss import Box, Floor
from game.toss.solids import rotation
from game.ui.dice.die import BLANK, Die, Figure, upright
from game.ui.dice.stamps import MOST_STAMPS

ARRIVE_SECONDS = 0.28
LEAVE_SECONDS = 0.12
PITCH = 2.2  # from one die to the next, in radii


class Place(NamedTuple):
    """Where one die waits. `face_up` is for a die that is already down, and shows its face."""

    x: float
    y: float
    radius: float
    dim: float = 0.0
    face_up: bool = False


@dataclass
class _Move:
    """A die on its way between two poses. It grows from, or shrinks to, a radius of nothing."""

    start: Figure
    end: Figure
    seconds: float
    age: float = 0.0

    @property
    def done(self) -> bool:
        return self.age >= self.seconds

    def figure(self) -> Figure:
        if self.done:
            return self.end
        start, end = self.start, self.end
        left = 1 - max(self.age, 0) / self.seconds
        # Arrivals overshoot a little and swing round; departures gather speed.
        part = 1 - left * left * (2.5 * left - 1.5) if end.radius else (1 - left) ** 2
        swing = 0 if start.radius else (1 - part) * 1.6
        return replace(
            end,
            x=start.x + (end.x - start.x) * part,
            y=start.y + (end.y - start.y) * part,
            radius=start.radius + (end.radius - start.radius) * part,
            turn=rotation((swing, 0, -swing)) @ end.turn if swing else end.turn,
            dim=start.dim + (end.dim - start.dim) * min(part, 1),
            still=False,
        )


class Pool:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._waiting: list[_Move] = []
        self._leaving: list[_Move] = []

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def moving(self) -> bool:
        return not all(move.done for move in self._waiting + self._leaving)

    def arrange(self, dice: Sequence[Die], places: Sequence[Place] | None) -> None:
        """Dice already waiting slide to their new places; the others come or go."""
        if places is None:
            places = self._rows(dice)
        if len(places) != len(dice):
            raise ValueError(f"{len(dice)} dice need {len(dice)} places, not {len(places)}")
        spare, self._waiting = self._waiting, []
        newcomers = 0
        for place in map(_figure, dice, places):
            move = next((move for move in spare if move.end.die == place.die), None)
            if move is None:
                delay = 0.2 * newcomers / max(len(dice), 6)
                move = _Move(replace(place, radius=0), place, ARRIVE_SECONDS, -delay)
                newcomers += 1
            else:
                spare.remove(move)
                if (move.end.seen_at, move.end.dim) != (place.seen_at, place.dim):
                    move = _Move(move.figure(), place, ARRIVE_SECONDS)
            self._waiting.append(move)
        self.dismiss(move.figure() for move in spare)

    def empty(self) -> None:
        self._waiting = []

    def dismiss(self, figures: Iterable[Figure]) -> None:
        self._leaving += [_Move(figure, replace(figure, radius=0), LEAVE_SECONDS) for figure in figures]

    def update(self, dt: float) -> None:
        for move in self._waiting + self._leaving:
            move.age += dt
        self._leaving = [move for move in self._leaving if not move.done]

    def waiting(self) -> list[Figure]:
        return [move.figure() for move in self._waiting]

    def leaving(self) -> list[Figure]:
        return [figure for move in self._leaving if (figure := move.figure()).visible]

    def place(self, index: int) -> Figure:
        return self._waiting[index].end

    def _rows(self, dice: Sequence[Die]) -> list[Place]:
        homes = [die.half for die in dice]
        radius = 0.9 * self._floor.die_radius(homes)
        pens = [self._floor.below_clearing(box) for box in self._floor.pens]
        grids = {home: _grid(pens[home], homes.count(home), radius) for home in set(homes)}
        radius = min((fit for fit, _ in grids.values()), default=radius)
        places = []
        for index, die in enumerate(dice):
            pen, count, columns = pens[die.half], homes.count(die.half), grids[die.half][1]
            row, column = divmod(homes[:index].count(die.half), columns)
            in_row, rows = min(columns, count - row * columns), math.ceil(count / columns)
            x = pen.left + pen.width / 2 + (column - (in_row - 1) / 2) * radius * PITCH
            y = pen.top + pen.height / 2 + (row - (rows - 1) / 2) * radius * PITCH
            places.append(Place(x, y, radius))
        return places


def _figure(die: Die, place: Place) -> Figure:
    if not place.face_up:
        # Whichever face is up, it shows what kinds of stamp it has.
        kinds = tuple(dict.fromkeys(stamp for face in die.stamps for stamp in face))[:MOST_STAMPS]
        die = replace(die, face=BLANK, stamps=(kinds,) * die.sides if kinds else ())
    return Figure(die, place.x, place.y, place.radius, upright(die), dim=place.dim, still=True)


def _grid(pen: Box, count: int, largest: float) -> tuple[float, int]:
    """A radius, and how many dice stand in a row: the fewest rows that keep the dice nearly their largest."""
    options = []
    for rows in range(1, count + 1):
        columns = math.ceil(count / rows)
        radius = min(largest, pen.width / columns / PITCH, pen.height / rows / PITCH)
        options.append((radius * 0.85**rows, radius, columns))
    return max(options)[1:]
