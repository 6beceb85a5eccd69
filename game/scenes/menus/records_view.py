"""Where the past voyages and the logbook's entries go."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.scenes.menus.logbook import LogbookEntry
from game.scenes.overlays.goods import face_strip
from game.text.catalogue import tr
from game.text.numbers import number
from game.ui import Canvas, Colour, Rect, theme
from game.ui.layout import Align, Column, Custom, Fit, Grid, Icon, Node, Panel, Picture, Row, Text
from game.ui.render.painter import Painter
from game.ui.widgets import Tile

VOYAGES_TO_A_PAGE = 7
_ACROSS, _DOWN = 6, 4
ENTRIES_TO_A_PAGE = _ACROSS * _DOWN


class VoyageRow(NamedTuple):
    """Each pair is a line with its details under it."""

    portrait: Path | None
    captain: tuple[str, str]
    fate: tuple[str, str]
    seed: tuple[str, str]
    won: bool
    score: int
    best: bool


def voyages(rows: Sequence[VoyageRow]) -> Node:
    return Grid(map(_voyage, rows), 1, VOYAGES_TO_A_PAGE, gap=6)


def _voyage(row: VoyageRow) -> Node:
    def pair(lines: tuple[str, str], grow: float, colour: Colour = theme.CREAM) -> Node:
        upper, lower = Text(lines[0], theme.STRONG, colour), Text(lines[1], theme.SMALL, theme.MIST)
        return Fit(Column(upper, lower, gap=2, justify="centre"), grow=grow)

    score = Row(
        Icon("trophy", 26, theme.BRASS) if row.best else None,
        Text(number(row.score), theme.HEADING, theme.BRASS if row.best else theme.CREAM),
        gap=8,
        justify="end",
    )
    cells = Row(
        Picture(row.portrait, width=56) if row.portrait else Node(width=56),
        pair(row.captain, 7.5),
        pair(row.fate, 7.5, theme.TEAL if row.won else theme.CORAL),
        pair(row.seed, 6),
        Fit(score, grow=3),
        gap=12,
    )
    return Panel(cells, (12, 3), theme.NIGHT, None, radius=10)


def chapter(
    entries: Mapping[str, LogbookEntry | None], chosen: str, on_pick: Callable[[str], object]
) -> Node:
    """An entry that has not been met is None."""
    tiles = (
        Tile(key, Custom(partial(_draw_art, entry)), partial(on_pick, key), key == chosen, padding=8)
        for key, entry in entries.items()
    )
    return Row(Grid(tiles, _ACROSS, _DOWN, gap=8, grow=2), Fit(_details(entries.get(chosen)), grow=1), gap=20)


def _details(entry: LogbookEntry | None) -> Node:
    name = entry.name if entry else tr("Not yet met")
    text = entry.text if entry else tr("Somewhere out there, minding its own business.")
    words = Column(
        Text(name, theme.HEADING, align="centre"),
        Text(text, theme.FLAVOUR, theme.MIST, "centre"),
        Align(face_strip(entry.die, 40)) if entry and entry.die else None,
        Text(entry.facts, align="centre") if entry else None,
        gap=12,
        grow=5,
    )
    art = Custom(partial(_draw_art, entry), height=130, grow=4)
    return Panel(Column(art, words, gap=14), (20, 16), theme.NIGHT, None, radius=12)


def _draw_art(entry: LogbookEntry | None, canvas: Canvas, box: Rect) -> None:
    if entry is None:
        canvas.icon("question", box.center, box.h * 0.4, theme.SLATE)
    elif entry.glyph:
        canvas.icon(entry.art, box.center, box.h * 0.65, entry.die.body if entry.die else theme.BRASS)
    else:
        canvas.still(box, _paint_picture, entry.art)


def _paint_picture(painter: Painter, box: Rect, art: Path) -> None:
    painter.picture(art, box)
