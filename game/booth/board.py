"""The day's best scores, drawn large."""

from collections.abc import Sequence

from game.booth.scores import PLACES, Score
from game.content.level import Level
from game.text.catalogue import tr
from game.text.numbers import number
from game.ui import Box, Canvas, Rect, theme, widgets
from game.ui.layout import inset, rows

_INITIALS = theme.STRONG.sized(40)


def draw_board(
    canvas: Canvas, box: Box, level: Level, ranked: Sequence[Score], new: Score | None = None
) -> None:
    widgets.panel(canvas, box)
    for place, row in enumerate(rows(inset(box, 14), PLACES, 6)):
        score = ranked[place] if place < len(ranked) else None
        lit = score is not None and score is new
        canvas.box(
            row, theme.CREAM if lit else theme.NIGHT if score else None, None if score else theme.NIGHT
        )
        accent = theme.DARK_BRASS if lit else theme.BRASS if score else theme.MIST
        canvas.text(str(place + 1), (row.x + 6, row.y, 50, row.h), theme.TITLE.sized(34), accent, "centre")
        if score:
            _draw_score(canvas, row, level, score, theme.INK if lit else theme.CREAM, accent)
        elif place == len(ranked):
            words = row.x + 66, row.y, row.w - 80, row.h
            canvas.text(tr("This place could be yours"), words, theme.FLAVOUR.sized(28), theme.MIST)


def _draw_score(
    canvas: Canvas, row: Rect, level: Level, score: Score, ink: theme.Colour, accent: theme.Colour
) -> None:
    canvas.text(score.initials, (row.x + 126, row.y, 126, row.h), _INITIALS, ink)
    if captain := level.captains.get(score.captain):
        canvas.picture(captain.art, (row.x + 62, row.y + 3, row.h - 6, row.h - 6))
        canvas.text(captain.name, (row.x + 256, row.y, row.w - 436, row.h), theme.BODY.sized(22), ink)
    if score.won:
        canvas.icon("trophy", (row.right - 154, row.centery), 30, accent)
    canvas.text(number(score.points), (row.right - 132, row.y, 116, row.h), theme.TITLE, accent, "right")
