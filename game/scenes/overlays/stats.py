"""What a captain's card and the ship sheet share: the three stats, and the rule that is bent."""

from collections.abc import Mapping

from game.content.cast import Captain
from game.content.level import Level
from game.effects.wording import describe_effects
from game.ui import Box, Canvas, theme, widgets
from game.ui.layout import rows
from game.vocabulary.fields import Stat

STAT_TIP = (
    "Charm, Force and Wit\nEach encounter offers an approach for each. You throw one d6 for every point."
)
_NAME = 128


def bent_rule(captain: Captain, level: Level) -> str:
    return describe_effects(captain.effects, level) or "None. Plays it by the book."


def draw_stats(canvas: Canvas, box: Box, stats: Mapping[Stat, int]) -> None:
    """On cream."""
    for stat, row in zip(Stat, rows(box, len(Stat)), strict=True):
        words = f"{stat.title()} {stats[stat]}"
        name = row.x, row.y, _NAME, row.h
        widgets.figure(canvas, name, stat, words, theme.DARK_BRASS, theme.INK, theme.BUTTON.sized(20))
        step = min(row.h, 36, (row.w - _NAME) / stats[stat])
        for place in range(stats[stat]):
            canvas.icon("d6", (row.x + _NAME + step * (place + 0.5), row.centery), step - 4, theme.SLATE)
