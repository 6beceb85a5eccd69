"""The card beside the map, which tells of the chosen port."""

import math

from game.scenes.map.course import Course
from game.scenes.map.starmap import draw_planet
from game.scenes.parts import port_words
from game.scenes.parts.plurals import counted
from game.scenes.port.quay import draw_postcard
from game.text.terms import signed
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import grid
from game.voyage.map import sales
from game.voyage.phases.arrival import docking_fee
from game.voyage.phases.lanes import is_quiet
from game.voyage.view import View

CARD = Rect(930, 64, 334, 546)
BUTTON = Rect(946, 548, 302, 52)

_LEFT, _WIDTH = BUTTON.x, BUTTON.w
_SALE_HEIGHT = 25
_LEAST_VIEW = 84
"""With this much height to spare, the card shows the port."""


def draw_heading(canvas: Canvas, view: View, port_id: str, distance: str) -> None:
    port = view.level.ports[port_id]
    widgets.card(canvas, CARD)
    draw_planet(canvas, view, port_id, (_LEFT + 32, 107), 23 if port.ring else 30)
    canvas.text(port.name, (_LEFT + 76, 72, _WIDTH - 76, 38), theme.HEADING.sized(29), theme.INK)
    canvas.text(distance, (_LEFT + 76, 110, _WIDTH - 72, 24), theme.SMALL, theme.SLATE)


def draw_course(canvas: Canvas, view: View, course: Course) -> None:
    arrival = view.position.day + course.days
    distance = f"{counted(course.days, 'day')} · arrive on day {arrival}" if course.way else "You are here"
    draw_heading(canvas, view, course.port, distance)
    top = _on_the_way(canvas, view, course, 142) if course.way else 142
    canvas.box((_LEFT, top + 3, _WIDTH, 2), theme.SAND, radius=0)
    _trade(canvas, view, course.port, top + 10)
    room = Rect(_LEFT, top + 44, _WIDTH, _small_print(canvas, view, course) - top - 46)
    top = _sales(canvas, view, course, room) + 6
    if room.bottom - top >= _LEAST_VIEW:
        picture = Rect(_LEFT, 0, _WIDTH, 196)
        picture.centery = (top + room.bottom) / 2
        with canvas.clipped((_LEFT, top, _WIDTH, room.bottom - top - 2)):
            draw_postcard(canvas, view, view.level.ports[course.port], picture)


def _on_the_way(canvas: Canvas, view: View, course: Course, top: float) -> float:
    first = view.level.ports[course.way[0]].name
    label, row = f"First hop: {first}" if course.way[1:] else "On the way", Rect(_LEFT, top, _WIDTH, 23)
    canvas.text(label, row, theme.LABEL, theme.DARK_BRASS)
    if not course.way[1:] and is_quiet(view, view.chart.lanes_from(view.port)[course.port]):
        words = canvas.text("Flown before: quieter", row, theme.SMALL_FLAVOUR, theme.SLATE, "right")
        tip = (
            "A quiet lane\nFewer encounters and checks, so less to win and less to lose. Pirates still come."
        )
        canvas.explain("quiet", words, tip)
    top += 23
    for place, threat in enumerate(course.threats):
        canvas.icon(threat.icon, (_LEFT + 15, top + 22), 28, threat.colour)
        canvas.text(threat.title, (_LEFT + 40, top, _WIDTH - 40, 22), theme.STRONG, theme.INK)
        canvas.text(threat.line, (_LEFT + 40, top + 21, _WIDTH - 34, 21), theme.SMALL, theme.SLATE)
        canvas.explain(("threat", place), (_LEFT, top, _WIDTH, 42), threat.tip)
        top += 44
    return top


def _trade(canvas: Canvas, view: View, port: str, top: float) -> None:
    stop, facts = view.chart.stops[port], []
    for label, goods, left in (("Makes", stop.makes, _LEFT), ("Wants", stop.wants, _LEFT + 168)):
        canvas.text(label, (left, top, 54, 26), theme.LABEL, theme.DARK_BRASS)
        for place, good in enumerate(view.level.goods[good] for good in goods):
            widgets.crate(canvas, (left + 56 + 26 * place, top + 1, 24, 24), theme.rgb(good.colour), good.art)
        names = port_words.listed([view.level.goods[good].name.lower() for good in goods])
        facts.append(f"{label} {names or 'nothing'}.")
    tip = (
        f"{view.level.ports[port].text}\n{' '.join(facts)} What it makes is cheap, and what it wants is dear."
    )
    canvas.explain("trade", (_LEFT, top, _WIDTH, 26), tip)


def _small_print(canvas: Canvas, view: View, course: Course) -> float:
    """Drawn upward from the button. Returns its top."""
    top = BUTTON.y - 6
    if remark := course.remark:
        height = canvas.measure(remark.text, theme.SMALL_STRONG, _WIDTH - 16, 42)[1] + 6
        box = Rect(_LEFT, top - height, _WIDTH, height)
        canvas.box(box, theme.DARK_TEAL if remark.welcome else theme.DARK_CORAL, radius=7)
        canvas.text(remark.text, box.inflate(-16, -4), theme.SMALL_STRONG, align="centre")
        canvas.explain("remark", box, remark.tip)
        top = box.y - 2
    top -= 22
    if course.sales:
        quote = course.sales[0].quote
        age = "Prices are a guess" if quote.age is None else f"Prices {port_words.age_words(quote)}"
        canvas.text(age, (_LEFT, top, _WIDTH - 112, 22), theme.SMALL_FLAVOUR, theme.SLATE)
    if course.way:
        fee = docking_fee(view)
        colour = theme.DARK_CORAL if fee > view.ship.coins else theme.SLATE
        box = canvas.text(
            f"Docking fee {fee}", (_LEFT + _WIDTH - 116, top, 116, 22), theme.SMALL, colour, "right"
        )
        tip = "Docking fee\nCargo is sold to pay it if coins are short. With neither, you are bankrupt."
        canvas.explain("fee", box, tip)
    return top


def _sales(canvas: Canvas, view: View, course: Course, box: Rect) -> float:
    """Returns its bottom."""
    label = "Your hold sells for" if course.sales else "Nothing aboard to sell"
    canvas.text(label, (box.x, box.y, box.w, 23), theme.LABEL, theme.DARK_BRASS)
    room = Rect(box.x, box.y + 25, box.w, box.h - 25)
    if not course.sales:
        return room.y
    most = max(1, int(room.h // _SALE_HEIGHT))
    across = min(3, math.ceil(len(course.sales) / most))
    down = min(most, math.ceil(len(course.sales) / across))
    room.h = min(room.h, 31 * down)
    lines = []
    for sale, cell in zip(course.sales, grid(room, across, down), strict=False):
        _sale(canvas, view, sale, cell, across)
    for sale in course.sales:
        name, price = view.level.goods[sale.good].name, port_words.price_words(sale.quote)
        lines.append(f"{name} ×{sale.crates}: {price}, {signed(sale.gain)} on what you paid")
    canvas.explain("sales", room, "\n".join(("The first crate of each", *lines)))
    return room.bottom


def _sale(canvas: Canvas, view: View, sale: sales.Sale, cell: Rect, across: int) -> None:
    """The more goods share a row, the less is said of each."""
    good, side = view.level.goods[sale.good], cell.h - 3
    widgets.crate(canvas, (cell.x, cell.y + 1, side, side), theme.rgb(good.colour), good.art)
    gain = Rect(cell.right - 44, cell.y, 44, cell.h)
    if across == 1:
        name = cell.x + side + 8, cell.y, 146 - side + 20, cell.h
        canvas.text(f"{good.name} ×{sale.crates}", name, theme.BODY, theme.INK)
        price = gain.x - 82, cell.y, 78, cell.h
        canvas.text(port_words.price_words(sale.quote), price, theme.STRONG, theme.INK, "right")
    else:
        gain.x = cell.x + side + (50 if across == 2 else 6)
        if across == 2:
            canvas.text(
                str(sale.quote.price),
                (cell.x + side + 6, cell.y, 38, cell.h),
                theme.STRONG,
                theme.INK,
                "right",
            )
    colour = theme.DARK_TEAL if sale.gain >= 0 else theme.DARK_CORAL
    canvas.text(signed(sale.gain), gain, theme.STRONG, colour, "right")
