"""The rack of fittings, at the foot of the screen."""

from collections.abc import Sequence
from functools import partial

from game.effects import takes
from game.effects.base import Setting
from game.effects.moves import Move
from game.engagement.hand.sockets import Kind, Socket
from game.scenes.table import foot
from game.scenes.table.looks import draw_die
from game.scenes.table.play import HandPlay, socket_key
from game.scenes.table.sockets import HALO, HOLE, State, draw_hole, draw_socket, socket_facts, state_of
from game.text.catalogue import tr
from game.text.terms import signed
from game.ui import DIGITS, Action, Box, Canvas, Rect, theme
from game.ui.dice import Die
from game.ui.layout import around, grid

_GAP, _WIDEST, _NARROWEST_EMPTY, _IN_ONE_ROW = 8, 204, 34, 6
_WORD_ROOM = 54
"""The width of a hole that holds a label of five or six letters."""


def draw_rack(
    canvas: Canvas,
    sockets: Sequence[Socket],
    setting: Setting,
    play: HandPlay | None = None,
    *,
    free: int = 0,
    box: Box = foot.RACK,
) -> None:
    """The fittings among `sockets`, then `free` empty places."""
    fittings = [socket for socket in sockets if socket.kind is Kind.FITTING]
    cells = _cells(Rect(box), len(fittings), max(0, free))
    for place, socket in enumerate(fittings):
        cell, digit = cells[place], DIGITS[place] if place < 9 else None
        canvas.keep_clear(cell)
        draw = partial(_draw_fitting, canvas, cell, socket, setting, play, digit)
        with canvas.text_scaled(1 if len(fittings) > _IN_ONE_ROW else canvas.text_scale):
            if play:
                facts = tuple(cell), socket_facts(play, [socket])
                canvas.steady(("fitting", play.player, socket.key), cell.inflate(HALO, HALO), facts, draw)
            else:
                draw()
    for cell in cells[len(fittings) :]:
        canvas.box(cell, theme.INK, theme.SLATE, alpha=130, line=1.5)
        canvas.icon("rack", cell.center, 24, theme.SLATE)


def _cells(box: Rect, full: int, free: int) -> list[Rect]:
    if full > _IN_ONE_ROW:
        return grid(box, -(-(full + free) // 2), 2, 4)[: full + free]
    room = box.w - _GAP * (full + free - 1)
    wide = min(_WIDEST, (room - free * _NARROWEST_EMPTY) / max(1, full))
    widths = [wide] * full + [min(_WIDEST, (room - full * wide) / max(1, free))] * free
    return [
        Rect(box.x + sum(widths[:at]) + _GAP * at, box.y, width, box.h) for at, width in enumerate(widths)
    ]


def _draw_fitting(
    canvas: Canvas,
    cell: Rect,
    socket: Socket,
    setting: Setting,
    play: HandPlay | None,
    digit: Action | None,
) -> None:
    fitting, owner, state = socket.fitting, socket.owner, state_of(play, socket)
    assert fitting and owner
    works_on = socket.kept[0] if socket.kept else fitting.only_on
    idle = play is not None and works_on not in (None, play.sides)
    dim, lit = idle or state is State.SHUT, state in (State.READY, State.AIMED)
    tip = f"{owner.name}\n{fitting.describe(setting)}"
    canvas.box(
        cell, theme.INK if dim else theme.NIGHT, theme.BRASS if lit else theme.INK if dim else theme.SLATE
    )
    if dim and not lit:
        canvas.dashed(cell, theme.SLATE)
    wide, low = cell.w >= 164, cell.h < 60
    beside = wide and canvas.text_scale == 1  # Otherwise the label goes under the hole.
    side = HOLE if beside else min(46 if low else 42, cell.h - 6)
    across = canvas.grown(side, 68) if wide and not low else side
    if cell.w >= 2 * _WORD_ROOM and not low:
        across = max(across, _WORD_ROOM)
    middle = cell.centery if beside or low else cell.y + canvas.grown(25, 23)
    hole = around((cell.x + across / 2 + (3 if low else 9), middle), across, side)
    if play:
        draw_socket(canvas, play, socket, cell, hole, tip, digit)
    else:
        blank = socket.kept or cell.w < side  # In an overfull rack the holes overlap.
        draw_hole(canvas, hole, "" if blank else takes.label(socket.takes, works_on or 6), state)
        canvas.explain(socket_key(socket.key), cell, tip)
    if socket.kept:
        sides, face = socket.kept
        body, ink = (theme.CREAM, theme.INK) if sides == 6 else (theme.TEAL, theme.CREAM)
        # Live, so that it stays over a hole that moves.
        canvas.live(
            partial(draw_die, canvas, Die(sides, face, body, ink), hole.center, side * 0.48, 0.5 * idle)
        )
    ink = theme.mix(theme.MIST, theme.SLATE, 0.25) if dim else theme.CREAM
    size = 20 if low else 28
    mark = around(
        (
            hole.right + (4 if low else 9) + size / 2,
            cell.y + (13 if low else 23 if beside else canvas.grown(23, 17)),
        ),
        size,
    )
    canvas.picture(owner.art, mark, None if "portraits" in owner.art.parts else ink)
    pips = Rect(mark.right + 5, cell.y + 10, cell.right - mark.right - 13, 11)
    if not wide:
        pips = Rect(mark.x, mark.bottom + canvas.grown(3, 1), cell.right - mark.x - 5, 8 if low else 10)
    _draw_uses(canvas, socket, pips, dim, right=wide)
    if low:
        return
    if fitting.coins or fitting.jettison:
        _draw_cost(canvas, fitting.coins, Rect(cell.right - 50, cell.y + (22 if wide else 6), 46, 22), wide)
    left, top = (mark.x, 36) if beside else (cell.x + canvas.grown(9, 4), canvas.grown(29, 34))
    room = Rect(left, cell.bottom - top, cell.right - left - 4, 30 if beside else top - 4)
    label = tr("d{sides} only", sides=works_on) if idle else tr(fitting.rules.label)
    if canvas.fits(label, theme.BUTTON, room):
        canvas.text(label, room, theme.BUTTON.sized(21), ink)


def _draw_uses(canvas: Canvas, socket: Socket, room: Rect, dim: bool, right: bool) -> None:
    assert socket.fitting
    gauge = socket.move is Move.GAUGE
    filled, total = (socket.level, socket.fitting.holds) if gauge else (socket.uses, socket.most_uses)
    step = min(room.h + 4, room.w / max(1, total))
    left = room.right - step * total if right else room.x
    colour = theme.MIST if dim else theme.BRASS if gauge else theme.TEAL
    for place in range(total):
        pip = Rect(left + step * place, room.y, max(2, step - 3), room.h)
        fill = colour if place < filled else None
        canvas.box(pip, fill, None if fill else theme.MIST, radius=2 if gauge else room.h / 2, line=1)


def _draw_cost(canvas: Canvas, coins: int, box: Rect, wide: bool) -> None:
    canvas.icon("coin" if coins else "crate", (box.right - 9, box.centery), 16, theme.CORAL)
    if wide:
        canvas.text(
            signed(-(coins or 1)), (box.x - 4, box.y, 31, box.h), theme.SMALL_STRONG, theme.CORAL, "right"
        )
