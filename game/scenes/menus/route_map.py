"""A small chart of one sector, with the route that was flown."""

import math
from functools import partial
from itertools import pairwise

from game.content.level import Level
from game.text.terms import listed
from game.ui import Canvas, Point, Rect, theme
from game.ui.layout import Column, Custom, Fit, Node, Panel, Text, inset
from game.ui.widgets import Tip
from game.voyage.state.position import Passage


def route_map(number: int, passage: Passage, level: Level, flown: float) -> Node:
    """`flown` is how much of the route to trace, from 0 to 1."""
    name = level.sectors[passage.sector].name
    chart = Custom(partial(_draw_chart, passage, level, flown), height=60, grow=1)
    panel = Panel(Column(Text(name, theme.SMALL_STRONG, theme.MIST, "centre"), chart), 8, radius=12)
    ports = listed(level.ports[port].name for port in passage.route)
    return Tip(("route", number), Fit(panel), f"{name}\n{ports}")


def _draw_chart(passage: Passage, level: Level, flown: float, canvas: Canvas, box: Rect) -> None:
    chart, field = passage.chart, inset(box, 12, 14)

    def at(port: str) -> Point:
        return field.x + field.w * chart.stops[port].x / 100, field.y + field.h * chart.stops[port].y / 100

    route = passage.route[: math.ceil(len(passage.route) * flown)]
    for lane in chart.lanes:
        canvas.line(at(lane.ends[0]), at(lane.ends[1]), theme.SLATE, 1)
    for start, end in pairwise(route):
        canvas.line(at(start), at(end), theme.BRASS, 3)
    for port in chart.stops:
        if port in route:
            canvas.planet(at(port), 8, theme.rgb(level.ports[port].colour), port)
        else:
            canvas.circle(at(port), 4, theme.SLATE)
    x, y = at(chart.gate)
    canvas.icon("skull", (x, y - 15), 15, theme.CORAL)
