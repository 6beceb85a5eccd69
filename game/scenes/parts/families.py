"""How far a family has come towards its next knack, as the screens tell it."""

from game.content.families import Family
from game.text.catalogue import tr, tr_n
from game.voyage.view import View


def family_tally(view: View, family: Family) -> str:
    count = view.family_counts[family.id]
    if goal := family.next_goal(count):
        return tr("{family} {count}/{goal}", family=family.name, count=count, goal=goal)
    return tr("{family} ×{count}", family=family.name, count=count)


def next_knack(view: View, family: Family) -> list[str]:
    """A line, if there is one still to come."""
    if not (goal := family.next_goal(view.family_counts[family.id])):
        return []
    knack = view.level.modifiers[family.knacks[goal]]
    line = tr_n(
        "With {n} piece, your largest family gives {knack}: {rule}",
        "With {n} pieces, your largest family gives {knack}: {rule}",
        goal,
        knack=knack.name,
        rule=knack.describe(view),
    )
    return [line]


def family_lines(view: View, family: Family) -> list[str]:
    return [
        tr("{name}: {rule}", name=family_tally(view, family), rule=family.text),
        *next_knack(view, family),
    ]


def knack_news(view: View, before: str | None) -> str:
    """For when the ship's knack is no longer `before`."""
    if view.knack:
        knack = view.level.modifiers[view.knack]
        return tr("A knack! {name}: {rule}", name=knack.name, rule=knack.describe(view))
    assert before
    return tr("The ship has lost its knack, {name}.", name=view.level.modifiers[before].name)
