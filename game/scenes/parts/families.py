"""How far a family has come towards its knack, as the screens tell it."""

from game.content.families import Family
from game.text.catalogue import tr, tr_n
from game.voyage.view import View


def family_tally(view: View, family: Family) -> str:
    count = view.family_counts[family.id]
    if family.knack and count < family.knack_at:
        return tr("{family} {count}/{goal}", family=family.name, count=count, goal=family.knack_at)
    return tr("{family} ×{count}", family=family.name, count=count)


def knack_terms(view: View, family: Family) -> str:
    if not family.knack:
        return ""
    knack = view.level.modifiers[family.knack]
    return tr_n(
        "With {n} piece, your largest family gives {knack}: {rule}",
        "With {n} pieces, your largest family gives {knack}: {rule}",
        family.knack_at,
        knack=knack.name,
        rule=knack.describe(view),
    )


def family_lines(view: View, family: Family) -> list[str]:
    plan = tr("{name}: {rule}", name=family_tally(view, family), rule=family.text)
    return [line for line in (plan, knack_terms(view, family)) if line]


def knack_news(view: View, before: str | None) -> str:
    """For when the ship's knack is no longer `before`."""
    if view.knack:
        knack = view.level.modifiers[view.knack]
        return tr("A knack! {name}: {rule}", name=knack.name, rule=knack.describe(view))
    return (
        tr("The ship has lost its knack, {name}.", name=view.level.modifiers[before].name) if before else ""
    )
