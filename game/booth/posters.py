"""The attract loop's own pictures, and the banner that it hangs over the bot's game."""

import math
from collections.abc import Sequence
from typing import Literal

from game.booth.board import draw_board
from game.booth.scores import Score
from game.content.level import Level
from game.paths import ASSETS
from game.scenes.base import Context, Scene
from game.scenes.menus.scenery import draw_sky
from game.scenes.menus.title_animation import TitleAnimation
from game.scenes.parts.ships import draw_hawker
from game.ui import Box, Canvas, theme, widgets
from game.ui.layout import inset

_LOGO = ASSETS / "logo.svg"
# As much as can be covered without cutting into the game.
_BANNERS = {"top": 60, "bottom": 84}


def _draw_invitation(canvas: Canvas, box: Box, size: int) -> None:
    glow = round(4 + 4 * math.sin(canvas.ambient() * 4)) / 20
    canvas.box(box, theme.mix(theme.BRASS, theme.WHITE, glow), radius=14)
    canvas.text("Press anything", inset(box, 12, 0), theme.HUGE.sized(size), theme.INK, "centre")


def draw_banner(canvas: Canvas, caption: str, edge: Literal["top", "bottom"]) -> None:
    with canvas.above():
        widgets.hud_bar(canvas, edge, _BANNERS[edge])
        bar = widgets.hud_bar(canvas, edge, _BANNERS[edge])  # One coat lets the words below show through.
        canvas.text(caption, (24, bar.centery - 36, 880, 72), theme.HUGE.sized(52))
        _draw_invitation(canvas, (944, bar.centery - 26, 320, 52), 40)


class LogoScene(Scene):
    music = "title"

    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self._backdrop = TitleAnimation(level)

    def update(self, dt: float) -> bool:
        return self._backdrop.update(dt, still=False)

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        canvas.picture(_LOGO, (26, 14, 780, 260))
        canvas.text("Your cargo\nis your dice.", (60, 290, 470, 190), theme.HUGE.sized(74))
        _draw_invitation(canvas, (60, 528, 490, 132), 68)


class BestScene(Scene):
    music = "title"

    def __init__(self, context: Context, level: Level, ranked: Sequence[Score]) -> None:
        super().__init__(context)
        self._level, self._ranked = level, ranked

    def _draw_steady(self, canvas: Canvas) -> None:
        draw_sky(canvas)
        canvas.text("Today’s best", (40, 24, 692, 80), theme.HUGE)
        draw_board(canvas, (40, 116, 692, 574), self._level, self._ranked)
        canvas.picture(_LOGO, (750, 24, 510, 170))

    def draw(self, canvas: Canvas) -> None:
        now = canvas.ambient()
        canvas.backdrop(self, self._draw_steady)
        cargo = [theme.rgb(good.colour) for good in self._level.goods.values()][:6]
        ship = 1010 + 10 * math.sin(now * 0.5), 310 + 8 * math.sin(now * 1.2)
        draw_hawker(canvas, ship, 400, cargo, flame=1.2 + 0.2 * math.sin(now * 23), heading=6)
        dare = f"Can you beat {self._ranked[0].points:,}?" if self._ranked else "Be the first today"
        canvas.text(dare, (756, 440, 484, 90), theme.HUGE.sized(56), align="centre")
        _draw_invitation(canvas, (756, 558, 484, 132), 68)
