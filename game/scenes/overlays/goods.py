"""A good's die outside a tray, for the ship sheet, the logbook and the rules."""

from functools import partial

from game.content.places import Good, GoodRule
from game.effects.stamps import stamp_name, stamp_rule
from game.rules import dice as rules
from game.text.catalogue import template, tr
from game.ui import Canvas, Colour, Rect, theme
from game.ui.dice import BLANK, Die, draw_face_strip, stamp
from game.ui.dice.stamps import MOST_STAMPS
from game.ui.layout import Custom, Node

_RULES = {
    GoodRule.COPIES: template("Once a throw, it copies a die that you put on it."),
    GoodRule.FREEZES: template("A success keeps its face for the next encounter."),
    GoodRule.RIPENS: template("As its oldest crate ages, its successes come to count twice."),
}


def painted(die: rules.Die, body: Colour, face: int = BLANK) -> Die:
    stamps = tuple(tuple(map(stamp, one.stamps[:MOST_STAMPS])) for one in die.faces)
    return Die(die.sides, face, body, theme.INK, stamps=stamps)


def face_strip(die: Die, height: float = 36) -> Node:
    return Custom(partial(_draw_strip, die), width=height * 1.1 * die.sides, height=height)


def _draw_strip(die: Die, canvas: Canvas, box: Rect) -> None:
    if canvas.painting:
        succeeds_from = min(rules.PLAIN[die.sides].succeeding)
        draw_face_strip(canvas.surface, canvas.scale, canvas.px((0, 0)), die, box, range(succeeds_from, 11))


def die_rules(good: Good, die: rules.Die) -> list[str]:
    """A line for each kind of stamp that it bears, and one for a rule of its own."""
    stamps = dict.fromkeys(one for _, one in die.stamps)
    lines = [tr("{name}: {rule}", name=stamp_name(one), rule=stamp_rule(one)) for one in stamps]
    return [*lines, tr(_RULES[good.rule])] if good.rule else lines or [tr("A plain die.")]
