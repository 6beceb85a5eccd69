"""The card of a piece that is on offer."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.content.cast import Perk
from game.content.families import Family
from game.content.places import Good
from game.effects.kinds import Fitting
from game.scenes.parts.families import family_lines, family_tally
from game.scenes.parts.hull import Plate, draw_plate, plate_of
from game.text.catalogue import tr
from game.text.terms import listed
from game.ui import Canvas, Key, Rect, theme
from game.ui.input.controls import OnPress
from game.ui.layout import Art, Column, Custom, Fit, Icon, Node, Padding, Panel, Row, Text, Wrap, around
from game.voyage import feeds
from game.voyage.view import View

_MOST_SHOWN = 4
_SMALL_PLATE = 28


class Link(NamedTuple):
    """What is aboard at one end of a piece's chain."""

    heading: str
    plates: list[Plate]
    names: str


class Offered(NamedTuple):
    perk: Perk
    plate: Plate
    families: list[tuple[Family, str]]
    """Each with its tally of pieces aboard."""
    rule: str
    links: list[Link]
    caution: str
    tip: str


def describe_offer(view: View, perk: Perk) -> Offered:
    families = [view.level.families[family] for family in perk.families]
    ends = (tr("Sets off"), feeds.sets_off(view, perk)), (tr("Set off by"), feeds.set_off_by(view, perk))
    crowds = len(view.rack) >= view.rack_places and any(isinstance(e, Fitting) for e in perk.effects)
    links = [_link(view, heading, things) for heading, things in ends if things]
    lines = [line for family in families for line in family_lines(view, family)]
    lines += [tr("{name}: {rule}", name=link.heading, rule=link.names) for link in links]
    return Offered(
        perk,
        plate_of(view.level, perk),
        [(family, family_tally(view, family)) for family in families],
        "\n".join(effect.describe(view) for effect in perk.effects),
        links,
        tr("The rack is full: one must go.") if crowds else "",
        "\n".join((perk.name, *lines)) if lines else "",
    )


def _link(view: View, heading: str, things: Sequence[feeds.Piece | Good]) -> Link:
    def plate(thing: feeds.Piece | Good) -> Plate:
        if isinstance(thing, Good):
            return Plate(thing.id, thing.art, (theme.rgb(thing.colour),))
        if thing.id == view.ship.captain:
            return Plate(thing.id, thing.art, (theme.BRASS,), portrait=True)
        return plate_of(view.level, next(p for p in view.pieces if p.id == thing.id))

    return Link(heading, [plate(thing) for thing in things], listed(thing.name for thing in things))


class OfferCard(Padding):
    def __init__(self, key: Key, offer: Offered, on_press: OnPress, *, chosen: bool) -> None:
        words = Column(
            Art(partial(_draw_glyph, offer.plate), height=112),
            Text(offer.perk.name, theme.HEADING, theme.INK, "centre"),
            Wrap(*(_family(*family) for family in offer.families), gap=6, justify="centre"),
            Text(offer.rule, theme.STRONG.sized(21), theme.INK, "centre", grow=1),
            Text(offer.caution, theme.SMALL_STRONG, theme.DARK_CORAL, "centre"),
            *map(_link_row, offer.links),
            Text(offer.perk.text, theme.SMALL_FLAVOUR, theme.SLATE, "centre"),
            gap=6,
        )
        super().__init__(Fit(words), (14, 12))
        self._key, self._offer, self._on_press, self._chosen = key, offer, on_press, chosen

    def place(self, canvas: Canvas, box: Rect) -> None:
        look = canvas.control(self._key, box, self._on_press, 14, tip=self._offer.tip)
        if self._chosen:
            canvas.box(box.inflate(10, 10), theme.BRASS, radius=18)
        canvas.box(box, theme.CREAM if self._chosen or look.lit else theme.SAND, radius=14)
        if self._chosen:
            canvas.icon("tick", (box.right - 26, box.y + 26), 26, theme.DARK_TEAL)
        super().place(canvas, box)


def _draw_glyph(plate: Plate, canvas: Canvas, box: Rect) -> None:
    draw_plate(canvas, around(box.center, round(box.h) - 8), plate)


def _family(family: Family, words: str) -> Node:
    tag = Row(Icon(family.art, 18, theme.rgb(family.colour)), Text(words, theme.LABEL), gap=6)
    return Panel(tag, (10, 3), theme.INK, None, radius=12)


def _link_row(link: Link) -> Node:
    def paint(canvas: Canvas, box: Rect) -> None:
        for place, plate in enumerate(shown):
            centre = box.x + (_SMALL_PLATE + 2) * (place + 0.5), box.centery
            draw_plate(canvas, around(centre, _SMALL_PLATE), plate)

    shown = link.plates[:_MOST_SHOWN]
    plates = Custom(paint, width=(_SMALL_PLATE + 2) * len(shown), height=_SMALL_PLATE)
    row = Row(Text(link.heading, theme.LABEL, theme.CREAM, grow=1), plates, gap=6)
    return Panel(row, (10, 3), theme.DARK_TEAL, None, radius=8)
