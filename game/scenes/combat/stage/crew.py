"""A crew in a column: each member's face, dice and health."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from game.engagement.party import Party
from game.rules.health import Health
from game.scenes.combat.stage.portraits import Mood, draw_portrait
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.ui import Canvas, Colour, Rect, theme
from game.ui.layout import around, columns, rows
from game.ui.render.painter import Painter
from game.vocabulary.fields import Profile

_ASIDE = theme.rgb("#8890ac")


class Member(NamedTuple):
    name: str
    art: Path
    about: str = ""
    injured: bool = False


class CrewRow(NamedTuple):
    profile: Profile
    member: Member
    dice: int
    health: Health

    @property
    def tip(self) -> str:
        facts = (
            tr_n("{role}, with {n} die.", "{role}, with {n} dice.", self.dice, role=term(self.profile)),
            tr("Health {points} of {most}.", points=self.health.points, most=self.health.most),
            tr("Injured: a die short until the surgeon has been.") if self.member.injured else "",
            self.member.about,
        )
        return f"{self.member.name}\n{' '.join(filter(None, facts))}"


def crew_rows(party: Party, members: Mapping[Profile, Member]) -> list[CrewRow]:
    return [CrewRow(p, members[p], party.dice[p], party.health[p]) for p in Profile if p in party.pools]


def draw_health(canvas: Painter, box: Rect, health: Health, colour: Colour, at_risk: int = 0) -> None:
    """Points that are `at_risk` are struck through, and those that are gone are hollow."""
    width = min(box.w, health.most * box.h * 2.3)
    for point, cell in enumerate(columns(around(box.center, width, box.h), health.most, 3)):
        if point >= health.points:
            canvas.box(cell, theme.INK, theme.SLATE, radius=4)
        elif point >= health.points - at_risk:
            canvas.box(cell, theme.mix(colour, theme.INK, 0.7), theme.CREAM, radius=4)
            canvas.line((cell.x + 3, cell.bottom - 3), (cell.right - 3, cell.y + 2), theme.CREAM, 2)
        else:
            canvas.box(cell, colour, radius=4)


def draw_crew(
    canvas: Canvas,
    box: Rect,
    crew: Sequence[CrewRow],
    active: Profile | None = None,
    mood: Mood = Mood.CALM,
    side: int = 0,
    at_risk: int = 0,
) -> None:
    """The `active` member is framed, shows the mood, and has that much health `at_risk`."""
    for row, cell in zip(crew, rows(box, len(Profile), 6), strict=False):
        acting = row.profile is active
        lit = (acting or active is None) and not row.health.knocked_out
        canvas.still(
            cell, _paint_member, row, acting, lit, mood if lit else Mood.CALM, side, at_risk * acting
        )
        canvas.explain(("crew", side, row.profile), cell, row.tip)


def _paint_member(
    canvas: Painter, cell: Rect, row: CrewRow, acting: bool, lit: bool, mood: Mood, side: int, at_risk: int
) -> None:
    down = row.health.knocked_out
    canvas.box(cell, theme.NIGHT, theme.BRASS if acting else None, line=2 + acting, alpha=255 if lit else 190)
    face = around((cell.x + cell.h / 2, cell.centery), cell.h - 10)
    shown = Mood.DISMAYED if down else mood
    draw_portrait(canvas, row.member.art, face, shown, None, None if lit else _ASIDE)
    if down or row.member.injured:
        badge = face.right - 9, face.bottom - 9
        canvas.circle(badge, 12, theme.CORAL)
        canvas.icon("skull" if down else "injury", badge, 17, theme.INK)
    ink, left = theme.CREAM if lit else theme.MIST, face.right + 8
    canvas.icon(row.profile.value, (left + 13, cell.y + 25), 25, ink)
    canvas.text(str(row.dice), (left + 34, cell.y + 5, 48, 40), theme.HEADING, ink)
    pips = Rect(left, cell.bottom - 24, cell.right - left - 8, 13)
    draw_health(canvas, pips, row.health, theme.PLAYER_COLOURS[side], at_risk)
