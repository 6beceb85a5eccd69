"""Remapping keys and gamepad buttons."""

from functools import partial

from game.scenes.base import Context, Scene
from game.ui import Action, Canvas, Device, Key, Press, Rect, theme, widgets
from game.ui.input import actions
from game.ui.layout import columns, inset, rows

_NAMES = {
    Action.UP: "Up",
    Action.DOWN: "Down",
    Action.LEFT: "Left",
    Action.RIGHT: "Right",
    Action.CONFIRM: "Choose",
    Action.PRIMARY: "Main button",
    Action.BACK: "Back",
    Action.ALT: "Second button",
    Action.PREV: "Previous tab",
    Action.NEXT: "Next tab",
    Action.PAUSE: "Pause",
    Action.RULES: "Rules",
    Action.LOG: "Log",
    Action.UNDO: "Undo",
}
_DEVICES = {Device.KEYBOARD: "Keyboard", Device.GAMEPAD: "Gamepad"}
# Any button may be the answer, so none can mean "never mind": waiting does.
PATIENCE = 5.0


class ControlsScene(Scene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._asking: tuple[Action, Device] | None = None

    def default_focus(self) -> Key:
        return Action.UP, Device.KEYBOARD

    def draw(self, canvas: Canvas) -> None:
        canvas.box(Rect(110, 44, 1060, 632), theme.INK, theme.SLATE, radius=14, shadow=True)
        canvas.text("Controls", (142, 62, 600, 56), theme.TITLE)
        cells = []
        for half in columns((142, 122, 996, 414), 2, 36):
            heading, *lines = rows(half, 8, 8)
            cells += lines
            for title, cell in zip(_DEVICES.values(), columns(heading, 3, 8)[1:], strict=True):
                canvas.text(title, cell, theme.LABEL, theme.MIST, "centre", "bottom")
        for (action, name), line in zip(_NAMES.items(), cells, strict=True):
            words, *slots = columns(line, 3, 8)
            canvas.text(name, words, theme.STRONG)
            for device, slot in zip(_DEVICES, slots, strict=True):
                self._draw_slot(canvas, action, device, slot)
        canvas.text(self._advice(), (142, 544, 996, 42), theme.FLAVOUR, theme.MIST, "centre")
        widgets.button(canvas, "reset", (142, 596, 240, 54), "Reset all", self._reset)
        done = self.context.stack.pop
        widgets.button(canvas, "done", (898, 596, 240, 54), "Done", done, "brass", hotkey=Action.BACK)

    def _draw_slot(self, canvas: Canvas, action: Action, device: Device, slot: Rect) -> None:
        asking = self._asking == (action, device)
        widgets.tile(canvas, (action, device), slot, partial(self._ask, action, device), asking)
        name = "Press…" if asking else self.context.inputs.label_of(action, device)
        canvas.text(name, inset(slot, 6, 2), theme.STRONG, theme.BRASS if asking else theme.CREAM, "centre")

    def _advice(self) -> str:
        if self._asking is None:
            return "Choose one to change it. If the new key is taken, the two swap."
        action, device = self._asking
        thing = "key" if device is Device.KEYBOARD else "gamepad button"
        return f"Press a {thing} for “{_NAMES[action]}”, or wait a moment to leave it as it is."

    def _ask(self, action: Action, device: Device) -> None:
        self._asking = action, device

    def _reset(self) -> None:
        self._asking = None
        self.context.change_settings(keys={}, buttons={})

    def update(self, dt: float) -> bool:
        if self._asking and self.context.inputs.idle > PATIENCE:
            self._asking = None
            return True
        return False

    def intercept(self, press: Press) -> bool:
        if self._asking is None:
            return False
        (action, device), self._asking = self._asking, None
        inputs = self.context.inputs
        if press.device is not device:
            return True
        if device is Device.KEYBOARD and press.name and press.name not in actions.FIXED_KEYS.values():
            self.context.change_settings(keys=_plain(actions.rebound(inputs.keys, action, press.name)))
        elif device is Device.GAMEPAD and not press.name.startswith("stick"):
            self.context.change_settings(buttons=_plain(actions.rebound(inputs.buttons, action, press.name)))
        else:
            self.context.toast(f"{actions.label(press.name) or 'That key'} cannot be given another job.")
        return True


def _plain(bindings: actions.Bindings) -> dict[str, str]:
    return {action.value: name for action, name in bindings.items()}
