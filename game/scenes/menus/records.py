"""Past voyages, and the logbook."""

from collections.abc import Sequence

from game.content.level import Level, in_play
from game.progress.deeds import progress
from game.progress.records import Record, Records
from game.scenes.base import Context
from game.scenes.menus import logbook, records_view
from game.scenes.menus.deeds_view import deed_row
from game.scenes.menus.records_view import ENTRIES_TO_A_PAGE, VOYAGES_TO_A_PAGE, VoyageRow
from game.scenes.overlays.sheet import BODY, Sheet, nothing_yet, page_count
from game.text.catalogue import template, tr, tr_n
from game.text.numbers import calendar_day, number
from game.text.prose import original, recalled
from game.text.terms import signed
from game.ui import Canvas, Key, theme
from game.ui.layout import Column, Custom, Fit, Grid, Node, Text
from game.ui.widgets import Tabs
from game.voyage.state.phases import Fate

_VOYAGES, _DEEDS = template("Voyages"), template("Deeds")
_DEEDS_TO_A_PAGE = 8
_FATES = {
    Fate.TRIUMPH: template("Triumph"),
    Fate.BEATEN: template("Beaten"),
    Fate.BANKRUPT: template("Bankrupt"),
}


class RecordsScene(Sheet):
    def __init__(self, context: Context, levels: Sequence[Level]) -> None:
        super().__init__(context)
        records = context.store.records.value or Records()
        self._levels, self._voyages, self._met = levels, records.voyages[::-1], set(records.logbook)
        captains = [captain for level in levels for captain in level.captains.values()]
        self._portraits = {captain.id: captain.art for captain in captains}
        # A name that the player typed is not translated.
        self._names = {(captain.id, original(captain.name)): captain.name for captain in captains}
        self._difficulties = {
            terms.id: terms.name for level in levels for terms in level.difficulties.values()
        }
        self._best_score = max((record.score for record in self._voyages), default=0)
        # A deed that several levels share is judged on the first.
        owners = {deed.id: (deed, level) for level in reversed(levels) for deed in in_play(level.deeds)}
        deeds = [(progress(records, deed, level), level) for deed, level in owners.values()]
        self._deeds = sorted(deeds, key=lambda one: (one[0].share >= 1, -one[0].share))
        self._pick_tab(_VOYAGES)

    def _pick_tab(self, tab: str) -> None:
        self._tab, self.page = tab, 0
        self.turn_page()
        self._chapter = {} if tab in (_VOYAGES, _DEEDS) else logbook.chapter(tab, self._levels)
        self._keys = sorted(self._chapter, key=lambda key: key not in self._met)
        self._chosen: Key = None

    @property
    def pages(self) -> int:
        if self._tab == _DEEDS:
            return page_count(self._deeds, _DEEDS_TO_A_PAGE)
        return (
            page_count(self._voyages, VOYAGES_TO_A_PAGE)
            if self._tab == _VOYAGES
            else page_count(self._keys, ENTRIES_TO_A_PAGE)
        )

    def on_focus(self, key: Key) -> None:
        if key in self._chapter:
            self._chosen = key

    def on_hover(self, key: Key) -> None:
        self.on_focus(key)

    def draw_sheet(self, canvas: Canvas) -> None:
        labels = {tab: tr(tab) for tab in (_VOYAGES, _DEEDS, *logbook.CHAPTERS)}
        tabs = Tabs("tab", labels, self._tab, self._pick_tab)
        body = {_VOYAGES: self._voyage_list, _DEEDS: self._deed_list}.get(self._tab, self._chapter_page)()
        Column(Fit(tabs, height=48), Fit(body, grow=1), gap=14).draw(canvas, BODY)

    def footnote(self) -> Node:
        if self._tab == _DEEDS:
            done = sum(deed.share >= 1 for deed, _ in self._deeds)
            totals = [tr("{done} of {total} done", done=done, total=len(self._deeds))]
        elif self._tab != _VOYAGES:
            met = len(self._met & self._chapter.keys())
            totals = [tr("{met} of {total} met", met=met, total=len(self._chapter))]
        elif self._voyages:
            triumphs = sum(record.fate is Fate.TRIUMPH for record in self._voyages)
            totals = [
                tr_n("{n} voyage", "{n} voyages", len(self._voyages)),
                tr_n("{n} triumph", "{n} triumphs", triumphs),
                tr("best score {score}", score=number(self._best_score)),
            ]
        else:
            totals = []
        return Text(" · ".join(totals), theme.STRONG, theme.MIST)

    def _voyage_list(self) -> Node:
        if not self._voyages:
            words = tr("No voyage has ended yet, well or otherwise.")
            return Custom(lambda canvas, box: nothing_yet(canvas, box, "trophy", words))
        return records_view.voyages(
            [self._row(each) for each in self.on_page(self._voyages, VOYAGES_TO_A_PAGE)]
        )

    def _deed_list(self) -> Node:
        rows = (deed_row(*each) for each in self.on_page(self._deeds, _DEEDS_TO_A_PAGE))
        return Grid(rows, 2, _DEEDS_TO_A_PAGE // 2, gap=8)

    def _row(self, record: Record) -> VoyageRow:
        series = tr("Daily voyage") if record.daily else recalled(record.level_name)
        notoriety = tr("Notoriety {n}", n=record.notoriety) if record.notoriety else None
        terms = " · ".join(filter(None, (series, self._difficulties.get(record.difficulty), notoriety)))
        reached = tr_n(
            "{sector}, {n} day", "{sector}, {n} days", record.days, sector=recalled(record.sector_name)
        )
        luck = tr("{date} · luck {luck}", date=calendar_day(record.ended), luck=signed(round(record.luck)))
        return VoyageRow(
            self._portraits.get(record.captain),
            (self._names.get((record.captain, record.name), record.name), terms),
            (tr(_FATES[record.fate]), reached),
            (record.code or tr("Seed {seed}", seed=record.seed), luck),
            record.fate is Fate.TRIUMPH,
            record.score,
            record.score == self._best_score,
        )

    def _chapter_page(self) -> Node:
        keys = self.on_page(self._keys, ENTRIES_TO_A_PAGE)
        chosen = next((key for key in keys if key == self._chosen), keys[0] if keys else "")
        entries = {key: self._chapter[key] if key in self._met else None for key in keys}
        return records_view.chapter(entries, chosen, self.on_focus)
