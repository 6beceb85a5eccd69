"""Remapping keys and gamepad buttons."""

from functools import partial

from game.scenes.base import Context, Scene
from game.scenes.overlays.dialog import draw_dialog
from game.text.catalogue import template, tr
from game.ui import Action, Canvas, Device, Key, Press, theme
from game.ui.input import actions
from game.ui.layout import Column, Fit, Grid, Node, Row, Spacer, Text
from game.ui.widgets import Button, Tile

_NAMES = {
    Action.UP: template("Up"),
    Action.DOWN: template("Down"),
    Action.LEFT: template("Left"),
    Action.RIGHT: template("Right"),
    Action.CONFIRM: template("Choose"),
    Action.PRIMARY: template("Main button"),
    Action.BACK: template("Back"),
    Action.ALT: template("Second button"),
    Action.PREV: template("Previous tab"),
    Action.NEXT: template("Next tab"),
    Action.PAUSE: template("Pause"),
    Action.RULES: template("Rules"),
    Action.LOG: template("Log"),
    Action.UNDO: template("Undo"),
}
_DEVICES = {Device.KEYBOARD: template("Keyboard"), Device.GAMEPAD: template("Gamepad")}
_ASKING = {
    Device.KEYBOARD: template("Press a key for “{action}”, or wait a moment to leave it as it is."),
    Device.GAMEPAD: template("Press a gamepad button for “{action}”, or wait a moment to leave it as it is."),
}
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
        listed, half = list(_NAMES), (len(_NAMES) + 1) // 2
        reset = Button("reset", tr("Reset all"), self._reset, min_width=240)
        done = Button("done", tr("Done"), self.context.stack.pop, "brass", min_width=240, hotkey=Action.BACK)
        content = Column(
            Text(tr("Controls"), theme.TITLE),
            Grid((self._table(listed[:half]), self._table(listed[half:])), 2, gap=36),
            Fit(Text(self._advice(), theme.FLAVOUR, theme.MIST, "centre"), height=44),
            Row(reset, Spacer(), done),
            gap=8,
        )
        draw_dialog(canvas, content, width=1060)

    def _table(self, listed: list[Action]) -> Node:
        cells: list[Node] = [Node()]
        cells += [Text(tr(name), theme.LABEL, theme.MIST, "centre", "bottom") for name in _DEVICES.values()]
        for action in listed:
            cells.append(Fit(Text(tr(_NAMES[action]), theme.STRONG)))
            cells += [self._slot(action, device) for device in _DEVICES]
        return Grid(cells, 1 + len(_DEVICES), gap=8)

    def _slot(self, action: Action, device: Device) -> Node:
        asking = self._asking == (action, device)
        name = tr("Press…") if asking else self.context.inputs.label_of(action, device)
        words = Fit(Text(name, theme.STRONG, theme.BRASS if asking else theme.CREAM, "centre"))
        ask = partial(self._ask, action, device)
        return Tile((action, device), words, ask, asking, padding=(6, 1), height=46)

    def _advice(self) -> str:
        if self._asking is None:
            return tr("Choose one to change it. If the new key is taken, the two swap.")
        action, device = self._asking
        return tr(_ASKING[device], action=tr(_NAMES[action]))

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
        elif name := actions.label(press.name):
            self.context.toast(tr("{key} cannot be given another job.", key=name))
        else:
            self.context.toast(tr("That key cannot be given another job."))
        return True


def _plain(bindings: actions.Bindings) -> dict[str, str]:
    return {action.value: name for action, name in bindings.items()}
