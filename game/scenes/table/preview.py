"""What is drawn over the tray to show a move before it is made."""

import math

from game.effects.stamps import stamp_name, stamp_rule
from game.effects.table import Thrown
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Place
from game.scenes.table.board import DiceBoard, Seat
from game.text.catalogue import tr
from game.ui import Canvas, Colour, theme
from game.ui.layout import around
from game.ui.motion import between

_CAPTION_WIDTH = 560
_CAPTION_END = 1040
"""Where the button over the brass one begins."""


def about(die: Thrown) -> str:
    said = (tr("{stamp}: {rule}", stamp=stamp_name(name), rule=stamp_rule(name)) for name in die.top.stamps)
    return next(said, "")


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
        for dot in (between((x, y), hole.box.center, step / dots) for step in range(dots)):
            if not any(box.collidepoint(dot) for box in clear):
                canvas.box(around(dot, 6), theme.BRASS, radius=3)


def draw_new_faces(canvas: Canvas, board: DiceBoard, now: Hand, after: Hand) -> None:
    for (side, index), die in board.on_felt():
        turned = after.table[side][index]
        if turned.face != now.table[side][index].face:
            x, y, radius = board.spot((side, index))
            tag = around((x, y - radius * 1.15), 62, 36)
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


def draw_caption(canvas: Canvas, board: DiceBoard, words: str, colour: Colour) -> None:
    """On the tray's near rim, where no die rests."""
    if not words:
        return
    width = canvas.measure(words, theme.STRONG, _CAPTION_WIDTH + 160, 26)[0] + 32
    box = around((board.tray.rect.centerx, board.tray.rect.bottom - 1), width, 32)
    box.right = min(box.right, _CAPTION_END)
    canvas.box(box, theme.INK, colour, radius=16)
    canvas.keep_clear(box)
    with canvas.above():
        canvas.text(words, box.inflate(-28, -6), theme.STRONG, colour, "centre")
