"""The dice table: its tabs, and the bar that leads to the log, undo and the way out."""

import secrets

from game.evening.state import Tab
from game.rules.chance import Stream
from game.scenes.base import Context, Scene
from game.scenes.dice_table import throwing
from game.scenes.dice_table.action_tab import ActionBench
from game.scenes.dice_table.bench import Bench
from game.scenes.dice_table.characters_tab import CharactersBench
from game.scenes.dice_table.contest_tabs import CheckBench, ConflictBench
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.log import EveningLogScene
from game.scenes.dice_table.parts import CONSOLE
from game.text.catalogue import template, tr
from game.ui import Action, Canvas, Drag, Rect, widgets
from game.ui.layout import Fit, Row, Spacer
from game.ui.widgets import Button, Tabs

_BAR = Rect(16, 6, 1248, 46)
_TABS = {
    Tab.ACTION: template("Action Roll"),
    Tab.CONFLICT: template("Conflict"),
    Tab.CHECK: template("Check"),
    Tab.CHARACTERS: template("Characters"),
}


def _draw_room(canvas: Canvas) -> None:
    canvas.sky("dice table")
    widgets.panel(canvas, CONSOLE)
    widgets.hud_bar(canvas, "top", _BAR.bottom + _BAR.y)


class DiceTableScene(Scene):
    """It opens on the evening as it was left."""

    def __init__(self, context: Context, seed: int | None = None) -> None:
        super().__init__(context)
        face = Stream(secrets.randbits(63) if seed is None else seed, "table").face
        self.desk = Desk(self, face, lambda: self.bench.show())
        self._benches: dict[Tab, Bench] = {
            Tab.ACTION: ActionBench(self.desk),
            Tab.CONFLICT: ConflictBench(self.desk),
            Tab.CHECK: CheckBench(self.desk),
            Tab.CHARACTERS: CharactersBench(self.desk),
        }
        self.bench.show()

    @property
    def bench(self) -> Bench:
        return self._benches[self.desk.shown.tab]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self, _draw_room)
        facts = self.desk.shown.tab, [step.change for step in self.desk.history.steps[-1:]]
        canvas.steady("bar", _BAR, facts, lambda: self._bar().draw(canvas, _BAR))
        self.bench.draw(canvas)

    def _bar(self) -> Row:
        labels = {tab: tr(label) for tab, label in _TABS.items()}
        buttons = (
            self.desk.undo_button(),
            Button("log", tr("Log"), self._open_log, "quiet", height=44, hotkey=Action.LOG),
            Button("back", tr("Back"), self.context.stack.pop, "quiet", height=44, hotkey=Action.BACK),
        )
        return Row(
            Fit(Tabs("tab", labels, self.desk.shown.tab, self.desk.turn_to), width=740),
            Spacer(),
            *(Fit(button, width=148) for button in buttons),
            gap=8,
        )

    def update(self, dt: float) -> bool:
        moving = [thrower.update(dt) for thrower in self.bench.throwers]
        return any(moving)

    def skip(self) -> None:
        """Land the dice if they are rolling, or else finish the timeline."""
        if left := max((thrower.tray.seconds_left for thrower in self.bench.throwers), default=0):
            throwing.land(self.bench.throwers)
            self.timeline.update(left)
        else:
            self.timeline.skip()

    def on_drag(self, drag: Drag) -> bool:
        on_tray = any(thrower.tray.rect.collidepoint(drag.start) for thrower in self.bench.throwers)
        if not (drag.released and on_tray and self.bench.can_throw) or self.busy:
            return False
        self.bench.throw(drag.velocity)
        return True

    def _open_log(self) -> None:
        self.desk.open(EveningLogScene(self.context, self.desk.history.now))
