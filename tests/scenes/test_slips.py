"""Double clicks on a question, and a gamepad that comes loose, in a voyage at home."""

import pygame

from game.scenes.session import Aside
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine
from game.voyage.commands import Throw
from game.voyage.state.phases import Encountering
from tests.scenes.harness import reach
from tests.test_whole_game import at_home


def test_a_double_click_on_a_questions_yes_chooses_nothing_behind_it():
    app, session, player = at_home(reach(Encountering))
    app.context.change_settings(speed="instant")  # With no fade to swallow the second click.
    session.host.keep(session)
    for key in (Aside.PAUSE, "abandon"):
        player.press(key)
        player.wait()
    spot = app.scene.controls["yes"].rect.center
    app.step([], 1)
    app.step(gestures.click(app.canvas, spot), 0)
    title = app.scene
    assert title.controls.at(spot).on_press
    app.step(gestures.click(app.canvas, spot), 0.15)
    assert (app.scene, app.context.store.voyage.value) == (title, None)


def test_a_pad_unplugged_mid_throw_leaves_the_throw_and_the_prompts_to_the_keyboard():
    app, session, player = at_home(reach(Encountering))
    app.press(app.scene.way_to(Throw()), Device.GAMEPAD)
    faces, tray = (
        [die.face for dice in engine.hand(session.view).table for die in dice if not die.added],
        app.scene.board.tray,
    )
    assert (app.context.inputs.prompt(Action.PRIMARY), tray.resting) == ("X", False)
    app.step([pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)], 0.05)
    while not tray.resting:
        app.step([], 0.05)
    assert (app.context.inputs.prompt(Action.PRIMARY), tray.top_faces()) == ("Space", faces)
    player.wait()
    app.press(Aside.PAUSE)
    assert "resume" in app.scene.controls
