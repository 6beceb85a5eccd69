"""One party's panel in a conflict: who they are, and each profile's dice and health."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.content.cast import Lord, Opponent, Pirate
from game.content.fields import Profile
from game.content.level import Level
from game.effects.wording import counted, describe_effects
from game.engagement.party import Party
from game.engagement.temper import describe_temper
from game.ui import Canvas, Point, Rect, theme, widgets

_HEAD, _ROW = 76, 50
_PIP = 27


@dataclass(frozen=True)
class Corner:
    """How a party is presented."""

    name: str
    whose: str
    """As in "Your" or "Gasket Jane’s"."""
    art: Path
    about: str
    """The tooltip on its portrait, which has all that the foot has no room for."""
    foot_title: str = ""
    foot: str = ""
    crew: Mapping[Profile, str] = field(default_factory=dict)


def corner_of(foe: Opponent, level: Level) -> Corner:
    attacks, *habits = describe_temper(foe.temper)
    rule, temper = describe_effects(foe.effects, level), " ".join(habits)
    title = foe.signature if isinstance(foe, Lord) else "Special rule"
    about = (f"{title}: {rule}\n" if rule else "") + (
        f"{attacks} {temper}" if isinstance(foe, Pirate) else temper
    )
    return Corner(foe.name, f"{foe.name}’s", foe.art, about, title if rule else "Temper", rule or temper)


def row_of(box: Rect, party: Party, profile: Profile) -> Rect:
    return Rect(box.x + 7, box.y + _HEAD + _ROW * list(party.dice).index(profile), box.w - 14, _ROW - 2)


def _pips(row: Rect, most: int) -> Rect:
    return Rect(row.x + 42, row.y + 28, min(row.w - 106, _PIP * most), 13)


def health_spot(box: Rect, party: Party, profile: Profile) -> Point:
    return _pips(row_of(box, party, profile), party.health[profile].most).center


def draw_party(
    canvas: Canvas, box: Rect, side: int, corner: Corner, party: Party, rolled: Profile | None
) -> None:
    """Needs about 240 by 350 units."""
    colour = theme.PLAYER_COLOURS[side]
    widgets.panel(canvas, box)
    canvas.picture(corner.art, (box.x + 8, box.y + 8, 62, 62))
    canvas.text(corner.name, (box.x + 76, box.y + 10, box.w - 80, 30), theme.LABEL.sized(20), colour)
    canvas.explain(("party", side), (box.x + 6, box.y + 6, box.w - 12, 34), f"{corner.name}\n{corner.about}")
    purse = counted(party.pirate_dice, "pirate die", "pirate dice")
    line = box.x + 76, box.y + 43, box.w - 82, 22
    shown = widgets.figure(canvas, line, "pirate_die", purse, style=theme.SMALL_STRONG)
    uses = "Each adds a die to one pass, or escalates a conflict whose first pass was lost."
    canvas.explain(("purse", side), shown, f"{corner.whose} pirate dice\n{uses}")
    for profile in party.dice:
        _draw_profile(canvas, row_of(box, party, profile), side, corner, party, profile, profile is rolled)
    if corner.foot:
        _draw_foot(canvas, Rect(box.x + 12, box.bottom - 74, box.w - 20, 68), side, corner)


def _draw_profile(
    canvas: Canvas, row: Rect, side: int, corner: Corner, party: Party, profile: Profile, rolled: bool
) -> None:
    health, dice = party.health[profile], party.dice[profile]
    colour = theme.MIST if health.knocked_out else theme.PLAYER_COLOURS[side]
    ink = theme.MIST if health.knocked_out else theme.CREAM
    if rolled:
        canvas.box(row, theme.NIGHT, theme.BRASS, radius=9)
    canvas.icon("skull" if health.knocked_out else str(profile), (row.x + 21, row.centery), 26, colour)
    canvas.text(profile.title(), (row.x + 42, row.y + 2, 120, 24), theme.STRONG.sized(18), ink)
    if health.knocked_out:
        canvas.text("Knocked out", (row.x + 42, row.y + 25, 120, 20), theme.SMALL_STRONG, theme.CORAL)
    else:
        widgets.pips(canvas, _pips(row, health.most), health.points, health.most, colour)
    canvas.icon("d10", (row.right - 48, row.centery), 21, colour)
    canvas.text(str(dice), (row.right - 35, row.y + 6, 33, row.h - 12), theme.NUMBER.sized(26), ink)
    state = (
        "Knocked out: cannot attack, and loses without a roll if attacked."
        if health.knocked_out
        else f"Health {health.points} of {health.most}; at 0 the profile is knocked out."
    )
    title = corner.crew.get(profile) or f"{corner.whose} {profile.title()}"
    canvas.explain(("profile", side, profile), row, f"{title}\nRolls {dice} d10. {state}")


def _draw_foot(canvas: Canvas, foot: Rect, side: int, corner: Corner) -> None:
    canvas.box((foot.x, foot.y - 1, foot.w - 4, 1), theme.SLATE, radius=0)
    title, words = Rect(foot.x, foot.y + 2, foot.w, 22), Rect(foot.x, foot.y + 24, foot.w, 44)
    if canvas.fits(corner.foot, theme.SMALL, words):
        canvas.text(corner.foot_title, title, theme.SMALL_STRONG, theme.BRASS)
        canvas.text(corner.foot, words, theme.SMALL, theme.MIST, valign="top")
    elif canvas.fits(corner.foot, theme.SMALL, foot):
        canvas.text(corner.foot, foot, theme.SMALL, theme.BRASS)
    else:
        widgets.figure(canvas, foot, "question", corner.foot_title, colour=theme.BRASS, style=theme.STRONG)
    canvas.explain(("foot", side), foot, f"{corner.name}\n{corner.about}")
