"""The log of the evening, the latest first."""

from collections.abc import Iterable
from functools import partial

from game.evening.facts import Answer, Entry, Fact, Pass, Rest, Rolled
from game.evening.limits import LONGEST_LOG
from game.evening.state import Evening
from game.scenes.base import Context
from game.scenes.dice_table import words
from game.scenes.dice_table.looks import SEAT_COLOURS
from game.scenes.overlays.sheet import BODY, Sheet, nothing_yet
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.ui import Action, Canvas, Colour, theme
from game.ui.layout import Column, Custom, Fit, Icon, Node, Panel, Row, Spacer, Text

_PAGE = 12
"""The sum of its entries' heights."""


def _icon(fact: Fact) -> str:
    match fact:
        case Rolled():
            return fact.stat.value
        case Pass():
            return fact.profile.value
        case Answer():
            return "swords" if fact.escalated else "flag"
        case Rest():
            return "day" if fact.overnight else "heart"
    return "tavern"


def _when(entry: Entry) -> str:
    if isinstance(fact := entry.fact, Rolled | Pass):
        basis = words.pool_of(fact) if isinstance(fact, Rolled) else term(fact.profile)
        return tr("Day {day} · {basis}", day=entry.day, basis=basis)
    return tr("Day {day}", day=entry.day)


def _dice(fact: Fact) -> list[tuple[str, Colour]]:
    if isinstance(fact, Rolled):
        return [(words.faces(fact.faces), theme.CREAM)]
    return [
        (tr("{name}: {faces}", name=words.name(share.who), faces=words.faces(share.faces)), colour)
        for share, colour in zip(fact.shares if isinstance(fact, Pass) else (), SEAT_COLOURS, strict=False)
        if share.faces
    ]


def _height(entry: Entry) -> int:
    return 3 if isinstance(entry.fact, Pass) and len(entry.fact.shares) > 2 else 2


def _paged(entries: Iterable[Entry]) -> list[list[Entry]]:
    pages: list[list[Entry]] = [[]]
    for entry in entries:
        if sum(map(_height, (*pages[-1], entry))) > _PAGE:
            pages.append([])
        pages[-1].append(entry)
    return pages


def _row(entry: Entry) -> Node:
    fact = entry.fact
    title = Column(
        Text(words.headline(fact), theme.STRONG.sized(20)),
        Text(_when(entry), theme.SMALL, theme.MIST),
        justify="centre",
    )
    dice = [Text(line, theme.SMALL_STRONG, colour) for line, colour in _dice(fact)]
    row = Row(
        Icon(_icon(fact), 34, theme.BRASS),
        Fit(title, grow=6),
        Fit(Column(*dice, justify="centre"), grow=8) if dice else None,
        Fit(Text(words.account(fact), theme.SMALL), grow=8 if dice else 16.3),
        gap=14,
    )
    return Panel(row, (14, 0), theme.NIGHT, None, radius=10, grow=_height(entry))


class EveningLogScene(Sheet):
    closes_on = Action.LOG
    page_keys = (Action.PREV, Action.NEXT)

    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        self._entries, self._dropped = evening.log[::-1], evening.dropped
        self._pages = _paged(self._entries)

    @property
    def pages(self) -> int:
        return len(self._pages)

    def draw_sheet(self, canvas: Canvas) -> None:
        heading = Text(tr("The evening so far"), theme.TITLE, height=50, grow=1)
        if not self._entries:
            empty = partial(nothing_yet, icon="d10", words=tr("Nothing has happened. Enjoy it."))
            Column(Row(heading), Custom(empty, grow=1)).draw(canvas, BODY)
            return
        total = tr_n("{n} entry, the latest first", "{n} entries, the latest first", len(self._entries))
        page = self._pages[self.page]
        rows = Column(*map(_row, page), Spacer(_PAGE - sum(map(_height, page))), gap=4)
        Column(Row(heading, Text(total, colour=theme.MIST)), Fit(rows, grow=1), gap=6).draw(canvas, BODY)

    def footnote(self) -> Node:
        note = tr_n(
            "The log keeps the latest {limit} entries. {n} older one has made way.",
            "The log keeps the latest {limit} entries. {n} older ones have made way.",
            self._dropped,
            limit=LONGEST_LOG,
        )
        return Text(note if self._dropped else "", theme.SMALL, theme.MIST)
