"""The encounter's card: what has been met, the three approaches, and what losing costs."""

from pathlib import Path

from game.scenes.encounter.encounter_sheet import Offer, Sheet, dice_count
from game.scenes.parts.plurals import counted
from game.scenes.parts.vignette import draw_vignette
from game.scenes.voyage import VoyageScene
from game.ui import Action, Canvas, Colour, Rect, theme, widgets
from game.ui.layout import around, inset, rows
from game.vocabulary.fields import Stat
from game.voyage.commands import Approach

CARD = Rect(20, 66, 394, 640)
PICTURE = Rect(30, 76, 374, 150)
_APPROACHES = Rect(30, 332, 374, 268)
_LEFT, _WIDTH = 36, 364
_TURNS = {1: Action.NEXT, 2: Action.PREV}


def draw_card(canvas: Canvas, scene: VoyageScene, sheet: Sheet, *, choosing: bool) -> None:
    """On the bare card, which is part of the backdrop."""
    _picture(canvas, scene, sheet)
    canvas.text(sheet.card.title, (_LEFT, 230, _WIDTH, 36), theme.HEADING, theme.INK)
    canvas.text(sheet.card.text, (_LEFT, 265, _WIDTH, 63), theme.FLAVOUR, theme.SLATE, valign="top")
    for offer, box in zip(sheet.offers.values(), rows(_APPROACHES, len(Stat), 6), strict=True):
        _approach(canvas, scene, sheet, offer, box, choosing)
    _stakes(canvas, sheet)


def _picture(canvas: Canvas, scene: VoyageScene, sheet: Sheet) -> None:
    view, encounter = scene.view, sheet.approaches.encounter
    draw_vignette(canvas, PICTURE, view, encounter.art if encounter else view.lord.art)
    icon: str | Path
    if not encounter:
        name, icon, tip = view.lord.name, "skull", "The parley\nIts winner opens the showdown."
    elif encounter.hazard:
        hazard = view.level.hazards[encounter.hazard]
        name, icon, tip = (
            hazard.name,
            hazard.art,
            f"{hazard.name}\nOne of the hazards that lanes are marked with.",
        )
    else:
        return
    tag = Rect(PICTURE.x + 6, PICTURE.y + 6, canvas.measure(name, theme.SMALL_STRONG, height=22)[0] + 42, 26)
    canvas.box(tag, theme.INK, radius=13, alpha=215)
    canvas.icon(icon, (tag.x + 16, tag.centery), 17, theme.BRASS)
    canvas.text(name, (tag.x + 30, tag.y + 2, tag.w - 34, 22), theme.SMALL_STRONG)
    canvas.explain("hazard", tag, tip)


def _approach(
    canvas: Canvas, scene: VoyageScene, sheet: Sheet, offer: Offer, box: Rect, choosing: bool
) -> None:
    stats, command = list(Stat), Approach(offer.stat)
    hotkey = _TURNS.get((stats.index(offer.stat) - stats.index(sheet.phase.stat)) % len(stats))
    press, options = scene.does(command, offer.tip)
    options.update(
        {"hotkey": hotkey, "focusable": choosing} if hotkey else {"enabled": True, "command": None}
    )
    heading, text, quiet = widgets.tile(canvas, command, box, press, not hotkey, "cream", **options)
    top, middle, foot = rows(inset(box, 12, 5), 3)
    canvas.icon("lock" if offer.barred else offer.stat.value, (top.x + 10, top.centery + 1), 21, heading)
    title = offer.stat.title() if offer.barred else f"{offer.stat.title()} · {dice_count(offer.dice)}"
    words = canvas.text(title, (top.x + 28, top.y, 160, top.h + 2), theme.BUTTON.sized(20), heading)
    if choosing and not offer.barred:
        decisive = widgets.percent(offer.now) == widgets.percent(offer.in_the_end)
        top.w -= _chance(canvas, top, offer.in_the_end, "to win" if decisive else "in the end", text, quiet)
        if not decisive:
            middle.w -= _chance(canvas, middle.move(0, -2), offer.now, "now", text, quiet)
        if hotkey:
            foot.w -= widgets.prompt(canvas, hotkey, (box.right - 4, box.bottom - 16), theme.SLATE).w - 8
    canvas.text(offer.line, middle.move(0, 1), theme.STRONG.sized(18), text)
    if offer.barred:
        canvas.text("Rolled last: no stat twice running", foot, theme.SMALL_FLAVOUR, quiet)
        return
    terms = f"With {offer.dice + offer.short} dice" if offer.short else "Reward"
    canvas.text(f"{terms}: {offer.reward}", foot, theme.SMALL, quiet)
    goods = [loan for loan in offer.loans if loan.lender.is_cargo]
    step = min(26, (top.right - words.right - 35) / max(1, len(goods) - 1))
    for place, loan in enumerate(goods):
        widgets.crate(
            canvas, around((words.right + 22 + step * place, top.centery + 1), 23), loan.colour, loan.icon
        )


def _chance(canvas: Canvas, row: Rect, chance: float, when: str, text: Colour, quiet: Colour) -> float:
    """At the right of the row. Returns the width that it takes."""
    label = canvas.text(when, row.move(0, 2), theme.SMALL.sized(16), quiet, "right")
    room = row.x, row.y + 1, label.x - 4 - row.x, row.h
    return row.right - canvas.text(widgets.percent(chance), room, theme.NUMBER, text, "right").x + 4


def _stakes(canvas: Canvas, sheet: Sheet) -> None:
    bonus = Rect(_LEFT, 604, _WIDTH, 25)
    if sheet.bonus:
        coins = counted(sheet.bonus, "coin")
        if short := sheet.chosen.short:
            needs = f"First-roll bonus (+{coins}) needs {len(sheet.pool) + short} dice"
            canvas.text(needs, bonus, theme.SMALL, theme.SLATE)
        else:
            canvas.text(
                f"Win on the first roll: {coins} more", bonus, theme.STRONG.sized(18), theme.DARK_TEAL
            )
        tip = f"First-roll bonus\nWin with this one throw for {coins} on top of the reward."
        canvas.explain("bonus", bonus, tip)
    if not sheet.approaches.encounter:
        loss, colour = "Lose: the lord attacks first, with +1 pirate die", theme.DARK_CORAL
    elif sheet.phase.safe:
        loss, colour = "Safe: losing costs nothing", theme.DARK_TEAL
    else:
        loss, colour = f"Lose: {sheet.penalty}", theme.DARK_CORAL
    top = bonus.bottom if sheet.bonus else bonus.centery
    canvas.text(loss, (_LEFT, top, _WIDTH, 25), theme.STRONG.sized(18), colour)
    canvas.text(sheet.risk, (_LEFT, top + 25, _WIDTH, 44), theme.SMALL, theme.SLATE, valign="top")
    canvas.explain("stakes", (_LEFT, top, _WIDTH, 69), sheet.risk_tip)
