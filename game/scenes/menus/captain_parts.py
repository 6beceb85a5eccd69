"""The parts of a captain's card. All are drawn on cream."""

from functools import partial

from game.content.places import Good
from game.scenes.menus.captain_model import CaptainModel, CrewMember, Talent
from game.scenes.parts.hull import Plate, draw_plate
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import Column, Custom, Icon, Node, Picture, Row, Text, around
from game.ui.widgets import Tip

_CRATE, _CRATE_GAP, _PLATE = 44, 5, 32


def talent(shown: Talent, grow: float = 0) -> Node:
    words = Column(
        Text(shown.name, theme.LABEL, theme.DARK_BRASS), Text(shown.text, colour=theme.INK), gap=4, grow=1
    )
    return Row(Icon(shown.icon, 34, theme.DARK_BRASS, height=44), words, gap=12, align="start", grow=grow)


def plan(captain: CaptainModel, *, told: bool = False) -> Node:
    """Their family, and the pieces that they start with. Unless it is `told`, the plan's line is a tip."""

    def piece(plate: Plate, tip: str) -> Node:
        def paint(canvas: Canvas, box: Rect) -> None:
            draw_plate(canvas, around(box.center, _PLATE), plate)

        return Tip(("piece", captain.id, plate.id), Custom(paint, width=_PLATE, height=_PLATE), tip)

    pieces, family = [piece(*one) for one in captain.pieces], captain.plan
    if family is None:
        return Row(*pieces, gap=6, justify="centre")
    name = Row(Icon(family.icon, 24, theme.DARK_BRASS), Text(family.name, theme.LABEL, theme.INK), gap=8)
    if told:
        line = Text(family.text, theme.SMALL, theme.INK, "centre")
        return Column(Row(name, *pieces, gap=10, justify="centre"), line, gap=4)
    heading = Tip(("plan", captain.id), name, f"{family.name}\n{family.text}")
    return Column(heading, Row(*pieces, gap=6), gap=8, justify="centre")


def crew(captain: CaptainModel) -> Node:
    def member(one: CrewMember) -> Node:
        face = Column(
            Picture(one.art, height=52), Text(one.rating, theme.SMALL_STRONG, theme.INK, "centre"), gap=4
        )
        return Tip(("crew", captain.id, one.profile), face, one.tip, grow=1)

    return Row(*map(member, captain.crew), gap=6)


def hold(captain: CaptainModel) -> Node:
    crates = Custom(partial(_draw_crates, captain.hold), height=_CRATE)
    return Tip(("cargo", captain.id), crates, captain.hold_tip)


def _draw_crates(places: list[Good | None], canvas: Canvas, box: Rect) -> None:
    step = min(box.h + _CRATE_GAP, box.w / len(places))
    side = step - _CRATE_GAP
    for place, good in enumerate(places):
        crate = box.x + step * place, box.centery - side / 2, side, side
        widgets.crate(
            canvas, crate, theme.rgb(good.colour) if good else theme.SAND, good.art if good else None
        )


def purse(captain: CaptainModel) -> Node:
    figures = (
        Row(Icon(icon, colour=theme.DARK_BRASS), Text(words, theme.STRONG, theme.INK), gap=8)
        for icon, words in (("coin", captain.coins), ("pirate_die", captain.pirate_dice))
    )
    return Row(*figures, gap=40, height=_CRATE)
