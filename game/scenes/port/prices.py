"""Prices as things to press, and as words."""

from pathlib import Path
from typing import Unpack

from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Colour, Key, Rect, theme
from game.ui.input.controls import OnPress, Options
from game.ui.layout import inset
from game.voyage.economy.market import Quote


def draw_coins(canvas: Canvas, box: Rect, figure: str, colour: Colour, size: int = 21) -> None:
    """A coin and a figure, centred together."""
    style, coin = theme.NUMBER.sized(size), min(size - 2, box.w / 4)
    wide = canvas.measure(figure, style, box.w - coin - 3, box.h)[0] + 1
    left = box.centerx - (wide + coin + 3) / 2
    canvas.icon("coin", (left + coin / 2, box.centery), coin, colour)
    canvas.text(figure, (left + coin + 3, box.y, box.right - left - coin - 3, box.h), style, colour)


def price_button(
    canvas: Canvas,
    key: Key,
    box: Rect,
    price: int,
    on_press: OnPress,
    icon: str | Path | None = None,
    size: int = 19,
    **options: Unpack[Options],
) -> None:
    look = canvas.control(key, box, on_press, 8, **options)
    lit = look.lit and look.enabled and not look.pressed
    edge = theme.CREAM if lit else theme.DARK_BRASS if look.enabled else theme.INK
    canvas.box(box, theme.SLATE if lit else theme.NIGHT if look.enabled else theme.INK, edge, radius=8)
    if not look.enabled:
        canvas.dashed(box, theme.MIST, 8)
    room = inset(box, 3, 1)
    if icon:
        canvas.icon(icon, (room.x + 12, room.centery), 19, theme.CREAM if look.enabled else theme.MIST)
        room = Rect(room.x + 22, room.y, room.w - 22, room.h)
    draw_coins(canvas, room, str(price), theme.BRASS if look.enabled else theme.MIST, size)


def all_button(canvas: Canvas, key: Key, box: Rect, crates: int, on_press: OnPress, tip: str) -> None:
    """Trades this many crates at one press."""
    look = canvas.control(key, box, on_press, 6, tip=tip, sound=None)
    canvas.box(box, theme.SLATE if look.lit else theme.NIGHT, theme.SLATE, radius=6, line=1)
    canvas.text(f"×{crates}", box, theme.NUMBER.sized(17), theme.CREAM, "centre")


def describe_quote(port: str, quote: Quote) -> str:
    if quote.age is None:
        return tr("{port} should pay about {price}.", port=port, price=quote.price)
    if not quote.age:
        return tr("{port} pays {price} today.", port=port, price=quote.price)
    return tr_n(
        "{port} paid {price}, {n} day ago.",
        "{port} paid {price}, {n} days ago.",
        quote.age,
        port=port,
        price=quote.price,
    )
