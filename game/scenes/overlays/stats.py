"""What a captain's card and the ship sheet share: the three stats, and the rule that is bent."""

from collections.abc import Mapping
from functools import partial

from game.content.cast import Captain
from game.content.level import Level
from game.effects.base import describe_effects
from game.text.catalogue import template, tr
from game.text.terms import term
from game.ui import Canvas, Rect, theme
from game.ui.layout import Custom, Grid, Icon, Node, Row, Text
from game.vocabulary.fields import Stat

STAT_TIP = template(
    "Charm, Force and Wit\nEach encounter offers an approach for each. You throw one d6 for every point."
)


def bent_rule(captain: Captain, level: Level) -> str:
    return describe_effects(captain.effects, level) or tr("None. Plays it by the book.")


def stat_rows(stats: Mapping[Stat, int], height: float = 0) -> Node:
    """On cream."""
    names = (
        Row(
            Icon(stat, 24, theme.DARK_BRASS),
            Text(tr("{stat} {dice}", stat=term(stat), dice=stats[stat]), theme.BUTTON.sized(20), theme.INK),
            gap=8,
        )
        for stat in Stat
    )
    dice = (Custom(partial(_draw_dice, stats[stat]), width=64) for stat in Stat)
    return Row(Grid(names, 1), Grid(dice, 1, grow=1), gap=16, height=height)


def _draw_dice(count: int, canvas: Canvas, box: Rect) -> None:
    step = min(box.h, 36, box.w / count)
    for place in range(count):
        canvas.icon("d6", (box.x + step * (place + 0.5), box.centery), step * 0.88, theme.SLATE)
