"""The pygame events that a person's hands would cause, for whatever plays the game without one."""

import pygame
from pygame import Event

from game.ui.input.actions import PAD_BUTTONS, PAD_TRIGGERS, Action, Device
from game.ui.input.controls import Key
from game.ui.layout import Point
from game.ui.render.canvas import Canvas

_BUTTONS = {name: button for button, name in PAD_BUTTONS.items()}
_TRIGGERS = {name: axis for axis, name in PAD_TRIGGERS.items()}


def key(name: str) -> list[Event]:
    code = pygame.key.key_code(name)
    return [Event(kind, key=code, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def pad_button(name: str, pad: int = 0) -> list[Event]:
    if name in _TRIGGERS:
        kind = pygame.CONTROLLERAXISMOTION
        return [Event(kind, instance_id=pad, axis=_TRIGGERS[name], value=value) for value in (32767, 0)]
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [Event(kind, instance_id=pad, button=_BUTTONS[name]) for kind in kinds]


def point_at(canvas: Canvas, point: Point) -> list[Event]:
    return [Event(pygame.MOUSEMOTION, pos=canvas.px(point))]


def click(canvas: Canvas, point: Point) -> list[Event]:
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    buttons = [Event(kind, pos=canvas.px(point), button=pygame.BUTTON_LEFT) for kind in kinds]
    return point_at(canvas, point) + buttons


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
    if control.hotkey and canvas.inputs.name_of(control.hotkey, device, player):
        return tap(canvas, control.hotkey, device, player), True
    route = canvas.controls.route(target, player)
    return tap(canvas, route[0] if route else Action.CONFIRM, device, player), not route
