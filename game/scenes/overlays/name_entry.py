"""Entering a name or initials, by typing or with the letters on screen."""

import string
from collections.abc import Callable
from functools import partial

from game.scenes.base import Context, Scene
from game.ui import Action, Canvas, Device, Key, Press, Rect, theme, widgets
from game.ui.layout import columns, grid, inset

_LETTERS = string.ascii_uppercase + "-'. " + string.digits
INITIALS = 3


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

    def default_focus(self) -> Key:
        return ("letter", "A") if self.context.inputs.device is Device.GAMEPAD else "done"

    def draw(self, canvas: Canvas) -> None:
        canvas.box(Rect(270, 70, 740, 580), theme.INK, theme.SLATE, radius=14, shadow=True)
        canvas.text(self._title, (302, 90, 676, 52), theme.HEADING.sized(32), align="centre")
        field = Rect(302, 154, 676, 76)
        canvas.box(field, theme.CREAM)
        ink = theme.SLATE if self._suggested else theme.INK
        shown = canvas.text(self.name, inset(field, 20, 6), theme.STRONG.sized(40), ink, "centre")
        if len(self.name) < self._limit:
            canvas.box((shown.right + 4, field.y + 16, 3, 44), theme.DARK_BRASS, radius=1)
        remark = self._remark or f"{len(self.name)} of {self._limit} letters"
        canvas.text(
            remark, (302, 234, 676, 34), theme.BODY, theme.CORAL if self._remark else theme.MIST, "centre"
        )
        for letter, cell in zip(_LETTERS, grid((302, 276, 676, 268), 10, 4, 8), strict=True):
            label, tip = ("_", "Space") if letter == " " else (letter, "")
            pick = partial(self._pick, letter)
            widgets.button(canvas, ("letter", letter), cell, label, pick, "quiet", rapid=True, tip=tip)
        # On a keyboard, F and Space are wanted for typing.
        pad = self.context.inputs.device is Device.GAMEPAD
        cancel, erase, done = columns((302, 568, 676, 54), 3, 12)
        widgets.button(canvas, "cancel", cancel, "Cancel", self.context.stack.pop, hotkey=Action.BACK)
        widgets.button(
            canvas, "erase", erase, "Erase", self._erase, hotkey=Action.ALT if pad else None, rapid=True
        )
        finish, named = Action.PRIMARY if pad else None, bool(self.name.strip())
        widgets.button(canvas, "done", done, "Done", self._finish, "brass", hotkey=finish, enabled=named)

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
        name = (name.upper() if self._limit <= INITIALS else name).lstrip()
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
