"""The other levels, each with a switch to play it together with others, and the packs that did not load."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.faults import PackError
from game.content.level import Level
from game.content.library import SpareZipError
from game.scenes.base import Context
from game.scenes.menus.switches import Switches
from game.scenes.overlays.sheet import BODY, Sheet, page_count
from game.text.catalogue import tr, tr_n
from game.text.terms import listed
from game.ui import Action, Canvas, Colour, Key, theme
from game.ui.input.controls import OnPress
from game.ui.layout import Align, Column, Fit, Grid, Icon, Node, Panel, Row, Text
from game.ui.widgets import Button, Tile, Tip, tile_colours

Broken = tuple[Path, PackError]

_MOST_CLASHES = 4


class LevelsScene(Sheet):
    page_keys = (Action.PREV, Action.NEXT)

    def __init__(
        self,
        context: Context,
        levels: Sequence[Level],
        broken: Sequence[Broken],
        switches: Switches,
        on_pick: Callable[[Level], object],
    ) -> None:
        super().__init__(context)
        present = {level.id for level in levels if switches.has_switch(level)}
        missing = [pack for pack in dict.fromkeys(switches.on) if pack not in present]
        self._packs: list[str | Level | Broken] = [*missing, *levels, *broken]
        self._switches, self._on_pick = switches, on_pick
        self._has_switches = bool(present or missing)
        self._each = 4 if context.settings.text_scale == 100 else 3

    @property
    def pages(self) -> int:
        return page_count(self._packs, self._each)

    def default_focus(self) -> Key:
        first = self._packs[self.page * self._each]
        if isinstance(first, str):
            return ("switch", first)
        return ("level", first.id) if isinstance(first, Level) else None

    def draw_sheet(self, canvas: Canvas) -> None:
        rows = map(self._pack_row, self.on_page(self._packs, self._each))
        listing = Grid(map(Fit, rows), 1, self._each, gap=8, grow=1)
        together = Fit(self._together(), height=104) if self._has_switches else None
        Column(Text(tr("More levels"), theme.TITLE), listing, together, gap=10).draw(canvas, BODY)

    def footnote(self) -> Node:
        advice = tr("“{command}” with a pack’s folder lists all of its faults.", command="starhawker check")
        broken = any(isinstance(one, tuple) and not isinstance(one[1], SpareZipError) for one in self._packs)
        return Text(advice if broken else "", theme.SMALL, theme.MIST)

    def _pack_row(self, pack: str | Level | Broken) -> Node:
        if isinstance(pack, tuple):
            return _broken_row(*pack)
        if isinstance(pack, str):
            advice = tr("Put it back in the levels folder or mend it, or else switch it off.")
            row = _notice(
                "crack", theme.CORAL, tr("The pack “{pack}” is missing or broken", pack=pack), advice
            )
            return self._with_switch(row, pack)
        row = _level_row(pack, partial(self._pick, pack))
        return self._with_switch(row, pack.id) if self._switches.has_switch(pack) else row

    def _with_switch(self, row: Node, pack: str) -> Node:
        # Not a ToggleRow, which would take the left key that leads back to the level.
        on = pack in self._switches.on
        heading, _, quiet = tile_colours(on)
        colour = heading if on else quiet
        words = Text(tr("On") if on else tr("Off"), theme.BUTTON, colour)
        face = Row(Icon("tick" if on else "plus", 24, colour), words, gap=8, justify="centre")
        switch = Tile(("switch", pack), face, partial(self._switches.switch, pack, not on), on, width=150)
        return Row(Fit(row, grow=1), switch, gap=8)

    def _together(self) -> Node:
        level, missing, clashes = self._switches.lineup
        if clashes:
            heading = tr_n("{n} clash: switch a pack off", "{n} clashes: switch a pack off", len(clashes))
            tip = "\n".join((heading, *map(str, clashes[:_MOST_CLASHES])))
            return Tip("clashes", _notice("swords", theme.CORAL, heading, str(clashes[0])), tip)
        if missing or not set(self._switches.on) >= {pack.id for pack in level.heads}:
            advice = tr("Pick a level to play it alone, or switch several on to play them together.")
            return Text(advice, theme.FLAVOUR, theme.MIST, "centre")
        names = listed(pack.manifest.name for pack in level.heads)
        words = Column(
            Text(tr("Switched on"), theme.LABEL, theme.BRASS),
            Text(names, theme.STRONG),
            justify="centre",
            grow=1,
        )
        play = Button("together", tr("New voyage"), partial(self._pick, level), min_width=200)
        return Panel(Row(words, Align(play), gap=16), (18, 6), None, theme.BRASS, radius=10)

    def _pick(self, level: Level) -> None:
        self.context.stack.pop()
        self._on_pick(level)


def _row(icon: str, colour: Colour, *lines: Node) -> Node:
    return Row(Icon(icon, 32, colour), Column(*lines, gap=2, justify="centre", grow=1), gap=14)


def _notice(icon: str, colour: Colour, heading: str, detail: str) -> Node:
    lines = Text(heading, theme.STRONG, colour), Text(detail, theme.SMALL)
    return Panel(_row(icon, colour, *lines), (14, 6), None, colour, radius=10)


def _level_row(level: Level, on_pick: OnPress) -> Node:
    heading, text, quiet = tile_colours()
    sizes = (
        tr_n("{n} sector", "{n} sectors", len(level.manifest.sectors)),
        tr_n("{n} captain", "{n} captains", len(level.roster)),
    )
    name = Text(level.manifest.name, theme.BUTTON, heading, grow=1)
    facts = " · ".join(filter(None, (level.manifest.credit, listed(sizes))))
    title = Row(name, Text(facts, theme.SMALL, quiet, "right"), gap=16)
    return Tile(
        ("level", level.id), _row("flag", heading, title, Text(level.manifest.text, colour=text)), on_pick
    )


def _broken_row(path: Path, error: PackError) -> Node:
    if isinstance(error, SpareZipError):
        detail = tr(
            "The folder “{folder}” has a pack with the same id, and is played instead. "
            "To play the zip, move the folder out of the levels folder.",
            folder=error.folder.name,
        )
        return _notice("question", theme.MIST, tr("{pack} is not in use", pack=path.name), detail)
    heading = tr_n(
        "{pack} cannot be played: {n} fault",
        "{pack} cannot be played: {n} faults",
        len(error.faults),
        pack=path.name,
    )
    return _notice("crack", theme.CORAL, heading, str(error.faults[0]))
