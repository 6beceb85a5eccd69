"""The warning before an abandoned game is cleared away."""

import math

from game.scenes.base import Context, Scene
from game.text.catalogue import tr
from game.ui import Canvas, theme, widgets
from game.ui.layout import around

SECONDS = 10


class CountdownScene(Scene):
    """Only shows the time. The stand keeps it, and takes this down at any press."""

    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._left = SECONDS

    def count(self, seconds_left: float) -> bool:
        """Says whether the number changed."""
        before, self._left = self._left, math.ceil(seconds_left)
        if self._left != before:
            self.context.audio.play("focus")
        return self._left != before

    def draw(self, canvas: Canvas) -> None:
        widgets.card(canvas, around((640, 360), 680, 470))
        canvas.text(
            tr("Still there, captain?"), (330, 150, 620, 84), theme.HUGE.sized(56), theme.INK, "centre"
        )
        canvas.circle((640, 340), 88, theme.INK)
        canvas.text(
            str(self._left), around((640, 340), 150, 140), theme.HUGE.sized(104), theme.BRASS, "centre"
        )
        widgets.pips(canvas, (460, 450, 360, 16), self._left, SECONDS, theme.DARK_CORAL, theme.SAND)
        by_finger = canvas.inputs.by_finger
        words = tr("Touch the screen to carry on") if by_finger else tr("Press anything to carry on")
        canvas.text(words, (330, 490, 620, 60), theme.TITLE, theme.DARK_TEAL, "centre")
