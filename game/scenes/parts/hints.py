"""The sentences that teach the first voyage. They never stand in the way of a press."""

from typing import NamedTuple

from game.text.catalogue import tr
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.input.controls import OnPress
from game.ui.layout import around

_WIDTH = 400
_FOOT = 38


class Hint(NamedTuple):
    id: str
    """Stored in the settings once given, so it is permanent."""
    text: str
    centre: Point
    toward: Point | None = None
    """What it is about."""


def draw_hint(canvas: Canvas, hint: Hint, on_read: OnPress, on_skip: OnPress) -> None:
    _, height = canvas.measure(hint.text, theme.STRONG, _WIDTH)
    box = around(hint.centre, _WIDTH + 32, height + 20 + _FOOT).clamp(canvas.bounds)
    words = Rect(box.x + 16, box.y + 10, _WIDTH, height)
    read = Rect(box.right - 112, box.bottom - _FOOT - 2, 100, 30)
    skip = Rect(read.x - 168, read.y, 160, read.h)
    with canvas.above():
        if hint.toward:
            canvas.line(box.center, hint.toward, theme.TEAL, 3)
            canvas.circle(hint.toward, 6, theme.TEAL)
        canvas.box(box, theme.CREAM, theme.TEAL, radius=12, line=3, shadow=True)
        canvas.text(hint.text, words, theme.STRONG, theme.INK)
        widgets.button(canvas, "hint", read, tr("Got it"), on_read, "quiet")
        widgets.button(canvas, "no hints", skip, tr("No more hints"), on_skip, "quiet")
