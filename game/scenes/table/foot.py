"""Where things stand along the foot of a screen, and its buttons."""

from typing import Unpack

from game.engagement.hand.advice import Press
from game.engagement.hand.sockets import Kind
from game.scenes.table.play import MAIN, HandPlay
from game.text.catalogue import tr
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.input.controls import OnPress, Options
from game.ui.layout import Column, Text, inset
from game.ui.widgets.buttons import button_face, key_cap_width
from game.voyage.commands import Mark, Undo

TOP = 612
"""A tray may reach down to here. The gap below it is for the caption and the second button."""
HOLD = Rect(16, 630, 244, 80)
RACK = Rect(270, 630, 712, 80)
UNDO = Rect(990, 630, 54, 80)
BRASS = Rect(1052, 632, 212, 78)
SECOND = Rect(1052, 596, 212, 32)
_LABEL = theme.HEADING.sized(30)
_BESIDE_THE_KEY = Rect(0, 0, 130, 36)
"""Room for a note in larger text, under a label that takes the whole width."""


def draw_brass(
    canvas: Canvas, label: str, on_press: OnPress, note: str = "", **options: Unpack[Options]
) -> None:
    """The one brass button, with a small `note` under its label."""
    options.setdefault("hotkey", Action.PRIMARY)
    face, ink = button_face(canvas, BRASS, "brass", canvas.control(MAIN, BRASS, on_press, **options))
    room = inset(face, 10, 3)
    words = [
        Text(label, _LABEL, ink, "centre"),
        Text(note, theme.SMALL_STRONG, ink, "centre"),
    ]
    player = options.get("player")
    if not canvas.inputs.device.points and _leaves_room_for_the_key(canvas, label, note, room, player):
        if note and canvas.text_scale > 1 and canvas.fits(note, theme.SMALL_STRONG, _BESIDE_THE_KEY):
            words.pop(0).draw(canvas, (room.x, room.y, room.w, 34))
            room = Rect(room.x - 4, room.y + 34, room.w + 8, room.h - 32)
        with canvas.text_scaled(1):
            cap = widgets.prompt(canvas, Action.PRIMARY, room.midright, player=player)
        room.w -= cap.w + 4
    Column(*words, justify="centre").draw(canvas, room)


def _leaves_room_for_the_key(canvas: Canvas, label: str, note: str, room: Rect, player: int | None) -> bool:
    with canvas.text_scaled(1):
        cap = key_cap_width(canvas, canvas.inputs.prompt(Action.PRIMARY, player))
        beside = Rect(0, 0, room.w - cap - 4, 24 if note else room.h)
        return canvas.fits(label, _LABEL, beside) and canvas.fits(note, theme.SMALL_STRONG, beside)


def draw_hurry(canvas: Canvas, skip: OnPress) -> None:
    """Stands in for the brass button while something plays."""

    def draw() -> None:
        widgets.button(canvas, "hurry", BRASS, tr("Hurry"), skip, "quiet", hotkey=Action.PRIMARY, sound=None)

    canvas.steady("hurry", BRASS.inflate(4, 4), skip, draw)


def draw_second(canvas: Canvas, label: str, on_press: OnPress, **options: Unpack[Options]) -> None:
    """The other way on, just over the brass button."""
    widgets.button(canvas, "second", SECOND, label, on_press, "quiet", **options)


def draw_undo(canvas: Canvas, undo: OnPress | None, player: int | None = None) -> None:
    """Given None, there is nothing to undo."""
    if undo is None:
        canvas.box(UNDO, theme.INK, theme.INK, alpha=150)
        canvas.dashed(UNDO, theme.SLATE)
        canvas.icon("undo", UNDO.center, 26, theme.SLATE)
        return
    options = Options(
        hotkey=Action.UNDO, command=Undo(), rapid=True, sound=None, player=player, tip=tr("Undo")
    )
    widgets.button(canvas, "undo", UNDO, "", undo, "quiet", "undo", **options)
    if not canvas.inputs.device.points:
        widgets.prompt(canvas, Action.UNDO, (UNDO.right - 8, UNDO.top + 2), theme.SLATE, player=player)


def draw_main_press(
    canvas: Canvas, play: HandPlay, count_label: str, press_main: OnPress, count: OnPress
) -> None:
    """The brass button for landed dice and, when that does more than count them, a way only to count."""
    hand, (press, places) = play.hand, play.main
    if hand is None or press is Press.COUNT:
        draw_brass(canvas, count_label, count, command=Mark(), player=play.player, sound=None)
        return
    socket = hand.socket(places[0].socket)
    if press is Press.COLLECT:
        label, note = tr("Wreck") if socket.kind is Kind.WEAPON else tr("Collect"), ""
    else:
        move = tr(socket.fitting.rules.label) if socket.fitting else tr("Copy")
        label = tr("Kept die") if socket.kept else move
        note = tr("to win") if hand.after(places[0]).result.standing > 0 else tr("to save it")
    draw_brass(canvas, label, press_main, note, player=play.player, sound=None)
    draw_second(canvas, tr("As they lie"), count, command=Mark(), player=play.player)
