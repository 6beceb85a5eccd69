"""Gamepads made by SDL's own virtual joysticks, so that plugging in is tried for real."""

import ctypes
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from game.ui import Action
from game.ui.input import gestures
from game.ui.input.router import GUARD
from tests.ui.shop import Shop, start, words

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


@pytest.fixture
def attach():
    if not BUNDLED_SDL:
        pytest.skip("needs the SDL of pygame-ce's Linux wheel")
    start()
    controller.init()
    pygame.event.clear()
    sdl = ctypes.CDLL(str(BUNDLED_SDL[0]))
    yield sdl.SDL_JoystickAttachVirtual
    for index in reversed(range(pygame.joystick.get_count())):
        sdl.SDL_JoystickDetachVirtual(index)
    pygame.event.clear()


def test_a_lone_pads_prompts_are_on_the_player_that_it_moves(attach):
    app = start()
    attach(1, 6, 15, 0)
    app.step(pygame.event.get(), 0)
    pad = pygame.Joystick(0).get_instance_id()
    app.step(gestures.pad_button("dpup", pad), 0)
    app.context.stack.push(Pair(app.context))
    app.step([], 0)

    def prompts():
        return [app.context.inputs.prompt(Action.PRIMARY, player) for player in (0, 1)]

    assert prompts() == ["Space", "X"]
    app.step(gestures.pad_button("a", pad), 1)
    assert (app.scene.done, prompts()) == (["player 1"], ["Space", "X"])
    app.step(gestures.key("m"), 1)
    assert prompts() == ["Space", "M"]
    attach(1, 6, 15, 0)
    app.step(pygame.event.get() + gestures.pad_button("dpup", pad), 1)
    assert prompts() == ["X", "X"]


@pytest.mark.parametrize(("kind", "known"), [(1, True), (4, False)])
def test_only_a_pad_with_no_mapping_gets_a_word(attach, kind, known):
    app = start()
    attach(kind, 6, 15, 0)
    app.step(pygame.event.get(), 0)
    assert app.context.inputs.pads == known
    assert any("does not know the buttons" in text for text in words(app)) is not known
