"""The market's table: a row for each good, with what it costs, fetches and is good for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.content.happenings import Hazard
from game.content.places import Good
from game.scenes.parts import hud, port_words
from game.scenes.parts.plurals import counted
from game.scenes.port.docked import DockedScene
from game.text.terms import signed
from game.ui import Canvas, Colour, Point, Rect, theme, widgets
from game.voyage.commands import Buy, Command, Sell
from game.voyage.economy import market
from game.voyage.economy.market import Quote
from game.voyage.map import sales
from game.voyage.view import View

ROW_HEIGHT = 49

# The columns' left edges, from the row's.
_BUY, _ABOARD, _SELL, _ELSEWHERE = 170, 402, 474, 686
_PRICE_WIDTH, _BUTTONS_WIDTH = 112, 166
_MOST_HAZARDS = 4
_OTHER_PORTS = 3


class Outlet(NamedTuple):
    port: str
    days: int
    quote: Quote


@dataclass(frozen=True)
class Stall:
    good: Good
    ask: int | None
    """None where the good is not made."""
    stock: int
    bid: int
    wanted: bool
    aboard: int
    needed: int
    """For contracts."""
    paid: int
    hazards: list[Hazard]
    """Those on the lanes from here that it usually lends a die to."""
    best: Outlet | None
    """None when there is no time for another port."""
    elsewhere_tip: str

    @property
    def margin(self) -> int:
        """On a crate bought here and sold at the best port."""
        return self.best.quote.price - self.ask if self.best and self.ask and self.stock else 0


def stall(view: View, good: str) -> Stall:
    level, stop = view.level, view.chart.stops[view.port]
    outlets = [
        Outlet(level.ports[port].name, days, quote)
        for port, days, quote in sales.markets(view, good)[:_OTHER_PORTS]
    ]
    lines = [
        f"{port}, {counted(days, 'day')}: {port_words.price_words(quote)} ({port_words.age_words(quote)})"
        for port, days, quote in outlets
    ]
    nearby = dict.fromkeys(h for lane in view.chart.lanes_from(view.port).values() for h in lane.hazards)
    return Stall(
        good=level.goods[good],
        ask=market.ask(view, good) if good in stop.makes else None,
        stock=market.stock(view, good),
        bid=market.bid(view, good),
        wanted=good in stop.wants,
        aboard=view.cargo[good],
        needed=hud.promised(view)[good],
        paid=market.average_paid(view, good),
        hazards=[level.hazards[hazard] for hazard in nearby if good in level.handy_goods[hazard]],
        best=outlets[0] if outlets else None,
        elsewhere_tip="\n".join(("The best prices that you have time for", *lines)),
    )


def crate_centre(row: Rect) -> Point:
    return row.x + 24, row.centery


def draw_headings(canvas: Canvas, box: Rect) -> None:
    for text, left in (("Buy", _BUY), ("Aboard", _ABOARD), ("Sell", _SELL), ("Best elsewhere", _ELSEWHERE)):
        canvas.text(
            text, (box.x + left, box.y, 180 if left == _ELSEWHERE else 70, box.h), theme.LABEL, theme.MIST
        )


def draw_stall(canvas: Canvas, row: Rect, stall: Stall, tipped: bool) -> None:
    canvas.box(row, theme.NIGHT, theme.TEAL if tipped else None, radius=9)
    _name(canvas, row, stall)
    if stall.ask is not None:
        left = f"{stall.stock} left" if stall.stock else "Sold out"
        canvas.text(left, (row.x + _BUY + _BUTTONS_WIDTH, row.y, 64, row.h), theme.SMALL, theme.MIST)
    elif stall.wanted:
        canvas.text("Wanted here", (row.x + _BUY, row.y, 200, row.h), theme.SMALL_FLAVOUR, theme.BRASS)
    if stall.needed:
        _two_lines(canvas, row.move(_ABOARD, 0), 70, f"×{stall.aboard}", f"need {stall.needed}", theme.BRASS)
    elif stall.aboard:
        paid = f"paid {stall.paid}" if stall.paid else "free"
        _two_lines(canvas, row.move(_ABOARD, 0), 70, f"×{stall.aboard}", paid)
    if stall.aboard:
        gain, box = stall.bid - stall.paid, Rect(row.x + _SELL + _BUTTONS_WIDTH, row.y, 44, row.h)
        canvas.text(signed(gain), box, theme.STRONG, _colour(gain))
        canvas.control(("gain", stall.good.id), box, None, tip=_selling_tip(stall), focusable=False)
    else:
        canvas.text(f"Pays {stall.bid}", (row.x + _SELL, row.y, 140, row.h), theme.SMALL, theme.MIST)
    if stall.aboard or stall.ask is not None:
        _elsewhere(canvas, row, stall)


def draw_buttons(
    scene: DockedScene, canvas: Canvas, row: Rect, stall: Stall, repeat: Callable[[Command], object]
) -> None:
    good = stall.good.id
    if stall.ask is not None:
        tip = f"One crate for {counted(stall.ask, 'coin')}, of {stall.stock} in stock. Each raises the price."
        _buttons(scene, canvas, row.move(_BUY, 0), Buy(good), stall.ask, tip, repeat)
    if stall.aboard:
        _buttons(scene, canvas, row.move(_SELL, 0), Sell(good), stall.bid, _selling_tip(stall), repeat)


def _selling_tip(stall: Stall) -> str:
    gain = signed(stall.bid - stall.paid)
    tip = f"One crate for {stall.bid}, {gain} on the {stall.paid} that you paid. Each lowers the price."
    return f"{tip} Keep {stall.needed} for your contract." if stall.needed else tip


def _colour(gain: int) -> Colour:
    return theme.TEAL if gain > 0 else theme.CORAL if gain else theme.MIST


def _two_lines(
    canvas: Canvas, at: Rect, width: float, first: str, second: str, colour: Colour = theme.MIST
) -> Rect:
    canvas.text(second, (at.x, at.y + 23, width, 20), theme.SMALL, colour)
    return canvas.text(first, (at.x, at.y + 2, width, 22), theme.STRONG)


def _name(canvas: Canvas, row: Rect, stall: Stall) -> None:
    good, left = stall.good, row.x + 50
    crate = Rect(row.x + 5, row.centery - 19, 38, 38)
    widgets.crate(canvas, crate, theme.rgb(good.colour), good.art)
    if stall.needed:
        hud.flag_crate(canvas, crate)
    canvas.text(good.name, (left, row.y + 2, _BUY - 54, 22 if stall.hazards else row.h - 4), theme.STRONG)
    if stall.hazards:
        canvas.icon("d6", (left + 8, row.y + 34), 16, theme.BRASS)
    for place, hazard in enumerate(stall.hazards[:_MOST_HAZARDS]):
        canvas.icon(hazard.art, (left + 32 + 21 * place, row.y + 34), 17, theme.MIST)
    hazards = port_words.listed([hazard.name.lower() for hazard in stall.hazards])
    use = (
        f"Usually lends a d6 against {hazards}, on the lanes from here."
        if hazards
        else "Little use on the lanes from here."
    )
    tip = f"{good.name}\n{use} Burns for a {good.burns_for.title()} die."
    canvas.explain(("good", good.id), (row.x, row.y, _BUY - 6, row.h), tip)


def _price_tag(canvas: Canvas, face: Rect, verb: str, price: int, enabled: bool) -> None:
    """The price sits apart with its coin, so that it is not read as a number of crates."""
    words = face.x + 6, face.y + 4, 40, face.h - 8
    canvas.text(verb, words, theme.LABEL, theme.INK if enabled else theme.MIST, "centre")
    tag, colour = Rect(face.x + 49, face.centery - 13, 59, 26), theme.BRASS if enabled else theme.MIST
    canvas.box(tag, theme.INK, radius=7)
    canvas.icon("coin", (tag.x + 13, tag.centery), 17, colour)
    canvas.text(str(price), (tag.x + 23, tag.y, tag.w - 26, tag.h), theme.LABEL, colour, "centre")


def _buttons(
    scene: DockedScene,
    canvas: Canvas,
    at: Rect,
    command: Buy | Sell,
    price: int,
    tip: str,
    repeat: Callable[[Command], object],
) -> None:
    send, options = scene.does(command, tip)
    options["sound"] = None
    face = Rect(at.x, at.y + 4, _PRICE_WIDTH, at.h - 8)
    look = widgets.button(canvas, command, face, "", send, **options)
    face.move_ip(0, 0 if not look.enabled else 1 if look.pressed else -2)
    _price_tag(canvas, face, "Buy" if isinstance(command, Buy) else "Sell", price, look.enabled)
    every = (
        "Buy as many as coins, stock and room allow."
        if isinstance(command, Buy)
        else "Sell all that the port will take."
    )
    options |= {"command": None, "tip": scene.refusal(command) or every}
    box = face.right + 4, at.y + 4, 45, at.h - 8
    widgets.button(canvas, ("all", command), box, "All", partial(repeat, command), "quiet", **options)


def _elsewhere(canvas: Canvas, row: Rect, stall: Stall) -> None:
    box = Rect(row.x + _ELSEWHERE, row.y, row.w - _ELSEWHERE - 4, row.h)
    if stall.best is None:
        canvas.text("No time to go", box, theme.SMALL_FLAVOUR, theme.MIST)
        return
    port, days, quote = stall.best
    where = f"{port} · {counted(days, 'day')}"
    price = _two_lines(canvas, box, box.w, port_words.price_words(quote).capitalize(), where)
    cost = stall.paid if stall.ask is None else stall.ask
    gain = quote.price - cost
    canvas.text(signed(gain), (price.right + 10, row.y + 2, 60, 22), theme.STRONG, _colour(gain))
    basis = "what you paid" if stall.ask is None else "the price here"
    canvas.explain(
        ("elsewhere", stall.good.id), box, f"{stall.elsewhere_tip}\nThe best is {signed(gain)} on {basis}."
    )
