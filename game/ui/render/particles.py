"""Sparks, shock rings, floating words and screen shake. None of it touches the game's own randomness."""

import math
import random
from dataclasses import dataclass

from game.ui import theme
from game.ui.layout import Point, around
from game.ui.motion import clamp, ease_out
from game.ui.render.painter import Painter
from game.ui.theme import Colour, Style

_SHAKE_SECONDS = 0.35
_ROOM_FOR_WORDS = 260, 110


@dataclass
class _Effect:
    origin: Point
    colour: Colour
    life: float
    age: float = 0

    def draw(self, painter: Painter, share: float) -> None:
        raise NotImplementedError


@dataclass(kw_only=True)
class _Spark(_Effect):
    reach: Point
    size: float
    fall: float

    def draw(self, painter: Painter, share: float) -> None:
        out = ease_out(share)
        x, y = self.origin[0] + self.reach[0] * out, self.origin[1] + self.reach[1] * out
        side = self.size * (1 - share**2)
        painter.box(around((x, y + self.fall * share**2), side), self.colour, radius=side / 3)


@dataclass(kw_only=True)
class _Ring(_Effect):
    radius: float

    def draw(self, painter: Painter, share: float) -> None:
        painter.circle(self.origin, self.radius * ease_out(share), self.colour, 0.1 + 6 * (1 - share))


@dataclass(kw_only=True)
class _Words(_Effect):
    text: str
    style: Style
    rise: float

    def draw(self, painter: Painter, share: float) -> None:
        box = around((self.origin[0], self.origin[1] - self.rise * ease_out(share)), 600, 100)
        alpha = round(254 * clamp(4 - 4 * share))
        painter.text(self.text, box.move(1.5, 2), self.style, theme.INK, "centre", alpha=alpha)
        painter.text(self.text, box, self.style, self.colour, "centre", alpha=alpha)


class Effects:
    """When `calm`, words stand still and the rest is left out."""

    def __init__(self) -> None:
        self.calm = False
        self._live: list[_Effect] = []
        self._random = random.Random(0)
        self._shake = 0.0
        self._shake_left = 0.0

    def burst(self, at: Point, colour: Colour, count: int = 18, reach: float = 70, fall: float = 20) -> None:
        """Sparks that fly out as far as `reach` and drop by `fall`."""
        uniform = self._random.uniform
        for _ in range(0 if self.calm else count):
            angle, far = uniform(0, math.tau), reach * uniform(0.3, 1)
            way = far * math.cos(angle), far * math.sin(angle)
            life = uniform(0.4, 0.7) + fall / 400
            self._live.append(_Spark(at, colour, life, reach=way, size=uniform(4, 10), fall=fall))

    def ring(self, at: Point, colour: Colour, radius: float = 60) -> None:
        if not self.calm:
            self._live.append(_Ring(at, colour, 0.4, radius=radius))

    def float_text(self, text: str, at: Point, colour: Colour, style: Style = theme.HEADING) -> None:
        """Takes the place of like words close by, so that a quick chain never prints one over another."""
        room = around(at, *_ROOM_FOR_WORDS)
        self._live = [
            effect
            for effect in self._live
            if not (isinstance(effect, _Words) and effect.style == style and room.collidepoint(effect.origin))
        ]
        self._live.append(_Words(at, colour, 1.2, text=text, style=style, rise=0 if self.calm else 44))

    def shake(self, strength: float = 8) -> None:
        if not self.calm:
            self._shake, self._shake_left = strength, _SHAKE_SECONDS

    @property
    def offset(self) -> Point:
        reach = self._shake * self._shake_left / _SHAKE_SECONDS
        return reach * math.sin(self._shake_left * 90), reach * math.cos(self._shake_left * 70)

    @property
    def busy(self) -> bool:
        return bool(self._live or self._shake_left)

    def update(self, dt: float) -> None:
        self._shake_left = max(0.0, self._shake_left - dt)
        for effect in self._live:
            effect.age += dt
        self._live = [effect for effect in self._live if effect.age < effect.life]

    def draw(self, painter: Painter) -> None:
        for effect in self._live:
            effect.draw(painter, effect.age / effect.life)
