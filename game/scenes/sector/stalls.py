"""The market's table: a row for each good, with what it costs, fetches and is good for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.content.happenings import Hazard
from game.content.places import Good
from game.effects.wording import counted, signed
from game.scenes.sector import outlook
from game.scenes.sector.docked import DockedScene
from game.ui import Canvas, Colour, Point, Rect, theme, widgets
from game.voyage import market
from game.voyage.commands import Buy, Command, Sell
from game.voyage.market import Quote
from game.voyage.view import View

ROW_HEIGHT = 49

# The columns' left edges, from the row's.
_BUY, _ABOARD, _SELL, _ELSEWHERE = 170, 402, 484, 686
_MOST_HAZARDS = 4
_OTHER_PORTS = 3


@dataclass(frozen=True)
class Stall:
    good: Good
    ask: int | None
    """None where the good is not made."""
    stock: int
    bid: int
    wanted: bool
    aboard: int
    paid: int
    hazards: list[Hazard]
    """Those on the lanes from here that it usually lends a die to."""
    best_port: str
    best: Quote
    days: int
    elsewhere_tip: str

    @property
    def margin(self) -> int:
        """On a crate bought here and sold at the best port."""
        return self.best.price - self.ask if self.ask and self.stock else 0


def stall(view: View, good: str, days: dict[str, int]) -> Stall:
    level, stop = view.level, view.chart.stops[view.port]
    quotes = {port: market.quote(view, port, good) for port in days if port != view.port}
    ports = sorted(quotes, key=lambda port: (-quotes[port].price, days[port]))[:_OTHER_PORTS]
    lines = [
        f"{level.ports[port].name}, {counted(days[port], 'day')}: "
        f"{outlook.price_words(quotes[port])} ({outlook.age_words(quotes[port])})"
        for port in ports
    ]
    nearby = dict.fromkeys(h for lane in view.chart.lanes_from(view.port).values() for h in lane.hazards)
    return Stall(
        good=level.goods[good],
        ask=market.ask(view, good) if good in stop.makes else None,
        stock=market.stock(view, good),
        bid=market.bid(view, good),
        wanted=good in stop.wants,
        aboard=view.cargo[good],
        paid=market.average_paid(view, good),
        hazards=[level.hazards[hazard] for hazard in nearby if good in outlook.lenders(level, hazard)],
        best_port=level.ports[ports[0]].name,
        best=quotes[ports[0]],
        days=days[ports[0]],
        elsewhere_tip="\n".join(("The best prices elsewhere", *lines)),
    )


def crate_centre(row: Rect) -> Point:
    return row.x + 24, row.centery


def draw_headings(canvas: Canvas, box: Rect) -> None:
    for text, left in (("Buy", _BUY), ("Aboard", _ABOARD), ("Sell", _SELL), ("Best elsewhere", _ELSEWHERE)):
        canvas.text(
            text, (box.x + left, box.y, 180 if left == _ELSEWHERE else 76, box.h), theme.LABEL, theme.MIST
        )


def draw_stall(canvas: Canvas, row: Rect, stall: Stall, tipped: bool) -> None:
    canvas.box(row, theme.NIGHT, theme.TEAL if tipped else None, radius=9)
    _name(canvas, row, stall)
    if stall.ask is not None:
        left = f"{stall.stock} left" if stall.stock else "Sold out"
        canvas.text(left, (row.x + _BUY + 154, row.y, 72, row.h), theme.SMALL, theme.MIST)
    elif stall.wanted:
        canvas.text("Wanted here", (row.x + _BUY, row.y, 200, row.h), theme.SMALL_FLAVOUR, theme.BRASS)
    if stall.aboard:
        paid, gain = f"paid {stall.paid}" if stall.paid else "free", stall.bid - stall.paid
        _two_lines(canvas, row.move(_ABOARD, 0), 78, f"×{stall.aboard}", paid)
        box = Rect(row.x + _SELL + 152, row.y, 46, row.h)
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
        tip = f"One crate for {stall.ask}, of {stall.stock} in stock. Each raises the price."
        _buttons(scene, canvas, row.move(_BUY, 0), Buy(good), f"Buy {stall.ask}", tip, repeat)
    if stall.aboard:
        _buttons(
            scene, canvas, row.move(_SELL, 0), Sell(good), f"Sell {stall.bid}", _selling_tip(stall), repeat
        )


def _selling_tip(stall: Stall) -> str:
    gain = signed(stall.bid - stall.paid)
    return f"One crate for {stall.bid}, {gain} on the {stall.paid} that you paid. Each lowers the price."


def _colour(gain: int) -> Colour:
    return theme.TEAL if gain > 0 else theme.CORAL if gain else theme.MIST


def _two_lines(canvas: Canvas, at: Rect, width: float, first: str, second: str) -> Rect:
    canvas.text(second, (at.x, at.y + 23, width, 20), theme.SMALL, theme.MIST)
    return canvas.text(first, (at.x, at.y + 2, width, 22), theme.STRONG)


def _name(canvas: Canvas, row: Rect, stall: Stall) -> None:
    good, left = stall.good, row.x + 50
    widgets.crate(canvas, (row.x + 5, row.centery - 19, 38, 38), theme.rgb(good.colour), good.art)
    canvas.text(good.name, (left, row.y + 2, _BUY - 54, 22 if stall.hazards else row.h - 4), theme.STRONG)
    if stall.hazards:
        canvas.icon("d6", (left + 8, row.y + 34), 16, theme.BRASS)
    for place, hazard in enumerate(stall.hazards[:_MOST_HAZARDS]):
        canvas.icon(hazard.art, (left + 32 + 21 * place, row.y + 34), 17, theme.MIST)
    hazards = outlook.listed([hazard.name.lower() for hazard in stall.hazards])
    use = (
        f"Usually lends a d6 against {hazards}, on the lanes from here."
        if hazards
        else "Little use on the lanes from here."
    )
    tip = f"{good.name}\n{use} Burns for a {good.burns_for.title()} die."
    canvas.explain(("good", good.id), (row.x, row.y, _BUY - 6, row.h), tip)


def _buttons(
    scene: DockedScene,
    canvas: Canvas,
    at: Rect,
    command: Buy | Sell,
    label: str,
    tip: str,
    repeat: Callable[[Command], object],
) -> None:
    send, options = scene.does(command, tip)
    options["sound"] = None
    widgets.button(canvas, command, (at.x, at.y + 4, 94, at.h - 8), label, send, **options)
    every = (
        "Buy as many as coins, stock and room allow."
        if isinstance(command, Buy)
        else "Sell all that the port will take."
    )
    options |= {"command": None, "tip": scene.refusal(command) or every}
    box = at.x + 99, at.y + 4, 47, at.h - 8
    widgets.button(canvas, ("all", command), box, "All", partial(repeat, command), "quiet", **options)


def _elsewhere(canvas: Canvas, row: Rect, stall: Stall) -> None:
    box = Rect(row.x + _ELSEWHERE, row.y, row.w - _ELSEWHERE - 4, row.h)
    where = f"{stall.best_port} · {counted(stall.days, 'day')}"
    price = _two_lines(canvas, box, box.w, outlook.price_words(stall.best).capitalize(), where)
    cost = stall.paid if stall.ask is None else stall.ask
    gain = stall.best.price - cost
    canvas.text(signed(gain), (price.right + 10, row.y + 2, 60, 22), theme.STRONG, _colour(gain))
    basis = "what you paid" if stall.ask is None else "the price here"
    canvas.explain(
        ("elsewhere", stall.good.id), box, f"{stall.elsewhere_tip}\nThe best is {signed(gain)} on {basis}."
    )
