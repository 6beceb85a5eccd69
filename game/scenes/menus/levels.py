"""The other levels, and the packs that could not be loaded."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.faults import PackError
from game.content.level import Level
from game.scenes.base import Context
from game.scenes.overlays.sheet import BODY, Sheet, page_count
from game.text.catalogue import tr, tr_n
from game.text.terms import listed
from game.ui import Action, Canvas, Colour, Key, theme
from game.ui.input.controls import OnPress
from game.ui.layout import Column, Fit, Grid, Icon, Node, Panel, Row, Text
from game.ui.widgets import Tile, tile_colours

Broken = tuple[Path, PackError]

_EACH = 5


class LevelsScene(Sheet):
    page_keys = (Action.PREV, Action.NEXT)

    def __init__(
        self,
        context: Context,
        levels: Sequence[Level],
        broken: Sequence[Broken],
        on_pick: Callable[[Level], object],
    ) -> None:
        super().__init__(context)
        self._packs: list[Level | Broken] = [*levels, *broken]
        self._on_pick = on_pick

    @property
    def pages(self) -> int:
        return page_count(self._packs, _EACH)

    def default_focus(self) -> Key:
        first = self._packs[self.page * _EACH]
        return ("level", first.id) if isinstance(first, Level) else None

    def draw_sheet(self, canvas: Canvas) -> None:
        rows = (
            _level_row(pack, partial(self._pick, pack)) if isinstance(pack, Level) else _broken_row(*pack)
            for pack in self.on_page(self._packs, _EACH)
        )
        listing = Grid(map(Fit, rows), 1, _EACH, gap=8, grow=1)
        Column(Text(tr("More levels"), theme.TITLE), listing, gap=12).draw(canvas, BODY)

    def footnote(self) -> Node:
        advice = tr("“{command}” with a pack’s folder lists all of its faults.", command="starhawker check")
        broken = any(not isinstance(pack, Level) for pack in self._packs)
        return Text(advice if broken else "", theme.SMALL, theme.MIST)

    def _pick(self, level: Level) -> None:
        self.context.stack.pop()
        self._on_pick(level)


def _row(icon: str, colour: Colour, *lines: Node) -> Node:
    return Row(Icon(icon, 32, colour), Column(*lines, gap=4, justify="centre", grow=1), gap=14)


def _level_row(level: Level, on_pick: OnPress) -> Node:
    heading, text, quiet = tile_colours()
    sizes = (
        tr_n("{n} sector", "{n} sectors", len(level.manifest.sectors)),
        tr_n("{n} captain", "{n} captains", len(level.roster)),
    )
    name = Text(level.manifest.name, theme.BUTTON, heading, grow=1)
    title = Row(name, Text(listed(sizes), theme.SMALL, quiet), gap=16)
    return Tile(
        ("level", level.id), _row("flag", heading, title, Text(level.manifest.text, colour=text)), on_pick
    )


def _broken_row(folder: Path, error: PackError) -> Node:
    heading = tr_n(
        "{pack} cannot be played: {n} fault",
        "{pack} cannot be played: {n} faults",
        len(error.faults),
        pack=folder.name,
    )
    lines = Text(heading, theme.STRONG, theme.CORAL), Text(str(error.faults[0]), theme.SMALL)
    return Panel(_row("crack", theme.CORAL, *lines), (14, 6), None, theme.CORAL, radius=10)
