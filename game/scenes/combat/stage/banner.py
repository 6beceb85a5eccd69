"""A headline that crosses the stage."""

from functools import partial
from typing import NamedTuple

from game.scenes.base import Scene
from game.ui import Canvas, Colour, Rect, theme
from game.ui.layout import Column, Text
from game.ui.motion import ease_out

_BAND = Rect(100, 96, 1080, 124)


class Banner(NamedTuple):
    title: str
    line: str = ""
    colour: Colour = theme.BRASS


class Banners:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._shown = Banner("")

    def announce(self, banner: Banner, seconds: float = 1.3, sound: str | None = None) -> None:
        self._scene.timeline.add(seconds, self, start=partial(self._begin, banner, sound))

    def draw(self, canvas: Canvas) -> None:
        if (share := self._scene.timeline.progress(self)) is None:
            return
        title, line, colour = self._shown
        slide = 0 if self._scene.effects.calm else 240 * (1 - ease_out(share * 6))
        with canvas.above():
            band = canvas.bounds.x - 20, _BAND.y, canvas.bounds.w + 40, _BAND.h
            canvas.box(band, theme.INK, colour, radius=0, line=3)
            words = Column(
                Text(title, theme.HUGE.sized(54), colour, "centre"),
                Text(line, theme.STRONG.sized(22), align="centre"),
                justify="centre",
            )
            with canvas.shifted((slide, 0)):
                words.draw(canvas, _BAND.inflate(0, -10))

    def _begin(self, banner: Banner, sound: str | None) -> None:
        self._shown = banner
        if sound:
            self._scene.context.audio.play(sound)
