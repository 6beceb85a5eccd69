"""A portrait in a mood, and what it says."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from game.ui import Box, Canvas, Rect, theme
from game.ui.layout import Align, Panel, Text, around
from game.ui.layout.node import aligned

Mood = Literal["calm", "pleased", "dismayed"]


class Remark(NamedTuple):
    art: Path
    text: str = ""
    mood: Mood = "calm"


@cache
def portrait(art: Path, mood: Mood) -> Path:
    """A pack may have only the one face."""
    moody = art.parent / mood / art.name
    return moody if moody.is_file() else art


def draw_remark(canvas: Canvas, remark: Remark, face: Box, bubble: Box) -> None:
    """The bubble takes what it needs of its box, which lies beside, above or below the face."""
    head, room = Rect(face), Rect(bubble)
    canvas.picture(portrait(remark.art, remark.mood), head)
    if remark.text:
        words = Text(remark.text, theme.FLAVOUR, theme.INK)
        _Bubble(Panel(words, (12, 9), theme.CREAM, None, 16), head).draw(canvas, room)


class _Bubble(Align):
    def __init__(self, child: Panel, head: Rect) -> None:
        super().__init__(child)
        self._head = head

    def place(self, canvas: Canvas, box: Rect) -> None:
        head = self._head
        if box.top < head.centery < box.bottom:
            way = 1 if head.centerx > box.centerx else -1
            body = aligned(canvas, self.child, box, "end" if way > 0 else "start", "centre")
            base = around((body.centerx + way * (body.w / 2 - 3), body.centery), 0, 20)
            tip = base.x + way * 14, base.centery + 8
        else:
            way = 1 if head.centery > box.centery else -1
            body = aligned(canvas, self.child, box, "centre", "end" if way > 0 else "start")
            base = around((body.centerx, body.centery + way * (body.h / 2 - 3)), 20, 0)
            tip = base.centerx, base.y + way * 14
        canvas.polygon([base.topleft, base.bottomright, tip], theme.CREAM)
        self.child.place(canvas, body)
