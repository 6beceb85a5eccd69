"""One party's panel in a conflict: who they are, and each profile's dice and health."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.engagement.party import Party
from game.rules.health import Health
from game.scenes.parts.plurals import counted
from game.ui import Canvas, Point, Rect, theme, widgets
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
    """The tooltip on its portrait."""


def member(corner: Corner, profile: Profile) -> str:
    return f"{corner.whose} {profile.title()}"


class _Row(NamedTuple):
    profile: Profile
    dice: int
    health: Health


def _row_box(box: Rect, place: int) -> Rect:
    return Rect(box.x + 7, box.y + _HEAD + _ROW * place, box.w - 14, _ROW - 2)


def _purse_box(box: Rect) -> Rect:
    return Rect(box.x + 76, box.y + 43, box.w - 82, 22)


def _pips(row: Rect, most: int) -> Rect:
    return Rect(row.x + 42, row.y + 24, min(row.w - 106, _PIP * most), 12)


def health_spot(box: Rect, party: Party, profile: Profile) -> Point:
    return _pips(_row_box(box, list(party.dice).index(profile)), party.health[profile].most).center


def draw_party(canvas: Canvas, box: Rect, side: int, corner: Corner, party: Party) -> None:
    """Needs about 240 by 350 units."""
    rows = tuple(_Row(p, dice, party.health[p]) for p, dice in party.dice.items())
    canvas.still(box, _paint, side, corner, rows, party.pirate_dice)
    about = f"{corner.name}\n{corner.about}"
    canvas.explain(("party", side), (box.x + 6, box.y + 6, box.w - 12, 34), about)
    uses = "Each adds a die to one pass, or escalates a conflict whose first pass was lost."
    canvas.explain(("purse", side), _purse_box(box), f"{corner.whose} pirate dice\n{uses}")
    for place, (profile, dice, health) in enumerate(rows):
        state = (
            "Knocked out: cannot attack, and loses without a roll if attacked."
            if health.knocked_out
            else f"Health {health.points} of {health.most}; at 0 the profile is knocked out."
        )
        title = member(corner, profile)
        canvas.explain(
            ("profile", side, profile), _row_box(box, place), f"{title}\nRolls {dice} d10. {state}"
        )


def _paint(
    canvas: Painter, box: Rect, side: int, corner: Corner, rows: tuple[_Row, ...], pirate_dice: int
) -> None:
    colour = theme.PLAYER_COLOURS[side]
    canvas.box(box, theme.INK, theme.SLATE, radius=14)
    canvas.picture(corner.art, (box.x + 8, box.y + 8, 62, 62))
    canvas.text(corner.name, (box.x + 76, box.y + 3, box.w - 80, 41), theme.LABEL.sized(20), colour)
    purse = counted(pirate_dice, "pirate die", "pirate dice")
    widgets.figure(canvas, _purse_box(box), "pirate_die", purse, style=theme.SMALL_STRONG)
    for place, row in enumerate(rows):
        _paint_row(canvas, _row_box(box, place), side, row)


def _paint_row(canvas: Painter, box: Rect, side: int, row: _Row) -> None:
    profile, dice, health = row
    colour = theme.MIST if health.knocked_out else theme.PLAYER_COLOURS[side]
    ink = theme.MIST if health.knocked_out else theme.CREAM
    canvas.icon("skull" if health.knocked_out else str(profile), (box.x + 21, box.centery), 26, colour)
    canvas.text(profile.title(), (box.x + 42, box.y + 1, 120, 22), theme.STRONG.sized(18), ink)
    if health.knocked_out:
        canvas.text("Knocked out", (box.x + 42, box.y + 20, 120, 20), theme.SMALL_STRONG, theme.CORAL)
    else:
        widgets.pips(canvas, _pips(box, health.most), health.points, health.most, colour)
    canvas.icon("d10", (box.right - 48, box.centery), 21, colour)
    canvas.text(str(dice), (box.right - 35, box.y + 3, 33, box.h - 6), theme.NUMBER.sized(26), ink)
