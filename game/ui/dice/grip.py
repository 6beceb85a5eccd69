"""What the player's hand does to one die: lifting, carrying, seating it in a socket, and the way back."""

import math
from dataclasses import replace

import numpy as np

from game.toss.solids import rotation
from game.ui.dice.die import RISE, Figure, Point

HOVERED, PICKED, CARRIED = 0.45, 1.1, 1.7  # lifts, in radii
JUMP_SECONDS = 0.3
JUMP_HEIGHT = 1.9
MOST_TILT = 0.42  # radians
_LOOSE = 21.0, 0.66  # a spring's frequency and damping
_TIGHT = 42.0, 0.8
_CLOSE = np.array([0.3, 0.3, 0.01, 0.004])  # near enough to stop


class Grip:
    """Springs pull a die's offset from its spot, its lift and its size towards where the hand wants them."""

    def __init__(self) -> None:
        self.lift = 0.0
        self.point: Point | None = None
        """Where the die is carried or seated, if not at its own spot."""
        self.radius: float | None = None
        """Its size in a socket, or 0 once it is taken away."""
        self.dim = 0.0
        self.hidden = False
        self._state = np.array([0.0, 0.0, 0.0, 1.0])  # offset in x and y, lift, size
        self._speed = np.zeros(4)
        self._jumped = math.inf
        self._springing = False
        self._applied: tuple[Figure, float, Figure] | None = None

    @property
    def moving(self) -> bool:
        return self._springing or self._jumped < JUMP_SECONDS

    @property
    def offset(self) -> Point:
        return float(self._state[0]), float(self._state[1])

    @property
    def raised(self) -> bool:
        """Away from its spot, and so drawn over the rest of the screen."""
        return self.point is not None or math.hypot(*self.offset) > 20

    def aim(self, lift: float = 0.0, point: Point | None = None, radius: float | None = None) -> None:
        if (lift, point, radius) != (self.lift, self.point, self.radius):
            self.lift, self.point, self.radius = lift, point, radius
            self.wake()

    def wake(self) -> None:
        self._springing, self._applied = True, None

    def start_from(self, offset: Point, size: float | None = None, lift: float | None = None) -> None:
        """Be there at once, and spring from there."""
        state = self._state
        state[:] = *offset, state[2] if lift is None else lift, state[3] if size is None else size
        self._speed[:2] = 0
        self.wake()

    def jump(self) -> None:
        self._jumped, self._applied = 0.0, None

    def update(self, dt: float, home: Figure) -> None:
        """The spring is solved exactly, so that a frame of any length is safe."""
        self._jumped, self._applied = self._jumped + dt, None
        goal = np.array([0, 0, self.lift, 1 if self.radius is None else self.radius / max(home.radius, 1)])
        if self.point:
            goal[:2] = self.point[0] - home.x, self.point[1] - home.y + self.lift * home.radius * RISE
        frequency, damping = _TIGHT if self.point and self.radius is None else _LOOSE
        decay, swing = frequency * damping, frequency * math.sqrt(1 - damping**2)
        dt = min(dt, 5)
        fade, cos, sin = math.exp(-decay * dt), math.cos(swing * dt), math.sin(swing * dt)
        gap, speed = self._state - goal, self._speed
        self._speed = fade * (speed * cos - (decay * speed + frequency**2 * gap) / swing * sin)
        gap = fade * (gap * cos + (speed + decay * gap) / swing * sin)
        self._springing = bool((np.abs(gap) + np.abs(self._speed) / frequency > _CLOSE).any())
        if not self._springing:
            gap, self._speed = np.zeros(4), np.zeros(4)
        self._state = goal + gap

    def applied(self, figure: Figure) -> Figure:
        """The figure as the hand has it."""
        if not (self._applied and self._applied[:2] == (figure, self.dim)):
            self._applied = figure, self.dim, self._apply(figure)
        return self._applied[2]

    def _apply(self, figure: Figure) -> Figure:
        x, y, lift, size = self._state.tolist()
        if not (self.moving or x or y or lift or self.dim or size != 1):
            return figure
        turn = figure.turn
        if self.moving:
            # Its top leans the way that it is going.
            across, down = np.tanh(self._speed[:2] / 1100) * MOST_TILT
            part = min(self._jumped / JUMP_SECONDS, 1)
            arc = 4 * part * (1 - part)
            turn = rotation((-down, across, 0.26 * arc * math.sin(part * math.tau))) @ turn
            lift, size = abs(lift) + JUMP_HEIGHT * arc, max(size, 0) * (1 + 0.08 * arc)
        return replace(
            figure,
            x=figure.x + x,
            y=figure.y + y,
            radius=figure.radius * size,
            turn=turn,
            lift=figure.lift + lift,
            dim=max(figure.dim, self.dim),
            still=figure.still and not self.moving,
        )
