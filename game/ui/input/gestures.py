"""The pygame events that a person's hands would cause, for whatever plays the game without one."""

import pygame
from pygame import Event

from game.ui.input import keyboard
from game.ui.input.actions import PAD_BUTTONS, PAD_TRIGGERS, Action, Device
from game.ui.input.controls import Key
from game.ui.input.inputs import NUDGE
from game.ui.layout import Point
from game.ui.render.canvas import Canvas

_BUTTONS = {name: button for button, name in PAD_BUTTONS.items()}
_TRIGGERS = {name: axis for axis, name in PAD_TRIGGERS.items()}


def key(name: str, mod: int = 0) -> list[Event]:
    """The key that has this name on a US keyboard."""
    code, position = pygame.key.key_code(name), keyboard.SCANCODES.get(name.lower(), pygame.KSCAN_UNKNOWN)
    return [Event(kind, key=code, scancode=position, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def pad_button(name: str, pad: int = 0) -> list[Event]:
    if name in _TRIGGERS:
        kind = pygame.CONTROLLERAXISMOTION
        return [Event(kind, instance_id=pad, axis=_TRIGGERS[name], value=value) for value in (32767, 0)]
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [Event(kind, instance_id=pad, button=_BUTTONS[name]) for kind in kinds]


def point_at(canvas: Canvas, point: Point) -> list[Event]:
    """Bring the mouse there on purpose, from some way off."""
    return [
        Event(pygame.MOUSEMOTION, pos=canvas.px(point), rel=(2 * NUDGE, 0), buttons=(0, 0, 0), touch=False)
    ]


def click(canvas: Canvas, point: Point) -> list[Event]:
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    buttons = [Event(kind, pos=canvas.px(point), button=pygame.BUTTON_LEFT, touch=False) for kind in kinds]
    return point_at(canvas, point) + buttons


def touch(canvas: Canvas, point: Point) -> list[Event]:
    """A finger's tap."""
    return drag(canvas, point, point, by_touch=True, moves=0)


def drag(canvas: Canvas, start: Point, end: Point, *, by_touch: bool = False, moves: int = 6) -> list[Event]:
    """A whole drag, for one frame."""
    return [
        event for frame in drag_frames(canvas, start, end, by_touch=by_touch, moves=moves) for event in frame
    ]


def drag_frames(
    canvas: Canvas, start: Point, end: Point, *, by_touch: bool = False, moves: int = 6
) -> list[list[Event]]:
    """The press, each move and the release. Step them apart for a flick, or leave off the last to hold."""
    at = canvas.px(start)
    frames = [
        [
            Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0), touch=by_touch),
            Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT, touch=by_touch),
        ]
    ]
    for move in range(1, moves + 1):
        x, y = pygame.Vector2(start).lerp(end, move / moves)
        before, at = at, canvas.px((x, y))
        rel = at[0] - before[0], at[1] - before[1]
        frames.append([Event(pygame.MOUSEMOTION, pos=at, rel=rel, buttons=(1, 0, 0), touch=by_touch)])
    frames.append([Event(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT, touch=by_touch)])
    return [[*frame, _finger(canvas, frame[-1])] for frame in frames] if by_touch else frames


def _finger(canvas: Canvas, mouse: Event) -> Event:
    """SDL sends the finger's own event after the mouse event that it makes from it."""
    kinds = {pygame.MOUSEBUTTONDOWN: pygame.FINGERDOWN, pygame.MOUSEBUTTONUP: pygame.FINGERUP}
    (x, y), (dx, dy) = (
        pygame.Vector2(pair).elementwise() / pygame.Vector2(canvas.surface.size)
        for pair in (mouse.pos, mouse.dict.get("rel", (0, 0)))
    )
    kind = kinds.get(mouse.type, pygame.FINGERMOTION)
    return Event(kind, touch_id=1, finger_id=1, x=x, y=y, dx=dx, dy=dy, pressure=1.0)


def tap(canvas: Canvas, action: Action, device: Device, player: int = 0) -> list[Event]:
    """Press and release whatever is bound to an action."""
    name = canvas.inputs.name_of(action, device, player)
    return pad_button(name) if device is Device.GAMEPAD else key(name)


def toward(canvas: Canvas, target: Key, device: Device) -> tuple[list[Event], bool]:
    """The next gesture on the way to pressing a control, and whether it is the press itself.

    One at a time, because moving the focus may change the screen.
    """
    control = canvas.controls[target]
    player = control.player or 0
    if device is Device.MOUSE:
        return click(canvas, control.rect.center), True
    if device is Device.TOUCH:
        return touch(canvas, control.rect.center), True
    if control.hotkey and canvas.inputs.name_of(control.hotkey, device, player):
        return tap(canvas, control.hotkey, device, player), True
    route = canvas.controls.route(target, player)
    return tap(canvas, route[0] if route else Action.CONFIRM, device, player), not route
