"""The title's scenery and logo."""

import math

from game.paths import ASSETS
from game.scenes.parts.ships import draw_hawker
from game.ui import Canvas, Colour, theme
from game.ui.layout import around

_STREAKS = ((0.0, 150, 70), (0.45, 215, 110), (0.8, 392, 90), (0.25, 420, 60), (0.62, 96, 50))


def draw_sky(canvas: Canvas) -> None:
    """The one that every menu shares."""
    canvas.sky("title")


def draw_scenery(canvas: Canvas, cargo: list[Colour]) -> None:
    now = canvas.ambient()
    draw_sky(canvas)
    canvas.planet((1060, 176 + 4 * math.sin(now / 3)), 118, theme.rgb("#3f8fd0"), "lantern", ring=True)
    moon = 840 + 34 * math.cos(now / 4), 84 + 20 * math.sin(now / 4)
    canvas.planet(moon, 28, theme.rgb("#58c49a"), "kettle")
    if canvas.text_scale == 1:  # A wider menu stands here.
        canvas.planet((600, 610 + 5 * math.sin(now / 2)), 34, theme.rgb("#9b7bd8"), "ledger")
    for phase, y, length in _STREAKS:
        share = (phase + now * length / 400) % 1
        x, long = 1240 - 520 * share, length * math.sin(math.pi * share)
        canvas.line((x, y), (x - long, y + long * 0.1), theme.MIST, 1.5)
    pursuer = around(
        (canvas.grown(618, 740) + 16 * math.sin(now * 0.7), canvas.grown(376, 392) + 7 * math.sin(now * 1.9)),
        170,
        90,
    )
    canvas.picture(ASSETS / "ships" / "shark.svg", pursuer, flip=True, angle=6)
    ship = canvas.grown(970, 1040) + 10 * math.sin(now * 0.5), 322 + 8 * math.sin(now * 1.2)
    draw_hawker(canvas, ship, 440, cargo, flame=1.2 + 0.2 * math.sin(now * 23), heading=6)


def draw_logo(canvas: Canvas) -> None:
    canvas.picture(ASSETS / "logo.svg", (36, 22, 690, 230))
