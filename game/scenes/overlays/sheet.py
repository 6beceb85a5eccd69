"""The large, paged overlay that the ship sheet, log, rules and records are written on."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.scenes.base import Context, Scene
from game.ui import Action, Box, Canvas, Press, Rect, theme, widgets

T = TypeVar("T")

_FRAME = Rect(12, 8, 1256, 704)


def page_count(items: Sequence[object], each: int) -> int:
    return max(1, math.ceil(len(items) / each))


def nothing_yet(canvas: Canvas, box: Box, icon: str, words: str) -> None:
    x, y = Rect(box).center
    canvas.icon(icon, (x, y - 40), 72, theme.SLATE)
    canvas.text(words, (x - 300, y + 10, 600, 60), theme.FLAVOUR.sized(22), theme.MIST, "centre")


class Sheet(Scene):
    overlay = True
    covers = _FRAME.inflate(-28, -28)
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
        """Everything down to the row of buttons, which begins at 624."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_FRAME, theme.INK, theme.SLATE, radius=14)
        self.draw_sheet(canvas)
        if self.pages > 1:
            self._draw_pager(canvas)
        widgets.button(canvas, "close", (1012, 624, 200, 52), "Close", self.context.stack.pop, "brass")

    def on_page(self, items: Sequence[T], each: int) -> Sequence[T]:
        return items[self.page * each : (self.page + 1) * each]

    def _draw_pager(self, canvas: Canvas) -> None:
        ways = zip((-1, 1), ("arrow_left", "arrow_right"), (756, 936), self.page_keys, strict=True)
        for step, icon, left, hotkey in ways:
            turn, box = partial(self._turn, step), (left, 626, 52, 48)
            widgets.button(canvas, ("page", step), box, "", turn, "quiet", icon, hotkey=hotkey, rapid=True)
        words = f"{self.page + 1} of {self.pages}"
        canvas.text(words, (812, 626, 120, 48), theme.STRONG, theme.MIST, "centre")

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
