"""The lord's card: portrait, flagship, dice, signature rule and temper."""

from game.effects.base import describe_effects
from game.engagement.party import Party
from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import describe_temper
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import around, columns, inset
from game.ui.motion import pulse
from game.vocabulary.fields import Profile
from game.voyage.view import View

_WORDS_HEIGHT = 372
_SKY = theme.rgb("#6a1c2c"), theme.rgb("#3a1c4e")


def _window(card: Rect) -> Rect:
    return Rect(card.x + 12, card.y + 12, card.w - 24, card.h - _WORDS_HEIGHT)


def draw_flagship(canvas: Canvas, view: View, card: Rect, entrance: float) -> None:
    """Over the card, with the portrait. `entrance` is how far the ship has come in, from 0 to 1."""
    window = _window(card)
    width = min(window.w - 24, (window.h - 40) * 2.4)
    centre = window.right - 8 - width / 2, window.y + width / 4 + 6 * pulse(canvas.ambient() / 3 % 1)
    with canvas.clipped(window):
        canvas.picture(view.lord.ship, around(centre, width, window.h).move((1 - entrance) * (width + 20), 0))
    face = around((window.x + 60, window.bottom - 30), 120)
    canvas.box(face, theme.CREAM, radius=60)
    canvas.picture(view.lord.art, inset(face, 4))


def draw_lord(canvas: Canvas, view: View, foe: Party, box: Rect) -> None:
    lord, room, window = view.lord, inset(box, 18, 12), _window(box)
    widgets.card(canvas, box)
    canvas.sky(lord.id, _SKY, window)
    top = window.bottom + 4
    canvas.text(lord.name, (room.x + 122, top, room.w - 122, 40), theme.HEADING.sized(31), theme.INK)
    canvas.text(f"“{lord.hail}”", (room.x, top + 42, room.w, 48), theme.FLAVOUR, theme.SLATE)
    _dice(canvas, view, foe, Rect(room.x, top + 96, room.w, 62))
    canvas.text(lord.signature, (room.x, top + 170, room.w, 26), theme.BUTTON, theme.DARK_CORAL)
    rule = Rect(room.x, top + 198, room.w, 64)
    written = canvas.text(describe_effects(lord.effects, view), rule, theme.STRONG, theme.INK, valign="top")
    canvas.explain("signature", written, "Signature rule\nThis holds for the lord throughout the showdown.")
    spare = f"Has {counted(foe.pirate_dice, 'pirate die', 'pirate dice')}."
    habits = Rect(room.x, written.bottom + 36, room.w, box.bottom - written.bottom - 42)
    canvas.text("Temper", (room.x, habits.y - 25, room.w, 24), theme.LABEL, theme.DARK_BRASS)
    canvas.text(
        " ".join((spare, *describe_temper(lord.temper, view.level))),
        habits,
        theme.BODY,
        theme.INK,
        valign="top",
    )


def _dice(canvas: Canvas, view: View, foe: Party, box: Rect) -> None:
    for profile, cell in zip(Profile, columns(box, len(Profile), 6), strict=True):
        theirs, ours = foe.dice[profile], view.party.dice[profile]
        canvas.box(cell, theme.INK, radius=8)
        canvas.icon(profile.value, (cell.centerx - 18, cell.y + 21), 24, theme.CORAL)
        canvas.text(str(theirs), (cell.centerx, cell.y + 4, 40, 34), theme.HEADING)
        canvas.text(profile.title(), (cell.x, cell.y + 38, cell.w, 21), theme.SMALL, theme.MIST, "centre")
        health = foe.health[profile].most
        tip = f"{profile.title()}\n{theirs} d10, escorts included, to your {ours}. Health {health}."
        canvas.explain(("lord", profile), cell, tip)
