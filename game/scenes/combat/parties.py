"""One party's panel in a conflict: who they are, and each profile's dice and health."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Lord, Opponent, Pirate
from game.content.level import Level
from game.effects.base import describe_effects
from game.engagement.party import Party
from game.rules.health import Health
from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import describe_temper
from game.ui import Canvas, Colour, Point, Rect, theme, widgets
from game.ui.render.painter import Painter
from game.vocabulary.fields import Profile

_HEAD, _ROW = 74, 43
_PIP = 27


@dataclass(frozen=True, eq=False)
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
    """A second paragraph is always shown, even if that leaves no room for the first."""
    crew: Mapping[Profile, str] = field(default_factory=dict)


def corner_of(foe: Opponent, level: Level) -> Corner:
    attacks, *habits = describe_temper(foe.temper, level)
    rule, temper = describe_effects(foe.effects, level), " ".join(habits)
    title = foe.signature if isinstance(foe, Lord) else "Special rule"
    about = (f"{title}: {rule}\n" if rule else "") + (
        f"{attacks} {temper}" if isinstance(foe, Pirate) else temper
    )
    foot = (title, f"{rule}\n{temper}") if rule else ("Temper", temper)
    return Corner(foe.name, f"{foe.name}’s", foe.art, about, *foot)


def member(corner: Corner, profile: Profile) -> str:
    name = f" ({corner.crew[profile]})" if profile in corner.crew else ""
    return f"{corner.whose} {profile.title()}{name}"


class _Row(NamedTuple):
    profile: Profile
    dice: int
    health: Health
    rolled: bool


def _row_box(box: Rect, place: int) -> Rect:
    return Rect(box.x + 7, box.y + _HEAD + _ROW * place, box.w - 14, _ROW - 2)


def _foot_box(box: Rect) -> Rect:
    return Rect(box.x + 12, box.bottom - 107, box.w - 20, 104)


def _purse_box(box: Rect) -> Rect:
    return Rect(box.x + 76, box.y + 43, box.w - 82, 22)


def _pips(row: Rect, most: int) -> Rect:
    return Rect(row.x + 42, row.y + 24, min(row.w - 106, _PIP * most), 12)


def draw_board(canvas: Painter, box: Rect, border: Colour = theme.SLATE) -> None:
    """A solid panel, which is cheaper than the usual one while dice are flying."""
    canvas.box(box, theme.INK, border, radius=14)


def health_spot(box: Rect, party: Party, profile: Profile) -> Point:
    return _pips(_row_box(box, list(party.dice).index(profile)), party.health[profile].most).center


def draw_party(
    canvas: Canvas, box: Rect, side: int, corner: Corner, party: Party, rolled: Profile | None
) -> None:
    """Needs about 240 by 350 units."""
    rows = tuple(_Row(p, dice, party.health[p], p is rolled) for p, dice in party.dice.items())
    canvas.still(box, _paint, side, corner, rows, party.pirate_dice)
    about = f"{corner.name}\n{corner.about}"
    canvas.explain(("party", side), (box.x + 6, box.y + 6, box.w - 12, 34), about)
    uses = "Each adds a die to one pass, or escalates a conflict whose first pass was lost."
    canvas.explain(("purse", side), _purse_box(box), f"{corner.whose} pirate dice\n{uses}")
    for place, (profile, dice, health, _) in enumerate(rows):
        state = (
            "Knocked out: cannot attack, and loses without a roll if attacked."
            if health.knocked_out
            else f"Health {health.points} of {health.most}; at 0 the profile is knocked out."
        )
        title = member(corner, profile)
        canvas.explain(
            ("profile", side, profile), _row_box(box, place), f"{title}\nRolls {dice} d10. {state}"
        )
    if corner.foot:
        canvas.explain(("foot", side), _foot_box(box), about)


def _paint(
    canvas: Painter, box: Rect, side: int, corner: Corner, rows: tuple[_Row, ...], pirate_dice: int
) -> None:
    colour = theme.PLAYER_COLOURS[side]
    draw_board(canvas, box)
    canvas.picture(corner.art, (box.x + 8, box.y + 8, 62, 62))
    canvas.text(corner.name, (box.x + 76, box.y + 3, box.w - 80, 41), theme.LABEL.sized(20), colour)
    purse = counted(pirate_dice, "pirate die", "pirate dice")
    widgets.figure(canvas, _purse_box(box), "pirate_die", purse, style=theme.SMALL_STRONG)
    for place, row in enumerate(rows):
        _paint_row(canvas, _row_box(box, place), side, row)
    if corner.foot:
        _paint_foot(canvas, _foot_box(box), corner)


def _paint_row(canvas: Painter, box: Rect, side: int, row: _Row) -> None:
    profile, dice, health, rolled = row
    colour = theme.MIST if health.knocked_out else theme.PLAYER_COLOURS[side]
    ink = theme.MIST if health.knocked_out else theme.CREAM
    if rolled:
        canvas.box(box, theme.NIGHT, theme.BRASS, radius=9)
    canvas.icon("skull" if health.knocked_out else str(profile), (box.x + 21, box.centery), 26, colour)
    canvas.text(profile.title(), (box.x + 42, box.y + 1, 120, 22), theme.STRONG.sized(18), ink)
    if health.knocked_out:
        canvas.text("Knocked out", (box.x + 42, box.y + 20, 120, 20), theme.SMALL_STRONG, theme.CORAL)
    else:
        widgets.pips(canvas, _pips(box, health.most), health.points, health.most, colour)
    canvas.icon("d10", (box.right - 48, box.centery), 21, colour)
    canvas.text(str(dice), (box.right - 35, box.y + 3, 33, box.h - 6), theme.NUMBER.sized(26), ink)


def _paint_foot(canvas: Painter, foot: Rect, corner: Corner) -> None:
    canvas.box((foot.x, foot.y - 1, foot.w - 4, 1), theme.SLATE, radius=0)
    first, _, second = corner.foot.partition("\n")
    if second:
        height = canvas.measure(second, theme.SMALLEST, foot.w)[1] + 1
        foot = Rect(foot.topleft, (foot.w, foot.h - height))
        canvas.text(second, (foot.x, foot.bottom, foot.w, height), theme.SMALLEST, theme.CREAM)
    title, words = Rect(foot.x, foot.y + 1, foot.w, 21), Rect(foot.x, foot.y + 22, foot.w, foot.h - 22)
    if words.h >= title.h - 1 and canvas.fits(first, theme.SMALL, words):
        canvas.text(corner.foot_title, title, theme.SMALL_STRONG, theme.BRASS)
        canvas.text(first, words, theme.SMALL, theme.MIST, valign="top")
    elif canvas.fits(first, theme.SMALL, foot):
        canvas.text(first, foot, theme.SMALL, theme.BRASS)
    else:
        widgets.figure(canvas, foot, "question", corner.foot_title, colour=theme.BRASS, style=theme.STRONG)
