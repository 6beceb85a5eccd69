import pygame
import pytest
from pygame import Event

from game.ui import Action, Device
from game.ui.input import gestures
from game.ui.input.inputs import REPEAT_DELAY
from game.ui.input.router import GUARD
from tests.ui.shop import Shop, start, type_keys, words


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (3440, 1440)])
def test_each_device_alone_presses_every_button(device, size):
    app = start(size=size)
    for key in ("more", "roll", "buy", "dear", "pause", "sell"):
        app.press(key, device)
    assert app.scene.done == ["more", "roll", "buy", "pause", "sell"]


def test_a_control_is_found_by_its_command():
    controls = start().scene.controls
    assert controls.for_command(("buy", "tea")).key == "buy"
    assert controls.for_command(("sell", "tea")) is None


@pytest.mark.parametrize("gap", [0, 0.1, 0.3])
def test_a_double_click_does_not_fall_through_to_the_next_control(gap):
    app = start()
    app.step(gestures.click(app.canvas, (200, 120)), 0)
    app.step(gestures.click(app.canvas, (203, 121)), gap)
    assert app.scene.done == ["buy"]
    app.step(gestures.click(app.canvas, (200, 120)), GUARD)
    assert app.scene.done == ["buy", "sell"]


def test_a_double_tap_or_a_held_key_presses_once():
    app = start()
    app.step(gestures.key("space") * 2, 0)
    down, _ = gestures.key("space")
    for _ in range(5):
        app.step([down], 1)
    assert app.scene.done == ["roll", "roll"]


def test_a_rapid_control_takes_every_click():
    app = start()
    app.step(gestures.click(app.canvas, (500, 120)) * 3, 0)
    assert app.scene.done == ["more"] * 3


def test_releasing_the_mouse_elsewhere_presses_nothing():
    app = start()
    app.scene.on_drag = lambda drag: False
    _, down, _ = gestures.click(app.canvas, (200, 120))
    *_, up = gestures.click(app.canvas, (500, 120))
    app.step([down, up], 0)
    assert app.scene.done == []


def test_a_flick_reaches_the_scene_with_its_velocity():
    app = start(size=(2560, 1440))
    app.step(gestures.click(app.canvas, (500, 500))[:2], 0)
    for step in range(1, 11):
        app.step(gestures.point_at(app.canvas, (500 + 20 * step, 500 - 10 * step)), 0.02)
    app.step(gestures.click(app.canvas, (700, 400))[2:], 0)
    flick = app.scene.drags[-1]
    assert flick.released
    assert flick.start == (500, 500)
    assert flick.velocity == pytest.approx((1000, -500))


def test_escape_pauses_when_nothing_takes_back_but_b_does_not():
    app = start()
    app.step(gestures.pad_button("b"), 0)
    assert app.scene.done == []
    type_keys(app, "escape")
    assert app.scene.done == ["pause"]


def test_tab_visits_everything():
    app = start()
    seen = set()
    for _ in app.scene.controls:
        type_keys(app, "tab")
        seen.add(app.scene.controls.focus())
    assert seen == {control.key for control in app.scene.controls}


def test_a_number_explains_itself_to_a_pad_and_to_the_mouse():
    app = start()
    assert "For fees." not in words(app)
    for action in app.scene.controls.route("coins"):
        app.step(gestures.tap(app.canvas, action, Device.GAMEPAD), 0)
    assert "For fees." in words(app)
    app.step(gestures.point_at(app.canvas, (200, 320)), 0)
    app.step([], 1)
    assert "You have no coins." in words(app)


def test_prompts_follow_the_device_last_used():
    app = start()
    assert "Space" in words(app)
    app.step(gestures.pad_button("y"), 0)
    assert "X" in words(app)
    app.step([Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)], 0)
    assert "Space" in words(app)


def test_a_held_stick_repeats_until_its_pad_is_unplugged():
    inputs = start().context.inputs
    tilts = [
        Event(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
        for value in (5000, 25000, 18000, 30000)
    ]
    assert [press.action for tilt in tilts for press in inputs.read(tilt)] == [Action.DOWN]
    assert inputs.advance(REPEAT_DELAY / 4) == []
    assert len([press for _ in range(60) for press in inputs.advance(1 / 60)]) in range(5, 9)
    inputs.read(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3))
    assert not any(inputs.advance(0.1) for _ in range(10))


def test_two_players_share_a_keyboard_and_each_has_a_focus():
    class Duel(Shop):
        players = 2

        def draw(self, canvas):
            for player in (0, 1):
                for row in (0, 1):
                    box = 100 + 600 * player, 100 + 100 * row, 200, 50
                    self.add(canvas, f"{player}{row}", box, player=player)

    app = start(Duel)
    type_keys(app, "s", "c", "return", "down", "left", "return", "w", "c")
    app.step(gestures.pad_button("a"), GUARD)
    assert app.scene.done == ["01", "10", "11", "00", "11"]


def test_saved_bindings_never_leave_an_action_without_a_key():
    app = start(keys={"primary": "return", "nonsense": "x"})
    assert app.context.inputs.prompt(Action.CONFIRM) == "Space"
    type_keys(app, "up", "return")
    assert app.scene.done == ["roll"]
