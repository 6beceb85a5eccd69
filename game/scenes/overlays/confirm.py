"""A yes-or-no question, asked before anything that cannot be undone."""

from collections.abc import Callable

from game.scenes.base import Context, Scene
from game.ui import Action, Canvas, Key, theme, widgets
from game.ui.layout import around, columns, inset

_WIDTH = 600


class ConfirmScene(Scene):
    """Closes itself and then, on yes, calls `on_yes`. The focus and the brass button both say no."""

    overlay = True

    def __init__(
        self,
        context: Context,
        question: str,
        detail: str,
        on_yes: Callable[[], object],
        yes: str = "Yes",
        no: str = "Cancel",
    ) -> None:
        super().__init__(context)
        self._question, self._detail, self._on_yes = question, detail, on_yes
        self._yes, self._no = yes, no

    def default_focus(self) -> Key:
        return "no"

    def draw(self, canvas: Canvas) -> None:
        detail = canvas.measure(self._detail, theme.BODY.sized(20), _WIDTH - 64, 400)[1]
        card = around((640, 350), _WIDTH, 192 + detail)
        x, y, width, height = inset(card, 32, 26)
        widgets.card(canvas, card)
        canvas.text(self._question, (x, y, width, 48), theme.HEADING.sized(30), theme.INK)
        canvas.text(self._detail, (x, y + 56, width, detail), theme.BODY.sized(20), theme.SLATE)
        yes, no = columns((x, y + height - 54, width, 54), 2, 16)
        widgets.button(canvas, "yes", yes, self._yes, self._agree)
        widgets.button(canvas, "no", no, self._no, self.context.stack.pop, "brass", hotkey=Action.BACK)

    def _agree(self) -> None:
        self.context.stack.pop()
        self._on_yes()
