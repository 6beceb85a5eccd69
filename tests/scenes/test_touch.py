"""The game by finger events alone."""

import pygame
import pytest

from game.scenes.port.cards import STAMP
from game.scenes.session import Aside
from game.ui import Device
from game.ui.input import gestures
from game.ui.input.router import LONG_PRESS
from tests.scenes import tour
from tests.scenes.fingertips import key_names, small_targets, take_up
from tests.scenes.harness import with_ship

BUILT = next(captain.id for captain in tour.CORE.roster if captain.built)
MOST_GOODS = 8
"""A hold with more kinds than this has no room to give each a finger's width."""


def finger(app, point, to=None):
    """Its landing, its moves and its lifting, without SDL's copies of them as the mouse."""
    frames = gestures.drag_frames(app.canvas, point, to or point, by_touch=True, moves=4 if to else 0)
    return [[event for event in frame if "finger_id" in event.dict] for frame in frames]


def hold(app, key, seconds):
    down, up = finger(app, app.scene.controls[key].rect.center)
    app.step(down, 1)
    app.step([], seconds)
    app.step(up, 0)


def shown(app):
    return [text.text for text in app.audit()]


@pytest.mark.parametrize("name", tour.SCREENS)
def test_every_screen_has_targets_for_a_finger_and_no_key_names(name, monkeypatch):
    poses = _with_fewer_goods(tour._poses())
    monkeypatch.setattr(tour, "_poses", lambda: poses)
    app = tour.visit(name)
    take_up(app)
    assert small_targets(app) == {}
    assert key_names(app) == [] or name == "controls"
    assert app.text_faults(painted=False) == []
    assert [c.key for c in app.scene.controls if c.hotkey and not c.rect and c.focusable] == []


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("port", [STAMP]),
        ("captains", [("captain", BUILT)]),
        ("captains", [("captain", BUILT), "name"]),
        ("title", ["short"]),
    ],
)
def test_so_do_the_screens_behind_them(name, keys):
    app = tour.visit(name)
    take_up(app)
    for key in keys:
        app.press(key, Device.TOUCH)
    assert (small_targets(app), app.text_faults(painted=False)) == ({}, [])


def test_a_first_touch_presses_nothing_that_was_not_there():
    app = tour.visit("settings")
    before = app.context.settings
    app.step(gestures.touch(app.canvas, app.scene.controls["reduced_motion"].rect.midleft), 1)
    assert app.context.settings == before


def _with_fewer_goods(poses):
    def lighter(voyage):
        hold = voyage.position.ship.hold
        return with_ship(voyage, hold=hold[:MOST_GOODS] + hold[:2]) if len(hold) > MOST_GOODS else voyage

    return poses | {name: lighter(poses[name]) for name in ("port", "fight", "haggle", "check", "showdown")}


def test_a_long_press_shows_a_buttons_tip_and_a_tap_presses_it():
    app = tour.visit("briefing")
    scene = app.scene
    hold(app, Aside.RULES, LONG_PRESS)
    assert app.scene is scene
    assert "How the dice work." in shown(app)
    hold(app, "coin", 0.1)
    assert "Coins" in shown(app)
    assert "How the dice work." not in shown(app)
    hold(app, Aside.RULES, LONG_PRESS / 2)
    assert type(app.scene).__name__ == "RulesScene"


def test_a_long_press_on_a_socket_previews_the_move_and_makes_none():
    app = tour.visit("landed")
    scene, voyage = app.scene, app.scene.session.voyage
    socket = next(one for one in scene.play.hand.sockets if scene.play.fits(one))
    hold(app, ("socket", socket.key), LONG_PRESS)
    assert (scene.play.aim.socket, scene.session.voyage) == (socket, voyage)
    hold(app, ("socket", socket.key), 0.1)
    assert scene.session.voyage is not voyage


def test_a_swipe_turns_the_page_both_ways():
    app = tour.visit("rules")
    first = app.scene.tab, app.scene.page
    for start, end, back in (((900, 400), (600, 420), False), ((700, 250), (690, 500), True)):
        for frame in finger(app, start, end):
            app.step(frame, 0.2)
        assert ((app.scene.tab, app.scene.page) == first) == back


@pytest.mark.parametrize(("rested", "presses"), [(0.1, False), (3, True)])
def test_a_second_finger_counts_only_beside_a_resting_hand(rested, presses):
    app = tour.visit("title")
    scene = app.scene
    app.step([pygame.Event(pygame.FINGERDOWN, touch_id=1, finger_id=9, x=0.99, y=0.01)], 0)
    app.step([], rested)
    app.step(gestures.touch(app.canvas, scene.controls["settings"].rect.center), 0)
    assert (app.scene is not scene, app.context.inputs.device) == (presses, Device.TOUCH)
