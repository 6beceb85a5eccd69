"""The dice table: any Action Roll, conflict or check with the player's own numbers."""

import secrets

from game.rules.chance import Stream
from game.scenes.base import Context, Scene
from game.scenes.dice_table.action_tab import ActionBench
from game.scenes.dice_table.conflict_tabs import CheckBench, ConflictBench
from game.scenes.dice_table.console import CONSOLE
from game.scenes.dice_table.tab import Bench
from game.ui import Action, Canvas, Drag, theme, widgets

_TOP = 53
_TABS = {"action": "Action Roll", "conflict": "Conflict", "check": "Check"}


def _draw_room(canvas: Canvas) -> None:
    canvas.sky("dice table")
    widgets.panel(canvas, CONSOLE)
    widgets.hud_bar(canvas, "top", _TOP)
    canvas.text("Dice table", (20, 6, 240, 42), theme.HEADING)


class DiceTableScene(Scene):
    """Each tab keeps its numbers while another is open."""

    def __init__(self, context: Context, seed: int | None = None) -> None:
        super().__init__(context)
        face = Stream(secrets.randbits(63) if seed is None else seed, "table").face
        self.benches: dict[str, Bench] = {
            "action": ActionBench(self, face),
            "conflict": ConflictBench(self, face),
            "check": CheckBench(self, face),
        }
        self.tab = "action"

    @property
    def bench(self) -> Bench:
        return self.benches[self.tab]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self, _draw_room)
        self.bench.draw(canvas)
        widgets.tabs(canvas, "tab", (330, 7, 620, 38), _TABS, self.tab, self._open)
        leave = self.context.stack.pop
        widgets.button(canvas, "back", (1124, 7, 140, 38), "Back", leave, "quiet", hotkey=Action.BACK)

    def update(self, dt: float) -> bool:
        return self.bench.thrower.update(dt)

    def skip(self) -> None:
        self.bench.thrower.skip()

    def on_drag(self, drag: Drag) -> bool:
        flick = self.bench.thrower.flick(drag)
        if flick is None or self.busy or not self.bench.can_throw:
            return False
        self.bench.throw(flick)
        return True

    def _open(self, tab: str) -> None:
        self.timeline.skip()
        self.tab = tab
        self.turn_page()
