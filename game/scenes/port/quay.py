"""The port as a place, and what is waiting there: the arrival's notes, the news and what is due."""

import math
from pathlib import Path
from typing import NamedTuple

from game.content.places import Port
from game.scenes.map.starmap import draw_planet, lane_icons, lane_tip
from game.scenes.parts import port_words
from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import describe_terms
from game.text.sentences import say
from game.ui import Canvas, Colour, Rect, theme, widgets
from game.voyage.state.phases import Docked
from game.voyage.view import View

_CARD = Rect(16, 64, 328, 546)
_LEFT, _WIDTH = _CARD.x + 14, _CARD.w - 28
_DEPARTURE_HEIGHT = 24
_PICTURE = Rect(_LEFT - 2, 76, _WIDTH + 4, 198)
_MOST_CROPPED = 96
_ON_CREAM = {theme.MIST: theme.SLATE, theme.CORAL: theme.DARK_CORAL, theme.TEAL: theme.DARK_TEAL}


class Notice(NamedTuple):
    icon: str | Path
    colour: Colour
    text: str
    tip: str = ""


class Departure(NamedTuple):
    port: str
    days: int
    icons: list[tuple[str | Path, Colour]]
    tip: str


def departures(view: View) -> list[Departure]:
    return [
        Departure(view.level.ports[port].name, lane.days, lane_icons(view, lane), lane_tip(view, lane))
        for port, lane in view.chart.lanes_from(view.port).items()
    ]


def draw_postcard(canvas: Canvas, view: View, port: Port, box: Rect) -> None:
    """The port's picture, before its own planet and its sector's sky."""
    canvas.sky(view.sector.id, [theme.rgb(colour) for colour in view.sector.sky], box)
    with canvas.clipped(box):
        canvas.box(box, theme.rgb(port.colour), radius=0, alpha=55)
        centre = box.x + box.w * 0.88, box.y + box.h * 0.42
        draw_planet(canvas, view, port.id, centre, box.h * 0.25)
        canvas.picture(port.art, box.inflate(3, 3))


def notices(view: View) -> list[Notice]:
    level, found = view.level, []
    for note in view.during(Docked).notes:
        icon, colour = ("plus", theme.DARK_TEAL) if note.welcome else ("minus", theme.DARK_CORAL)
        found.append(Notice(icon, colour, f"{say(note.cause, level)}: {say(note.effects, level)}"))
    if pursuit := port_words.pursuit_notice(view):
        found.append(Notice("skull", theme.INK, *pursuit))
    for headline in view.position.headlines:
        found.append(
            Notice(
                "news",
                theme.INK,
                f"{level.news[headline.news].title}. {port_words.news_changes(view, headline)}",
                port_words.news_tip(view, headline),
            )
        )
    for contract in view.ship.contracts:
        terms = f"{contract.kind.title()}\n{describe_terms(contract, level)} Pays {contract.pay} coins."
        found.append(
            Notice(
                "flag", theme.INK, f"Due at {level.ports[contract.port].name} by day {contract.due}", terms
            )
        )
    if any(member.injured for member in view.ship.crew.values()):
        tip = "Injuries\nAn injured crew member rolls one die fewer until treated."
        found.append(Notice("injury", theme.DARK_CORAL, "The surgeon is in the tavern", tip))
    return found


def draw_quay(canvas: Canvas, view: View, waiting: list[Notice], lanes: list[Departure]) -> None:
    port = view.level.ports[view.port]
    widgets.card(canvas, _CARD)
    heights = [canvas.measure(notice.text, theme.SMALL_STRONG, _WIDTH - 28)[1] for notice in waiting]
    floor = _CARD.bottom - 34 - _DEPARTURE_HEIGHT * len(lanes)
    needed = 87 + canvas.measure(port.motto, theme.FLAVOUR, _WIDTH, 46)[1] + sum(heights) + 6 * len(heights)
    # On a crowded card the picture gives way first, then the notices, and the lanes never.
    cropped = min(_MOST_CROPPED, max(0, math.ceil(_PICTURE.bottom + needed - floor)))
    with canvas.clipped((*_PICTURE.topleft, _PICTURE.w, _PICTURE.h - cropped)):
        draw_postcard(canvas, view, port, _PICTURE.move(0, -cropped / 2))
    top = _PICTURE.bottom - cropped
    canvas.text(port.text, (_LEFT, top + 6, _WIDTH, 22), theme.LABEL, theme.DARK_BRASS)
    canvas.text(port.name, (_LEFT, top + 28, _WIDTH, 42), theme.TITLE.sized(34), theme.INK)
    motto = canvas.text(port.motto, (_LEFT, top + 71, _WIDTH, 46), theme.FLAVOUR, theme.SLATE, valign="top")
    top = motto.bottom + 16
    canvas.box((_LEFT, top - 8, _WIDTH, 2), theme.SAND, radius=0)
    for place, (notice, height) in enumerate(zip(waiting, heights, strict=True)):
        rest = waiting[place:]
        if top + height > floor - (28 if rest[1:] else 0):
            tip = "\n".join(("Also", *(other.text for other in rest)))
            _draw_notice(canvas, place, Notice("log", theme.SLATE, f"And {len(rest)} more", tip), top, 24)
            top += 26
            break
        _draw_notice(canvas, place, notice, top, height)
        top += height + 6
    _draw_departures(canvas, lanes, top + 2)


def _draw_departures(canvas: Canvas, lanes: list[Departure], top: float) -> None:
    canvas.text("Lanes from here", (_LEFT, top, _WIDTH, 24), theme.LABEL, theme.DARK_BRASS)
    for place, lane in enumerate(lanes):
        row = Rect(_LEFT, top + 26 + _DEPARTURE_HEIGHT * place, _WIDTH, _DEPARTURE_HEIGHT)
        canvas.text(lane.port, (row.x, row.y, 150, row.h), theme.SMALL_STRONG, theme.INK)
        canvas.text(counted(lane.days, "day"), (row.x + 156, row.y, 66, row.h), theme.SMALL, theme.SLATE)
        for order, (icon, colour) in enumerate(lane.icons):
            canvas.icon(icon, (row.x + 242 + 23 * order, row.centery), 19, _ON_CREAM[colour])
        canvas.control(("lane", place), row, None, tip=lane.tip, focusable=False)


def _draw_notice(canvas: Canvas, place: int, notice: Notice, top: float, height: float) -> None:
    canvas.icon(notice.icon, (_LEFT + 10, top + 11), 19, notice.colour)
    canvas.text(notice.text, (_LEFT + 28, top, _WIDTH - 28, height), theme.SMALL_STRONG, notice.colour)
    if notice.tip:
        canvas.explain(("notice", place), (_LEFT, top, _WIDTH, height), notice.tip)
