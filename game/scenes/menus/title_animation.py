"""The title's moving picture: the ship, its pursuer, and dice thrown now and then."""

import random

from game.content.level import Level, in_play
from game.content.places import Good
from game.scenes.menus.scenery import draw_scenery
from game.ui import Canvas, Rect, theme
from game.ui.dice import Die, Tray

TRAY = Rect(690, 446, 540, 214)
_SECONDS_TO_FIRST_THROW, _SECONDS_BETWEEN_THROWS = 0.3, 9


class TitleAnimation:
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
        draw_scenery(canvas, [theme.rgb(good.colour) for good in self._aboard for _ in range(3)])
        if canvas.painting:
            where = canvas.surface, canvas.scale, canvas.px((0, 0))
            self._tray.draw_felt(*where)
            self._tray.draw(*where)
