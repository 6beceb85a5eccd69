"""A good's die outside a tray, for the ship sheet, the logbook and the rules."""

from functools import partial

from game.content.level import Level
from game.rules import dice as rules
from game.scenes.table.looks import describe_good
from game.text.catalogue import tr
from game.ui import Canvas, Colour, Rect, theme
from game.ui.dice import BLANK, Die, draw_face_strip, stamp
from game.ui.dice.stamps import MOST_STAMPS
from game.ui.layout import Custom, Node


def painted(die: rules.Die, body: Colour) -> Die:
    stamps = tuple(tuple(map(stamp, one.stamps[:MOST_STAMPS])) for one in die.faces)
    return Die(die.sides, BLANK, body, theme.INK, stamps=stamps)


def face_strip(die: Die, height: float = 36) -> Node:
    return Custom(partial(_draw_strip, die), width=height * 1.1 * die.sides, height=height)


def _draw_strip(die: Die, canvas: Canvas, box: Rect) -> None:
    if canvas.painting:
        draw_face_strip(
            canvas.surface, canvas.scale, canvas.px((0, 0)), die, box, rules.PLAIN[die.sides].succeeding
        )


def die_rules(level: Level, good: str, die: rules.Die) -> list[str]:
    return describe_good(level, good, die) or [tr("A plain die.")]
