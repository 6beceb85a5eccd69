"""What the port warns of, once, before it lets the player do it."""

from collections.abc import Sequence

from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Rect, theme
from game.ui.layout import SCREEN, Panel, Text, around, inset
from game.voyage.commands import Command, Fly, Haggle, Sell, TakeDeal
from game.voyage.map import planner, timetable
from game.voyage.map.planner import Route
from game.voyage.view import View

_WIDTH = 330


def caution(view: View, commands: Sequence[Command], route: Route) -> str | None:
    match commands[0]:
        case Sell(good):
            return _breaks_a_promise(view, good, commands.count(Sell(good)))
        case TakeDeal() | Haggle() if (deal := view.position.harbour.deal) and not deal.buying:
            return _breaks_a_promise(view, deal.good, deal.crates)
        case Fly() if timetable.days_to_spare(view, view.chart.gate, view.deadline) >= 0:
            if (late := planner.day_at_gate(view, route) - view.deadline) > 0:
                return tr_n(
                    "This course reaches the gate {n} day late. Press again to go anyway.",
                    "This course reaches the gate {n} days late. Press again to go anyway.",
                    late,
                )
    return None


def _breaks_a_promise(view: View, good: str, crates: int) -> str | None:
    if view.cargo[good] - crates < view.promised[good]:
        return tr("A contract needs these crates. Press again to sell anyway.")
    return None


def draw_caution(canvas: Canvas, words: str, over: Rect) -> None:
    bubble = Panel(Text(words, theme.STRONG, theme.INK, "centre"), (14, 10), theme.CREAM, theme.CORAL)
    height = bubble.measure(canvas, _WIDTH).height
    box = around((over.centerx, over.y - 14 - height / 2), _WIDTH, height).clamp(inset(SCREEN, 8, 0))
    x, y = over.centerx, box.bottom - 2
    with canvas.above():
        canvas.polygon([(x - 11, y), (x + 11, y), (x, y + 14)], theme.CORAL)
        bubble.draw(canvas, box)
    canvas.keep_clear(box)
