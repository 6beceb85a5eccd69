"""Entering a name or initials, by typing or with the letters on screen."""

import math
import string
from collections.abc import Callable
from functools import partial

from game.scenes.base import Context, Scene
from game.scenes.overlays.dialog import DIALOG_AREA, draw_dialog
from game.text.catalogue import tr, tr_in, tr_n
from game.ui import Action, Canvas, Device, Key, Press, Rect, theme
from game.ui.layout import Column, Custom, Fit, Grid, Node, Text, inset
from game.ui.widgets import Button, Tile

INITIALS = 3
_ROWS = 4


class NameEntryScene(Scene):
    """Closes itself and then calls `on_done` with the name.

    `objection` may give a reason to refuse one. With a limit of three or less, it takes capitals.
    The first letter entered replaces the suggested `name`.
    """

    overlay = True

    def __init__(
        self,
        context: Context,
        title: str,
        on_done: Callable[[str], object],
        name: str = "",
        limit: int = 18,
        objection: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        super().__init__(context)
        self.name = name[:limit]
        self._title, self._on_done, self._limit, self._objection = title, on_done, limit, objection
        self._suggested = True
        self._remark = ""

    @property
    def capitals(self) -> bool:
        return self._limit <= INITIALS

    @property
    def keys(self) -> str:
        """Those on screen. A letter whose capital is two letters, such as ß, is no use for initials."""
        alphabet = tr_in("the letters of the on-screen keyboard", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        letters = (c for c in alphabet if not c.isspace() and (len(c.upper()) == 1 or not self.capitals))
        return "".join(dict.fromkeys((*letters, *"-'. ", *string.digits)))

    def caption(self) -> str:
        return tr_n("{used} of {n} letter", "{used} of {n} letters", self._limit, used=len(self.name))

    def default_focus(self) -> Key:
        return ("letter", self.keys[0]) if self.context.inputs.device is Device.GAMEPAD else "done"

    def draw(self, canvas: Canvas) -> None:
        colour = theme.CORAL if self._remark else theme.MIST
        keys = self.keys
        across = max(10, math.ceil(len(keys) / _ROWS))
        content = Column(
            Text(self._title, theme.HEADING.sized(32), align="centre", height=52),
            Custom(self._draw_field, height=76),
            Fit(Text(self._remark or self.caption(), colour=colour, align="centre"), height=44),
            Grid(map(self._letter_button, keys), across, gap=8),
            Node(height=16),
            self._buttons(),
            gap=4,
        )
        draw_dialog(canvas, content, width=min(DIALOG_AREA.w, 60 + 68 * across))

    def _draw_field(self, canvas: Canvas, field: Rect) -> None:
        canvas.box(field, theme.CREAM)
        ink = theme.SLATE if self._suggested else theme.INK
        shown = canvas.text(self.name, inset(field, 20, 6), theme.STRONG.sized(40), ink, "centre")
        if len(self.name) < self._limit:
            caret = Rect(shown.right + 4, field.y, 3, field.h)
            canvas.box(inset(caret, 0, 16), theme.DARK_BRASS, radius=1)

    def _letter_button(self, letter: str) -> Node:
        label, tip = ("_", tr_in("between words", "Space")) if letter == " " else (letter, "")
        pick = partial(self._pick, letter)
        face = Fit(Text(label, theme.NUMBER.sized(24), align="centre"))
        return Tile(("letter", letter), face, pick, padding=2, height=60, rapid=True, tip=tip)

    def _buttons(self) -> Node:
        # On a keyboard, F and Space are wanted for typing.
        pad = self.context.inputs.device is Device.GAMEPAD
        finish, named = Action.PRIMARY if pad else None, bool(self.name.strip())
        buttons = (
            Button("cancel", tr("Cancel"), self.context.stack.pop, hotkey=Action.BACK),
            Button("erase", tr("Erase"), self._erase, hotkey=Action.ALT if pad else None, rapid=True),
            Button("done", tr("Done"), self._finish, "brass", hotkey=finish, enabled=named),
        )
        return Grid(buttons, len(buttons), gap=12)

    def intercept(self, press: Press) -> bool:
        if press.device is not Device.KEYBOARD:
            return False
        if press.name == "backspace":
            self._erase()
        return len(press.name) == 1 or press.name in ("space", "backspace")

    def on_text(self, text: str) -> None:
        self._add(text)
        self.focus("done")

    def _pick(self, letter: str) -> None:
        starts_word = self._suggested or self.name[-1:] in ("", " ", "-")
        self._add(letter if starts_word else letter.lower())

    def _add(self, text: str) -> None:
        name = ("" if self._suggested else self.name) + "".join(filter(str.isprintable, text))
        name = (name.upper() if self.capitals else name).lstrip()
        if name:
            self.name, self._suggested, self._remark = name[: self._limit], False, ""
        if len(name) >= self._limit:
            self.focus("done")

    def _erase(self) -> None:
        self.name, self._suggested, self._remark = self.name[:-1], False, ""

    def _finish(self) -> None:
        name = " ".join(self.name.split())
        self._remark = self._objection(name) or ""
        if self._remark:
            self.context.audio.play("refuse")
        else:
            self.context.stack.pop()
            self._on_done(name)
