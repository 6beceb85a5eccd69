"""Nodes with no children."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from game.ui import theme
from game.ui.layout.boxes import Rect, around
from game.ui.layout.node import SLACK, Node, Size, Sizing
from game.ui.theme import Colour, Style

if TYPE_CHECKING:
    from game.ui.render.canvas import Canvas
    from game.ui.render.text import Align, VAlign

_WIDEST_WORD = 400
"""A longer one, such as a file's path, is broken to fit."""


class Text(Node):
    """Words that wrap. No words take no room."""

    def __init__(
        self,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.CREAM,
        align: Align = "left",
        valign: VAlign = "middle",
        alpha: int = 255,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(**sizing)
        self.text, self.style, self.colour = text, style, colour
        self.align, self.valign, self.alpha = align, valign, alpha

    def content_size(self, canvas: Canvas, width: float) -> Size:
        if not self.text:
            return Size(0, 0)
        unwrapped = Size(*canvas.measure(self.text, self.style))
        return unwrapped if unwrapped.width <= width else Size(*canvas.measure(self.text, self.style, width))

    def content_least_width(self, canvas: Canvas) -> float:
        return min(canvas.measure(self.text.replace(" ", "\n"), self.style)[0], _WIDEST_WORD)

    def place(self, canvas: Canvas, box: Rect) -> None:
        room = self._balanced(canvas, box) if self.align == "centre" else box
        canvas.text(self.text, room, self.style, self.colour, self.align, self.valign, self.alpha)

    def _balanced(self, canvas: Canvas, box: Rect) -> Rect:
        """A narrower box that takes as many lines, so that no centred word is left alone on the last."""
        height = self.content_size(canvas, box.w).height
        if height <= box.h + SLACK and canvas.measure(self.text, self.style)[0] > box.w + SLACK:
            for width in (box.w * share for share in (0.6, 0.7, 0.8, 0.9)):
                if (
                    width > self.content_least_width(canvas)
                    and self.content_size(canvas, width).height == height
                ):
                    return around(box.center, width, box.h)
        return box


class Icon(Node):
    """A tinted glyph in the middle of its box. It grows with large text."""

    def __init__(
        self, icon: str | Path, size: float = 24, colour: Colour = theme.CREAM, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(**sizing)
        self.icon, self.size, self.colour = icon, size, colour

    def content_size(self, canvas: Canvas, width: float) -> Size:
        side = self.size * (1 if canvas.squeeze else max(1, canvas.text_scale))
        return Size(side, side)

    def place(self, canvas: Canvas, box: Rect) -> None:
        canvas.icon(
            self.icon, box.center, min(self.content_size(canvas, box.w).width, *box.size), self.colour
        )


class Picture(Node):
    """An SVG or PNG, fitted and centred in its box. Give it a size, or let it grow."""

    squeezed_to = 0.6

    def __init__(
        self, path: Path, tint: Colour | None = None, flip: bool = False, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(**sizing)
        self.path, self.tint, self.flip = path, tint, flip

    def place(self, canvas: Canvas, box: Rect) -> None:
        canvas.picture(self.path, box, self.tint, flip=self.flip)


class Divider(Node):
    """A thin line across a column, or down a row."""

    def __init__(self, colour: Colour = theme.SLATE) -> None:
        super().__init__()
        self.colour = colour

    def content_size(self, canvas: Canvas, width: float) -> Size:
        return Size(2, 2)

    def place(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, self.colour, radius=0)


class Gap(Node):
    """So much empty room along a row or a column."""

    def __init__(self, length: float) -> None:
        super().__init__(width=length, height=length)


class Spacer(Node):
    """Empty room that takes whatever is spare."""

    def __init__(self, grow: float = 1) -> None:
        super().__init__(grow=grow)


class Custom(Node):
    """Hands its box to a function that paints there. Give it a size, or let it grow."""

    def __init__(self, paint: Callable[[Canvas, Rect], object], **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self.paint = paint

    def place(self, canvas: Canvas, box: Rect) -> None:
        self.paint(canvas, box)


class Art(Custom):
    """Painted like a `Custom`, and gives way to enlarged text like a `Picture`."""

    squeezed_to = 0.6
