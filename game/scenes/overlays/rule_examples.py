"""The illustrations of the rules pages."""

from functools import partial
from typing import NamedTuple

from game.effects import takes
from game.paths import ASSETS
from game.rules.dice import PLAIN
from game.scenes.overlays.goods import face_strip
from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme
from game.ui.dice import Die, draw_still_die
from game.ui.layout import Align, Column, Custom, Fit, Icon, Node, Panel, Picture, Row, Text

_FELT = theme.rgb("#21405e")


class SocketExample(NamedTuple):
    takes: str
    icon: str
    gives: str


class Example(NamedTuple):
    """Dice, perhaps on their way to a socket, or a die's faces, or a picture from the assets."""

    caption: str
    dice: tuple[Die, ...] = ()
    socket: SocketExample | None = None
    faces: Die | None = None
    picture: str = ""


def illustration(example: Example) -> Node:
    shown: Node
    if example.faces:
        shown = Align(face_strip(example.faces, 340 / example.faces.sides), grow=1)
    elif example.socket:
        dice = Custom(partial(_draw_dice, example.dice, marked=False), width=80 * len(example.dice))
        socket = Align(_socket(example.socket, example.dice[0].sides))
        shown = Row(dice, Icon("arrow_right", 24, theme.BRASS), socket, gap=8, justify="centre", grow=1)
    elif example.dice:
        shown = Custom(partial(_draw_dice, example.dice, marked=True), height=130, grow=1)
    else:
        shown = Picture(ASSETS / f"{example.picture}.svg", grow=1)
    caption = Text(tr(example.caption), theme.STRONG, align="centre", height=48)
    return Panel(Column(shown, caption, gap=4), 12, _FELT if example.dice else theme.NIGHT, None, radius=12)


def _socket(socket: SocketExample, sides: int) -> Node:
    label = Fit(Text(takes.label(socket.takes, sides), theme.BUTTON, theme.BRASS, "centre"))
    hole = Panel(label, 4, theme.INK, theme.BRASS, radius=10, width=68, height=64)
    gives = Column(
        Icon(socket.icon, 28, theme.CREAM), Text(tr(socket.gives), theme.LABEL, align="centre"), gap=2
    )
    return Panel(Row(hole, Fit(gives, width=96), gap=8), 8, theme.NIGHT, theme.BRASS, radius=12)


def _draw_dice(dice: tuple[Die, ...], canvas: Canvas, box: Rect, *, marked: bool) -> None:
    step = min(96, box.w / len(dice))
    for place, die in enumerate(dice):
        x = box.centerx + step * (place - (len(dice) - 1) / 2)
        if canvas.painting:
            centre = x, box.centery - 16 * marked
            draw_still_die(canvas.surface, canvas.scale, canvas.px((0, 0)), die, centre, step * 0.47)
        if marked:
            success = die.face in PLAIN[die.sides].succeeding
            mark = "tick" if success else "crack" if (die.sides, die.face) == (6, 1) else "cross"
            canvas.icon(mark, (x, box.centery + 52), 24, theme.TEAL if success else theme.CORAL)
