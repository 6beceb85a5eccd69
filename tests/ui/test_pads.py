"""Gamepads made by SDL's own virtual joysticks, so that plugging in is tried for real."""

import ctypes
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from game.ui.input.router import GUARD
from tests.ui.shop import Shop, start

BUNDLED_SDL = list(Path(pygame.__file__).parent.parent.glob("pygame_ce.libs/libSDL2-2*"))


class Pair(Shop):
    players = 2

    def draw(self, canvas):
        for player in (0, 1):
            self.add(canvas, f"player {player}", (100 + 600 * player, 100, 200, 50), player=player)


@pytest.mark.skipif(not BUNDLED_SDL, reason="needs the SDL of pygame-ce's Linux wheel")
def test_two_pads_come_and_go_and_are_told_apart(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    app = start(Pair)
    controller.init()
    pygame.event.clear()
    sdl = ctypes.CDLL(str(BUNDLED_SDL[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def press_a(index):
        stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_A, down)
            app.step(pygame.event.get(), GUARD)

    for _ in range(2):
        sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    app.step(pygame.event.get(), 0)
    press_a(1)
    press_a(0)
    assert (app.context.inputs.pads, app.scene.done) == (2, ["player 1", "player 0"])
    for index in (1, 0):
        sdl.SDL_JoystickDetachVirtual(index)
    app.step(pygame.event.get(), 0)
    assert (app.context.inputs.pads, app.context.inputs.device) == (0, "keyboard")
