"""The picture for each way that a voyage can end."""

import math

from game.paths import ASSETS
from game.scenes.parts.ships import cargo_colours, draw_hawker
from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import around
from game.ui.motion import ease_out, overshoot
from game.voyage.state.phases import Ended, Fate
from game.voyage.view import View

_CENTRE = 370, 316
"""The point that the pictures are drawn round."""


def draw_ending(view: View, entrance: float, canvas: Canvas, box: Rect) -> None:
    """`entrance` is how far the picture has come in, from 0 to 1."""
    draw = {Fate.TRIUMPH: _triumph, Fate.BEATEN: _beaten, Fate.BANKRUPT: _bankrupt}[view.during(Ended).fate]
    with canvas.shifted((box.centerx - _CENTRE[0], box.centery - _CENTRE[1])):
        draw(canvas, view, entrance)


def _triumph(canvas: Canvas, view: View, entrance: float) -> None:
    level, now = view.level, canvas.ambient()
    canvas.planet((590, 235), 78, theme.BRASS, "triumph", ring=True)
    canvas.picture(view.lord.ship, around((118, 196 + 3 * math.sin(now)), 150, 80), angle=-24)
    ship = 370 - 700 * (1 - ease_out(entrance)), 250 + 5 * math.sin(now * 1.4)
    draw_hawker(canvas, ship, 380, cargo_colours(view), flame=1.3 + 0.2 * math.sin(now * 23), heading=7)
    crew = [level.recruits[member.recruit].art for member in view.ship.crew.values()]
    for place, art in enumerate([*crew[:2], level.captains[view.ship.captain].art, *crew[2:]]):
        size, risen = (128 if place == 2 else 96), overshoot(2 * entrance - 0.5 - place / 10)
        hop = 12 * abs(math.sin(now * 4 + place * 1.3))
        x = 362 + 112 * (place - 2) + 14 * ((place > 2) - (place < 2))
        canvas.picture(art, around((x, 392 + 60 * (1 - risen) - hop), size), alpha=round(255 * min(1, risen)))


def _beaten(canvas: Canvas, view: View, entrance: float) -> None:
    lord, now = view.lord, canvas.ambient()
    canvas.picture(
        lord.ship, around((490 + 200 * (1 - ease_out(entrance)), 258 + 3 * math.sin(now)), 390, 200)
    )
    x, y = 160, 290 + 5 * math.sin(now * 0.8)
    for puff in range(6):
        age = (now / 3 + puff / 6) % 1
        canvas.circle((x - 30 + 30 * age, y - 20 - 90 * age), 22 * math.sin(math.pi * age), theme.SLATE)
    draw_hawker(canvas, (x, y), 240, [], flame=0, heading=-22)
    canvas.picture(lord.art, (572, 342, 116, 116))
    widgets.bubble(canvas, (356, 410), lord.gloat, 400, toward=(630, 410))


def _bankrupt(canvas: Canvas, view: View, entrance: float) -> None:
    canvas.picture(ASSETS / "props" / "auction.svg", (350, 176, 346, 280))
    draw_hawker(canvas, (200, 290), 320, [], flame=0)
    tag = around((210, 356 + 34 * overshoot(entrance)), 190, 64)
    for x in (tag.x + 30, tag.right - 30):
        canvas.line((x, 316), (x, tag.y + 6), theme.SAND)
    canvas.box(tag, theme.CREAM, theme.CORAL, line=4)
    canvas.text(tr("For sale"), tag, theme.HEADING.sized(32), theme.DARK_CORAL, "centre")
