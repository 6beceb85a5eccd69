"""The rules that hold for a whole sector or voyage, as the screens show them."""

from functools import partial

from game.content.families import Family
from game.content.modifiers import Modifier
from game.effects.base import Setting
from game.scenes.parts.families import family_tally, knack_terms
from game.text.catalogue import tr
from game.text.terms import listed
from game.ui import Canvas, Key, Rect, theme
from game.ui.layout import Column, Custom, Icon, Node, Row, Text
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
    """On the top bar. The steps of notoriety share one mark, and a knack still to come has a gauge."""
    count = len(view.level.manifest.notoriety[: view.position.charter.notoriety])
    steps, others = view.modifiers[:count], view.modifiers[count:]
    marks = [
        Tip(("in force", place), Icon(rule.art, 24, theme.BRASS, width=30), rule_tip(rule, view))
        for place, rule in enumerate(others)
    ]
    if (family := view.leading_family) and family.knack and not view.knack:
        share = view.family_counts[family.id] / family.knack_at
        gauge = Custom(partial(_draw_gauge, family, share), width=30, height=34)
        marks.append(Tip("knack", gauge, f"{family_tally(view, family)}\n{knack_terms(view, family)}"))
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


def _draw_gauge(family: Family, share: float, canvas: Canvas, box: Rect) -> None:
    colour, bar = theme.rgb(family.colour), Rect(box.x + 1, box.centery + 11, box.w - 2, 5)
    canvas.icon(family.art, (box.centerx, box.centery - 4), 22, colour)
    canvas.box(bar, theme.SLATE, radius=2)
    canvas.box((bar.x, bar.y, bar.w * share, bar.h), colour, radius=2)
