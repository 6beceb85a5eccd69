"""The three ways in which an operator asks for the panel."""

from game.ui import Device
from game.ui.input.inputs import Pointer, Signal

PANEL_KEYS = (("left ctrl", "right ctrl"), ("left shift", "right shift"), ("backspace",))
"""One of each, held together."""
PANEL_BUTTONS = ("lb", "rb", "start")
PANEL_SECONDS, CORNER_SECONDS = 2, 4
_CORNER = 110
"""In layout units, from the left and from the top."""


class Knock:
    def __init__(self) -> None:
        self._in_corner: Device | None = None
        self._way: Device | None = None
        self._held_for = 0.0

    def notice(self, signal: Signal) -> None:
        if not isinstance(signal, Pointer):
            return
        if signal.kind == "up" or max(signal.position) > _CORNER:
            self._in_corner = None
        elif signal.kind == "down":
            self._in_corner, self._way = signal.device, None

    def heard(self, held: set[str], dt: float) -> Device | None:
        """The device that asks, once for each time that it is held."""
        way = self._in_corner
        if all(held.intersection(keys) for keys in PANEL_KEYS):
            way = Device.KEYBOARD
        elif held.issuperset(PANEL_BUTTONS):
            way = Device.GAMEPAD
        before = self._held_for if way is self._way else 0
        self._way, self._held_for = way, before + dt
        needed = CORNER_SECONDS if way and way.points else PANEL_SECONDS
        return way if before < needed <= self._held_for else None
