"""One of the crew against one of the foe's stations: at the gate, and wherever an attack is chosen."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Lord, Opponent
from game.content.weapons import Weapon
from game.effects import takes
from game.effects.base import Setting, describe_effects
from game.engagement import forecast, passes
from game.engagement.conflict import Stake
from game.engagement.party import Sides
from game.engagement.pools import SidePool, pools
from game.rules.conflict import DICE_CAP
from game.rules.health import Health
from game.scenes.combat.stage.crew import Member, draw_health
from game.scenes.combat.stage.portraits import Mood, draw_portrait
from game.scenes.combat.stage.score import draw_split
from game.text.catalogue import tr, tr_n
from game.text.sentences import say
from game.text.terms import listed, signed, term
from game.ui import Canvas, Colour, Rect, theme, widgets
from game.ui.layout import Art, Column, Custom, Icon, Node, Picture, Row, Spacer, Text, around
from game.ui.render.text import Align
from game.vocabulary.fields import Profile
from game.voyage.phases import clashes
from game.voyage.state.phases import Docked
from game.voyage.view import View


class Matchup(NamedTuple):
    profile: Profile
    art: Path
    dice: tuple[int, ...]
    health: tuple[Health, ...]
    chances: tuple[float, ...]
    """Empty if either side is knocked out."""
    weapon: Weapon | None
    """The station's own, unless it is wrecked."""
    tip: str
    fuel: int = 0
    """The crates aboard that would burn here."""
    burning: tuple[float, ...] = ()
    """The chances with the best of them burnt. Only against a lord, where no crate is worth sparing."""
    beyond_ten: tuple[int, ...] = (0, 0)


def members_of(view: View) -> dict[Profile, Member]:
    recruits = {
        profile: view.grown(view.level.recruits[member.recruit]) for profile, member in view.ship.crew.items()
    }
    return {
        profile: Member(
            one.name, one.art, describe_effects(one.effects, view), view.ship.crew[profile].injured
        )
        for profile, one in recruits.items()
    }


def weapon_words(weapon: Weapon, setting: Setting) -> str:
    return f"{weapon.describe(setting)} {takes.describe(weapon.takes, 10)}"


def rule_node(weapon: Weapon, setting: Setting, align: Align = "left", height: float = 44) -> Node:
    """As much of what it does as there is room for. Its tip has the rest."""
    first = describe_effects(weapon.effects[:1], setting)
    tellings = weapon.describe(setting), f"{first} …", "…"

    def paint(canvas: Canvas, box: Rect) -> None:
        if words := next((words for words in tellings if canvas.fits(words, theme.SMALL, box)), None):
            canvas.text(words, box, theme.SMALL, align=align)

    return Custom(paint, height=height, grow=8)


def pool_words(view: View, pool: SidePool) -> str:
    parts = (f"{say(part.reason, view.level)} {signed(part.dice)}" for part in pool.parts)
    return tr_n("{n} die ({parts})", "{n} dice ({parts})", len(pool.dice), parts=listed(parts))


def limit_words() -> str:
    return tr("Nobody throws over ten dice. Every two beyond that cost the other side one.")


def pools_words(view: View, both: tuple[SidePool, ...]) -> str:
    ours, theirs = (pool_words(view, pool) for pool in both)
    words = tr("You throw {ours}. They throw {theirs}.", ours=ours, theirs=theirs)
    if any(len(pool.dice) != pool.size for pool in both):
        return f"{words} {limit_words()}"
    return words


def _stake(view: View, burnt: str | None = None) -> Stake:
    """From the gate, any momentum goes into the parley first."""
    stake = clashes.stake(view, burnt=burnt)
    return replace(stake, momentum=0) if isinstance(view.phase, Docked) else stake


def matchup(view: View, foe: Opponent, sides: Sides, profile: Profile) -> Matchup:
    """Were the player to attack there now."""
    art = view.level.recruits[view.ship.crew[profile].recruit].art
    health = tuple(side.party.health[profile] for side in sides)
    if any(one.knocked_out for one in health):
        dice = tuple(side.party.dice[profile] for side in sides)
        return Matchup(profile, art, dice, health, (), None, f"{term(profile)}\n{tr('Knocked out.')}")
    weapon = next((mount.weapon for mount in sides[1].armed(profile) if mount.station), None)
    conflict = passes.declare(clashes.opening(foe, sides, profile, 0), 0, _stake(view))
    both, chances = pools(conflict, sides), tuple(map(float, forecast.this_pass(conflict, sides)))
    lines = [term(profile), pools_words(view, both)]
    if conflict.stakes[1].pirate_dice:
        lines.append(tr("Their pirate dice are spent on this throw, and do not come back."))
    if weapon:
        lines.append(tr("{weapon}: {rule}", weapon=weapon.name, rule=weapon_words(weapon, view)))
    burnt = {
        good: forecast.this_pass(passes.declare(conflict, 0, _stake(view, good)), sides)
        for good in clashes.burnable(view, conflict, sides)
    }
    burning: tuple[float, ...] = ()
    if fuel := sum(view.cargo[good] for good in burnt):
        lines.append(
            tr_n(
                "{n} crate aboard can be burnt here for more dice.",
                "{n} crates aboard can be burnt here for more dice, one a throw.",
                fuel,
            )
        )
        best = max(burnt, key=lambda good: burnt[good].won)
        lines.append(
            tr(
                "Win {chance} if you burn {good}, and {bare} if you burn nothing.",
                chance=widgets.percent(float(burnt[best].won)),
                good=view.level.goods[best].name,
                bare=widgets.percent(chances[0]),
            )
        )
        burning = tuple(map(float, burnt[best])) if isinstance(foe, Lord) else ()
    dice = tuple(len(pool.dice) for pool in both)
    beyond_ten = tuple(max(0, pool.size - DICE_CAP) for pool in both)
    return Matchup(profile, art, dice, health, chances, weapon, "\n".join(lines), fuel, burning, beyond_ten)


def matchup_rows(one: Matchup, *extra: Node | None, low: bool = False, free: bool = False) -> Node:
    """What goes on its card. A `low` one has its fuel beside the role, to leave height for large text.

    A `free` one gives its prize without a throw.
    """
    mood = Mood.DISMAYED if one.health[0].knocked_out else Mood.CALM
    face = Art(lambda canvas, box: draw_portrait(canvas, one.art, box, mood, None), width=62, height=62)
    station = Picture(one.weapon.art, width=62, height=62) if one.weapon else None
    role = Icon(one.profile.value, 34, width=None if station else 62), _fuel(one)
    return Column(
        Row(
            face,
            Spacer(),
            Row(*role) if low else Column(*role, justify="centre"),
            Spacer() if station else None,
            station,
        ),
        Row(_strength(one, 0), Icon("swords", 20, theme.MIST), _strength(one, 1), gap=6),
        Spacer(),
        *extra,
        Spacer(),
        _chance(one) if one.chances else _knocked_out(one, free=free),
        gap=3,
    )


def _fuel(one: Matchup) -> Node | None:
    count = Text(f"×{one.fuel}", theme.SMALL_STRONG, theme.BRASS)
    return Row(Icon("flame", 18, theme.BRASS), count, justify="centre") if one.fuel else None


def _strength(one: Matchup, side: int) -> Node:
    colour: Colour = theme.PLAYER_COLOURS[side]
    beyond = Text(signed(over), theme.SMALL_STRONG, colour) if (over := one.beyond_ten[side]) else None
    count = Text(str(one.dice[side]), theme.HEADING)
    dice = Row(Icon("d10", 22, colour), count, beyond, gap=2 if beyond else 5, justify="centre")
    health = Custom(lambda canvas, box: draw_health(canvas, box, one.health[side], colour), height=12)
    return Column(dice, health, gap=2, grow=1)


def _knocked_out(one: Matchup, *, free: bool) -> Node:
    if free:
        return Text(tr("No throw"), theme.HEADING, theme.TEAL, "centre")
    return Icon("flame" if one.health[1].knocked_out else "skull", 44, theme.CORAL)


def _chance(one: Matchup) -> Node:
    chances, ink = one.burning or one.chances, theme.BRASS if one.burning else theme.CREAM
    bar = Custom(lambda canvas, box: draw_split(canvas, around(box.center, box.w, 11), chances), height=16)
    figure = Text(widgets.percent(chances[0]), theme.HEADING.sized(32), ink)
    flame = Icon("flame", 26, ink) if one.burning else None
    return Column(Row(flame, figure, gap=4, justify="centre"), bar)
