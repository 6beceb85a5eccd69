"""The rules that hold for a whole sector or voyage, as the screens show them."""

from functools import partial

from game.content.families import Family
from game.content.modifiers import Modifier
from game.effects.base import Setting
from game.scenes.parts.families import family_tally, next_knack
from game.text.catalogue import tr
from game.text.terms import listed
from game.ui import Canvas, Key, Rect, theme
from game.ui.layout import Column, Custom, Icon, Node, Row, Text, columns
from game.ui.widgets import Tip
from game.ui.widgets.buttons import Ground
from game.voyage.view import View

_ON_THE_BAR = Rect(920, 8, 136, 36)


def rule_tip(rule: Modifier, setting: Setting) -> str:
    return f"{rule.name}\n{rule.describe(setting)}"


def rule_row(rule: Modifier, setting: Setting, on: Ground = "night", key: Key = "rule") -> Node:
    accent, ink = (theme.DARK_BRASS, theme.INK) if on == "cream" else (theme.BRASS, theme.CREAM)
    words = Column(
        Text(rule.name, theme.BUTTON, accent),
        Text(rule.describe(setting), theme.SMALL_STRONG, ink),
        gap=2,
        justify="centre",
        grow=1,
    )
    return Tip(key, Row(Icon(rule.art, 34, accent), words, gap=10), f"{rule.name}\n{rule.text}")


def draw_rules_in_force(canvas: Canvas, view: View) -> None:
    """On the top bar. The steps of notoriety share one mark, and the largest family has a gauge."""
    count = len(view.level.manifest.notoriety[: view.position.charter.notoriety])
    steps, others = view.modifiers[:count], [rule for rule in view.modifiers[count:] if rule.id != view.knack]
    marks = [
        Tip(("in force", place), Icon(rule.art, 24, theme.BRASS, width=30), rule_tip(rule, view))
        for place, rule in enumerate(others)
    ]
    if (family := view.leading_family) and family.knacks:
        marks.append(_knack_mark(view, family))
    if steps:
        tip = tr(
            "Notoriety {n}\n{rules}. Your ship’s papers tell each rule.",
            n=count,
            rules=listed(step.name for step in steps),
        )
        figure = Row(Icon("skull", 22, theme.CORAL), Text(str(count), theme.NUMBER), gap=4)
        marks.insert(0, Tip("notoriety", figure, tip))
    if marks:
        Row(*marks, gap=4, justify="end").draw(canvas, _ON_THE_BAR)


def _knack_mark(view: View, family: Family) -> Tip:
    lines = [family_tally(view, family), *next_knack(view, family)]
    if view.knack:
        knack = view.level.modifiers[view.knack]
        lines.insert(1, tr("{name}: {rule}", name=knack.name, rule=knack.describe(view)))
    gauge = Custom(partial(_draw_gauge, family, view.family_counts[family.id]), width=34, height=34)
    return Tip("knack", gauge, "\n".join(lines))


def _draw_gauge(family: Family, pieces: int, canvas: Canvas, box: Rect) -> None:
    """A bar for each knack, which turns to brass once it is reached."""
    colour, goals = theme.rgb(family.colour), sorted(family.knacks)
    canvas.icon(family.art, (box.centerx, box.centery - 4), 22, colour)
    bars = columns(Rect(box.x, box.centery + 11, box.w, 5), len(goals), 2)
    for bar, start, goal in zip(bars, (0, *goals), goals, strict=False):
        canvas.box(bar, theme.BRASS if pieces >= goal else theme.SLATE, radius=2)
        if start < pieces < goal:
            canvas.box((bar.x, bar.y, bar.w * (pieces - start) / (goal - start), bar.h), colour, radius=2)
