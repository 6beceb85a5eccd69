"""The PIN that guards the operator's panel, and the keypad for it."""

import math
from collections.abc import Callable
from functools import partial

from game.booth.config import LONGEST_PIN
from game.scenes.base import Context, Scene
from game.scenes.overlays.dialog import draw_dialog
from game.text.catalogue import tr, tr_n
from game.ui import Action, Canvas, Device, Key, Press, Rect, theme
from game.ui.layout import Column, Custom, Fit, Grid, Node, Text
from game.ui.widgets import Button, Tile

# In seconds.
PATIENCE = 20
_FIRST_WAIT, _LONGEST_WAIT, _FORGOTTEN_AFTER = 2, 60, 600


class Lock:
    """Outlives the keypad, so that closing that forgives nothing."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._since_wrong = self._wait = 0.0

    @property
    def seconds_shut(self) -> int:
        return max(0, math.ceil(self._wait - self._since_wrong))

    def advance(self, dt: float) -> None:
        self._since_wrong += dt
        if self._since_wrong > _FORGOTTEN_AFTER:
            self._wait = 0

    def opens_to(self, digits: str) -> bool:
        if self.seconds_shut:
            return False
        right = digits == self._pin
        self._since_wrong = 0
        self._wait = 0 if right else min(_LONGEST_WAIT, 2 * self._wait or _FIRST_WAIT)
        return right


class KeypadScene(Scene):
    overlay = True

    def __init__(
        self, context: Context, lock: Lock, on_open: Callable[[], object], close: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._lock, self._on_open, self._close = lock, on_open, close
        self._digits = ""
        self._untouched = 0.0
        self._shut = lock.seconds_shut

    def default_focus(self) -> Key:
        return ("digit", "5") if self.context.inputs.device is Device.GAMEPAD else "open"

    def update(self, dt: float) -> bool:
        before, self._shut = self._shut, self._lock.seconds_shut
        self._untouched = 0 if self._shut else self._untouched + dt
        if self._untouched >= PATIENCE:
            self._close()
        return self._shut != before

    def draw(self, canvas: Canvas) -> None:
        wait = tr_n("Wrong PIN. Wait {n} second.", "Wrong PIN. Wait {n} seconds.", self._shut)
        erase = Button("erase", "", self._erase, "quiet", "arrow_left", hotkey=Action.ALT, rapid=True)
        keys = (*map(self._key, "123456789"), Node(), self._key("0"), erase)
        cancel = Button("cancel", tr("Cancel"), self._close, height=60, hotkey=Action.BACK)
        confirm = Button("open", tr("Open"), self._try, "brass", enabled=bool(self._digits))
        content = Column(
            Text(tr("Operator’s PIN"), theme.HEADING.sized(32), align="centre"),
            Custom(self._draw_field, height=64),
            Fit(Text(wait if self._shut else "", theme.STRONG, theme.CORAL, "centre"), height=32),
            Grid(keys, 3, gap=8),
            Grid((cancel, confirm), 2, gap=8),
            gap=10,
        )
        draw_dialog(canvas, content, width=480)

    def _key(self, digit: str) -> Node:
        words = Text(digit, theme.TITLE, theme.MIST if self._shut else theme.CREAM, "centre")
        add = partial(self._add, digit)
        return Tile(("digit", digit), words, add, height=72, rapid=True, enabled=not self._shut)

    def _draw_field(self, canvas: Canvas, field: Rect) -> None:
        canvas.box(field, theme.CREAM)
        for place in range(len(self._digits)):
            x = field.centerx + 36 * (place - (len(self._digits) - 1) / 2)
            canvas.circle((x, field.centery), 10, theme.INK)

    def intercept(self, press: Press) -> bool:
        self._untouched = 0
        name = press.name.removeprefix("keypad ")
        if name == "backspace":
            self._erase()
        elif name.isdigit():
            self._add(name)
        return name == "backspace" or name.isdigit()

    def _add(self, digit: str) -> None:
        if not self._shut:
            self._digits, self._untouched = (self._digits + digit)[:LONGEST_PIN], 0

    def _erase(self) -> None:
        self._digits, self._untouched = self._digits[:-1], 0

    def _try(self) -> None:
        digits, self._digits = self._digits, ""
        if self._lock.opens_to(digits):
            self._on_open()
        else:
            self.context.audio.play("refuse")
