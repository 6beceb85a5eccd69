"""A captain's three stats, as the dice that they throw."""

from collections.abc import Mapping

from game.content.fields import Stat
from game.ui import Box, Canvas, theme, widgets
from game.ui.layout import rows

STAT_TIP = (
    "Charm, Force and Wit\nEach encounter offers an approach for each. You throw one d6 for every point."
)
_NAME = 128


def draw_stats(canvas: Canvas, box: Box, stats: Mapping[Stat, int]) -> None:
    """On cream."""
    for stat, row in zip(Stat, rows(box, len(Stat)), strict=True):
        words = f"{stat.title()} {stats[stat]}"
        name = row.x, row.y, _NAME, row.h
        widgets.figure(canvas, name, stat, words, theme.DARK_BRASS, theme.INK, theme.BUTTON.sized(20))
        step = min(row.h, 36, (row.w - _NAME) / stats[stat])
        for place in range(stats[stat]):
            canvas.icon("d6", (row.x + _NAME + step * (place + 0.5), row.centery), step - 4, theme.SLATE)
