"""Input with no sense in it: every key, button, stick and wheel, and the window's own events."""

import random
import string

import pygame
from pygame import Event

from game.ui.input import gestures
from game.ui.input.actions import PAD_BUTTONS, PAD_TRIGGERS
from game.ui.render.canvas import Canvas

_KEYS = (
    *string.ascii_lowercase,
    *string.digits,
    *(f"f{number}" for number in range(1, 13)),
    *("up", "down", "left", "right", "return", "space") * 4,
    *("escape", "tab", "backspace", "delete", "home", "left shift", "left ctrl", "left alt", ",", "."),
)
_TEXTS = ("a", "Q", "7", " ", "ß", "й", "漢", "😀", "\u200b", "=", "wtf")
_BUTTONS = (*PAD_BUTTONS.values(), *PAD_TRIGGERS.values())
_WINDOW = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED)


def tilt(value: int, axis: int = pygame.CONTROLLER_AXIS_LEFTX, pad: int = 0) -> Event:
    return Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)


def mash(chance: random.Random, canvas: Canvas) -> tuple[list[Event], list[Event]]:
    """One gesture: the events that begin it, and those that end it, which may come much later."""
    pad = chance.randrange(2)
    spot, other = ((chance.uniform(-20, 1300), chance.uniform(-20, 740)) for _ in range(2))
    match chance.choice(
        ("key", "key", "text", "pad", "pad", "stick", "click", "aim", "drag", "finger", "wheel", "window")
    ):
        case "key":
            down, up = gestures.key(chance.choice(_KEYS))
            return [down], [up]
        case "text":
            return [Event(pygame.TEXTINPUT, text=chance.choice(_TEXTS))], []
        case "pad":
            down, up = gestures.pad_button(chance.choice(_BUTTONS), pad)
            return [down], [up]
        case "stick":
            axis = chance.randrange(4)
            return [tilt(chance.randint(-32768, 32767), axis, pad)], [tilt(0, axis, pad)]
        case "click":
            at, button = canvas.px(spot), chance.randint(1, 5)
            down, up = (
                Event(kind, pos=at, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            )
            return [down], [up]
        case "aim":
            return gestures.click(
                canvas, chance.choice([spot, *(c.rect.center for c in canvas.controls)])
            ), []
        case "drag":
            move, _, release = gestures.click(canvas, other)
            return gestures.click(canvas, spot)[:2], [move, release]
        case "finger":
            *held, lifted = gestures.drag_frames(canvas, spot, chance.choice((spot, other)), by_touch=True)
            finger = chance.randrange(3)
            begin = [event for frame in held for event in frame]
            for event in (*begin, *lifted):
                event.finger_id = finger
            return begin, lifted
        case "wheel":
            return [Event(pygame.MOUSEWHEEL, x=0, y=chance.randint(-3, 3))], []
    return [Event(chance.choice(_WINDOW))], []
