"""Past voyages, and the logbook."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.level import Level
from game.effects.wording import counted, signed
from game.progress.records import Record, Records
from game.scenes.base import Context
from game.scenes.menus import logbook
from game.scenes.overlays.sheet import Sheet, nothing_yet, page_count
from game.ui import Box, Canvas, Key, Rect, theme, widgets
from game.ui.layout import grid, inset, rows
from game.ui.render.painter import Painter
from game.voyage.state.phases import Fate

_VOYAGES = "Voyages"
_TABS = {tab: tab for tab in (_VOYAGES, *logbook.CHAPTERS)}
_ROWS, _ACROSS, _DOWN = 7, 6, 4
_LIST = Rect(68, 114, 1144, 498)


def _paint_picture(painter: Painter, box: Rect, art: Path) -> None:
    painter.picture(art, box)


class RecordsScene(Sheet):
    def __init__(self, context: Context, levels: Sequence[Level]) -> None:
        super().__init__(context)
        records = context.store.records.value or Records()
        self._levels, self._voyages, self._met = levels, records.voyages[::-1], set(records.logbook)
        self._portraits = {captain.id: captain.art for level in levels for captain in level.captains.values()}
        self._difficulties = {
            terms.id: terms.name for level in levels for terms in level.difficulties.values()
        }
        self._pick_tab(_VOYAGES)

    def _pick_tab(self, tab: str) -> None:
        self._tab, self.page = tab, 0
        self.turn_page()
        self._chapter = {} if tab == _VOYAGES else logbook.chapter(tab, self._levels)
        self._keys = sorted(self._chapter, key=lambda key: key not in self._met)
        self._chosen: Key = None

    @property
    def pages(self) -> int:
        return (
            page_count(self._voyages, _ROWS)
            if self._tab == _VOYAGES
            else page_count(self._keys, _ACROSS * _DOWN)
        )

    def on_focus(self, key: Key) -> None:
        if key in self._chapter:
            self._chosen = key

    def on_hover(self, key: Key) -> None:
        self.on_focus(key)

    def draw_sheet(self, canvas: Canvas) -> None:
        widgets.tabs(canvas, "tab", (60, 52, 1160, 46), _TABS, self._tab, self._pick_tab)
        if self._tab != _VOYAGES:
            self._draw_chapter(canvas)
        elif self._voyages:
            self._draw_voyages(canvas)
        else:
            nothing_yet(canvas, _LIST, "trophy", "No voyage has ended yet, well or otherwise.")

    def _draw_voyages(self, canvas: Canvas) -> None:
        best = max(record.score for record in self._voyages)
        for record, row in zip(self.on_page(self._voyages, _ROWS), rows(_LIST, _ROWS, 6), strict=False):
            self._draw_record(canvas, record, row, record.score == best)
        triumphs = sum(record.fate is Fate.TRIUMPH for record in self._voyages)
        totals = (
            f"{counted(len(self._voyages), 'voyage')} · {counted(triumphs, 'triumph')} · best score {best:,}"
        )
        canvas.text(totals, (68, 624, 670, 52), theme.STRONG, theme.MIST)

    def _draw_record(self, canvas: Canvas, record: Record, row: Rect, best: bool) -> None:
        canvas.box(row, theme.NIGHT)
        if art := self._portraits.get(record.captain):
            canvas.picture(art, (row.x + 8, row.centery - 28, 56, 56))
        terms = " · ".join(filter(None, (record.level_name, self._difficulties.get(record.difficulty))))
        cells = (
            (76, 340, record.name, terms, theme.CREAM),
            (
                424,
                290,
                record.fate.title(),
                f"{record.sector_name}, {counted(record.days, 'day')}",
                theme.TEAL if record.fate is Fate.TRIUMPH else theme.CORAL,
            ),
            (
                720,
                260,
                f"Seed {record.seed}",
                f"{record.ended} · luck {signed(round(record.luck))}",
                theme.CREAM,
            ),
        )
        for left, width, upper, lower, colour in cells:
            canvas.text(upper, (row.x + left, row.y + 6, width, 28), theme.STRONG, colour)
            canvas.text(lower, (row.x + left, row.y + 34, width, 26), theme.SMALL, theme.MIST)
        points = row.right - 126, row.y, 110, row.h
        shown = canvas.text(
            f"{record.score:,}", points, theme.HEADING, theme.BRASS if best else theme.CREAM, "right"
        )
        if best:
            canvas.icon("trophy", (shown.x - 22, row.centery), 26, theme.BRASS)

    def _draw_chapter(self, canvas: Canvas) -> None:
        keys = self.on_page(self._keys, _ACROSS * _DOWN)
        chosen = next((key for key in keys if key == self._chosen), keys[0] if keys else "")
        for key, cell in zip(keys, grid((68, 114, 760, 498), _ACROSS, _DOWN, 8), strict=False):
            widgets.tile(canvas, key, cell, partial(self.on_focus, key), key == chosen)
            self._draw_art(canvas, key, inset(cell, 8))
        card = Rect(848, 114, 364, 498)
        canvas.box(card, theme.NIGHT, radius=12)
        x, y, width, _ = inset(card, 20, 16)
        self._draw_art(canvas, chosen, (x, y, width, 200))
        name, text, facts = "Not yet met", "Somewhere out there, minding its own business.", ""
        if chosen in self._met:
            name, _art, text, facts, _glyph = self._chapter[chosen]
        canvas.text(name, (x, y + 206, width, 46), theme.HEADING, align="centre")
        canvas.text(text, (x, y + 254, width, 80), theme.FLAVOUR, theme.MIST, "centre", "top")
        canvas.text(facts, (x, y + 338, width, 134), theme.BODY, align="centre", valign="top")
        met = f"{len(self._met & self._chapter.keys())} of {len(self._chapter)} met"
        canvas.text(met, (68, 624, 670, 52), theme.STRONG, theme.MIST)

    def _draw_art(self, canvas: Canvas, key: str, box: Box) -> None:
        area = Rect(box)
        if key not in self._met:
            canvas.icon("question", area.center, area.h * 0.4, theme.SLATE)
        elif (specimen := self._chapter[key]).glyph:
            canvas.icon(specimen.art, area.center, area.h * 0.65, theme.BRASS)
        else:
            canvas.still(area, _paint_picture, specimen.art)
