"""The sentences that teach the first voyage. They never stand in the way of a press."""

from typing import NamedTuple

from game.scenes.table.foot import BRASS
from game.text.catalogue import tr
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.input.controls import OnPress
from game.ui.layout import around

_FOOT = 38


class Hint(NamedTuple):
    id: str
    """Stored in the settings once given, so it is permanent."""
    text: str
    centre: Point
    toward: Point | None = None
    """What it is about."""


def draw_hint(canvas: Canvas, hint: Hint, on_read: OnPress, on_skip: OnPress) -> None:
    clear_of_brass = 2 * (BRASS.x - 26 - hint.centre[0])
    width = max(400, min(canvas.grown(400, 580), clear_of_brass))
    _, height = canvas.measure(hint.text, theme.STRONG, width)
    box = around(hint.centre, width + 32, height + 20 + _FOOT).clamp(canvas.bounds)
    words = Rect(box.x + 16, box.y + 10, width, height)
    read = Rect(box.right - 12 - width * 0.3, box.bottom - _FOOT - 2, width * 0.3, canvas.grown(30, 34))
    skip = Rect(read.x - 8 - width * 0.6, read.y, width * 0.6, read.h)
    with canvas.above():
        if hint.toward:
            canvas.line(box.center, hint.toward, theme.TEAL, 3)
            canvas.circle(hint.toward, 6, theme.TEAL)
        canvas.box(box, theme.CREAM, theme.TEAL, radius=12, line=3, shadow=True)
        canvas.text(hint.text, words, theme.STRONG, theme.INK)
        widgets.button(canvas, "hint", read, tr("Got it"), on_read, "quiet")
        widgets.button(canvas, "no hints", skip, tr("No more hints"), on_skip, "quiet")
