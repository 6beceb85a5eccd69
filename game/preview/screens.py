"""The preview's own screens: the pack's entries, and what is wrong with it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from game.content.faults import Fault
from game.content.level import Level
from game.preview.reading import Reading
from game.preview.subjects import Subject, own_subjects
from game.scenes.base import Context
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.sheet import BODY, Sheet, nothing_yet, page_count, split_into_pages
from game.text.catalogue import tr, tr_n
from game.ui import Action, Canvas, Key, Rect, theme
from game.ui.layout import Column, Fit, Grid, Icon, Node, Panel, Picture, Row, Text
from game.ui.widgets import Button, Tile, tile_colours
from game.vocabulary.fields import bare

_HEADING, _GAP = 64, 8
_BELOW_HEADING = Rect(BODY.x, BODY.y + _HEADING, BODY.w, BODY.h - _HEADING)
_LONGEST_LINE = 600


def warnings_label(reading: Reading) -> str:
    count = len(reading.warnings)
    return tr_n("{n} warning", "{n} warnings", count) if count else tr("No warnings")


class _Page(Sheet):
    page_keys = (Action.PREV, Action.NEXT)

    def draw_heading(self, canvas: Canvas, heading: str, colour: theme.Colour, *beside: Node) -> None:
        title = Fit(Text(heading, theme.TITLE, colour), grow=1)
        Row(title, *beside, gap=16).draw(canvas, Rect(BODY.topleft, (BODY.w, _HEADING - 12)))


class EntriesScene(_Page):
    def __init__(
        self,
        context: Context,
        reading: Reading,
        last: Subject | None,
        notice: str,
        on_pick: Callable[[Subject], object],
        on_warnings: Callable[[], object],
    ) -> None:
        """It opens on the page of the `last` one shown. The `notice` says why that is no longer on show."""
        super().__init__(context)
        assert reading.level
        self._reading, self._level, self._subjects = reading, reading.level, own_subjects(reading.level)
        self._last, self._notice, self._on_pick, self._on_warnings = last, notice, on_pick, on_warnings
        self._across, self._down = (3, 6) if context.settings.text_scale == 100 else (2, 5)
        self._each = self._across * self._down
        self.page = self._subjects.index(last) // self._each if last in self._subjects else 0

    @property
    def pages(self) -> int:
        return page_count(self._subjects, self._each)

    def default_focus(self) -> Key:
        shown = self.on_page(self._subjects, self._each)
        return self._last if self._last in shown else next(iter(shown), None)

    def way_out(self) -> Node:
        return Button("quit", tr("Quit"), self.context.quit, min_width=200)

    def footnote(self) -> Node:
        if self._notice:
            return Text(self._notice[:_LONGEST_LINE], theme.SMALL_STRONG, theme.CORAL)
        return Text(
            tr("Pick an entry to play it. Save a file, and it is read again."), theme.SMALL, theme.MIST
        )

    def draw_sheet(self, canvas: Canvas) -> None:
        warnings = Button("warnings", warnings_label(self._reading), self._on_warnings, hotkey=Action.LOG)
        self.draw_heading(canvas, self._level.manifest.name, theme.CREAM, warnings)
        if not self._subjects:
            words = tr("This pack has nothing of its own to play yet. Write an entry, and it appears here.")
            nothing_yet(canvas, _BELOW_HEADING, "book", words)
            return
        tiles = (Fit(self._tile(self._level, one)) for one in self.on_page(self._subjects, self._each))
        Grid(tiles, self._across, self._down, gap=_GAP).draw(canvas, _BELOW_HEADING)

    def _tile(self, level: Level, subject: Subject) -> Node:
        heading, _, quiet = tile_colours()
        art = subject.art(level)
        words = Column(
            Text(subject.title(level), theme.STRONG, heading),
            Text(f"{subject.kind}/{bare(subject.id)}", theme.SMALL, quiet),
            justify="centre",
            grow=1,
        )
        picture = Picture(art, width=48, height=48) if art else Icon("flag", 32, quiet, width=48)
        return Tile(subject, Row(picture, words, gap=12), partial(self._on_pick, subject), padding=(12, 6))


class TroubleScene(_Page):
    """Faults, which stand in place of the entry until they are mended, or warnings, which lie over it."""

    def __init__(
        self, context: Context, heading: str, troubles: Sequence[Fault], advice: str, way_out: Offer | None
    ) -> None:
        """With no `way_out` they are warnings, and the sheet can be closed."""
        super().__init__(context)
        self.troubles = troubles
        self._heading, self._advice, self._way_out = heading, advice, way_out
        self._colour = theme.CORAL if way_out else theme.BRASS
        self._starts: list[int] = [0]
        self._paged: object = None

    @property
    def pages(self) -> int:
        return len(self._starts)

    def way_out(self) -> Node:
        if offer := self._way_out:
            return Button(offer.key, offer.label, offer.on_press, offer.kind, min_width=200)
        return super().way_out()

    def footnote(self) -> Node:
        return Text(self._advice, theme.SMALL, theme.MIST)

    def draw_sheet(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._heading, self._colour)
        if not self.troubles:
            nothing_yet(canvas, _BELOW_HEADING, "tick", tr("Nothing to mend."))
            return
        if self._paged != (facts := (len(self.troubles), canvas.scale, canvas.text_scale)):
            pages = split_into_pages(canvas, map(self._row, self.troubles), _BELOW_HEADING, _GAP)
            self._paged, self._starts = facts, [*accumulate(map(len, pages[:-1]), initial=0)]
            self.page = min(self.page, self.pages - 1)
        start, end = [*self._starts, len(self.troubles)][self.page : self.page + 2]
        Column(*map(self._row, self.troubles[start:end]), gap=_GAP).draw(canvas, _BELOW_HEADING)

    def _row(self, fault: Fault) -> Node:
        place, message = str(replace(fault, message="")), str(Fault("", "", "", fault.message))
        lines = Column(
            Text(place[:_LONGEST_LINE], theme.STRONG, self._colour) if place else None,
            Text(message[:_LONGEST_LINE]),
            gap=2,
        )
        return Panel(lines, (14, 8), None, theme.SLATE, radius=10)
