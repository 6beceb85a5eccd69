"""A lord fills the screen: on arriving, on changing tactics and on rising again."""

from typing import NamedTuple

from game.content.cast import Lord
from game.scenes.combat.stage.places import FOE_INK
from game.scenes.combat.stage.portraits import Mood, draw_portrait
from game.ui import Canvas, Rect, theme
from game.ui.layout import Column, Text, around
from game.ui.motion import clamp, ease_out, overshoot

_WORDS = Rect(100, 422, 1080, 190)


class Entrance(NamedTuple):
    lord: Lord
    heading: str
    rule: str
    mood: Mood


def draw_entrance(canvas: Canvas, entrance: Entrance, share: float) -> None:
    lord, came = entrance.lord, ease_out(share * 3.5)
    canvas.glow((820, 240), 340, theme.CORAL, round(150 * came))
    canvas.picture(lord.ship, around((840 + (820 - canvas.bounds.left) * (1 - came), 240), 740, 305))
    draw_portrait(canvas, lord.art, around((240, 250 - 520 * (1 - overshoot(share * 5))), 300), entrance.mood)
    with canvas.above():
        band = canvas.bounds.left - 20, _WORDS.y - 8, canvas.bounds.w + 40, _WORDS.h + 16
        canvas.box(band, theme.INK, theme.CORAL, radius=0, line=3)
        lines = (
            (entrance.heading, theme.HUGE, FOE_INK),
            (lord.hail, theme.FLAVOUR.sized(25), theme.CREAM),
            (entrance.rule, theme.STRONG.sized(21), theme.BRASS),
        )
        words = (
            Text(text, style, colour, "centre", alpha=round(255 * clamp((share - 0.06 * place) * 14)))
            for place, (text, style, colour) in enumerate(lines)
        )
        Column(*words, gap=8, justify="centre").draw(canvas, _WORDS)
