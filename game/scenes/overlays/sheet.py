"""The large, paged overlay that the ship sheet, log, rules and records are written on."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from game.scenes.base import Context, Scene
from game.text.catalogue import tr
from game.ui import Action, Box, Canvas, Press, Rect, theme
from game.ui.layout import SCREEN, Align, Column, Fit, Icon, Node, Row, Text, inset
from game.ui.widgets import Button

T = TypeVar("T")

_FRAME = inset(SCREEN, 12, 8)
_BUTTONS_HEIGHT, _GAP = 52, 12
AREA = inset(_FRAME, 56, 36)
"""All that lies inside the sheet's margins."""
BODY = Rect(AREA.topleft, (AREA.w, AREA.h - _BUTTONS_HEIGHT - _GAP))
"""The part of it above the buttons."""
_FOOTER = Rect(AREA.x, BODY.bottom + _GAP, AREA.w, _BUTTONS_HEIGHT)


def page_count(items: Sequence[object], each: int) -> int:
    return max(1, math.ceil(len(items) / each))


def split_into_pages(canvas: Canvas, rows: Iterable[Node], box: Rect, gap: float) -> list[list[Node]]:
    """As many rows to a page as the box holds. A row that is too tall for any page has one to itself."""
    pages: list[list[Node]] = [[]]
    for row in rows:
        if pages[-1] and Column(*pages[-1], row, gap=gap).measure(canvas, box.w).height > box.h:
            pages.append([])
        pages[-1].append(row)
    return pages


def nothing_yet(canvas: Canvas, box: Box, icon: str, words: str) -> None:
    message = Text(words, theme.FLAVOUR.sized(22), theme.MIST, "centre")
    Align(Column(Icon(icon, 72, theme.SLATE), message, gap=24, width=600)).draw(canvas, box)


class Sheet(Scene):
    overlay = True
    covers = inset(_FRAME, 14)
    closes_on: Action | None = None
    """The action that opened it."""
    page_keys: tuple[Action | None, Action | None] = (None, None)
    """For sheets with no tabs, which would want the same keys."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page = 0

    @property
    def pages(self) -> int:
        return 1

    def draw_sheet(self, canvas: Canvas) -> None:
        """Everything in `BODY`."""
        raise NotImplementedError

    def footnote(self) -> Node:
        """What is written beside the buttons."""
        return Node()

    def way_out(self) -> Node:
        return Button("close", tr("Close"), self.context.stack.pop, "brass", min_width=200)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_FRAME, theme.INK, theme.SLATE, radius=14)
        self.draw_sheet(canvas)
        pager = self._pager() if self.pages > 1 else None
        Row(Fit(self.footnote(), grow=1), pager, self.way_out(), gap=24).draw(
            canvas, _FOOTER.inflate(0, canvas.grown(0, 8))
        )

    def on_page(self, items: Sequence[T], each: int) -> Sequence[T]:
        return items[self.page * each : (self.page + 1) * each]

    def _pager(self) -> Node:
        back, on = (
            Button(("page", step), "", partial(self._turn, step), "quiet", icon, hotkey=hotkey, rapid=True)
            for step, icon, hotkey in zip((-1, 1), ("arrow_left", "arrow_right"), self.page_keys, strict=True)
        )
        words = tr("{page} of {pages}", page=self.page + 1, pages=self.pages)
        # A width of its own keeps the arrows still under the pointer as the number changes.
        return Row(back, Text(words, theme.STRONG, theme.MIST, "centre", width=120), on, gap=4)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self.turn_page()

    def on_scroll(self, steps: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + steps))
        self.turn_page()

    def on_action(self, action: Action, press: Press) -> bool:
        closing = action in (Action.BACK, self.closes_on)
        if closing:
            self.context.stack.pop()
        return closing
