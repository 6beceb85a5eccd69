"""Nodes that put something round, behind or over another."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from game.ui import theme
from game.ui.layout.boxes import Rect, inset
from game.ui.layout.node import Alignment, Node, Size, Sizing, aligned, spaced
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.ui.render.canvas import Canvas

Margin = float | tuple[float, float]
"""The same all round, or across and then down."""


class Padding(Node):
    def __init__(self, child: Node, padding: Margin = 0, **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self.child = child
        self._across, self._down = padding if isinstance(padding, tuple) else (padding, padding)

    def margins(self, canvas: Canvas) -> tuple[float, float]:
        return spaced(canvas, self._across, 8), spaced(canvas, self._down, 4)

    def content_size(self, canvas: Canvas, width: float) -> Size:
        across, down = self.margins(canvas)
        wide, tall = self.child.measure(canvas, width - 2 * across)
        return Size(wide + 2 * across, tall + 2 * down)

    def content_least_width(self, canvas: Canvas) -> float:
        return self.child.least_width(canvas) + 2 * self.margins(canvas)[0]

    def place(self, canvas: Canvas, box: Rect) -> None:
        self.child.place(canvas, inset(box, *self.margins(canvas)))


class Panel(Padding):
    """A rounded box behind its child, dark unless told otherwise."""

    def __init__(
        self,
        child: Node,
        padding: Margin = 16,
        fill: Colour | None = theme.INK,
        border: Colour | None = theme.SLATE,
        radius: float = 14,
        alpha: int = 255,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(child, padding, **sizing)
        self.fill, self.border, self.radius, self.alpha = fill, border, radius, alpha

    def place(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, self.fill, self.border, radius=self.radius, alpha=self.alpha)
        super().place(canvas, box)


class Card(Padding):
    """Cream, with a shadow. Write on it in ink, slate and the dark colours."""

    def __init__(self, child: Node, padding: Margin = 24, **sizing: Unpack[Sizing]) -> None:
        super().__init__(child, padding, **sizing)

    def place(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, theme.CREAM, radius=14, shadow=True)
        super().place(canvas, box)


class Align(Padding):
    """Keeps its child at its own size, in the middle unless told otherwise."""

    def __init__(
        self, child: Node, across: Alignment = "centre", down: Alignment = "centre", **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(child, **sizing)
        self.across, self.down = across, down

    def place(self, canvas: Canvas, box: Rect) -> None:
        self.child.place(canvas, aligned(canvas, self.child, box, self.across, self.down))


class Fit(Node):
    """Asks for no room, so give it a size or let it grow. Text inside shrinks apart from the text outside."""

    def __init__(self, child: Node, **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self.child = child

    def place(self, canvas: Canvas, box: Rect) -> None:
        self.child.draw(canvas, box)


class Layers(Node):
    """Children in the same box, the last on top."""

    def __init__(self, *children: Node | None, **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self.children = [child for child in children if child is not None]

    def content_size(self, canvas: Canvas, width: float) -> Size:
        sizes = [child.measure(canvas, width) for child in self.children]
        return Size(max((s.width for s in sizes), default=0), max((s.height for s in sizes), default=0))

    def content_least_width(self, canvas: Canvas) -> float:
        return max((child.least_width(canvas) for child in self.children), default=0)

    def place(self, canvas: Canvas, box: Rect) -> None:
        for child in self.children:
            child.place(canvas, box)
