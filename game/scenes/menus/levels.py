"""The other levels, and the packs that could not be loaded."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.faults import PackError
from game.content.level import Level
from game.effects.wording import counted
from game.scenes.base import Context
from game.scenes.overlays.sheet import Sheet, page_count
from game.ui import Action, Canvas, Key, Rect, theme, widgets
from game.ui.layout import rows

Broken = tuple[Path, PackError]

_EACH = 5


class LevelsScene(Sheet):
    page_keys = (Action.PREV, Action.NEXT)

    def __init__(
        self,
        context: Context,
        levels: Sequence[Level],
        broken: Sequence[Broken],
        on_pick: Callable[[Level], object],
    ) -> None:
        super().__init__(context)
        self._packs: list[Level | Broken] = [*levels, *broken]
        self._on_pick = on_pick

    @property
    def pages(self) -> int:
        return page_count(self._packs, _EACH)

    def default_focus(self) -> Key:
        first = self._packs[self.page * _EACH]
        return ("level", first.id) if isinstance(first, Level) else None

    def draw_sheet(self, canvas: Canvas) -> None:
        canvas.text("More levels", (68, 44, 600, 54), theme.TITLE)
        for pack, row in zip(
            self.on_page(self._packs, _EACH), rows((68, 108, 1144, 502), _EACH, 8), strict=False
        ):
            if isinstance(pack, Level):
                name, text, pick = pack.manifest.name, pack.manifest.text, partial(self._pick, pack)
                size = (
                    f"{counted(len(pack.manifest.sectors), 'sector')}, {counted(len(pack.roster), 'captain')}"
                )
                widgets.choice(canvas, ("level", pack.id), row, name, pick, text, size, icon="flag")
            else:
                _draw_broken(canvas, *pack, row)
        if any(not isinstance(pack, Level) for pack in self._packs):
            advice = "“starhawker check” with a pack’s folder lists all of its faults."
            canvas.text(advice, (68, 624, 670, 52), theme.SMALL, theme.MIST)

    def _pick(self, level: Level) -> None:
        self.context.stack.pop()
        self._on_pick(level)


def _draw_broken(canvas: Canvas, folder: Path, error: PackError, row: Rect) -> None:
    canvas.box(row, None, theme.CORAL)
    canvas.icon("crack", (row.x + 30, row.centery), 32, theme.CORAL)
    heading = f"{folder.name} cannot be played: {counted(len(error.faults), 'fault')}"
    canvas.text(heading, (row.x + 58, row.y + 8, row.w - 76, 28), theme.STRONG, theme.CORAL)
    canvas.text(str(error.faults[0]), (row.x + 58, row.y + 38, row.w - 76, 50), theme.SMALL, valign="top")
