"""The hole that dice go in, and a tile with one for a prize or a weapon."""

from collections.abc import Iterable
from enum import Enum, auto

import pygame

from game.effects import takes
from game.engagement.hand.sockets import Socket
from game.scenes.table.play import HandPlay
from game.ui import Action, Canvas, Colour, Point, Rect, theme
from game.ui.layout import Node, Padding, Row, around, inset
from game.ui.widgets.buttons import Ground

HOLE = 56
HALO = 60
"""How much wider and taller than a socket's area its glow can be."""
_LEAN = 7


class State(Enum):
    SHUT = auto()
    IDLE = auto()
    READY = auto()
    """It takes the dice in hand or, with none, some die in the tray."""
    AIMED = auto()


_RIMS = {State.SHUT: theme.SLATE, State.IDLE: theme.MIST, State.READY: theme.BRASS, State.AIMED: theme.CREAM}


def state_of(play: HandPlay | None, socket: Socket) -> State:
    if play and play.fits(socket):
        aim = play.aim
        return State.AIMED if aim and aim.socket.key == socket.key else State.READY
    return State.IDLE if socket.uses or socket.kept else State.SHUT


def draw_hole(canvas: Canvas, box: Rect, label: str, state: State) -> None:
    lit = state in (State.READY, State.AIMED)
    if lit:
        canvas.glow(box.center, HOLE, theme.BRASS, 190 if state is State.AIMED else 90)
    shut = state is State.SHUT
    rim = box.inflate(6, 6) if lit else box
    canvas.box(rim, theme.INK, theme.INK if shut else _RIMS[state], radius=box.w / 4.5, line=4 if lit else 2)
    if shut:
        canvas.dashed(box, _RIMS[state], box.w / 4.5)
    if lit:  # An arrow leads in, so that it is not told by colour alone.
        x, y = rim.midtop
        canvas.polygon([(x - 13, y - 9), (x + 13, y - 9), (x, y + 8)], theme.INK)
        canvas.polygon([(x - 9, y - 7), (x + 9, y - 7), (x, y + 5)], theme.WHITE)
    room, style = inset(box, 3), theme.LABEL.sized(24 if len(label) < 4 else 19)
    if canvas.fits(label, style, room):
        canvas.text(label, room, style, _RIMS[state] if lit else theme.MIST, "centre")
    else:  # The tip has the words.
        canvas.icon("d6", box.center, box.w * 0.55, _RIMS[state])


def _lean(play: HandPlay, socket: Socket, hole: Rect, state: State) -> Point:
    pull = pygame.Vector2()
    if play.held and state is State.READY and not play.scene.effects.calm:
        toward = play.carried[1] if play.carried else play.board.spot(play.held[-1])[:2]
        pull = pygame.Vector2(toward) - hole.center
        pull = pull.clamp_magnitude(_LEAN) if pull else pull
    x, y = (play.scene.glide(("lean", socket.key, axis), round(pull[axis]), 0.15) for axis in (0, 1))
    return x, y


def is_filled(play: HandPlay, socket: Socket) -> bool:
    return any(die.socket == socket.key for side in play.board.table for die in side)


def _growth(play: HandPlay, socket: Socket, state: State) -> int:
    return round(10 * play.board.swelling(socket.key)) + (6 if state is State.AIMED else 0)


def _stirs(play: HandPlay, socket: Socket, hole: Rect, state: State) -> bool:
    return any(_lean(play, socket, hole, state)) or play.board.swelling(socket.key) > 0


def socket_facts(play: HandPlay, sockets: Iterable[Socket]) -> object:
    """All that their looks and controls depend on, for `Canvas.steady`."""
    facts: list[object] = [bool(play.hand), bool(play.held), play.player]
    for socket in sockets:
        state, hole = state_of(play, socket), play.board.holes.get(socket.key)
        facts += socket, state, bool(hole and _stirs(play, socket, hole.box, state)), is_filled(play, socket)
    return facts


def draw_socket(
    canvas: Canvas,
    play: HandPlay,
    socket: Socket,
    area: Rect,
    hole: Rect,
    tip: str,
    hotkey: Action | None = None,
) -> None:
    """A hole that answers the hand. All of `area` can be pressed or dropped on."""
    state = state_of(play, socket)
    play.add_socket(canvas, socket, area, hole, tip, hotkey)
    filled = socket.kept or is_filled(play, socket)
    label = "" if filled and (socket.kept or not socket.fitting) else takes.label(socket.takes, play.sides)

    def draw() -> None:
        grown = _growth(play, socket, state)
        draw_hole(canvas, hole.move(_lean(play, socket, hole, state)).inflate(grown, grown), label, state)

    if _stirs(play, socket, hole, state):
        canvas.live(draw)
    else:
        draw()


class SocketTile(Padding):
    """A hole, and beside it what it gives. On cream it has no frame of its own."""

    def __init__(
        self,
        play: HandPlay,
        socket: Socket,
        child: Node,
        tip: str = "",
        on: Ground = "night",
        border: Colour = theme.SLATE,
        grow: float = 0,
    ) -> None:
        child.grow = 1
        super().__init__(Row(Node(HOLE, HOLE), child, gap=12, align="centre"), (8, 6), grow=grow)
        self._play, self._socket, self._tip, self._on, self._border = play, socket, tip, on, border

    def place(self, canvas: Canvas, box: Rect) -> None:
        lit = state_of(self._play, self._socket) in (State.READY, State.AIMED)
        if self._on == "night":
            canvas.box(box, theme.NIGHT, theme.BRASS if lit else self._border)
        elif lit:
            canvas.box(box, theme.SAND, theme.DARK_BRASS)
        super().place(canvas, box)
        hole = around((box.x + 8 + HOLE / 2, box.centery), HOLE)
        draw_socket(canvas, self._play, self._socket, box, hole, self._tip)
