"""How an encounter ended: the verdict in the tray, and what it gave or took."""

import math
from pathlib import Path
from typing import NamedTuple

from game.scenes.encounter.encounter_sheet import PARLEY_PRIZE, Sheet
from game.text.sentences import say
from game.ui import Canvas, Point, Rect, theme
from game.ui.layout import around, grid, inset
from game.ui.motion import between, clamp, ease_in_out, ease_out, overshoot, pulse
from game.voyage.state.phases import Encountering, Note
from game.voyage.view import View

_RAYS = 12
_PURSE = (618, 26)
_COINS_IN_FLIGHT = 7
_ICONS = {
    "coins": "coin",
    "renown": "renown",
    "pirate_dice": "pirate_die",
    "crates": "crate",
    "days": "day",
    "injury": "injury",
    "heal": "injury",
    "rumour": "rumour",
    "beacon": "beacon",
    "recharge": "trick",
    "drill": "drill",
}


class Result(NamedTuple):
    cause: str
    effect: str
    icon: str
    welcome: bool


def _result(note: Note, view: View) -> Result:
    icon = next((icon for topic, icon in _ICONS.items() if note.concerns(topic)), "perk")
    return Result(say(note.cause, view.level), say(note.effects, view.level), icon, note.welcome)


class Ending(NamedTuple):
    won: bool
    title: str
    line: str
    portrait: Path
    notes: list[Result]
    postscript: str
    goes_on: bool


def ending_of(view: View, sheet: Sheet) -> Ending:
    phase, encounter = view.during(Encountering), sheet.approaches.encounter
    approach, notes = sheet.card.approach(phase.stat), [_result(note, view) for note in phase.notes]
    if not encounter:
        winner = "You gain" if phase.won else f"{view.lord.name} gains"
        notes.insert(0, Result(winner, PARLEY_PRIZE, "swords", phase.won))
    forgiven = sum(die.failed for die in phase.dice) * phase.won
    goes_on = bool((approach.win if phase.won else sheet.approaches.penalty).leads_to)
    if goes_on:
        postscript = "You have not heard the last of this. The story goes on."
    elif not phase.won and phase.safe and encounter and encounter.lose:
        postscript = "On a lane with a beacon, the harbour fund covers the loss."
    elif phase.won and phase.staked:
        postscript = "Everything that you lent is back in the hold."
    elif forgiven:
        postscript = "Successes are marked first, so the win forgave that roll’s failures."
    else:
        postscript = ""
    if phase.won:
        title, line = "Won in one" if phase.rolls == 1 else "Won", approach.won
    else:
        title, line = "No harm done" if phase.safe and encounter else "Lost", sheet.card.lost
    portrait = view.level.captains[view.ship.captain].art if phase.won or encounter else view.lord.art
    return Ending(phase.won, title, line, portrait, notes, postscript, goes_on)


def draw_verdict(canvas: Canvas, ending: Ending, tray: Rect, share: float) -> None:
    """`share` runs from 0 to 1 as it arrives."""
    colour, centre = theme.TEAL if ending.won else theme.CORAL, (tray.x + 170, tray.centery)
    turn, grown = canvas.ambient() * 0.15, overshoot(share * 1.6)
    for ray in range(_RAYS * ending.won):
        middle, reach = turn + ray * math.tau / _RAYS, (138 if ray % 2 else 116) * grown
        points = (
            _on_circle(centre, *polar) for polar in ((middle - 0.2, 60), (middle, reach), (middle + 0.2, 60))
        )
        canvas.polygon(list(points), theme.BRASS if ray % 2 else theme.CREAM)
    alpha = round(255 * clamp(share * 3 - 0.6))
    if share < 1:
        canvas.circle(centre, 86 * grown, colour)
    else:
        # Boxes are cached and circles are not, which matters once the size stands still.
        canvas.box(around(centre, 176), colour, theme.INK, radius=88, line=4)
    canvas.picture(ending.portrait, around(centre, 154), alpha=alpha, angle=0 if ending.won else 10)
    if alpha:
        badge = centre[0] + 62, centre[1] + 62
        canvas.box(around(badge, 54), colour, theme.INK, radius=27, line=4)
        canvas.icon("tick" if ending.won else "cross", badge, 28, theme.INK)
    left = tray.x + 335 + 50 * (1 - ease_out(share * 1.5))
    title = theme.BRASS if ending.won else theme.CREAM
    canvas.text(ending.title, (left, tray.centery - 96, 450, 84), theme.HUGE, title, alpha=alpha)
    line = left, tray.centery - 6, 450, 120
    canvas.text(ending.line, line, theme.FLAVOUR.sized(24), valign="top", alpha=alpha)


def _cells(count: int, box: Rect) -> list[Rect]:
    down = 1 if count <= 3 else 2 if count <= 6 else 3
    room = around(box.center, box.w / 2 if count == 1 else box.w, box.h)
    return grid(room, math.ceil(count / down), down, 8 if down < 3 else 3)[:count]


def draw_notes(canvas: Canvas, ending: Ending, box: Rect, share: float) -> None:
    if not ending.notes:
        canvas.text("Nothing gained, nothing lost.", box, theme.FLAVOUR.sized(22), theme.MIST, "centre")
    for place, (note, cell) in enumerate(zip(ending.notes, _cells(len(ending.notes), box), strict=True)):
        arrived = clamp((share - 0.15) / 0.85 * (1 + 0.25 * len(ending.notes)) - 0.25 * place)
        if arrived:
            _note(canvas, note, cell.move(0, 24 * (1 - overshoot(arrived * 2))))
        if note.welcome and note.icon == "coin":
            _coins(canvas, (cell.x + 36, cell.centery), arrived)


def _note(canvas: Canvas, note: Result, box: Rect) -> None:
    colour = theme.TEAL if note.welcome else theme.CORAL
    canvas.box(box, theme.NIGHT, colour if box.h > 50 else None)
    roomy = box.h > 90 or canvas.measure(note.effect, theme.NUMBER, height=20)[0] < box.w - 72
    size = min(44, box.h * 0.55) if roomy else 0
    if size:
        canvas.icon(
            note.icon, (box.x + 14 + size / 2, box.centery), size, theme.BRASS if note.welcome else colour
        )
    words = inset((box.x + size * 1.3, box.y, box.w - size * 1.3, box.h), 12, 0)
    style, room = theme.NUMBER.sized(30 if box.h > 90 else 21), box.h - 22
    height = canvas.measure(note.effect, style, words.w, room)[1]
    top = box.centery - (height + 22) / 2
    canvas.text(note.cause, (words.x, top - 1, words.w, 21), theme.SMALL_STRONG, theme.MIST)
    canvas.text(note.effect, (words.x, top + 22, words.w, room), style, valign="top")


def _coins(canvas: Canvas, start: Point, share: float) -> None:
    for coin in range(_COINS_IN_FLIGHT):
        flown = share * 1.6 - 0.6 * coin / (_COINS_IN_FLIGHT - 1)
        if 0 < flown < 0.999:
            x, y = between(start, _PURSE, ease_in_out(flown))
            canvas.icon("coin", (x + (coin * 37 % 90 - 45) * pulse(flown), y), 26, theme.BRASS)


def _on_circle(centre: Point, angle: float, radius: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
