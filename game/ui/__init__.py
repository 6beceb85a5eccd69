"""The toolkit that scenes are written with. It knows nothing of the voyage.

A scene paints in 1280×720 units and registers its controls in the same pass:

    class Dock(Scene):
        music = "map"

        def draw(self, canvas: Canvas) -> None:
            canvas.sky("tallow_reach")
            widgets.card(canvas, (440, 200, 400, 240))
            coins = round(self.glide("coins", self.coins))  # counts toward its target
            shown = canvas.text(f"{coins} coins", (460, 220, 360, 40), theme.HEADING, theme.INK)
            canvas.explain("coins", shown, "Coins\\nFees are paid from these.")
            widgets.button(canvas, "pay", (460, 360, 360, 52), "Pay", self.pay, "brass", command=Pay())

`draw` changes nothing: it also runs unpainted, to refresh the controls between two presses. The screen
is redrawn after input, while the scene's `timeline`, `effects` or `glide` move, when `update` returns
True, and gently while `canvas.ambient()` is being asked.

    painter, canvas   shapes, pictures, skies, text; `control` and `explain`
    widgets           cards, buttons, tabs, rows, pips, odds, crates, speech
    theme, layout     colours and text styles; cutting up boxes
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
