"""The ship sheet: the captain, and everything and everyone aboard."""

from collections.abc import Hashable

from game.scenes.base import Context
from game.scenes.overlays import ship_model, ship_view
from game.scenes.overlays.sheet import AREA, BODY, Sheet, nothing_yet, split_into_pages
from game.text.catalogue import template, tr
from game.ui import Canvas, Rect
from game.ui.layout import Column, Custom, Fit, Node, Row
from game.ui.widgets import Tabs
from game.voyage.view import View

_TABS = {
    "crew": template("Crew"),
    "perks": template("Pieces"),
    "hold": template("Hold"),
    "papers": template("Papers"),
    "lord": template("The lord"),
}
_LISTS = {
    "crew": ship_model.crew,
    "perks": ship_model.perks,
    "hold": ship_model.goods,
    "papers": ship_model.papers,
}
_ROW_GAP = 8


class ShipScene(Sheet):
    def __init__(self, context: Context, shown: View) -> None:
        super().__init__(context)
        self._view = shown
        self._tab = "perks"
        self._pages = 1
        self._paged: dict[Hashable, list[list[Node]]] = {}

    @property
    def pages(self) -> int:
        """As last laid out, since rows are as tall as their words."""
        return self._pages

    def _pick(self, tab: str) -> None:
        self._tab, self.page, self._pages = tab, 0, 1

    def draw_sheet(self, canvas: Canvas) -> None:
        captain = ship_view.captain_card(ship_model.captain_card(self._view))
        tabs = Tabs("tab", {tab: tr(name) for tab, name in _TABS.items()}, self._tab, self._pick)
        over_buttons = Node(height=AREA.bottom - BODY.bottom)
        right = Column(Fit(tabs, height=46), Node(height=14), Custom(self._draw_tab, grow=1), over_buttons)
        Row(Fit(captain, width=308), Fit(right, grow=1), gap=24).draw(canvas, AREA)

    def _draw_tab(self, canvas: Canvas, box: Rect) -> None:
        if self._tab == "lord":
            ship_view.lord_page(ship_model.lord_card(self._view)).draw(canvas, box)
        elif pages := self._pages_for(canvas, box):
            self._pages, self.page = len(pages), min(self.page, len(pages) - 1)
            Column(*pages[self.page], gap=_ROW_GAP).draw(canvas, box)
        elif self._tab == "hold":
            nothing_yet(canvas, box, "crate", tr("No cargo, and so no dice to speak of."))
        else:
            nothing_yet(canvas, box, "contract", tr("Nothing to report, and nobody is expecting you."))

    def _pages_for(self, canvas: Canvas, box: Rect) -> list[list[Node]]:
        """Kept, since finding one page means measuring every row."""
        key = self._tab, tuple(box), canvas.scale, canvas.text_scale, tr(_TABS[self._tab])
        if key not in self._paged:
            self._paged[key] = self._split(canvas, box)
        return self._paged[key]

    def _split(self, canvas: Canvas, box: Rect) -> list[list[Node]]:
        items = _LISTS[self._tab](self._view)
        if not items and self._tab != "perks":
            return []
        pages = split_into_pages(canvas, ship_view.item_rows(items), box, _ROW_GAP)
        if self._tab == "perks":
            vacant = [ship_view.item_row(item, vacant=True) for item in ship_model.vacancies(self._view)]
            pages[-1] = split_into_pages(canvas, pages[-1] + vacant, box, _ROW_GAP)[0]
        return pages
