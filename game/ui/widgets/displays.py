"""Widgets that only show something."""

from pathlib import Path
from typing import Literal

from game.text.numbers import per_cent
from game.ui import theme
from game.ui.layout import HEIGHT, Box, Point, Rect, around, columns, inset
from game.ui.render.painter import Painter
from game.ui.theme import Colour, Style


def card(canvas: Painter, box: Box) -> None:
    """Cream, with a shadow. Write on it in ink, slate and the dark colours."""
    canvas.box(box, theme.CREAM, radius=14, shadow=True)


def panel(canvas: Painter, box: Box) -> None:
    canvas.box(box, theme.INK, theme.SLATE, radius=14, alpha=238)


def hud_bar(canvas: Painter, edge: Literal["top", "bottom"], height: float) -> Rect:
    """A bar along the layout's top or bottom, filled out to the window's edges. Returns its layout part."""
    window = canvas.bounds.inflate(40, 40)
    rule = height if edge == "top" else HEIGHT - height
    top, bottom = (window.top, rule) if edge == "top" else (rule, window.bottom)
    canvas.box((window.x, top, window.w, bottom - top), theme.INK, radius=0, alpha=238)
    canvas.box((window.x, rule - 1, window.w, 2), theme.SLATE, radius=0)
    return Rect(0, 0 if edge == "top" else rule, 2 * window.centerx, height)


def pill(canvas: Painter, centre: Point, text: str) -> None:
    """A label, as wide as its words need."""
    words = canvas.measure(text, theme.SMALL_STRONG)[0]
    box = around(centre, 24 + words, 30)
    canvas.box(box, theme.INK, theme.SLATE, radius=15)
    canvas.text(text, (box.x + 12, box.y, words + 1, box.h), theme.SMALL_STRONG, theme.CREAM)


def figure(canvas: Painter, box: Box, icon: str | Path, text: str, style: Style = theme.NUMBER) -> Rect:
    """An icon and then words, such as "46 coins". Returns the part that they fill."""
    x, y, width, height = box
    size = min(height, 24)
    canvas.icon(icon, (x + size / 2, y + height / 2), size, theme.BRASS)
    words = canvas.text(text, (x + size + 8, y, width - size - 8, height), style, theme.CREAM)
    return Rect(x, y, words.right - x, height)


def pips(
    canvas: Painter,
    box: Box,
    filled: int,
    total: int,
    colour: Colour = theme.TEAL,
    empty: Colour | None = None,
) -> None:
    """Health or days. Spent pips are hollow unless given an `empty` colour."""
    for index, cell in enumerate(columns(box, total, min(4, box[2] / max(total, 1) / 4))):
        fill = colour if index < filled else empty
        canvas.box(cell, fill, None if fill else theme.SLATE, radius=4)


def percent(chance: float) -> str:
    """Never rounds a possibility to 0% or a risk to 100%."""
    if 0 < chance < 0.01:
        return per_cent("<1")
    return per_cent(">99" if 0.99 < chance < 1 else round(float(chance) * 100))


def crate(canvas: Painter, box: Box, colour: Colour | None = None, icon: str | Path | None = None) -> None:
    """A good's tile or, with no colour, an empty place in the hold."""
    square = Rect(box)
    canvas.box(square, colour, None if colour else theme.SLATE, radius=square.h / 5.5)
    if icon:
        canvas.icon(icon, square.center, square.h * 0.62, theme.INK if colour else theme.MIST)


def bubble(
    canvas: Painter,
    centre: Point,
    text: str,
    width: float = 420,
    toward: Point | None = None,
    style: Style = theme.FLAVOUR,
    fill: Colour = theme.CREAM,
) -> Rect:
    """Speech, at most `width` wide, with a tail that points `toward` the speaker. Returns its box."""
    wide, tall = canvas.measure(text, style, width - 40)
    box = around(centre, wide + 40, tall + 16)
    if toward:
        core = inset(box, 28, 0)
        x, y = min(max(toward[0], core.left), core.right), box.centery
        if box.top <= toward[1] <= box.bottom:
            tip = box.left - 14 if toward[0] < x else box.right + 14
            canvas.polygon([(x, y - 15), (x, y + 15), (tip, y)], fill)
        else:
            base, tip = (box.top + 2, box.top - 12) if toward[1] < y else (box.bottom - 2, box.bottom + 12)
            canvas.polygon([(x - 10, base), (x + 10, base), (min(max(toward[0], x - 12), x + 12), tip)], fill)
    canvas.box(box, fill, radius=19)
    with canvas.above():
        canvas.text(text, around(centre, width - 40, tall + 2), style, theme.INK, "centre")
    return box
