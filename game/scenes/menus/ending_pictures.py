"""The picture for each way that a voyage can end."""

import math

from game.effects.base import describe_effects
from game.paths import ASSETS
from game.scenes.parts.hull import draw_built_ship
from game.text.catalogue import tr
from game.ui import Canvas, Point, Rect, theme, widgets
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


def _draw_ship(
    canvas: Canvas, view: View, centre: Point, width: float, flame: float = 0, heading: float = 0
) -> None:
    """Pointing at a plate says what it was."""
    boxes = draw_built_ship(canvas, view, centre, width, flame=flame, heading=heading, laden=bool(flame))
    for piece in view.effects.owners:
        if piece.id in boxes:
            tip = f"{piece.name}\n{describe_effects(piece.effects, view)}"
            canvas.control(("plate", piece.id), boxes[piece.id], None, tip=tip, focusable=False)


def _triumph(canvas: Canvas, view: View, entrance: float) -> None:
    level, now = view.level, canvas.ambient()
    canvas.planet((620, 215), 56, theme.BRASS, "triumph", ring=True)
    canvas.picture(view.lord.ship, around((90, 196 + 3 * math.sin(now)), 120, 64), angle=-24)
    ship = 370 - 700 * (1 - ease_out(entrance)), 256 + 5 * math.sin(now * 1.4)
    _draw_ship(canvas, view, ship, 450, 1.3 + 0.2 * math.sin(now * 23), 4)
    crew = [level.recruits[member.recruit].art for member in view.ship.crew.values()]
    for place, art in enumerate([*crew[:2], level.captains[view.ship.captain].art, *crew[2:]]):
        size, risen = (92 if place == 2 else 72), overshoot(2 * entrance - 0.5 - place / 10)
        hop = 8 * abs(math.sin(now * 4 + place * 1.3))
        x = 370 + 84 * (place - 2) + 10 * ((place > 2) - (place < 2))
        canvas.picture(art, around((x, 416 + 60 * (1 - risen) - hop), size), alpha=round(255 * min(1, risen)))


def _beaten(canvas: Canvas, view: View, entrance: float) -> None:
    lord, now = view.lord, canvas.ambient()
    canvas.picture(
        lord.ship, around((550 + 200 * (1 - ease_out(entrance)), 250 + 3 * math.sin(now)), 300, 154)
    )
    x, y = 206, 264 + 5 * math.sin(now * 0.8)
    for puff in range(6):
        age = (now / 3 + puff / 6) % 1
        canvas.circle((x - 30 + 30 * age, y - 20 - 90 * age), 22 * math.sin(math.pi * age), theme.SLATE)
    _draw_ship(canvas, view, (x, y), 380, heading=-10)
    canvas.picture(lord.art, (572, 342, 116, 116))
    widgets.bubble(canvas, (356, 418), lord.gloat, 400, toward=(630, 410))


def _bankrupt(canvas: Canvas, view: View, entrance: float) -> None:
    canvas.picture(ASSETS / "props" / "auction.svg", (350, 176, 346, 280))
    _draw_ship(canvas, view, (200, 256), 370)
    tag = around((210, 374 + 34 * overshoot(entrance)), 190, 64)
    for x in (tag.x + 30, tag.right - 30):
        canvas.line((x, 344), (x, tag.y + 6), theme.SAND)
    canvas.box(tag, theme.CREAM, theme.CORAL, line=4)
    canvas.text(tr("For sale"), tag, theme.HEADING.sized(32), theme.DARK_CORAL, "centre")
