"""The bar along the top of a voyage's screens."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from game.scenes.parts.modifiers import draw_rules_in_force, rule_tip
from game.scenes.session import Aside
from game.text.catalogue import template, tr, tr_n
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.input.controls import FINGER
from game.ui.motion import Glides
from game.voyage.view import View

TOP = 53
"""The bar's height."""

FIGURES = {
    "coins": (470, 26),
    "renown": (586, 26),
    "pirate_dice": (678, 26),
    "days": (120, 26),
    "momentum": (872, 26),
}
SHIP = 1084, 26
"""Where the top bar shows each thing, for gains to fly to."""
_FIGURES_BOX = 450, 0, 480, TOP

_ASIDES = (
    (Aside.SHIP, "anchor", None, template("Your ship\nCaptain, crew, perks and contracts.")),
    (Aside.LOG, "log", Action.LOG, template("Log\nEvery roll so far, and how it was counted.")),
    (Aside.RULES, "question", Action.RULES, template("Rules\nHow the dice work.")),
    (Aside.PAUSE, "pause", Action.PAUSE, template("Pause")),
)


def top_bar(
    canvas: Canvas, view: View, glide: Glides, on_aside: Callable[[Aside], object], arrived: Mapping[str, int]
) -> None:
    bounds = canvas.bounds
    whole = bounds.x - 20, bounds.y - 20, bounds.w + 40, TOP + 30 - bounds.y
    canvas.steady("top bar", whole, _bar_facts(view), partial(_bar, canvas, view, on_aside))
    # The figures are a part of their own, since they change in every frame as they count up.
    shown = {
        name: round(glide(name, max(0, getattr(view.ship, name) + arrived.get(name, 0))))
        for name in ("coins", "renown", "pirate_dice", "momentum")
    }
    canvas.steady(
        "top figures", _FIGURES_BOX, (view.next_rank_at, shown), partial(_figures, canvas, view, shown)
    )


def _figures(canvas: Canvas, view: View, shown: Mapping[str, int]) -> None:
    rank_at = view.next_rank_at
    rank = tr("The next rank comes at {renown}.", renown=rank_at) if rank_at else tr("No rank is higher.")
    figures = (
        ("coins", "coin", 112, tr("Coins\nFor cargo, upgrades, docking fees and tolls.")),
        ("renown", "renown", 90, tr("Renown\nFrom encounters, contracts and bounties. {rank}", rank=rank)),
        ("pirate_dice", "pirate_die", 90, tr("Pirate dice\nEach adds a d10 to one throw, or escalates.")),
        ("momentum", "momentum", 60, tr("Momentum\nEach adds a die to your next throw. You can hold three.")),
    )
    for name, icon, width, tip in figures:
        amount = shown[name]
        if name == "momentum" and not amount:
            continue
        box = FIGURES[name][0] - 12, 6, width, 40
        canvas.explain(
            icon, widgets.figure(canvas, box, icon, str(amount), style=theme.NUMBER.sized(26)), tip
        )


@lru_cache(maxsize=2)
def _bar_facts(view: View) -> object:
    rules = [rule_tip(rule, view) for rule in view.modifiers[view.position.charter.notoriety :]]
    return (
        view.position.day,
        view.deadline,
        view.late,
        view.sector.id,
        view.lord.name,
        view.position.charter,
        rules,
        view.family_counts.most_common(1),
    )


def _bar(canvas: Canvas, view: View, on_aside: Callable[[Aside], object]) -> None:
    widgets.hud_bar(canvas, "top", TOP)
    _calendar(canvas, view)
    draw_rules_in_force(canvas, view)
    for place, (aside, icon, hotkey, tip) in enumerate(_ASIDES):
        button = Rect(1064 + FINGER * place, 7, 41, 38)
        look = canvas.control(
            aside, button, partial(on_aside, aside), hotkey=hotkey, tip=tr(tip), sound="page"
        )
        if look.lit:
            canvas.box(button, theme.SLATE, radius=9)
        canvas.icon(icon, button.center, 24, theme.CREAM if look.lit else theme.MIST)


def _calendar(canvas: Canvas, view: View) -> None:
    day, deadline = view.position.day, view.deadline
    width = min(240, 16 * deadline)
    canvas.still((20, 18, width, 16), widgets.pips, min(day, deadline), deadline, theme.BRASS, theme.SLATE)
    canvas.icon("skull", (36 + width, 26), 22, theme.CORAL)
    left = deadline - day
    if left < 3:
        words = tr("Out of days") if view.late else tr_n("{n} day left", "{n} days left", left)
        canvas.text(words, (54 + width, 8, 200, 36), theme.STRONG, theme.CORAL)
    tip = tr_n(
        "{sector}: day {day} of {deadline}\nAfter that, {lord} waits at your next port with {n} more die.",
        "{sector}: day {day} of {deadline}\nAfter that, {lord} waits at your next port with {n} more dice.",
        view.sector.late_dice,
        sector=view.sector.name,
        day=day,
        deadline=deadline,
        lord=view.lord.name,
    )
    canvas.explain("days", (14, 8, 38 + width, 36), tip)


def flag_crate(canvas: Canvas, crate: Rect) -> None:
    """Marks it as needed for a contract."""
    corner = crate.right - 6, crate.y + 5
    canvas.circle(corner, 10, theme.CREAM)
    canvas.icon("flag", corner, 14, theme.DARK_TEAL)
