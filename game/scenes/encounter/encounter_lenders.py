"""The goods and perks that can lend a die, one press each."""

import math
from collections.abc import Collection
from itertools import pairwise

from game.scenes.encounter.encounter_sheet import Loan, Sheet, dice_count
from game.scenes.voyage import VoyageScene
from game.ui import DIGITS, Action, Canvas, Device, Rect, theme, widgets
from game.ui.layout import around, grid, inset, rows
from game.vocabulary.fields import Stat
from game.voyage.commands import Lend

_ACROSS = 3
# The narrowest tiles that have room for a justification, and for a name.
_FOR_LINE, _FOR_NAME = 250, 190
_FOR_CHANCES = 70
"""Only a tile taller than this shows what its die does to the chance in the end."""
_ALARM = theme.mix(theme.CORAL, theme.CREAM, 0.2)
_CRACK = ((0.62, 0), (0.38, 0.3), (0.64, 0.52), (0.36, 0.76), (0.5, 1))


def caption(sheet: Sheet) -> str:
    stat = sheet.phase.stat
    calls = f"{stat.title()} calls for {sheet.calls_for(stat)}."
    if any(loan.lender.is_cargo for loan in sheet.loans):
        risk = "here it risks nothing" if sheet.phase.safe else "win, and you keep it all"
        return f"{calls} Lend a good to add its die: {risk}."
    if any(sheet.idle.values()):
        return f"{calls} Your cargo fits only another approach."
    return f"{calls} Cargo that fits would lend a die, but you have none."


def draw_lenders(
    canvas: Canvas, scene: VoyageScene, sheet: Sheet, box: Rect, cracked: Collection[str]
) -> None:
    count = len(sheet.loans)
    cells = grid(box, max(_ACROSS, math.ceil(count / 2)), 1 if count <= _ACROSS else 2, 6)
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
    lender, command = loan.lender, Lend(loan.lender.id)
    press, options = scene.does(command, loan.tip)
    options.update({"hotkey": digit, "sound": "undo" if loan.lent else "clack_0"})
    widgets.tile(canvas, command, box, press, loan.lent, accent=loan.colour, **options)
    inviting = options["enabled"] and not loan.lent
    if inviting:
        canvas.box(box, None, theme.mix(loan.colour, theme.NIGHT, 0.45))
    state = "Rolled 1" if cracked else "Lent" if loan.lent else f"+{dice_count(len(lender.dice))}"
    tint, quiet = _ALARM if cracked else theme.TEAL, theme.CREAM if loan.lent else theme.MIST
    room = inset(box, 9, 4)
    top, foot = rows(room, 2)
    if box.h > _FOR_CHANCES:
        crate = Rect(room.x, room.y + 4, 42, 42)
        top, middle = rows((crate.right + 10, room.y, room.w - 52, 48), 2)
        line, stake = rows((room.x, middle.bottom, room.w, room.h - 49), 2)
        if digit and options["enabled"] and canvas.inputs.device is Device.KEYBOARD:
            top.w -= widgets.prompt(canvas, digit, (box.right - 6, box.y + 17), theme.SLATE).w
        canvas.text(lender.name, top, theme.STRONG)
        canvas.text(state, middle, theme.SMALL_STRONG, tint)
        worse = _ALARM if loan.harms else theme.CREAM
        canvas.text(
            loan.change,
            (middle.x + 66, middle.y, middle.w - 66, middle.h),
            theme.SMALL_STRONG,
            worse,
            "right",
        )
        if loan.remedy:
            canvas.text(loan.remedy, line, theme.SMALL_STRONG, theme.TEAL)
        else:
            canvas.text(lender.line, line, theme.SMALL_FLAVOUR, quiet)
        canvas.text(loan.stake, stake, theme.SMALL, _ALARM if cracked else theme.BRASS)
    elif box.w >= _FOR_LINE:
        crate = around((top.x + 10, top.centery + 1), 20)
        canvas.text(lender.name, (top.x + 27, top.y, top.w - 87, top.h), theme.SMALL_STRONG)
        canvas.text(state, top, theme.SMALL_STRONG, tint, "right")
        canvas.text(lender.line, foot.move(0, -1), theme.SMALL_FLAVOUR, quiet)
    else:
        crate = around((room.x + 15, room.centery), 32)
        words = Rect(crate.right + 7, room.y, box.right - crate.right - 12, room.h)
        if box.w >= _FOR_NAME:
            name, words = rows(words, 2)
            canvas.text(lender.name, name, theme.SMALL_STRONG)
        canvas.text(state, words.move(0, -1), theme.SMALL_STRONG, tint)
    beckon = 2 * max(0.0, math.sin(4 * canvas.ambient())) if inviting and not loan.harms else 0
    _crate(canvas, crate.move(0, -beckon), loan, cracked)


def _crate(canvas: Canvas, box: Rect, loan: Loan, cracked: bool) -> None:
    widgets.crate(canvas, box, loan.colour, loan.icon)
    if cracked:
        corners = [(box.x + box.w * x, box.y + box.h * y) for x, y in _CRACK]
        for start, end in pairwise(corners):
            canvas.line(start, end, theme.INK, box.w / 9)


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
