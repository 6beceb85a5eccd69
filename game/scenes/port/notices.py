"""The strip under the cards: the gate, the pirate ahead, contracts due, news, and what docking brought."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.scenes.map.tips import pirate_tip
from game.scenes.port.cards import describe_contract
from game.scenes.table import gains
from game.text.catalogue import tr, tr_n
from game.text.sentences import say
from game.text.terms import signed
from game.ui import Canvas, Colour, Key, Rect, theme
from game.ui.layout import around
from game.voyage.map import planner, timetable
from game.voyage.map.planner import ContractOutlook, Route
from game.voyage.phases.lanes import pirate_risk
from game.voyage.phases.port import lord_is_here
from game.voyage.state.phases import Docked
from game.voyage.state.position import Headline
from game.voyage.view import View

_STEP, _MORE_WIDTH = 24, 52
_STYLE = theme.SMALL_STRONG


class Mark(NamedTuple):
    """An icon, or with no colour a picture, and any words after it."""

    icon: str | Path
    colour: Colour | None
    words: str = ""


class Notice(NamedTuple):
    key: Key
    marks: tuple[Mark, ...]
    tip: str
    urgent: bool = False


def notices(view: View, route: Route) -> list[Notice]:
    """The most pressing first."""
    return [
        *_gate(view, route),
        *_pirate(view, route),
        *_contracts(view, route),
        *_arrival(view),
        *(_news(view, headline) for headline in view.position.headlines),
    ]


def _gate(view: View, route: Route) -> Iterator[Notice]:
    if view.late:
        tip = tr(
            "Out of days\n{lord} has found you. You may still trade before you fight.", lord=view.lord.name
        )
        yield Notice("timetable", (Mark("gate", theme.CORAL, tr("The lord is here")),), tip, urgent=True)
        return
    day = planner.day_at_gate(view, route)
    spare = view.deadline - day
    words = (
        tr_n("{n} day spare", "{n} days spare", spare)
        if spare >= 0
        else tr_n("{n} day late", "{n} days late", -spare)
    )
    tip = tr(
        "The gate\nBy this course you can be there on day {day} of {deadline}.",
        day=day,
        deadline=view.deadline,
    )
    if lord_is_here(view) and not route.way:
        tip = tr(
            "The gate\nYou can trade, pick another port and come back, until day {deadline}.",
            deadline=view.deadline,
        )
    yield Notice(
        "timetable", (Mark("gate", theme.CORAL if spare < 0 else theme.BRASS, words),), tip, spare < 0
    )


def _pirate(view: View, route: Route) -> Iterator[Notice]:
    lane = view.chart.lanes_from(view.port)[route.way[0]] if route.way else None
    if lane and lane.pirate and (risk := pirate_risk(view, lane)):
        pirate = view.level.pirates[lane.pirate]
        weapons = (Mark(view.level.weapons[weapon].art, None) for weapon in pirate.weapons)
        marks = Mark(pirate.art, None), Mark("skull", theme.CORAL, tr("{risk}%", risk=risk)), *weapons
        yield Notice("pirate", marks, pirate_tip(view, lane.pirate), urgent=True)


def _contracts(view: View, route: Route) -> Iterator[Notice]:
    onward = timetable.days_from(view.chart, route.port)
    for contract in sorted(view.ship.contracts, key=lambda contract: contract.due):
        by_this_course = Route(contract.port, route.days + onward[contract.port], ())
        outlook, tip = (
            planner.contract_outlook(view, contract, by_this_course),
            describe_contract(view, contract),
        )
        if missed := outlook is ContractOutlook.TOO_LATE:
            tip = "\n".join((tip, tr("By this course you would be too late for it.")))
        marks = [Mark("flag", theme.CORAL if missed else theme.TEAL, tr("Day {day}", day=contract.due))]
        marks += [Mark("cross", theme.CORAL)] * missed
        if contract.good:
            good, aboard = view.level.goods[contract.good], view.cargo[contract.good]
            marks.append(Mark(good.art, theme.rgb(good.colour), f"{aboard}/{contract.crates}"))
        yield Notice(("due", contract.errand), tuple(marks), tip, missed)


def _arrival(view: View) -> Iterator[Notice]:
    notes, level = view.during(Docked).notes, view.level
    found = [gain for note in notes for gain in gains.gains_of(note.effects, level) if gain.amount]
    totals: dict[str | Path, int] = {}
    for gain in found:
        totals[gain.icon] = totals.get(gain.icon, 0) + gain.amount
    marks = (Mark(icon, theme.TEAL if n > 0 else theme.CORAL, signed(n)) for icon, n in totals.items())
    if notes:
        lines = (
            tr("{cause}: {effects}", cause=say(n.cause, level), effects=say(n.effects, level)) for n in notes
        )
        yield Notice("arrival", (Mark("anchor", theme.MIST), *marks), "\n".join((tr("On docking"), *lines)))


def _news(view: View, headline: Headline) -> Notice:
    news, goods = view.level.news[headline.news], view.level.goods
    changes: list[tuple[str | Path, Colour, int]] = [
        (goods[good].art, theme.rgb(goods[good].colour), n) for good, n in news.prices.items()
    ]
    marks = [Mark("news", theme.CREAM)]
    changes += [("skull", theme.CORAL, news.pirates)] if news.pirates else []
    for icon, colour, change in changes:
        marks += [Mark(icon, colour), Mark("arrow_up" if change > 0 else "arrow_down", theme.MIST)]
    lines = (
        news.title,
        news.text,
        *(tr("{good} {change}%", good=goods[good].name, change=signed(n)) for good, n in news.prices.items()),
        tr("Pirate risk {change}%", change=signed(news.pirates)) if news.pirates else "",
        tr_n("For {n} day.", "For {n} days.", headline.until - view.position.elapsed + 1),
    )
    return Notice(("news", headline.news), tuple(marks), "\n".join(filter(None, lines)))


def draw_notices(canvas: Canvas, waiting: list[Notice], room: Rect) -> None:
    """Those that do not fit share the last place."""
    left = room.x
    for place, notice in enumerate(waiting):
        rest = waiting[place:]
        if left + _width(canvas, notice, room.h) > room.right - _MORE_WIDTH * bool(rest[1:]):
            tip = "\n".join((tr("Also"), *(other.tip for other in rest)))
            _draw(
                canvas, Notice("more notices", (Mark("plus", theme.MIST, str(len(rest))),), tip), left, room
            )
            return
        left = _draw(canvas, notice, left, room) + 5


def _words_width(canvas: Canvas, mark: Mark, height: float) -> float:
    return canvas.measure(mark.words, _STYLE, height=height)[0] + 5 if mark.words else 0


def _width(canvas: Canvas, notice: Notice, height: float) -> float:
    return 10 + sum(_STEP + _words_width(canvas, mark, height) for mark in notice.marks)


def _draw(canvas: Canvas, notice: Notice, left: float, room: Rect) -> float:
    box = Rect(left, room.y, _width(canvas, notice, room.h), room.h)
    canvas.box(
        box, theme.INK, theme.CORAL if notice.urgent else theme.SLATE, radius=8, line=1 + notice.urgent
    )
    canvas.explain(notice.key, box, notice.tip)
    x = box.x + 5
    for mark in notice.marks:
        centre, wide = (x + _STEP / 2, box.centery), _words_width(canvas, mark, room.h)
        if mark.colour:
            canvas.icon(mark.icon, centre, 18, mark.colour)
        else:
            canvas.picture(Path(mark.icon), around(centre, 23))
        canvas.text(mark.words, (x + _STEP + 1, box.y, wide, box.h), _STYLE)
        x += _STEP + wide
    return box.right
