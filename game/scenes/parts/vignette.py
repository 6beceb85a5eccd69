"""The picture on a happening's card: our ship, and what it has met."""

import math
from pathlib import Path

from game.scenes.parts.ships import cargo_colours, draw_hawker
from game.ui import Box, Canvas, Rect, theme
from game.voyage.view import View

_PROP_SHAPE = 240 / 150


def draw_vignette(canvas: Canvas, box: Box, view: View, art: Path) -> None:
    """Best between two and three times as wide as it is tall."""
    frame, time = Rect(box), canvas.ambient()
    width = min(frame.h * _PROP_SHAPE, frame.w * 0.62)
    ship = min(frame.w - width + 14, frame.h * 1.4)
    gap = max(0.0, frame.w - width - ship) / 3
    with canvas.clipped(frame):
        canvas.sky(art.stem, [theme.rgb(colour) for colour in view.sector.sky], frame)
        canvas.picture(art, (frame.right - gap - width, frame.y + 2.5 * math.sin(time * 0.9), width, frame.h))
        centre = frame.x + gap + ship / 2 + 2, frame.y + frame.h * 0.6 + 3 * math.sin(time * 1.4 + 2)
        draw_hawker(canvas, centre, ship, cargo_colours(view), flame=0.8 + 0.15 * math.sin(time * 9))
