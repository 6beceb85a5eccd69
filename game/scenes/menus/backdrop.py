"""The title's moving picture: the ship, its pursuer, and dice thrown now and then."""

import math
import random

from game.content.level import Level, in_play
from game.content.places import Good
from game.paths import ASSETS
from game.scenes.parts.ships import draw_hawker
from game.ui import Canvas, Rect, theme
from game.ui.dice import Die, Tray
from game.ui.layout import around

TRAY = Rect(690, 446, 540, 214)
_SECONDS_TO_FIRST_THROW, _SECONDS_BETWEEN_THROWS = 0.3, 9
_STREAKS = ((0.0, 150, 70), (0.45, 215, 110), (0.8, 392, 90), (0.25, 420, 60), (0.62, 96, 50))


def draw_sky(canvas: Canvas) -> None:
    """The one that every menu shares."""
    canvas.sky("title")


class Backdrop:
    """The crates on the ship's deck are the coloured dice in the tray."""

    def __init__(self, level: Level) -> None:
        self._random = random.Random()
        self._goods = in_play(level.goods)
        self._tray = Tray(TRAY)
        self._aboard, self._thrown = self._pick_goods(), False
        self._waited = _SECONDS_BETWEEN_THROWS - _SECONDS_TO_FIRST_THROW

    def _pick_goods(self) -> list[Good]:
        return self._random.sample(self._goods, min(2, len(self._goods)))

    def throw(self) -> None:
        chance = self._random
        self._aboard, self._thrown = self._pick_goods() if self._thrown else self._aboard, True
        kinds = [(6, theme.rgb(good.colour), good.art) for good in self._aboard]
        plain = ((6, theme.CREAM, None), (10, theme.TEAL, None))
        dice = [
            Die(sides, chance.randint(1, sides), body, theme.INK, art)
            for sides, body, art in (*kinds, *plain)
        ]
        self._tray.throw(dice, chance.getrandbits(32))
        self._waited = 0.0

    def update(self, seconds: float, still: bool) -> bool:
        self._waited += seconds
        if self._waited > _SECONDS_BETWEEN_THROWS and not (still and self._thrown):
            self.throw()
        if still and not self._tray.resting:
            self._tray.skip()
        self._tray.update(seconds)
        return self._tray.moving

    def draw(self, canvas: Canvas) -> None:
        now = canvas.ambient()
        draw_sky(canvas)
        canvas.planet((1060, 176 + 4 * math.sin(now / 3)), 118, theme.rgb("#3f8fd0"), "lantern", ring=True)
        moon = 840 + 34 * math.cos(now / 4), 84 + 20 * math.sin(now / 4)
        canvas.planet(moon, 28, theme.rgb("#58c49a"), "kettle")
        canvas.planet((600, 610 + 5 * math.sin(now / 2)), 34, theme.rgb("#9b7bd8"), "ledger")
        for phase, y, length in _STREAKS:
            share = (phase + now * length / 400) % 1
            x, long = 1240 - 520 * share, length * math.sin(math.pi * share)
            canvas.line((x, y), (x - long, y + long * 0.1), theme.MIST, 1.5)
        pursuer = around((618 + 16 * math.sin(now * 0.7), 376 + 7 * math.sin(now * 1.9)), 170, 90)
        canvas.picture(ASSETS / "ships" / "shark.svg", pursuer, flip=True, angle=6)
        ship = 970 + 10 * math.sin(now * 0.5), 322 + 8 * math.sin(now * 1.2)
        cargo = [theme.rgb(good.colour) for good in self._aboard for _ in range(3)]
        draw_hawker(canvas, ship, 440, cargo, flame=1.2 + 0.2 * math.sin(now * 23), heading=6)
        if canvas.painting:
            where = canvas.surface, canvas.scale, canvas.px((0, 0))
            self._tray.draw_felt(*where)
            self._tray.draw(*where)
