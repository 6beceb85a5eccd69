"""What forcing a gate was worth, counted out one line at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme
from game.ui.layout import Column, Icon, Panel, Row, Text
from game.ui.motion import ease_out
from game.voyage.phases import showdowns
from game.voyage.state.phases import Showdown, Verdict
from game.voyage.view import View


class Spoil(NamedTuple):
    icon: str
    amount: int
    label: str


def spoils_of(view: View) -> list[Spoil]:
    verdict, prize = view.during(Showdown).verdict, showdowns.prize(view)
    spoils = []
    # A captain who came late was offered no toll.
    if verdict in (Verdict.WON, Verdict.WITHDREW) and not view.late:
        spoils.append(Spoil("gate", showdowns.toll(view) or 0, tr("Toll saved")))
    if verdict is Verdict.WON:
        spoils += [Spoil("coin", prize.coins, tr("Purse")), Spoil("renown", prize.renown, tr("Renown"))]
    return [spoil for spoil in spoils if spoil.amount]


def draw_spoils(canvas: Canvas, box: Rect, spoils: Sequence[Spoil], progress: float) -> None:
    """`progress` is how many of them have been counted up."""
    lines = (
        Row(
            Icon(spoil.icon, 30, theme.DARK_BRASS),
            Text(spoil.label, theme.STRONG, theme.SLATE, grow=1),
            Text(str(round(spoil.amount * ease_out(progress - place))), theme.TITLE, theme.INK),
            gap=8,
        )
        for place, spoil in enumerate(spoils)
    )
    heading = Text(tr("The spoils"), theme.HEADING, theme.DARK_BRASS, "centre")
    with canvas.above():
        Panel(Column(heading, *lines, gap=4, justify="centre"), 14, theme.CREAM, theme.BRASS).draw(
            canvas, box
        )
