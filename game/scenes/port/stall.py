"""The quay: the port's picture, and the goods that it sells, each as its die."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.places import Good
from game.effects.table import PoolDie, Source
from game.scenes.map.postcard import draw_postcard
from game.scenes.parts import hud
from game.scenes.port.docked import DockedScene
from game.scenes.port.places import QUAY
from game.scenes.port.prices import all_button, describe_quote, price_button
from game.scenes.table.looks import describe_good, draw_die, draw_strip, look_of, rule_icon
from game.text.catalogue import tr, tr_n
from game.text.terms import listed, signed, term
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.motion import pulse
from game.voyage.commands import Buy, Command
from game.voyage.dice import cargo
from game.voyage.economy import market
from game.voyage.map import planner, sales
from game.voyage.map.planner import Route
from game.voyage.rehearsal import repeats
from game.voyage.view import View

_ROW_HEIGHT, _NAME_HEIGHT = 92, 46
_TALLEST_PICTURE = 300


class Ware(NamedTuple):
    good: Good
    box: Rect
    die: PoolDie
    price: int
    most: int
    """The crates that could be bought now."""
    gain: int | None
    """At the destination, if there is one."""
    lends: list[Path]
    """The icons of the hazards on the way in which it does."""
    tip: str

    @property
    def die_centre(self) -> Point:
        return self.box.x + 41, self.box.centery - 2


def wares(view: View, route: Route) -> list[Ware]:
    # A saved chart may name a good twice.
    makes = tuple(dict.fromkeys(view.chart.stops[view.port].makes))
    top = QUAY.bottom - 4 - _ROW_HEIGHT * len(makes)
    boxes = (
        Rect(QUAY.x + 9, top + _ROW_HEIGHT * row, QUAY.w - 18, _ROW_HEIGHT - 6) for row in range(len(makes))
    )
    return [_ware(view, good, route, box) for good, box in zip(makes, boxes, strict=True)]


def _ware(view: View, good: str, route: Route, box: Rect) -> Ware:
    level, entry, die = view.level, view.level.goods[good], cargo.die_of(view, good)
    hazards = [level.hazards[hazard] for hazard in planner.lends_on(view, good, route)]
    stock, short = market.stock(view, good), view.promised[good] - view.cargo[good]
    markets = [route.port] if route.way else []
    markets += [port for port, _, _ in sales.markets(view, good)[:1] if port != route.port]
    lines = (
        entry.name,
        entry.text,
        *describe_good(level, good, die),
        tr("Lends its die on the way: {hazards}.", hazards=listed(h.name for h in hazards))
        if hazards
        else "",
        tr("Burns for your {role}.", role=term(entry.burns_for)),
        *(describe_quote(level.ports[p].name, sales.quote_on_arrival(view, p, good)) for p in markets),
        tr_n("A contract needs {n} more crate.", "A contract needs {n} more crates.", short)
        if short > 0
        else "",
        tr_n("{n} crate in stock.", "{n} crates in stock.", stock) if stock else "",
    )
    return Ware(
        entry,
        box,
        PoolDie(Source.CARGO, die, good),
        market.ask(view, good),
        repeats(view, Buy(good)),
        sales.gain_on_buying(view, good, route.port) if route.way else None,
        [hazard.art for hazard in hazards],
        "\n".join(filter(None, lines)),
    )


def draw_quay(canvas: Canvas, view: View, on_sale: list[Ware]) -> None:
    """The part that stands still."""
    port, floor = view.level.ports[view.port], on_sale[0].box.y if on_sale else QUAY.bottom
    picture = Rect(
        QUAY.x + 10, QUAY.y + 10, QUAY.w - 20, min(_TALLEST_PICTURE, floor - _NAME_HEIGHT - QUAY.y - 10)
    )
    widgets.card(canvas, QUAY)
    draw_postcard(canvas, view, port, picture)
    name = Rect(picture.x + 4, picture.bottom + 2, picture.w - 8, _NAME_HEIGHT - 4)
    canvas.text(port.name, name, theme.TITLE.sized(32), theme.INK)
    canvas.explain("quay", name, f"{port.text}\n{port.motto}")
    motto = Rect(name.x, name.bottom, name.w, floor - name.bottom - 6)
    if motto.h > 44 and canvas.fits(port.motto, theme.FLAVOUR, motto):
        canvas.text(port.motto, motto, theme.FLAVOUR, theme.SLATE, valign="top")
    for ware in on_sale:
        _draw_ware(canvas, view, ware)


def _draw_ware(canvas: Canvas, view: View, ware: Ware) -> None:
    box, rule = ware.box, rule_icon(view.level, ware.good.id)
    canvas.box(box, theme.SAND, radius=12)
    canvas.control(("ware", ware.good.id), (*box.topleft, 256, box.h), None, tip=ware.tip, focusable=False)
    lends = ware.lends[: 2 if rule else 3]
    name = box.x + 84, box.y + 8, 170 - 24 * (len(lends) + bool(rule)), 32
    written = canvas.text(ware.good.name, name, theme.BUTTON, theme.INK)
    if rule:
        canvas.icon(rule, (written.right + 13, written.centery), 18, theme.SLATE)
    for place, icon in enumerate(lends):
        centre = box.x + 242 - 24 * place, box.y + 24
        canvas.circle(centre, 11.5, theme.DARK_TEAL)
        canvas.icon(icon, centre, 16, theme.CREAM)
    draw_strip(canvas, view.level, ware.die, (box.x + 84, box.y + 47, 170, 28))
    if ware.gain is not None:
        ink = theme.DARK_TEAL if ware.gain > 0 else theme.DARK_CORAL if ware.gain else theme.SLATE
        gain = box.right - 104, box.y + 51, 56, 30
        canvas.text(signed(ware.gain), gain, theme.NUMBER.sized(23), ink, "centre")
    else:  # With only the lord ahead, a crate is bought to be burnt.
        canvas.icon("flame", (box.right - 90, box.y + 67), 20, theme.DARK_CORAL)
        canvas.icon(ware.good.burns_for.value, (box.right - 66, box.y + 67), 24, theme.INK)


def draw_wares(
    scene: DockedScene, canvas: Canvas, on_sale: list[Ware], repeat: Callable[[Command, int], object]
) -> None:
    """The dice, which hop when they are looked at, and the buttons."""
    looked_at = canvas.controls.spotlight(canvas.inputs.device)
    for place, ware in enumerate(on_sale):
        box, buy, (x, y) = ware.box, Buy(ware.good.id), ware.die_centre
        canvas.keep_clear(box)
        lift = scene.glide(("ware", buy), float(looked_at in (buy, ("all", buy), ("ware", buy.good))), 0.15)
        bob = 2 * pulse((canvas.ambient() / 3 + place / 3) % 1)
        dim = 0 if market.stock(scene.view, buy.good) else 0.6
        draw_die(canvas, look_of(scene.view.level, ware.die), (x, y - 6 * lift - bob), 33, dim)
        if scene.view.promised[buy.good] > scene.view.cargo[buy.good]:
            hud.flag_crate(canvas, Rect(box.x, box.y + 8, 76, 60))
        press, options = scene.does(buy, ware.tip)
        options["sound"] = None
        price, every = Rect(box.right - 104, box.y + 7, 97, 42), Rect(box.right - 47, box.y + 53, 40, 27)
        if by_finger := canvas.inputs.by_finger:  # One above the other, they would be too low.
            price, every = Rect(box.right - 110, price.y, 66, 42), Rect(box.right - 40, price.y, 36, 72)
        price_button(canvas, buy, price, ware.price, press, size=21 if by_finger else 26, **options)
        if ware.most > 1:
            tip = tr_n("Buy {n} crate.", "Buy all {n} crates. Each costs a little more.", ware.most)
            all_button(canvas, ("all", buy), every, ware.most, partial(repeat, buy, ware.most), tip)
