"""The duel, played with two gamepads."""

from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import controller

from game.engagement.conflict import Stage
from game.ui.input import gestures
from tests.scenes.harness import settle
from tests.scenes.test_duel import Below, fighting, picker

# SDL numbers pads in the order that they are plugged in, and never uses a number twice.
EARLY, LATE, LATER = 3, 4, 5


@pytest.fixture
def app(monkeypatch):
    def pad(index):
        return SimpleNamespace(as_joystick=lambda: SimpleNamespace(get_instance_id=lambda: index))

    monkeypatch.setattr(controller, "Controller", pad)
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    return picker()


def plug(app, *pads):
    app.step([pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=pad) for pad in pads], 0)


def push(app, pad, *buttons):
    """With no `pad`, they are keys."""
    for button in buttons:
        app.step(gestures.key(button) if pad is None else gestures.pad_button(button, pad), 0.4)
        settle(app)


def play(app, pads, until=lambda bout: bout.victor is not None):
    """Each pad must move its own player and never the other. Returns who has moved."""
    moved = set()
    while not until(before := app.scene.bout):
        ours, theirs = pads[before.turn], pads[1 - before.turn]
        if theirs is not None:
            push(app, theirs, "x", "a", "y", "rb")
            assert app.scene.bout is before
        answering = before.conflict and before.conflict.stage is Stage.ANSWERING
        push(app, ours, "space" if ours is None else "y" if answering else "x")
        assert app.scene.bout is not before
        moved.add(before.turn)
    return moved


def test_two_pads_play_from_picking_to_leaving(app):
    plug(app, EARLY, LATE)
    push(app, EARLY, "dpdown", "a")
    push(app, LATE, "dpleft", "a")
    assert fighting(app) == [2, 0]
    assert play(app, (EARLY, LATE)) == {0, 1}
    assert app.scene.duels_won[app.scene.bout.victor] == 1
    push(app, LATE, "y")
    assert isinstance(app.scene, Below)


def test_a_pad_plugged_in_before_the_crews_are_picked_plays_to_the_end(app):
    plug(app, EARLY)
    push(app, None, "s")
    plug(app, LATE)
    push(app, EARLY, "x")
    push(app, LATE, "x")
    assert play(app, (EARLY, LATE)) == {0, 1}


def test_a_pad_plugged_in_mid_duel_takes_over_from_the_keyboard(app):
    plug(app, EARLY)
    push(app, None, "space")
    push(app, EARLY, "x")
    play(app, (None, EARLY), until=lambda bout: bout.conflict)
    plug(app, LATE)
    assert play(app, (LATE, EARLY)) == {0, 1}


@pytest.mark.parametrize("loose", [0, 1])
def test_a_pad_that_comes_loose_gets_its_own_player_back(app, loose):
    pads = [EARLY, LATE]
    plug(app, *pads)
    for pad in pads:
        push(app, pad, "x")
    play(app, pads, until=lambda bout: bout.conflict and bout.turn == loose)
    app.step([pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pads[loose])], 0)
    before = app.scene.bout
    push(app, pads[1 - loose], "x")
    assert app.scene.bout is before
    pads[loose] = LATER
    plug(app, LATER)
    assert play(app, pads) == {0, 1}
