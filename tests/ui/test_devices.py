"""Touch, and which device the prompts are for."""

import pygame
import pytest
from pygame import Event

from game.ui import Action, Device
from game.ui.input import gestures
from game.ui.input.tips import flick_tip, fullscreen_tip
from tests.ui.shop import start


@pytest.mark.parametrize("before", [[], gestures.pad_button("dpup")])
def test_a_tap_presses_once(before):
    app = start()
    app.step(before, 0)
    app.step(gestures.touch(app.canvas, (500, 120)), 0)
    assert (app.scene.done, app.scene.drags, app.context.inputs.device) == (["more"], [], Device.TOUCH)


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_drag_is_followed_and_presses_nothing(by_touch):
    app = start(size=(2560, 1440))
    app.step(gestures.pad_button("dpup"), 0)
    for frame in gestures.drag_frames(app.canvas, (200, 120), (500, 120), by_touch=by_touch):
        app.step(frame, 0.02)
    *moves, drop = app.scene.drags
    assert [move.position[0] for move in moves[:6]] == [250, 300, 350, 400, 450, 500]
    assert (drop.start, drop.position, drop.released, app.scene.done) == ((200, 120), (500, 120), True, [])
    assert drop.velocity[0] > 1000


def test_a_finger_that_wobbles_still_taps():
    app = start()
    app.step(gestures.drag(app.canvas, (200, 120), (206, 125), by_touch=True), 0)
    assert app.scene.done == ["buy"]


def test_a_nudged_mouse_leaves_the_pad_its_prompts_and_a_moved_one_takes_over():
    app = start()
    app.step(gestures.pad_button("dpup"), 0)
    app.step([Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(way, 0)) for way in (2, -2) * 100], 0)
    assert app.context.inputs.prompt(Action.PRIMARY) == "X"
    app.step([Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(2, 0))] * 30, 0)
    assert app.context.inputs.prompt(Action.PRIMARY) == "Space"


def test_tips_name_only_what_the_device_in_use_can_do():
    app = start()
    inputs = app.context.inputs
    app.step(gestures.point_at(app.canvas, (9, 9)), 0)
    assert "flick" in flick_tip(inputs)
    assert "F11" in fullscreen_tip(inputs)
    app.step(gestures.pad_button("dpup"), 0)
    assert flick_tip(inputs) == fullscreen_tip(inputs) == ""
