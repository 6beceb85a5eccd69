"""The dark box in the middle of the screen that the smaller overlays share."""

from game.ui import Canvas, Rect, theme
from game.ui.layout import SCREEN, Align, Node, Padding, inset

DIALOG_AREA = inset(SCREEN, 16)


class _Frame(Padding):
    def place(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, theme.INK, theme.SLATE, radius=14, shadow=True)
        super().place(canvas, box)


def draw_dialog(canvas: Canvas, content: Node, width: float) -> None:
    """As tall as its content."""
    Align(_Frame(content, (32, 24), width=width)).draw(canvas, DIALOG_AREA)
