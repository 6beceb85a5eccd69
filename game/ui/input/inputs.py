"""Turns pygame's events into presses that know their action, device and player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import pygame

from game.text.catalogue import tr
from game.ui.input import actions, keyboard
from game.ui.input.actions import DIRECTIONS, Action, Device
from game.ui.input.fingers import Fingers
from game.ui.input.pads import Pads, unknown_pad
from game.ui.layout import Point

REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.11
NUDGE = 40
"""The mouse must go further than this many pixels to take over from a pad or a finger."""
RELABELLING = (pygame.KEYMAPCHANGED, pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED)
"""The events that may change what prompts say."""
_KEYBOARD = -1
# A stick must come well back before it counts again, or a shaky thumb would press twice.
_PUSHED, _RELEASED = 20_000, 12_000
_STICKS = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "stick left", 1: "stick right"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "stick up", 1: "stick down"},
}
_AXES = _STICKS | {axis: {1: name} for axis, name in actions.PAD_TRIGGERS.items()}
_STICK_ACTIONS = {f"stick {direction}": direction for direction in DIRECTIONS}


@dataclass(frozen=True)
class Press:
    """A key or button going down. `action` is None when it is bound to nothing."""

    action: Action | None
    device: Device
    player: int = 0
    name: str = ""


@dataclass(frozen=True)
class Pointer:
    """The mouse's left button or its movement, or a finger's."""

    kind: Literal["move", "down", "up"]
    position: Point
    """As read, in window coordinates or a finger's shares of the window. The app passes on layout units."""
    device: Device = Device.MOUSE


@dataclass(frozen=True)
class Scroll:
    steps: int


@dataclass(frozen=True)
class Typed:
    text: str


Signal = Press | Pointer | Scroll | Typed


class Inputs:
    """The state of every device: what is held, what was used last, and how long ago."""

    def __init__(self) -> None:
        self.device = Device.KEYBOARD
        self._players = 1
        self.idle = 0.0
        self._last_used: dict[int, Device] = {}
        self._pads = Pads()
        self._fingers = Fingers()
        self._layout: keyboard.Layout = {}
        self._nudged = pygame.Vector2()
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._held: set[tuple[int, str]] = set()
        self._repeating: dict[tuple[int, str], tuple[Press, float]] = {}
        self.bind({}, {})

    @property
    def players(self) -> int:
        return self._players

    @players.setter
    def players(self, players: int) -> None:
        if players != self._players:
            # Whoever led the way through the menus says nothing about who plays with what.
            self._players, self._last_used = players, {}

    def read_layout(self) -> None:
        self._layout = keyboard.read_layout()
        self.bind(*self._chosen)

    def positions_of(self, keys: Mapping[str, str]) -> dict[str, str]:
        """Keys named by label, renamed by position. A label that this layout lacks is kept."""
        return {action: keyboard.labelled(name, self._layout) or name for action, name in keys.items()}

    def bind(self, keys: Mapping[str, str], buttons: Mapping[str, str]) -> None:
        """A choice that no press could match is passed over with a word, so there is always a way to play."""
        self._chosen = keys, buttons
        self.keys = actions.with_choices(actions.KEYS, self._usable(keys, self._free_key))
        self.buttons = actions.with_choices(actions.BUTTONS, self._usable(buttons, actions.button_named))
        self._by_key = actions.SPARE_KEYS | {n: a for a, n in (actions.FIXED_KEYS | self.keys).items()}
        self._by_button = _STICK_ACTIONS | {name: action for action, name in self.buttons.items()}

    def _free_key(self, written: str) -> str | None:
        name = keyboard.named(written, self._layout)
        return None if name in actions.FIXED_KEYS.values() else name

    def _usable(self, chosen: Mapping[str, str], named: Callable[[str], str | None]) -> dict[str, str]:
        usable = {}
        for action, written in chosen.items():
            if name := named(written):
                usable[action.strip().lower()] = name
            elif written:
                words = tr(
                    "The controls cannot use “{name}”, so the usual one takes its place.", name=written[:20]
                )
                self._tell_once(words)
        return usable

    @property
    def by_finger(self) -> bool:
        return self.device is Device.TOUCH

    @property
    def held(self) -> set[str]:
        """The names of the keys and pad buttons that are down."""
        return {name for _, name in self._held}

    @property
    def pads(self) -> int:
        return len(self._pads)

    def name_of(self, action: Action, device: Device, player: int = 0) -> str:
        """The key or button for an action, or nothing if that device has none."""
        if device is Device.GAMEPAD:
            return self.buttons.get(action, "")
        if device is Device.TOUCH:
            return ""
        if player and action in actions.DIGITS:  # They are the first player's.
            return ""
        half = actions.KEYBOARD_HALVES[player] if self.players == 2 else {}
        return half.get(action) or self.keys.get(action) or actions.FIXED_KEYS.get(action, "")

    def prompt(self, action: Action, player: int | None = None) -> str:
        """What to press for an action, on the device that was used last."""
        shared = self.players == 1 or self.device is Device.TOUCH
        device = self.device if player is None or shared else self._device_of(player)
        return self.label_of(action, device, player or 0)

    def label_of(self, action: Action, device: Device, player: int = 0) -> str:
        """What is printed on an action's key or button."""
        name = self.name_of(action, device, player)
        return actions.label(name if device is Device.GAMEPAD else self._layout.get(name, name))

    def _device_of(self, player: int) -> Device:
        """In a game for two: a pad, if they have one and have not taken to the keys."""
        used = self._last_used.get(player, Device.GAMEPAD)
        return used if self._pads.serves(player) else Device.KEYBOARD

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def read(self, event: pygame.Event) -> list[Signal]:
        """What one event means. Most mean nothing."""
        signals = self._decode(event)
        for signal in signals:
            self.idle = 0.0
            self._nudged.update(0, 0)
            if isinstance(signal, Press):
                self.device = self._last_used[signal.player] = signal.device
            elif isinstance(signal, Pointer):
                self.device = signal.device
            elif isinstance(signal, Scroll):
                self.device = Device.MOUSE
        return signals

    def advance(self, dt: float) -> list[Press]:
        """Let time pass. Only directions repeat while held, and at most once a frame."""
        self.idle += dt
        self._fingers.advance(dt)
        due = []
        for source, (press, wait) in self._repeating.items():
            # One slow frame must not turn a tap into two steps.
            wait -= min(dt, REPEAT_EVERY)
            if wait <= 0:
                due.append(press)
            self._repeating[source] = press, wait if wait > 0 else REPEAT_EVERY
        return due

    def _decode(self, event: pygame.Event) -> list[Signal]:
        match event.type:
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                kind = self._fingers.follow(event)
                return [Pointer(kind, (event.x, event.y), Device.TOUCH)] if kind else []
            case _ if event.dict.get("touch"):  # SDL's copy of a finger, dressed as the mouse.
                pass
            case pygame.MOUSEMOTION:
                return [] if self._only_nudged(event) else [Pointer("move", event.pos)]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return [Pointer("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", event.pos)]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return [Press(Action.BACK, Device.MOUSE)]
            case pygame.MOUSEWHEEL if event.y:
                return [Scroll(-event.y)]
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.KEYDOWN:
                return self._hold(_KEYBOARD, self._key_press(event))
            case pygame.KEYUP:
                self._release(_KEYBOARD, self._key_press(event).name)
            case pygame.CONTROLLERBUTTONDOWN if event.button in actions.PAD_BUTTONS:
                return self._pad_press(event.instance_id, actions.PAD_BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in actions.PAD_BUTTONS:
                self._release(event.instance_id, actions.PAD_BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug(event.device_index)
            case pygame.JOYDEVICEADDED if (name := unknown_pad(event.device_index)) is not None:
                self._tell_once(
                    tr(
                        "The game does not know the buttons of “{name}”. Try its XInput mode.",
                        name=name,
                    )
                )
            case pygame.KEYMAPCHANGED:
                self.read_layout()
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._repeating.clear()
        return []

    def _only_nudged(self, motion: pygame.Event) -> bool:
        if self.device not in (Device.GAMEPAD, Device.TOUCH):
            return False
        self._nudged += motion.rel
        return self._nudged.length() <= NUDGE

    def _key_press(self, event: pygame.Event) -> Press:
        name = keyboard.pressed(event)
        press = Press(self._by_key.get(name), Device.KEYBOARD, 0, name)
        if name in ("return", "keypad enter") and event.mod & pygame.KMOD_ALT:
            return replace(press, action=Action.FULLSCREEN)
        if press.action is Action.TAB and event.mod & pygame.KMOD_SHIFT:
            return replace(press, action=Action.BACKTAB)
        if self.players == 2:
            for player, half in enumerate(actions.KEYBOARD_HALVES):
                for action, key in half.items():
                    if key == name:
                        return replace(press, action=action, player=player)
        return press

    def _pad_press(self, pad: int, name: str) -> list[Signal]:
        player = 0 if self.players == 1 else self._pads.seat(pad)
        return self._hold(pad, Press(self._by_button.get(name), Device.GAMEPAD, player, name))

    def _tilt(self, pad: int, axis: int, value: int) -> list[Signal]:
        signals = []
        for sign, name in _AXES[axis].items():
            if value * sign < _RELEASED:
                self._release(pad, name)
            elif value * sign > _PUSHED:
                # A diagonal push counts as the one direction that it reached first.
                steering = any((pad, other) in self._held for other in _STICK_ACTIONS)
                if not (steering and axis in _STICKS):
                    signals += self._pad_press(pad, name)
        return signals

    def _hold(self, source: int, press: Press) -> list[Signal]:
        if (source, press.name) in self._held:
            return []
        self._held.add((source, press.name))
        if press.action in DIRECTIONS:
            self._repeating[source, press.name] = press, REPEAT_DELAY
        return [press]

    def _release(self, source: int, name: str) -> None:
        self._held.discard((source, name))
        self._repeating.pop((source, name), None)

    def _unplug(self, pad: int) -> None:
        self._pads.unplug(pad)
        for name in self.held:
            self._release(pad, name)
        if not self._pads and self.device is Device.GAMEPAD:
            self.device = Device.KEYBOARD
