"""The dice tray that scenes use: lay a pool out, throw it, and read or lift the dice at rest."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pygame
from pygame.typing import RectLike

from game.toss import SOLIDS, Box, Cast, Impact, throw, turn_over
from game.ui.dice.die import Die, Figure
from game.ui.dice.felt import RIM, draw_felt
from game.ui.dice.painter import Painter, Point
from game.ui.dice.pool import Pool

MARGIN = 5.0  # of bare felt inside the rim, and on each side of the dividing line
REVEAL_SECONDS = 0.22  # before a die is still, its side faces begin to fade


class Tray:
    """`rect` includes the rim. All is in layout units, drawn at pixel `origin + unit * scale`."""

    def __init__(self, rect: RectLike, split: bool = False) -> None:
        self.rect = pygame.FRect(rect)
        self.split = split
        self._felt = self.rect.inflate(-2 * RIM, -2 * RIM)
        halves = 2 if split else 1
        left, top, width, height = self._felt.x, self._felt.y, self._felt.width / halves, self._felt.height
        self._pens = [
            Box(left + half * width + MARGIN, top + MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
            for half in range(halves)
        ]
        self._painter = Painter()
        self.clear()

    def _begin(self, dice: list[Die], seed: int, flick: Point | None) -> None:
        self._recording = throw(
            [Cast(die.sides, die.face, die.half) for die in dice], self._pens, seed, flick
        )
        self._dice = dice
        self._dims = [0.0] * len(dice)
        self._hidden = [False] * len(dice)
        self._time = 0.0
        self._touch()

    def _touch(self) -> None:
        """Ask for a redraw. The request outlives one update, and lapses if nobody draws."""
        self._stale = 2

    @property
    def resting(self) -> bool:
        """No throw or trick is under way."""
        return self._time >= self._recording.duration

    @property
    def seconds_left(self) -> float:
        """Until the dice rest."""
        return max(0.0, self._recording.duration - self._time)

    @property
    def moving(self) -> bool:
        """The tray needs drawing again."""
        return not self.resting or self._pool.moving or self._stale > 0

    def clear(self) -> None:
        self._pool = Pool(self._pens)
        self._begin([], 0, None)

    def lay_out(self, dice: Sequence[Die]) -> None:
        """Show the pool that waits to be thrown, without its faces, in place of the last throw."""
        if self._dice:
            self._pool.dismiss(self._figures())
            self._begin([], 0, None)
        self._pool.arrange(self._housed(dice))

    def throw(self, dice: Sequence[Die], seed: int, flick: Point | None = None) -> None:
        """Throw dice onto their faces. `flick`, in units a second, sets only direction and strength."""
        last_throw = self._figures()
        self._begin(self._housed(dice), seed, flick)
        self._pool.dismiss(last_throw)
        self._pool.arrange([])

    def change(self, faces: Mapping[int, int]) -> None:
        """The dice with these indices hop and land on new faces, no longer dimmed or hidden."""
        solids = [SOLIDS[die.sides] for die in self._dice]
        felt = Box(*self._felt)
        self._recording = turn_over(self._recording, solids, faces, felt, sum(self.top_faces()))
        self._time = 0.0
        for index, face in faces.items():
            self._dice[index] = replace(self._dice[index], face=face)
            self.dim(index, 0)
            self.hide(index, False)

    def update(self, dt: float) -> list[Impact]:
        """Advance by `dt` seconds, and return the knocks to be heard. A long stall skips most of them."""
        self._stale = int(not self.resting or self._pool.moving or self._stale > 1)
        self._pool.update(dt)
        since = self._time + max(dt - 0.25, 0)
        self._time += dt
        return [impact for impact in self._recording.impacts if since <= impact.time < self._time]

    def skip(self) -> None:
        self._touch()
        self._time = max(self._time, self._recording.duration)
        self._pool.update(math.inf)

    def top_faces(self) -> list[int]:
        """The face that each thrown die's last pose leaves on top."""
        finals = zip(self._dice, self._recording.turns[-1], strict=True)
        return [SOLIDS[die.sides].top_face(turn) for die, turn in finals]

    def spot(self, index: int) -> tuple[float, float, float]:
        """Where a die comes to rest, or waits, and its radius."""
        figure = self._at_rest(index)
        return figure.x, figure.y, figure.radius

    def dim(self, index: int, amount: float) -> None:
        """Darken a thrown die, from 0 (not at all) to 1."""
        amount = pygame.math.clamp(amount, 0, 1)
        if amount != self._dims[index]:
            self._dims[index] = amount
            self._touch()

    def hide(self, index: int, hidden: bool = True) -> None:
        """Leave a thrown die out of `draw`, while the scene carries it with `draw_die`."""
        if hidden != self._hidden[index]:
            self._hidden[index] = hidden
            self._touch()

    def draw_felt(self, surface: pygame.Surface, scale: float, origin: Point) -> None:
        draw_felt(surface, _pixels(self.rect, scale, origin), scale, self.split)

    def draw(self, surface: pygame.Surface, scale: float, origin: Point) -> None:
        """Shadows and dice. Dice that are flying in are drawn beyond the rim."""
        figures = self._pool.figures() + self._figures()
        self._painter.draw(surface, scale, origin, figures, _pixels(self._felt, scale, origin))
        self._stale = 0
        if self._painter.owing:
            self._touch()

    def draw_die(
        self,
        surface: pygame.Surface,
        scale: float,
        origin: Point,
        index: int,
        centre: Point,
        size: float = 1.0,
        alpha: float = 255,
    ) -> None:
        """Draw one die as it rests, hidden or not, anywhere."""
        if size > 0 and alpha > 0:
            figure = replace(self._at_rest(index), x=centre[0], y=centre[1], alpha=min(alpha / 255, 1))
            self._painter.draw_alone(surface, scale, origin, figure, size)

    def _housed(self, dice: Sequence[Die]) -> list[Die]:
        return [die if self.split else replace(die, half=0) for die in dice]

    def _at_rest(self, index: int) -> Figure:
        if not self._dice:
            return self._pool.place(index)
        recording = self._recording
        x, y = recording.centres[-1, index].tolist()
        turn = recording.turns[-1, index]
        return Figure(self._dice[index], x, y, recording.radius, turn, dim=self._dims[index], still=True)

    def _figures(self) -> list[Figure]:
        """The thrown dice that can be seen now."""
        recording, felt = self._recording, self._felt
        radius = recording.radius
        centres, lifts, turns = recording.at(self._time)
        # A die fades in as it nears the rim, rather than crossing the whole screen.
        outside = np.maximum(felt.topleft - centres, centres - felt.bottomright).max(axis=-1) / radius
        figures = []
        for index, die in enumerate(self._dice):
            alpha = min((2.2 - float(outside[index])) / 1.2, 1.0)
            if self._hidden[index] or alpha <= 0:
                continue
            if self._time >= recording.still[index]:
                figures.append(self._at_rest(index))
            else:
                x, y = centres[index].tolist()
                settled = max(1 - float(recording.still[index] - self._time) / REVEAL_SECONDS, 0)
                pose = turns[index], float(lifts[index])
                figures.append(Figure(die, x, y, radius, *pose, alpha, settled=settled))
        return figures


def _pixels(rect: pygame.FRect, scale: float, origin: Point) -> pygame.Rect:
    left, top, width, height = (length * scale for length in rect)
    return pygame.Rect(round(origin[0] + left), round(origin[1] + top), round(width), round(height))
