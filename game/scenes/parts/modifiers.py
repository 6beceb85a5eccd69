"""The rules that hold for a whole sector or voyage, as the screens show them."""

from game.content.modifiers import Modifier
from game.effects.base import Setting
from game.text.catalogue import tr
from game.text.terms import listed
from game.ui import Canvas, Key, Rect, theme
from game.ui.layout import Column, Icon, Node, Row, Text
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
    """On the top bar. The steps of notoriety share one mark."""
    count = len(view.level.manifest.notoriety[: view.position.charter.notoriety])
    steps, others = view.modifiers[:count], view.modifiers[count:]
    marks = [
        Tip(("in force", place), Icon(rule.art, 24, theme.BRASS, width=30), rule_tip(rule, view))
        for place, rule in enumerate(others)
    ]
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
