"""Every roll so far, and how it was counted."""

from functools import partial
from typing import NamedTuple

from game.scenes.base import Context
from game.scenes.overlays.faces import draw_faces
from game.scenes.overlays.sheet import BODY, Sheet, nothing_yet, page_count
from game.text.catalogue import tr, tr_n
from game.text.sentences import Names, say
from game.text.terms import term
from game.ui import Action, Canvas, theme
from game.ui.layout import Column, Custom, Fit, Grid, Icon, Node, Panel, Row, Text
from game.voyage import summary
from game.voyage.state.position import Roll
from game.voyage.view import View

_ROLLS_TO_A_PAGE = 6


class LogEntry(NamedTuple):
    icon: str
    title: str
    when: str
    result: str
    roll: Roll


def _entry(roll: Roll, sector: str, names: Names) -> LogEntry:
    when = tr("{basis} · {sector}, day {day}", basis=term(roll.basis), sector=sector, day=roll.day)
    return LogEntry(roll.basis, say(roll.title, names), when, say(roll.counted), roll)


def _entry_row(entry: LogEntry) -> Node:
    title, when = Text(entry.title, theme.STRONG.sized(20)), Text(entry.when, theme.SMALL, theme.MIST)
    row = Row(
        Icon(entry.icon, 34, theme.BRASS),
        Fit(Column(title, when, gap=4, justify="centre"), grow=7),
        Custom(partial(draw_faces, roll=entry.roll), grow=8),
        Fit(Text(entry.result, theme.SMALL), grow=5),
        gap=14,
    )
    return Panel(row, (14, 2), theme.NIGHT, None, radius=10)


class LogScene(Sheet):
    closes_on = Action.LOG
    page_keys = (Action.PREV, Action.NEXT)

    def __init__(self, context: Context, shown: View) -> None:
        super().__init__(context)
        self._level = shown.level
        self._rolls = shown.position.log[::-1]
        self._sectors = [shown.level.sectors[passage.sector].name for passage in summary.passages(shown)]

    @property
    def pages(self) -> int:
        return page_count(self._rolls, _ROLLS_TO_A_PAGE)

    def draw_sheet(self, canvas: Canvas) -> None:
        heading = Text(tr("The log"), theme.TITLE, height=54, grow=1)
        if not self._rolls:
            empty = partial(nothing_yet, icon="d6", words=tr("No dice thrown yet. It will not last."))
            Column(Row(heading), Custom(empty, grow=1)).draw(canvas, BODY)
            return
        total = tr_n("{n} roll, the latest first", "{n} rolls, the latest first", len(self._rolls))
        rolls = self.on_page(self._rolls, _ROLLS_TO_A_PAGE)
        rows = (_entry_row(_entry(roll, self._sectors[roll.sector], self._level)) for roll in rolls)
        Column(
            Row(heading, Text(total, colour=theme.MIST)),
            Grid(rows, 1, _ROLLS_TO_A_PAGE, gap=6, grow=1),
            gap=10,
        ).draw(canvas, BODY)

    def footnote(self) -> Node:
        key = tr("A tick is one success: 4 or more on a d6, 6 or more on a d10, unless something bends it.")
        return Text(key if self._rolls else "", theme.SMALL, theme.MIST)
