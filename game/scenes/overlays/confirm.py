"""A yes-or-no question, asked before anything that cannot be undone."""

from collections.abc import Callable

from game.scenes.base import Context, Scene
from game.scenes.overlays.dialog import DIALOG_AREA
from game.text.catalogue import tr
from game.ui import Action, Canvas, Key, theme
from game.ui.layout import Align, Card, Column, Gap, Grid, Text
from game.ui.widgets import Button


class ConfirmScene(Scene):
    """Closes itself and then, on yes, calls `on_yes`. The focus and the brass button both say no."""

    overlay = True

    def __init__(
        self,
        context: Context,
        question: str,
        detail: str,
        on_yes: Callable[[], object],
        yes: str | None = None,
        no: str | None = None,
    ) -> None:
        super().__init__(context)
        self._question, self._detail, self._on_yes = question, detail, on_yes
        self._yes, self._no = yes, no

    def default_focus(self) -> Key:
        return "no"

    def draw(self, canvas: Canvas) -> None:
        yes = Button("yes", self._yes or tr("Yes"), self._agree)
        no = Button("no", self._no or tr("Cancel"), self.context.stack.pop, "brass", hotkey=Action.BACK)
        content = Column(
            Text(self._question, theme.HEADING.sized(30), theme.INK),
            Gap(14),
            Text(self._detail, theme.BODY.sized(20), theme.SLATE),
            Gap(26),
            Grid((yes, no), 2, gap=16),
        )
        Align(Card(content, (32, 28), width=600)).draw(canvas, DIALOG_AREA)

    def _agree(self) -> None:
        self.context.stack.pop()
        self._on_yes()
