"""The bars along the top and bottom of a voyage's screens."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import partial

from game.effects.base import describe_effects
from game.scenes.parts.plurals import counted
from game.scenes.session import Aside
from game.text.catalogue import template, tr, tr_n
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.motion import Glides
from game.vocabulary.fields import Profile
from game.voyage.economy import market
from game.voyage.view import View

TOP, BOTTOM = 53, 101
"""The bars' heights."""

FIGURES = {
    "coins": (520, 26),
    "renown": (640, 26),
    "pirate_dice": (736, 26),
    "days": (120, 26),
    "momentum": (832, 26),
}
SHIP = 1104, 26
"""Where the top bar shows each thing, for gains to fly to."""

_ASIDES = (
    (Aside.SHIP, "anchor", None, template("Your ship\nCaptain, crew, perks and contracts.")),
    (Aside.LOG, "log", Action.LOG, template("Log\nEvery roll so far, and how it was counted.")),
    (Aside.RULES, "question", Action.RULES, template("Rules\nHow the dice work.")),
    (Aside.PAUSE, "pause", Action.PAUSE, template("Pause")),
)


def top_bar(
    canvas: Canvas, view: View, glide: Glides, on_aside: Callable[[Aside], object], arrived: Mapping[str, int]
) -> None:
    widgets.hud_bar(canvas, "top", TOP)
    _calendar(canvas, view)
    rank_at = view.next_rank_at
    rank = tr("The next rank comes at {renown}.", renown=rank_at) if rank_at else tr("No rank is higher.")
    figures = (
        ("coins", "coin", 112, tr("Coins\nFor cargo, upgrades, docking fees and tolls.")),
        ("renown", "renown", 90, tr("Renown\nFrom encounters, contracts and bounties. {rank}", rank=rank)),
        ("pirate_dice", "pirate_die", 90, tr("Pirate dice\nEach adds a d10 to one throw, or escalates.")),
        ("momentum", "momentum", 90, tr("Momentum\nEach adds a die to your next throw. You can hold three.")),
    )
    for name, icon, width, tip in figures:
        amount = round(glide(name, max(0, getattr(view.ship, name) + arrived.get(name, 0))))
        if name == "momentum" and not amount:
            continue
        box = FIGURES[name][0] - 12, 8, width, 36
        canvas.explain(
            icon, widgets.figure(canvas, box, icon, str(amount), style=theme.NUMBER.sized(26)), tip
        )
    for place, (aside, icon, hotkey, tip) in enumerate(_ASIDES):
        button = Rect(1084 + 45 * place, 7, 41, 38)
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


def bottom_bar(canvas: Canvas, view: View, awaited: Collection[int] = ()) -> None:
    """`awaited` are the places in the hold whose crates are still in the air."""
    widgets.hud_bar(canvas, "bottom", BOTTOM)
    _hold(canvas, view, awaited)
    for place, profile in enumerate(Profile):
        _crew_member(canvas, view, profile, Rect(500 + 192 * place, 636, 184, 68))


def hold_places(view: View) -> list[Rect]:
    places = max(view.capacity, len(view.ship.hold) + view.sealed_crates)
    step = min(52, 468 / places)
    side = step * 0.89
    return [Rect(20 + step * place, 682 - side / 2, side, side) for place in range(places)]


def promised(view: View) -> Counter[str]:
    """The crates of each good that the signed contracts ask for."""
    return Counter(c.good for c in view.ship.contracts if c.good for _ in range(c.crates))


def flag_crate(canvas: Canvas, crate: Rect) -> None:
    """Marks it as needed for a contract."""
    corner = crate.right - 6, crate.y + 5
    canvas.circle(corner, 10, theme.CREAM)
    canvas.icon("flag", corner, 14, theme.DARK_TEAL)


def _hold(canvas: Canvas, view: View, awaited: Collection[int]) -> None:
    hold, sealed, boxes = view.ship.hold, view.sealed_crates, hold_places(view)
    used = len(hold) + sealed
    label = canvas.text(f"Hold {used}/{view.capacity}", (20, 626, 200, 26), theme.LABEL, theme.MIST)
    canvas.explain("hold", label, f"The hold\nRoom for {counted(view.space, 'more crate')}.")
    for place, box in enumerate(boxes):
        if place in awaited:
            widgets.crate(canvas, box)
        elif place < len(hold):
            good = view.level.goods[hold[place].good]
            widgets.crate(canvas, box, theme.rgb(good.colour), good.art)
        else:
            widgets.crate(canvas, box, *((theme.SAND, "lock") if place < used else ()))
    needed = promised(view)
    for good_id, crates in view.cargo.items():
        good = view.level.goods[good_id]
        own = [box for box, crate in zip(boxes, hold, strict=False) if crate.good == good_id]
        paid = market.average_paid(view, good_id)
        cost = f"You paid {paid} each." if paid else "It cost you nothing."
        uses = f"Lends a d6 for {' or '.join(good.tags)}. Burns for a {good.burns_for.title()} die."
        for box in own[: needed[good_id]]:
            flag_crate(canvas, box)
        uses += f" A contract needs {needed[good_id]}." if needed[good_id] else ""
        canvas.explain(("hold", good_id), own[0].union(own[-1]), f"{good.name} ×{crates}\n{cost} {uses}")
    if sealed:
        tip = "Sealed crates\nCarried under contract. They lend no dice and cannot be sold."
        canvas.explain("sealed", boxes[len(hold)].union(boxes[used - 1]), tip)


def _crew_member(canvas: Canvas, view: View, profile: Profile, box: Rect) -> None:
    member = view.ship.crew[profile]
    recruit, health = view.level.recruits[member.recruit], member.health
    canvas.picture(recruit.art, (box.x, box.y + 2, 64, 64))
    if member.injured:
        canvas.circle((box.x + 54, box.y + 54), 13, theme.CORAL)
        canvas.icon("injury", (box.x + 54, box.y + 54), 18, theme.INK)
    label = f"{profile.title()} {member.rating}"
    canvas.text(
        label, (box.x + 70, box.y + 4, 118, 30), theme.NUMBER, theme.CORAL if member.injured else theme.CREAM
    )
    widgets.pips(canvas, (box.x + 70, box.y + 42, min(110, 21 * health.most), 14), health.points, health.most)
    facts = (
        f"Rolls {member.rating} d10 as {profile.title()}. Health {health.points} of {health.most}.",
        "Injured: a die short until the surgeon has been." if member.injured else "",
        describe_effects(recruit.effects, view),
    )
    canvas.explain(("crew", profile), box, f"{recruit.name}\n{' '.join(filter(None, facts))}")
