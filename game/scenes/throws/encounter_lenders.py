"""The goods and perks that can lend a die, one press each."""

import math
from collections.abc import Collection

from game.content.fields import Stat
from game.scenes.throws.encounter_sheet import Loan, Sheet, dice_count
from game.scenes.voyage import VoyageScene
from game.ui import DIGITS, Action, Canvas, Device, Rect, theme, widgets
from game.ui.layout import around, grid, inset, rows
from game.voyage.commands import Lend

_ACROSS = 3
# The narrowest tiles that have room for a justification, and for a name.
_FOR_LINE, _FOR_NAME = 250, 190


def caption(sheet: Sheet) -> str:
    if any(loan.lender.is_cargo for loan in sheet.loans):
        risk = "Here it risks nothing." if sheet.phase.safe else "Win, and you keep every crate."
        return f"Your cargo is dice: lend a good to add its die. {risk}"
    if any(sheet.idle.values()):
        return "None of your cargo fits this approach, but some would lend a die to another."
    return "Cargo that fits an approach lends it a die. Nothing in your hold fits here."


def draw_lenders(
    canvas: Canvas, scene: VoyageScene, sheet: Sheet, box: Rect, cracked: Collection[str]
) -> None:
    count = len(sheet.loans)
    cells = grid(box, max(_ACROSS, math.ceil(count / 2)), 1 if count <= _ACROSS else 2, 8)
    for place, (loan, cell) in enumerate(zip(sheet.loans, cells, strict=False)):
        digit = DIGITS[place] if place < len(DIGITS) else None
        _lender(canvas, scene, loan, cell, digit, loan.lender.id in cracked)
    spare = cells[count:] if count < _ACROSS else []
    for (good, stats), cell in zip(sheet.idle.items(), spare, strict=False):
        _idle_good(canvas, sheet, good, stats, cell)
    for cell in spare[len(sheet.idle) :]:
        canvas.box(cell, None, theme.NIGHT)
        canvas.icon("crate", cell.center, 36, theme.NIGHT)


def _lender(
    canvas: Canvas, scene: VoyageScene, loan: Loan, box: Rect, digit: Action | None, cracked: bool
) -> None:
    lender, command, tall = loan.lender, Lend(loan.lender.id), box.h > 70
    press, options = scene.does(command, loan.tip)
    options.update({"hotkey": digit, "sound": "undo" if loan.lent else "clack_0"})
    widgets.tile(canvas, command, box, press, loan.lent, accent=loan.colour, **options)
    inviting = options["enabled"] and not loan.lent
    if inviting:
        canvas.box(box, None, theme.mix(loan.colour, theme.NIGHT, 0.45))
    side = 46 if tall else 32
    crate = around((box.x + 8 + side / 2, box.y + 9 + side / 2 if tall else box.centery), side)
    beckon = 2 * max(0.0, math.sin(4 * canvas.ambient())) if inviting and not loan.harms else 0
    widgets.crate(canvas, crate.move(0, -beckon), loan.colour, loan.icon)
    if cracked or loan.lent:
        corner = crate.right - 3, crate.bottom - 4
        canvas.circle(corner, 11, theme.INK)
        canvas.circle(corner, 9, theme.CORAL if cracked else theme.CREAM)
        canvas.icon("crack" if cracked else "tick", corner, 13, theme.INK)
    state = "Cracked" if cracked else "Lent" if loan.lent else f"+{dice_count(len(lender.dice))}"
    tint = theme.CORAL if cracked else theme.TEAL
    left = crate.right + 10
    top, foot = rows((left, box.y + (6 if tall else 2), box.right - 7 - left, 50 if tall else box.h - 4), 2)
    if tall:
        canvas.text(lender.name, top, theme.STRONG)
        _effect(canvas, loan, foot, state, tint)
        line = Rect(box.x + 10, box.bottom - 33, box.w - 20, 26)
        if digit and options["enabled"] and canvas.inputs.device is Device.KEYBOARD:
            line.w -= widgets.prompt(canvas, digit, (box.right - 6, line.centery - 1), theme.SLATE).w - 2
        canvas.text(
            lender.line, line, theme.SMALL_FLAVOUR.sized(18), theme.CREAM if loan.lent else theme.MIST
        )
    elif box.w >= _FOR_LINE:
        short = "" if loan.lent or cracked else f"+{len(lender.dice)}"
        canvas.text(lender.name, top, theme.SMALL_STRONG)
        canvas.text(short, top, theme.SMALL_STRONG, tint, "right")
        canvas.text(lender.line, foot, theme.SMALL_FLAVOUR, theme.MIST)
    elif box.w >= _FOR_NAME:
        canvas.text(lender.name, top, theme.SMALL_STRONG)
        canvas.text(state, foot, theme.SMALL_STRONG, tint)
    else:
        canvas.text(state, top.union(foot), theme.SMALL_STRONG, tint)


def _effect(canvas: Canvas, loan: Loan, box: Rect, state: str, tint: theme.Colour) -> None:
    """What the die does to the chance in the end."""
    words = canvas.text(state, box, theme.SMALL_STRONG, tint)
    change = f"{widgets.percent(loan.without)} → {widgets.percent(loan.with_it)}"
    room = Rect(words.right + 6, box.y, box.right - words.right - 9, box.h)
    canvas.text(change, room, theme.SMALL_STRONG, theme.CORAL if loan.harms else theme.CREAM, "right")


def _idle_good(canvas: Canvas, sheet: Sheet, good_id: str, stats: list[Stat], box: Rect) -> None:
    good = sheet.view.level.goods[good_id]
    canvas.box(box, None, theme.NIGHT)
    widgets.crate(canvas, around((box.x + 31, box.centery), 40), None, good.art)
    top, foot = rows(inset((box.x + 62, box.y, box.w - 70, box.h), 0, 22), 2)
    canvas.text(good.name, top, theme.SMALL_STRONG, theme.MIST)
    use = f"Fits {' or '.join(stat.title() for stat in stats)}" if stats else "No use here"
    canvas.text(use, foot, theme.SMALL, theme.MIST)
    canvas.explain(
        ("idle", good_id), box, f"{good.name}\nLends a die where {' or '.join(good.tags)} is called for."
    )
