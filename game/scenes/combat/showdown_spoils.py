"""What forcing a gate was worth, counted out over the tray."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.combat.arena import TRAY
from game.ui import Canvas, Rect, theme
from game.ui.layout import around, columns
from game.ui.motion import clamp, ease_out
from game.voyage.phases import showdowns
from game.voyage.state.phases import Showdown, Verdict
from game.voyage.view import View

_BOARD = around(TRAY.center, TRAY.w - 60, 236)


class Spoil(NamedTuple):
    icon: str
    amount: int
    label: str


def toll_saved(view: View) -> int:
    """A captain who came late was offered no toll."""
    return 0 if view.late else showdowns.toll(view) or 0


def spoils_of(view: View) -> list[Spoil]:
    verdict, prize = view.during(Showdown).verdict, showdowns.prize(view)
    spoils = []
    if verdict in (Verdict.WON, Verdict.WITHDREW):
        spoils.append(Spoil("coin", toll_saved(view), "Toll saved"))
    if verdict is Verdict.WON:
        spoils += [Spoil("coin", prize.coins, "The lord’s purse"), Spoil("renown", prize.renown, "Renown")]
    return [spoil for spoil in spoils if spoil.amount]


def headline(view: View, spoils: Sequence[Spoil]) -> str:
    coins = sum(spoil.amount for spoil in spoils if spoil.icon == "coin")
    return f"{coins} coins better off than paying" if toll_saved(view) else "The spoils"


def places(count: int) -> list[Rect]:
    return columns(around((_BOARD.centerx, _BOARD.y + 146), 216 * count, 144), count, 12)


def draw_spoils(canvas: Canvas, title: str, spoils: Sequence[Spoil], progress: float) -> None:
    """`progress` is how many of them have been counted up."""
    with canvas.above():
        canvas.box(_BOARD, theme.INK, theme.BRASS, radius=14, line=4)
        top = _BOARD.x + 16, _BOARD.y + 12, _BOARD.w - 32, 52
        canvas.text(title, top, theme.TITLE, theme.BRASS, "centre")
        for place, (spoil, cell) in enumerate(zip(spoils, places(len(spoils)), strict=True)):
            counted = ease_out(clamp(progress - place))
            canvas.box(cell, theme.NIGHT, theme.BRASS if counted else theme.SLATE)
            canvas.icon(spoil.icon, (cell.x + 44, cell.y + 56), 48, theme.BRASS)
            figure = cell.x + 76, cell.y + 16, cell.w - 86, 80
            canvas.text(str(round(spoil.amount * counted)), figure, theme.HUGE, align="centre")
            label = cell.x + 8, cell.y + 102, cell.w - 16, 30
            canvas.text(spoil.label, label, theme.STRONG, theme.TEAL, "centre")
