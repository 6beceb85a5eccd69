"""Nodes that set their children side by side, or one under another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Unpack

from game.ui.layout.boxes import Rect
from game.ui.layout.node import SHARE_BEFORE, SLACK, UNBOUNDED, Alignment, Node, Size, Sizing, aligned, spaced

if TYPE_CHECKING:
    from game.ui.render.canvas import Canvas


def _grown(least: Sequence[float], weights: Sequence[float], room: float) -> list[float]:
    """Lengths in proportion to the weights, except that none is under its least."""
    growing = {index for index, weight in enumerate(weights) if weight}
    while growing:
        spare = room - sum(length for index, length in enumerate(least) if index not in growing)
        each = spare / sum(weights[index] for index in growing)
        short = {index for index in growing if each * weights[index] < least[index]}
        if not short:
            return [each * weights[i] if i in growing else length for i, length in enumerate(least)]
        growing -= short
    return list(least)


def _squeezed(lengths: Sequence[float], room: float) -> list[float]:
    """What cannot fit stays inside its box, where the text audit finds it."""
    total = sum(lengths)
    share = max(room, 0) / total if total > max(room, 0) + SLACK else 1
    return [length * share for length in lengths]


def _share_width(
    least: Sequence[float], natural: Sequence[float], weights: Sequence[float], room: float
) -> list[float]:
    """Each has its natural width if there is room. If not, the widest wrap first."""
    if sum(natural) <= room + SLACK:
        return _grown(natural, weights, room)
    widths = _squeezed(least, room)
    by_want = sorted(range(len(widths)), key=lambda index: natural[index] - widths[index])
    for done, index in enumerate(by_want):
        fair = max(0.0, room - sum(widths)) / (len(widths) - done)
        widths[index] += min(fair, max(0.0, natural[index] - widths[index]))
    return widths


class _Line(Node):
    def __init__(
        self,
        *children: Node | None,
        gap: float = 0,
        align: Alignment = "stretch",
        justify: Alignment = "start",
        **sizing: Unpack[Sizing],
    ) -> None:
        """`align` sets each child across the line. `justify` sets them all along it, if none grows."""
        super().__init__(**sizing)
        self.children = [child for child in children if child is not None]
        self.gap, self.align, self.justify = gap, align, justify
        self._weights = [child.grow for child in self.children]

    def _gaps(self, canvas: Canvas) -> float:
        return spaced(canvas, self.gap) * max(0, len(self.children) - 1)

    def _lead(self, canvas: Canvas, lengths: Sequence[float], room: float) -> float:
        return (room - self._gaps(canvas) - sum(lengths)) * SHARE_BEFORE[self.justify]


class Column(_Line):
    """Children from top to bottom."""

    def content_size(self, canvas: Canvas, width: float) -> Size:
        sizes = [child.measure(canvas, width) for child in self.children]
        return Size(
            max((s.width for s in sizes), default=0), sum(s.height for s in sizes) + self._gaps(canvas)
        )

    def content_least_width(self, canvas: Canvas) -> float:
        return max((child.least_width(canvas) for child in self.children), default=0)

    def place(self, canvas: Canvas, box: Rect) -> None:
        room = box.h - self._gaps(canvas)
        needed = [child.measure(canvas, box.w).height for child in self.children]
        heights = _squeezed(_grown(needed, self._weights, room), room)
        y = box.y + self._lead(canvas, heights, box.h)
        for child, height in zip(self.children, heights, strict=True):
            child.place(canvas, aligned(canvas, child, Rect(box.x, y, box.w, height), self.align, "stretch"))
            y += height + spaced(canvas, self.gap)


class Row(_Line):
    """Children from left to right. Those that grow share what the others leave, and wrap inside it."""

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        least = [child.least_width(canvas) for child in self.children]
        natural = [
            low if child.grow else child.measure(canvas, UNBOUNDED).width
            for child, low in zip(self.children, least, strict=True)
        ]
        return _share_width(least, natural, self._weights, width - self._gaps(canvas))

    def content_size(self, canvas: Canvas, width: float) -> Size:
        widths = self._widths(canvas, width)
        sizes = [child.measure(canvas, wide) for child, wide in zip(self.children, widths, strict=True)]
        natural = sum(child.measure(canvas, UNBOUNDED).width for child in self.children) + self._gaps(canvas)
        # Children that grow are sure of their measured widths only in a row as wide as this one.
        shared = sum(bool(weight) for weight in self._weights) > 1
        return Size(
            width if shared and width < UNBOUNDED / 2 else natural, max((s.height for s in sizes), default=0)
        )

    def content_least_width(self, canvas: Canvas) -> float:
        return sum(child.least_width(canvas) for child in self.children) + self._gaps(canvas)

    def place(self, canvas: Canvas, box: Rect) -> None:
        widths = self._widths(canvas, box.w)
        x = box.x + self._lead(canvas, widths, box.w)
        for child, width in zip(self.children, widths, strict=True):
            child.place(canvas, aligned(canvas, child, Rect(x, box.y, width, box.h), "stretch", self.align))
            x += width + spaced(canvas, self.gap)


class Wrap(_Line):
    """A row that goes on to another line when it is full."""

    def _lines(self, canvas: Canvas, width: float) -> Column:
        lines: list[list[Node]] = []
        left = 0.0
        for child in self.children:
            wide = child.measure(canvas, width).width
            if not lines or wide > left + SLACK:
                lines.append([])
                left = width
            lines[-1].append(child)
            left -= wide + spaced(canvas, self.gap)
        each = (Row(*line, gap=self.gap, align=self.align, justify=self.justify) for line in lines)
        return Column(*each, gap=self.gap)

    def content_size(self, canvas: Canvas, width: float) -> Size:
        return self._lines(canvas, width).measure(canvas, width)

    def content_least_width(self, canvas: Canvas) -> float:
        return max((child.least_width(canvas) for child in self.children), default=0)

    def place(self, canvas: Canvas, box: Rect) -> None:
        self._lines(canvas, box.w).place(canvas, box)


class Grid(Node):
    """Cells of one size in reading order, `across` to a row. They fill at least `down` rows."""

    def __init__(
        self, cells: Iterable[Node], across: int, down: int = 1, gap: float = 0, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(**sizing)
        self.cells, self.across, self.gap = list(cells), across, gap
        self.down = max(down, -(-len(self.cells) // across))

    def _cell_length(self, whole: float, count: int) -> float:
        return (whole + self.gap) / count - self.gap

    def _whole_length(self, cells: Iterable[float], count: int) -> float:
        return (max(cells, default=0) + self.gap) * count - self.gap

    def content_size(self, canvas: Canvas, width: float) -> Size:
        sizes = [cell.measure(canvas, self._cell_length(width, self.across)) for cell in self.cells]
        return Size(
            self._whole_length((size.width for size in sizes), self.across),
            self._whole_length((size.height for size in sizes), self.down),
        )

    def content_least_width(self, canvas: Canvas) -> float:
        return self._whole_length((cell.least_width(canvas) for cell in self.cells), self.across)

    def place(self, canvas: Canvas, box: Rect) -> None:
        width, height = self._cell_length(box.w, self.across), self._cell_length(box.h, self.down)
        for index, cell in enumerate(self.cells):
            row, column = divmod(index, self.across)
            x, y = box.x + (width + self.gap) * column, box.y + (height + self.gap) * row
            cell.place(canvas, Rect(x, y, width, height))


class Table(Node):
    """Rows of equally many cells, whose columns line up. A column grows if one of its cells does."""

    def __init__(
        self, rows: Iterable[Sequence[Node]], gap: float = 16, row_gap: float = 4, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(**sizing)
        self.rows, self.gap, self.row_gap = list(rows), gap, row_gap
        self._columns = list(zip(*self.rows, strict=True))
        self._gaps = gap * max(0, len(self._columns) - 1)

    def _least(self, canvas: Canvas) -> list[float]:
        return [max(cell.least_width(canvas) for cell in column) for column in self._columns]

    def _natural(self, canvas: Canvas) -> list[float]:
        return [max(cell.measure(canvas, UNBOUNDED).width for cell in column) for column in self._columns]

    def _tracks(self, canvas: Canvas, width: float) -> tuple[list[float], list[float]]:
        """The columns' widths and the rows' heights."""
        weights = [max(cell.grow for cell in column) for column in self._columns]
        widths = _share_width(self._least(canvas), self._natural(canvas), weights, width - self._gaps)
        return widths, [
            max(cell.measure(canvas, wide).height for cell, wide in zip(row, widths, strict=True))
            for row in self.rows
        ]

    def content_size(self, canvas: Canvas, width: float) -> Size:
        heights = self._tracks(canvas, width)[1]
        tall = sum(heights) + self.row_gap * max(0, len(heights) - 1)
        return Size(sum(self._natural(canvas)) + self._gaps, tall)

    def content_least_width(self, canvas: Canvas) -> float:
        return sum(self._least(canvas)) + self._gaps

    def place(self, canvas: Canvas, box: Rect) -> None:
        widths, heights = self._tracks(canvas, box.w)
        heights, y = _squeezed(heights, box.h - self.row_gap * (len(heights) - 1)), box.y
        for row, height in zip(self.rows, heights, strict=True):
            x = box.x
            for cell, width in zip(row, widths, strict=True):
                cell.place(canvas, Rect(x, y, width, height))
                x += width + self.gap
            y += height + self.row_gap
