"""What every part of a layout can do: be measured for a width, and then be placed in a box."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict

from game.ui.layout.boxes import Box, Rect

if TYPE_CHECKING:
    from game.ui.render.canvas import Canvas

Alignment = Literal["start", "centre", "end", "stretch"]
SHARE_BEFORE = {"start": 0.0, "centre": 0.5, "end": 1.0, "stretch": 0.0}
UNBOUNDED = 100_000
SLACK = 0.01
"""Boxes hold single-precision numbers, so sizes this close are the same."""
_TEXT_SCALES = (1.4, 1.3, 1.18, 1.09, 1.0, 0.92, 0.84, 0.72, 0.6)


class Squeeze(IntEnum):
    """What gives way, in turn, before enlarged text is allowed to shrink."""

    NONE = 0
    ART = 1
    """Gaps and margins halve, and pictures and icons grow smaller."""
    HEADINGS = 2
    """Besides, type that is large already grows no further than a button's."""


def spaced(canvas: Canvas, length: float, least: float = 3) -> float:
    """A gap or a margin, as squeezed."""
    return min(length, max(least, length / 2)) if canvas.squeeze else length


class Size(NamedTuple):
    width: float
    height: float


class Sizing(TypedDict, total=False):
    """What any node can be told about its size; see `Node`."""

    width: float | None
    height: float
    grow: float


class Node:
    """`width` is kept unless a word needs more, and `height` is a minimum.

    `grow` is a share of the spare room in a row or column.
    A node remembers its measurements, so build a new one when its content or the canvas changes.
    """

    squeezed_to = 1.0
    """The share of its `width` and `height` that it keeps when art gives way."""

    def __init__(self, width: float | None = None, height: float = 0, grow: float = 0) -> None:
        self.width, self.height, self.grow = width, height, grow
        self._sizes: dict[tuple[float, float, Squeeze], Size] = {}
        self._least_widths: dict[tuple[float, Squeeze], float] = {}

    def content_size(self, canvas: Canvas, width: float) -> Size:
        """For subclasses: the room that the content takes when it may be this wide."""
        return Size(0, 0)

    def content_least_width(self, canvas: Canvas) -> float:
        """For subclasses whose content can wrap."""
        return self.content_size(canvas, UNBOUNDED).width

    def place(self, canvas: Canvas, box: Rect) -> None:
        """Paint in the box, and register any controls."""

    def measure(self, canvas: Canvas, width: float) -> Size:
        """The room that it takes when it may be this wide."""
        width = width if self.width is None else min(width, self.least_width(canvas))
        key = width, canvas.text_scale, canvas.squeeze
        if key not in self._sizes:
            wide, tall = self.content_size(canvas, width)
            tall = max(tall, self.height * (self.squeezed_to if canvas.squeeze else 1))
            self._sizes[key] = Size(min(wide, width) if self.width is None else width, tall)
        return self._sizes[key]

    def least_width(self, canvas: Canvas) -> float:
        """How narrow it can be without breaking a word."""
        key = canvas.text_scale, canvas.squeeze
        if key not in self._least_widths:
            given = (self.width or 0) * (self.squeezed_to if canvas.squeeze else 1)
            self._least_widths[key] = max(given, self.content_least_width(canvas))
        return self._least_widths[key]

    def fits(self, canvas: Canvas, box: Box) -> bool:
        """Whether the box holds it with no text shrunk."""
        return (
            self.least_width(canvas) <= box[2] + SLACK
            and self.measure(canvas, box[2]).height <= box[3] + SLACK
        )

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Fill the box, with the largest text that lets everything fit."""
        wanted, area = canvas.text_scale, Rect(box)
        tries = [(wanted, squeeze) for squeeze in Squeeze if wanted > 1 or not squeeze]
        tries += [(s, Squeeze.HEADINGS if s > 1 else Squeeze.NONE) for s in _TEXT_SCALES if s < wanted]
        for scale, squeeze in tries:
            with canvas.text_scaled(scale, squeeze):
                if self.fits(canvas, area):
                    break
        with canvas.text_scaled(scale, squeeze):
            self.place(canvas, area)


def aligned(canvas: Canvas, node: Node, room: Rect, across: Alignment, down: Alignment) -> Rect:
    """The node's box within the room."""
    size = node.measure(canvas, room.w)
    width = room.w if across == "stretch" and node.width is None else size.width
    height = room.h if down == "stretch" else min(size.height, room.h)
    x, y = room.x + (room.w - width) * SHARE_BEFORE[across], room.y + (room.h - height) * SHARE_BEFORE[down]
    return Rect(x, y, width, height)
