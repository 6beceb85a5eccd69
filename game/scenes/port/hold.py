"""The hold in port, drawn out into a row so that each stack has room for its price."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from game.scenes.parts import hud
from game.scenes.port.docked import DockedScene
from game.scenes.port.places import BIGGER_HOLD, HOLD
from game.scenes.port.prices import all_button, describe_quote, draw_coins
from game.scenes.table.hold import describe
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.ui import Canvas, Rect, theme, widgets
from game.ui.input.controls import FINGER
from game.voyage.commands import Command, Purchase, Sell, Service
from game.voyage.economy import market
from game.voyage.map import sales
from game.voyage.map.planner import Route
from game.voyage.rehearsal import repeats
from game.voyage.view import CRATES_PER_EXTENSION, View

_WIDEST, _NARROWEST, _HEIGHT = 61, 4, 47


class Stack(NamedTuple):
    good: str
    places: range
    price: int
    gain: int
    most: int
    """The crates that this port would take."""
    tip: str


def crate_boxes(view: View, by_finger: bool) -> list[Rect]:
    places = max(view.capacity, len(view.ship.hold) + view.sealed_crates)
    steps = [min(_WIDEST, HOLD.w / places)] * places
    goods = len(view.cargo)
    if by_finger and steps[0] < FINGER and 0 < goods < places:
        # The first crate of each good keeps a finger's width, and the other places make way.
        first = min(FINGER, (HOLD.w - _NARROWEST * (places - goods)) / goods)
        steps = [(HOLD.w - first * goods) / (places - goods)] * places
        for place in list(accumulate(view.cargo.values(), initial=0))[:-1]:
            steps[place] = first
    lefts = accumulate(steps, initial=HOLD.x)
    return [Rect(left, HOLD.y, step - 3, _HEIGHT) for left, step in zip(lefts, steps, strict=False)]


def stacks(view: View, route: Route) -> list[Stack]:
    found, first = [], 0
    for good, crates in view.cargo.items():
        price, paid = market.bid(view, good), market.average_paid(view, good)
        markets = [route.port] if route.way else []
        markets += [port for port, _, _ in sales.markets(view, good)[:1] if port != route.port]
        lines = (
            describe(view, good),
            tr("Burns for your {role}.", role=term(view.level.goods[good].burns_for)),
            tr("Sell a crate for {price}. You paid {paid}.", price=price, paid=paid),
            *(
                describe_quote(view.level.ports[p].name, sales.quote_on_arrival(view, p, good))
                for p in markets
            ),
        )
        places, first = range(first, first + crates), first + crates
        found.append(Stack(good, places, price, price - paid, repeats(view, Sell(good)), "\n".join(lines)))
    return found


def draw_hold(
    scene: DockedScene,
    canvas: Canvas,
    aboard: list[Stack],
    awaited: Collection[int],
    repeat: Callable[[Command, int], object],
) -> None:
    """`awaited` are the places whose crates are still in the air."""
    view, boxes = scene.view, crate_boxes(scene.view, canvas.inputs.by_finger)
    loaded, sealed = len(view.ship.hold), view.sealed_crates
    for place, box in enumerate(boxes):
        widgets.crate(canvas, box, *((theme.SAND, "lock") if loaded <= place < loaded + sealed else ()))
    if sealed:
        tip = tr("Sealed crates\nCarried under contract. They lend no dice and cannot be sold.")
        canvas.explain("sealed", boxes[loaded].union(boxes[loaded + sealed - 1]), tip)
    for stack in aboard:
        sell, good, needed = Sell(stack.good), view.level.goods[stack.good], view.promised[stack.good]
        whole = boxes[stack.places[0]].union(boxes[stack.places[-1]])
        tag = Rect(whole.x, whole.bottom + 3, whole.w, 25)
        press, options = scene.does(sell, stack.tip)
        options["sound"] = None
        look = canvas.control(sell, whole, press, 8, **options)
        for nth, place in enumerate(stack.places):
            if place not in awaited:
                box = boxes[place].move(0, -4 * (look.lit and look.enabled and place == stack.places[-1]))
                canvas.box(box, theme.rgb(good.colour), radius=8)
                canvas.icon(good.art, box.center, min(box.size) * 0.7, theme.INK)
                if nth < needed:
                    hud.flag_crate(canvas, box)
        by_finger = canvas.inputs.by_finger
        if stack.most > 1 and (whole.w > 2 * FINGER or not by_finger):
            wide, rise = (FINGER, 20) if by_finger else (33, 0)
            tag.w -= wide + 1
            tip = tr_n("Sell {n} crate.", "Sell all {n} crates. Each fetches a little less.", stack.most)
            every = Rect(tag.right + 1, tag.y - rise, wide, tag.h + rise)
            all_button(canvas, ("all", sell), every, stack.most, partial(repeat, sell, stack.most), tip)
        options["focusable"] = False
        canvas.control(("price", sell), tag, press, 6, **options)
        _draw_price(canvas, tag, stack, look.enabled)


def _draw_price(canvas: Canvas, tag: Rect, stack: Stack, enabled: bool) -> None:
    """A sale at a gain stands on a bright tag."""
    gains, words = stack.gain > 0 and enabled, tr("Sell {price}", price=stack.price)
    ink = theme.INK if gains else theme.MIST
    if gains:
        canvas.box(tag, theme.TEAL, radius=6)
    if tag.w > 56 and canvas.fits(words, theme.LABEL, tag):
        canvas.text(words, tag, theme.LABEL, ink, "centre")
    elif tag.w > 44:
        draw_coins(canvas, tag, str(stack.price), ink, 18)
    else:
        canvas.text(
            str(stack.price), tag.inflate(canvas.grown(3, -3), 0), theme.NUMBER.sized(17), ink, "centre"
        )


def draw_extension(scene: DockedScene, canvas: Canvas, price: int) -> None:
    view, command = scene.view, Purchase(Service.HOLD)
    tip = tr(
        "A bigger hold\nRoom for {more} crates, up from {now}.",
        more=view.capacity + CRATES_PER_EXTENSION,
        now=view.capacity,
    )
    press, options = scene.does(command, tip)
    box = BIGGER_HOLD.move(crate_boxes(view, canvas.inputs.by_finger)[-1].right + 6 - BIGGER_HOLD.x, 0)
    ink, *_ = widgets.tile(canvas, command, box, press, **options)
    canvas.icon("crate", (box.centerx - 7, box.y + 25), 24, theme.MIST)
    canvas.icon("plus", (box.centerx + 13, box.y + 25), 14, ink)
    draw_coins(canvas, Rect(box.x + 2, box.bottom - 29, box.w - 4, 25), str(price), ink, 18)
