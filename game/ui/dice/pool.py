"""The dice waiting to be thrown: blank, in tidy rows, popping in and out as the pool changes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.toss import SOLIDS, Box, die_radius
from game.toss.solids import rotation
from game.ui.dice.die import BLANK, Die, Figure

ARRIVE_SECONDS = 0.28
LEAVE_SECONDS = 0.12
PITCH = 2.2  # from one die to the next, in radii
_WAITING = {6: SOLIDS[6].showing(1, -0.2), 10: SOLIDS[10].showing(1)}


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
            still=False,
        )


class Pool:
    def __init__(self, pens: Sequence[Box]) -> None:
        self._pens = pens
        self._waiting: list[_Move] = []
        self._leaving: list[_Move] = []

    @property
    def moving(self) -> bool:
        return not all(move.done for move in self._waiting + self._leaving)

    def arrange(self, dice: Sequence[Die]) -> None:
        """Dice already waiting slide to their new places; the others come or go."""
        spare, self._waiting = self._waiting, []
        newcomers = 0
        for place in self._places([replace(die, face=BLANK) for die in dice]):
            move = next((move for move in spare if move.end.die == place.die), None)
            if move is None:
                delay = 0.2 * newcomers / max(len(dice), 6)
                move = _Move(replace(place, radius=0), place, ARRIVE_SECONDS, -delay)
                newcomers += 1
            else:
                spare.remove(move)
                if (move.end.x, move.end.y, move.end.radius) != (place.x, place.y, place.radius):
                    move = _Move(move.figure(), place, ARRIVE_SECONDS)
            self._waiting.append(move)
        self.dismiss(move.figure() for move in spare)

    def dismiss(self, figures: Iterable[Figure]) -> None:
        self._leaving += [_Move(figure, replace(figure, radius=0), LEAVE_SECONDS) for figure in figures]

    def update(self, dt: float) -> None:
        for move in self._waiting + self._leaving:
            move.age += dt
        self._leaving = [move for move in self._leaving if not move.done]

    def figures(self) -> list[Figure]:
        return [figure for move in self._leaving + self._waiting if (figure := move.figure()).radius > 2]

    def place(self, index: int) -> Figure:
        return self._waiting[index].end

    def _places(self, dice: Sequence[Die]) -> list[Figure]:
        homes = [die.half for die in dice]
        radius = 0.9 * die_radius(self._pens, homes)
        grids = {home: _grid(self._pens[home], homes.count(home), radius) for home in set(homes)}
        radius = min((fit for fit, _ in grids.values()), default=radius)
        places = []
        for index, die in enumerate(dice):
            pen, count, columns = self._pens[die.half], homes.count(die.half), grids[die.half][1]
            row, column = divmod(homes[:index].count(die.half), columns)
            in_row, rows = min(columns, count - row * columns), math.ceil(count / columns)
            x = pen.left + pen.width / 2 + (column - (in_row - 1) / 2) * radius * PITCH
            y = pen.top + pen.height / 2 + (row - (rows - 1) / 2) * radius * PITCH
            places.append(Figure(die, x, y, radius, _WAITING[die.sides], still=True))
        return places


def _grid(pen: Box, count: int, largest: float) -> tuple[float, int]:
    """A radius, and how many dice stand in a row: the fewest rows that keep the dice nearly their largest."""
    options = []
    for rows in range(1, count + 1):
        columns = math.ceil(count / rows)
        radius = min(largest, pen.width / columns / PITCH, pen.height / rows / PITCH)
        options.append((radius * 0.85**rows, radius, columns))
    return max(options)[1:]
