"""The toolkit that scenes are written with. It knows nothing of the voyage.

A scene lays itself out in 1280×720 units, and paints and registers its controls in the same pass:

    class Dock(Scene):
        music = "title"

        def draw(self, canvas: Canvas) -> None:
            canvas.sky("tallow_reach")
            coins = round(self.glide("coins", self.coins))  # counts toward its target
            purse = Text(tr_n("{n} coin", "{n} coins", coins), theme.HEADING, theme.INK)
            body = Column(
                Tip("coins", purse, tr("Fees are paid from these.")),
                Button("pay", tr("Pay"), self.pay, "brass", command=Pay()),
                gap=16,
            )
            Align(Card(body, width=400)).draw(canvas, SCREEN)

`draw` changes nothing: it also runs unpainted, to refresh the controls between two presses. The screen
is redrawn after input, while the scene's `timeline`, `effects` or `glide` move, when `update` returns
True, and gently while `canvas.ambient()` is being asked.

    painter, canvas   shapes, pictures, skies, text; `control` and `explain`
    widgets           cards, buttons, tabs, rows, pips, crates, speech
    layout            rows and columns that measure their content
    theme             colours and text styles
    screen            the hooks that a scene may override, and the stack
    motion, effects   easing, the timeline; sparks, floating words, shake
    controls, router  the last draw's controls and focus; how input reaches them
    actions, inputs   bindings, devices and players
    gestures, audit   for drivers: real events that press a control; unreadable text
"""

from game.ui.input.actions import DIGITS, Action, Device
from game.ui.input.controls import Key
from game.ui.input.inputs import Press
from game.ui.layout import Box, Point, Rect
from game.ui.render.canvas import Canvas
from game.ui.screen import Drag
from game.ui.theme import Colour

__all__ = ["DIGITS", "Action", "Box", "Canvas", "Colour", "Device", "Drag", "Key", "Point", "Press", "Rect"]
