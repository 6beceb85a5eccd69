"""What a player can ask for, and which keys and pad buttons ask for it."""

from collections.abc import Mapping
from enum import StrEnum, auto

import pygame

from game.text.catalogue import template_in, tr, tr_in


class Device(StrEnum):
    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    TOUCH = auto()

    @property
    def points(self) -> bool:
        """Whether it presses and drags at a place on the screen, and so has no use for the focus."""
        return self in (Device.MOUSE, Device.TOUCH)


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    PRIMARY = auto()
    BACK = auto()
    ALT = auto()
    PREV = auto()
    NEXT = auto()
    PAUSE = auto()
    RULES = auto()
    LOG = auto()
    UNDO = auto()
    TAB = auto()
    BACKTAB = auto()
    FULLSCREEN = auto()
    DIGIT_1 = "1"
    DIGIT_2 = "2"
    DIGIT_3 = "3"
    DIGIT_4 = "4"
    DIGIT_5 = "5"
    DIGIT_6 = "6"
    DIGIT_7 = "7"
    DIGIT_8 = "8"
    DIGIT_9 = "9"


DIGITS = tuple(action for action in Action if action.isdigit())
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

Bindings = dict[Action, str]

_DEFAULTS = {
    Action.UP: ("up", "dpup"),
    Action.DOWN: ("down", "dpdown"),
    Action.LEFT: ("left", "dpleft"),
    Action.RIGHT: ("right", "dpright"),
    Action.CONFIRM: ("return", "a"),
    Action.PRIMARY: ("space", "x"),
    Action.BACK: ("escape", "b"),
    Action.ALT: ("f", "y"),
    Action.PREV: ("q", "lb"),
    Action.NEXT: ("e", "rb"),
    Action.PAUSE: ("p", "start"),
    Action.RULES: ("f1", "back"),
    Action.LOG: ("l", "lt"),
    Action.UNDO: ("z", "rt"),
}
KEYS: Bindings = {action: key for action, (key, _) in _DEFAULTS.items()}
BUTTONS: Bindings = {action: button for action, (_, button) in _DEFAULTS.items()}
FIXED_KEYS: Bindings = {Action.TAB: "tab", Action.FULLSCREEN: "f11"} | {d: d.value for d in DIGITS}
# These work too, unless the player has given them another job.
SPARE_KEYS = dict(zip("wsad", DIRECTIONS, strict=True)) | {"keypad enter": Action.CONFIRM}
SPARE_KEYS |= {f"keypad {digit}": digit for digit in DIGITS}
_SHARED = (*DIRECTIONS, Action.CONFIRM, Action.PRIMARY, Action.ALT, Action.PREV, Action.NEXT, Action.UNDO)
KEYBOARD_HALVES: tuple[Bindings, ...] = (
    dict(zip(_SHARED, ("w", "s", "a", "d", "c", "space", "f", "q", "e", "z"), strict=True)),
    dict(zip(_SHARED, ("up", "down", "left", "right", "return", "m", "n", ",", ".", "b"), strict=True)),
)

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpup",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpdown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpleft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpright",
}
PAD_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}

_ARROWS = {"dpup": "↑", "dpdown": "↓", "dpleft": "←", "dpright": "→"}
_LABELS = {
    "return": template_in("a key", "Enter"),
    "escape": template_in("a key", "Esc"),
    ",": template_in("a key", "Comma"),
    ".": template_in("a key", "Dot"),
    "start": template_in("a key", "Start"),
    "back": template_in("a key", "Back"),
    "space": template_in("a key", "Space"),
    "tab": template_in("a key", "Tab"),
    "backspace": template_in("a key", "Backspace"),
    "delete": template_in("a key", "Delete"),
    "insert": template_in("a key", "Insert"),
    "home": template_in("a key", "Home"),
    "end": template_in("a key", "End"),
    "up": template_in("a key", "Up"),
    "down": template_in("a key", "Down"),
    "left": template_in("a key", "Left"),
    "right": template_in("a key", "Right"),
    "left shift": template_in("a key", "Left Shift"),
    "right shift": template_in("a key", "Right Shift"),
    "left ctrl": template_in("a key", "Left Ctrl"),
    "right ctrl": template_in("a key", "Right Ctrl"),
    "left alt": template_in("a key", "Left Alt"),
    "right alt": template_in("a key", "Right Alt"),
    "keypad enter": template_in("a key", "Keypad Enter"),
    "page up": template_in("a key", "Page Up"),
    "page down": template_in("a key", "Page Down"),
}


def label(name: str) -> str:
    """A key's or button's name as a prompt shows it."""
    if name == "ß":  # Its capital is two letters.
        return name
    if name in _LABELS:
        return tr_in("a key", _LABELS[name])
    if name.startswith("keypad "):
        return tr("Keypad {key}", key=name.removeprefix("keypad ").title())
    return _ARROWS.get(name, name.upper() if len(name) <= 2 else name.title())


def button_named(written: str) -> str | None:
    name = written.strip().lower()
    return name if name in (*PAD_BUTTONS.values(), *PAD_TRIGGERS.values()) else None


def rebound(bindings: Bindings, action: Action, name: str) -> Bindings:
    """Give an action a key. Whatever had that key takes the action's old one, so nothing is left unbound."""
    swapped = {other: bindings[action] if held == name else held for other, held in bindings.items()}
    return swapped | {action: name}


def with_choices(defaults: Bindings, chosen: Mapping[str, str]) -> Bindings:
    """The defaults, changed by the player's saved choices."""
    bindings = defaults
    for action in defaults:
        if chosen.get(action):
            bindings = rebound(bindings, action, chosen[action])
    return bindings
