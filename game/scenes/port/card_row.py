"""Draws the port's cards, which are dealt on to the screen as the ship docks."""

from pathlib import Path

from game.rules.dice import Stamp
from game.scenes.port.cards import Card
from game.scenes.port.docked import DockedScene
from game.scenes.port.places import CARDS
from game.scenes.port.prices import draw_coins
from game.scenes.table.looks import draw_strip
from game.text.catalogue import tr
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.dice import stamp as seal_of
from game.ui.input.controls import OnPress, Options
from game.ui.layout import around, columns
from game.ui.layout.boxes import grown
from game.voyage.commands import Haggle

_MOST_WORDS = 14
"""A longer rule is left to the card's tip."""


def in_a_row(text_scale: float) -> int:
    """Larger text takes wider cards."""
    return round(grown(4, 2, text_scale))


def card_boxes(count: int, most: int) -> list[Rect]:
    """With more cards than a row holds, room is left for a button that turns to the rest."""
    room = Rect(CARDS.topleft, (CARDS.w - 44 * (count > most), CARDS.h))
    return columns(room, min(most, max(3, count)), 8)


def draw_seal(canvas: Canvas, stamp: Stamp, centre: Point, radius: float) -> None:
    seal = seal_of(stamp)
    canvas.circle(centre, radius, seal.ink)
    canvas.circle(centre, radius * 0.9, seal.colour)
    canvas.icon(seal.icon, centre, round(radius * 1.2), seal.ink)


def draw_card(
    scene: DockedScene, canvas: Canvas, card: Card, box: Rect, job: tuple[OnPress, Options]
) -> None:
    live = job[1].get("enabled", True) and not card.taken
    if card.taken:
        canvas.box(box, theme.INK, theme.TEAL, alpha=200)
        canvas.icon("tick", (box.centerx, box.bottom - 38), 40, theme.TEAL)
        canvas.explain(card.key, box, card.tip)
    elif card.haggling:
        canvas.box(box, theme.NIGHT, theme.SLATE)
        canvas.control("dealer", (*box.topleft, box.w, box.h - 40), None, tip=card.tip, focusable=False)
    else:
        widgets.tile(canvas, card.key, box, job[0], **job[1])
    if card.role and not _role_fits_in_heading(canvas, card, box):
        card = card._replace(lines=(card.role,), role="")
    _draw_heading(canvas, card, box, live)
    if card.taken:
        return
    lift = 12 if card.haggling and canvas.inputs.by_finger else 0  # Away from the buttons below the card.
    body = Rect(box.x + 10, box.y + 50, box.w - 18, box.h - 54 - lift - 34 * bool(card.haggling))
    if card.die:
        body = Rect(body.x, box.y + 50, body.w, 46)
    style = theme.SMALL.sized(18)
    fitting = (
        line for line in card.lines if len(line.split()) <= _MOST_WORDS and canvas.fits(line, style, body)
    )
    canvas.text(next(fitting, ""), body, style, theme.CREAM if live else theme.MIST, valign="top")
    if card.die:
        draw_strip(canvas, scene.view.level, card.die, (box.x + 9, box.bottom - 24, box.w - 18, 19))
    tag = canvas.grown_box((box.right - 80, box.y - 15, 72, 28), (box.right - 104, box.y - 15, 96, 34))
    ink = theme.MIST if not live else theme.TEAL if card.pays else theme.BRASS
    canvas.box(tag, theme.INK, theme.SLATE, radius=14)
    draw_coins(canvas, tag.inflate(-6, -4), card.coins, ink, 20)
    for place, family in enumerate(card.families):
        badge = tag.x - 17 - 29 * place, tag.centery
        canvas.circle(badge, 13, theme.rgb(family.colour))
        canvas.icon(family.art, badge, 18, theme.INK)
    if card.good:
        good = scene.view.level.goods[card.good]
        widgets.crate(canvas, around((tag.x - 17, tag.centery), 26), theme.rgb(good.colour), good.art)
    if card.haggling:
        take = Rect(box.x + 7, box.bottom - 36 - lift, (box.w - 19) * 0.4, 30)
        widgets.button(canvas, card.key, take, tr("Take"), job[0], "quiet", **job[1])
        press, options = scene.does(Haggle(), card.haggling.tip)
        haggle = Rect(take.right + 5, take.y, box.right - take.right - 12, take.h)
        label = tr("Haggle {chance}", chance=card.haggling.chance)
        if not canvas.fits(label, theme.LABEL, haggle.inflate(-haggle.w / 6, -4)):
            label = tr("Haggle")
        widgets.button(canvas, Haggle(), haggle, label, press, "quiet", **options)


def _heading_lines(box: Rect) -> tuple[Rect, Rect]:
    """For a recruit's name and role."""
    return Rect(box.x + 56, box.y + 11, box.w - 61, 22), Rect(box.x + 56, box.y + 31, box.w - 61, 21)


def _role_fits_in_heading(canvas: Canvas, card: Card, box: Rect) -> bool:
    name, role = _heading_lines(box)
    with canvas.text_scaled(1):
        return canvas.fits(card.name, theme.LABEL, name) and canvas.fits(card.role, theme.SMALL_STRONG, role)


def _draw_heading(canvas: Canvas, card: Card, box: Rect, live: bool) -> None:
    art, ink = around((box.x + 29, box.y + 27), 42), theme.CREAM if live else theme.MIST
    if card.stamp:
        draw_seal(canvas, card.stamp, art.center, 19)
    elif card.portrait:
        canvas.picture(Path(card.art), art)
    else:
        canvas.icon(card.art, art.center, 36, ink)
    name = Rect(art.right + 6, box.y + 12, box.right - art.right - 11, 34)
    if (
        card.role
        and canvas.text_scale > 1
        and canvas.fits(both := f"{card.name} · {card.role}", theme.LABEL, name)
    ):
        canvas.text(both, name.move(0, 6), theme.LABEL, ink)
        return
    if card.role:
        upper, lower = _heading_lines(box)
        with canvas.text_scaled(1):
            canvas.text(card.name, upper, theme.LABEL, ink)
            canvas.text(card.role, lower, theme.SMALL_STRONG, theme.MIST)
        return
    if not canvas.fits(card.name, theme.BUTTON, name):
        name = Rect(name.x, box.y + 9, name.w, 44)
    canvas.text(card.name, name, theme.BUTTON.sized(20), ink)
