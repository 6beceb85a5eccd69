"""What is drawn over the tray to show a move before it is made."""

import math
from collections.abc import Sequence
from functools import partial

from game.effects.stamps import stamp_name, stamp_rule
from game.effects.table import Thrown
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Place
from game.scenes.table.board import DiceBoard, Seat
from game.scenes.table.gains import Gain, chip
from game.text.catalogue import tr
from game.text.terms import signed
from game.ui import Canvas, Colour, theme
from game.ui.layout import Panel, Row, Text, around
from game.ui.motion import between

_CAPTION_WIDTH = 720
_WIDEST_CAPTION = 850
_CAPTION_END = 1040
"""Where the button over the brass one begins."""


def about(die: Thrown, *, plain: bool) -> str:
    said = (tr("{stamp}: {rule}", stamp=stamp_name(name), rule=stamp_rule(name)) for name in die.top.stamps)
    return next(said, tr("A plain die: effects on stat dice and crew dice miss it.") if plain else "")


def draw_halo(canvas: Canvas, board: DiceBoard, seat: Seat) -> None:
    x, y, radius = board.spot(seat)
    canvas.glow((x, y), radius * 1.9, theme.BRASS, 150)
    canvas.circle((x, y), radius * 1.12, theme.BRASS, 3)


def draw_leads(canvas: Canvas, board: DiceBoard, hand: Hand, place: Place) -> None:
    """From each die of a move to its socket."""
    if not (hole := board.holes.get(place.socket)):
        return
    side, clear = (
        hand.side_for(hand.socket(place.socket)),
        [hole.box.inflate(14, 14), *canvas.controls.kept_clear],
    )
    for index in place.dice:
        x, y, radius = board.spot((side, index))
        canvas.glow((x, y), radius * 1.8, theme.BRASS, 120)
        dots = max(1, round(math.dist((x, y), hole.box.center) / 17))
        for step in range(dots):
            dot = between((x, y), hole.box.center, step / dots)
            if around(dot, 0.01).collidelist(clear) < 0:
                canvas.circle(dot, 3, theme.BRASS)


def draw_new_faces(canvas: Canvas, board: DiceBoard, now: Hand, after: Hand) -> None:
    for (side, index), die in board.on_felt():
        turned = after.table[side][index]
        if turned.face != now.table[side][index].face:
            x, y, radius = board.tray.shown_at(board.slot((side, index)))
            tag = around((x, y - radius * 0.85 - 16), 62, 36)
            canvas.box(tag, theme.TEAL if turned.top.succeeds else theme.CREAM, theme.INK, radius=12)
            canvas.icon(
                "arrow_up" if turned.face > die.face else "arrow_down",
                (tag.x + 17, tag.centery),
                17,
                theme.INK,
            )
            with canvas.above():
                box = tag.x + 27, tag.y + 2, 31, 32
                canvas.text(str(turned.face), box, theme.NUMBER.sized(24), theme.INK, "centre")


def draw_caption(
    canvas: Canvas, board: DiceBoard, words: str, colour: Colour, gains: Sequence[Gain] = ()
) -> None:
    """On the tray's near rim, where no die rests."""
    if words:
        draw = partial(_draw_caption, canvas, board, words, colour, gains)
        rim = 0, board.tray.rect.bottom - 24, _CAPTION_END + 4, 46
        with canvas.above():
            canvas.steady("caption", rim, (words, colour, tuple(gains)), draw)


def _draw_caption(
    canvas: Canvas, board: DiceBoard, words: str, colour: Colour, gains: Sequence[Gain]
) -> None:
    row = Row(Text(words, theme.STRONG, colour), *(chip(gain, size=19) for gain in gains), gap=12)
    panel = Panel(row, (16, 2), theme.INK, colour, 16)
    usual = canvas.grown(_CAPTION_WIDTH, _WIDEST_CAPTION)
    widest = usual if canvas.fits(words, theme.STRONG, (0, 0, usual - 32, 28)) else _WIDEST_CAPTION
    box = around(
        (board.tray.rect.centerx, board.tray.rect.bottom - 1),
        min(widest, panel.measure(canvas, 2000).width + 2),
        canvas.grown(32, 35),
    )
    box.right = min(box.right, _CAPTION_END)
    canvas.keep_clear(box)
    panel.draw(canvas, box)


def side_effects(now: Hand, after: Hand) -> list[Gain]:
    """What a move does to the stamps' yield and to the damage."""
    before, result = now.result, after.result
    changes = (
        ("coin", result.coins - before.coins),
        ("crate", result.crates - before.crates),
        ("rack", result.charges - before.charges),
        ("swords", result.dealt - before.dealt if len(now.table) > 1 else 0),
        ("heart", before.taken - result.taken),
    )
    return [Gain(icon, signed(change), change > 0, amount=change) for icon, change in changes if change]
