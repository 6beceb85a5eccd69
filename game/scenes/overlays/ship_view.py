"""Where things go on the ship sheet."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from game.scenes.overlays.goods import face_strip
from game.scenes.overlays.ship_model import CaptainCard, Item, LordCard
from game.scenes.overlays.stats import stat_rows
from game.scenes.parts.hull import draw_plate
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Canvas, Rect, theme
from game.ui.layout import Card, Column, Custom, Fit, Icon, Node, Panel, Picture, Row, Spacer, Text, around
from game.ui.widgets import Tip

_LORD_SKY = theme.rgb("#6a1c2c"), theme.rgb("#3a1c4e")
_PORTRAIT = 78


def _label(words: str) -> Text:
    return Text(words, theme.LABEL, theme.DARK_BRASS)


def captain_card(captain: CaptainCard) -> Node:
    """The portrait gives up its room to a long rule."""
    renown = Text(captain.renown, theme.SMALL_STRONG, theme.INK, "right", grow=1)
    bar = Custom(partial(_draw_progress, captain.progress), height=12)
    hold = Text(captain.hold, theme.STRONG, theme.INK, grow=1)
    content = Column(
        Picture(captain.portrait, height=72, grow=2),
        Text(captain.name, theme.HEADING, theme.INK, "centre"),
        stat_rows(captain.stats, height=102),
        Column(Row(_label(captain.rank), renown, gap=8), bar, gap=6),
        Column(_label(tr("Bends a rule")), Text(captain.rule, colour=theme.INK), gap=6, grow=1),
        Row(Icon("crate", 24, theme.DARK_BRASS), hold, gap=8),
        gap=14,
    )
    return Panel(content, (20, 16), theme.CREAM, None, radius=12)


def _draw_progress(share: float, canvas: Canvas, box: Rect) -> None:
    canvas.box(box, theme.SAND, radius=box.h / 2)
    canvas.box((box.x, box.y, box.w * share, box.h), theme.DARK_TEAL, radius=box.h / 2)


def item_rows(items: Sequence[Item]) -> Iterator[Node]:
    """The first of each group carries its heading, so that no page ends on one."""
    for group, members in groupby(items, key=lambda item: item.group):
        first, *rest = map(item_row, members)
        yield Column(Text(group, theme.LABEL, theme.BRASS), first, gap=4) if group else first
        yield from rest


def item_row(item: Item, *, vacant: bool = False) -> Node:
    ink = theme.MIST if vacant else theme.CREAM
    tint = theme.MIST if item.needs_attention or vacant else theme.BRASS
    tint = item.die.body if item.die else tint
    emblem: Node = (
        Picture(item.portrait, width=_PORTRAIT, height=_PORTRAIT)
        if item.portrait
        else Icon(item.icon, 48, tint, width=_PORTRAIT, height=_PORTRAIT)
    )
    if plate := item.plate:
        emblem = Custom(
            lambda canvas, box: draw_plate(canvas, around(box.center, 56), plate), width=60, height=56
        )
    colour = theme.CORAL if item.needs_attention else theme.TEAL
    status = Text(item.status, theme.SMALL_STRONG, colour, "right")
    words = Column(
        Row(Text(item.title, theme.BUTTON, ink), Spacer(), status, gap=8),
        Text("\n".join(item.lines), theme.BODY.sized(18), ink),
        gap=5,
        justify="centre",
        grow=1,
    )
    fill, border = (None, theme.SLATE) if vacant else (theme.NIGHT, None)
    return Panel(
        Row(emblem, words, face_strip(item.die, 32) if item.die else None, gap=14),
        (14, 8),
        fill,
        border,
        radius=10,
    )


def lord_page(lord: LordCard) -> Node:
    name = Text(lord.name, theme.HEADING.sized(31), theme.INK)
    naming = Column(name, Text(lord.hail, theme.FLAVOUR, theme.SLATE), gap=4, justify="centre", grow=1)
    rule = Text(lord.rule, theme.STRONG, theme.INK)
    tip = tr("Signature rule\nThis holds until the lord changes tactics.")
    card = Column(
        Custom(partial(_draw_flagship, lord), height=56, grow=1),
        Row(Picture(lord.portrait, width=96, height=96), naming, gap=14),
        Tip("signature", Column(Text(lord.signature, theme.BUTTON, theme.DARK_CORAL), rule, gap=4), tip),
        Column(_label(tr("Temper")), Text(lord.temper, colour=theme.INK), gap=4),
        gap=12,
    )
    return Row(Fit(Card(card, 16), grow=5), Fit(_showdown_terms(lord), grow=4), gap=24)


def _draw_flagship(lord: LordCard, canvas: Canvas, box: Rect) -> None:
    canvas.sky(lord.name, _LORD_SKY, box)
    canvas.picture(lord.flagship, box.inflate(-16, -12))


def _showdown_terms(lord: LordCard) -> Node:
    dice = []
    for profile, (counts, weapons, tip) in lord.dice.items():
        name = Text(term(profile), theme.STRONG, grow=1)
        armed = Text(weapons, theme.SMALL, theme.CORAL, "right")
        row = Row(Icon(profile, 24, theme.BRASS), name, armed, Text(counts, theme.NUMBER), gap=8)
        dice.append(Tip(("lord", profile), Panel(row, (12, 7), theme.NIGHT, None, radius=8), tip))
    return Column(
        Text(tr("Your dice against theirs"), theme.BUTTON, theme.BRASS),
        Column(*dice, gap=5),
        *map(Text, lord.terms),
        gap=12,
    )
