"""Looking back on a voyage: the routes flown and how the dice fell."""

import math
from itertools import pairwise

from game.content.level import Level
from game.effects.wording import counted
from game.scenes.overlays.faces import draw_faces
from game.ui import Canvas, Point, Rect, theme
from game.ui.layout import inset
from game.voyage.state.position import Passage, Roll
from game.voyage.summary import Luck


def luck_verdict(luck: Luck) -> str:
    # A fair die's successes stray by about a half, so this is in standard deviations.
    strayed = 2 * luck.successes / math.sqrt(luck.dice or 1)
    if abs(strayed) < 0.6:
        return "The dice were fair"
    if strayed > 0:
        return "The dice adored you" if strayed > 1.6 else "The dice were kind"
    return "The dice held a grudge" if strayed < -1.6 else "The dice were unkind"


def luck_words(luck: Luck) -> str:
    gap, dice = round(luck.successes), counted(luck.dice, "die", "dice")
    if not gap:
        return f"Just what the odds promised, over {dice}."
    successes = counted(abs(gap), "success", "successes")
    return f"{successes} {'better' if gap > 0 else 'worse'} than the odds promised, over {dice}."


def draw_roll(canvas: Canvas, box: Rect, heading: str, roll: Roll) -> None:
    canvas.text(heading, (box.x, box.y + 2, 140, 24), theme.LABEL, theme.BRASS)
    canvas.text(roll.title, (box.x, box.y + 26, 140, box.h - 26), theme.SMALL, valign="top")
    draw_faces(canvas, (box.x + 142, box.y, box.w - 142, box.h), roll)
    canvas.explain(heading, box, f"{roll.title}, on {roll.basis}\n{roll.counted}")


def draw_route(canvas: Canvas, box: Rect, passage: Passage, level: Level, flown: float) -> None:
    """`flown` is how much of the route to trace, from 0 to 1."""
    chart, name = passage.chart, level.sectors[passage.sector].name
    canvas.box(box, theme.INK, theme.SLATE, radius=12)
    canvas.text(name, (box.x + 6, box.y + 4, box.w - 12, 28), theme.SMALL_STRONG, theme.MIST, "centre")
    field = inset((box.x, box.y + 24, box.w, box.h - 24), 20)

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
    ports = ", ".join(level.ports[port].name for port in passage.route)
    canvas.explain(("route", *box.topleft), box, f"{name}\n{ports}")
