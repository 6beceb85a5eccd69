"""Every roll so far, and how it was counted."""

from game.effects.wording import counted
from game.scenes.base import Context
from game.scenes.overlays.faces import draw_faces
from game.scenes.overlays.sheet import Sheet, nothing_yet, page_count
from game.ui import Action, Canvas, Rect, theme
from game.ui.layout import rows
from game.voyage import summary
from game.voyage.state.position import Roll
from game.voyage.view import View

_EACH = 6
_LIST = Rect(68, 108, 1144, 504)


class LogScene(Sheet):
    closes_on = Action.LOG
    page_keys = (Action.PREV, Action.NEXT)

    def __init__(self, context: Context, shown: View) -> None:
        super().__init__(context)
        self._rolls = shown.position.log[::-1]
        self._sectors = [shown.level.sectors[passage.sector].name for passage in summary.passages(shown)]

    @property
    def pages(self) -> int:
        return page_count(self._rolls, _EACH)

    def draw_sheet(self, canvas: Canvas) -> None:
        canvas.text("The log", (68, 44, 400, 54), theme.TITLE)
        if not self._rolls:
            nothing_yet(canvas, _LIST, "d6", "No dice thrown yet. It will not last.")
            return
        total = f"{counted(len(self._rolls), 'roll')}, the latest first"
        canvas.text(total, (712, 44, 500, 54), theme.BODY, theme.MIST, "right")
        for roll, row in zip(self.on_page(self._rolls, _EACH), rows(_LIST, _EACH, 6), strict=False):
            self._draw_roll(canvas, roll, row)
        key = "A tick is one success: 4 or more on a d6, 6 or more on a d10, unless a perk bends it."
        canvas.text(key, (68, 624, 670, 52), theme.SMALL, theme.MIST)

    def _draw_roll(self, canvas: Canvas, roll: Roll, row: Rect) -> None:
        canvas.box(row, theme.NIGHT)
        canvas.icon(roll.basis.lower(), (row.x + 32, row.centery), 34, theme.BRASS)
        canvas.text(roll.title, (row.x + 64, row.y + 9, 346, 32), theme.STRONG.sized(20))
        when = f"{roll.basis} · {self._sectors[roll.sector]}, day {roll.day}"
        canvas.text(when, (row.x + 64, row.y + 42, 346, 26), theme.SMALL, theme.MIST)
        draw_faces(canvas, (row.x + 418, row.y, 448, row.h), roll)
        canvas.text(roll.counted, (row.x + 878, row.y + 4, 254, row.h - 8), theme.SMALL)
