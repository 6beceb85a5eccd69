"""Other layouts, other keys for the same thing, and key names as people write them."""

import json

import pygame
import pytest
from pygame import Event

from game.app import App
from game.saves.store import Store
from game.ui import Action, Device
from game.ui.input import actions, gestures, keyboard
from game.ui.input.router import GUARD
from tests.ui.shop import Shop, start, type_keys, words

RUSSIAN = dict(zip("qwertasdfzxlp", "йцукефываячдз", strict=True))
AZERTY = {"q": "a", "w": "z", "a": "q", "z": "w", ";": "m", "m": ","}


def use_layout(monkeypatch, layout):
    monkeypatch.setattr(keyboard, "read_layout", lambda: layout)


def struck(position, layout):
    """As SDL reports it: the scancode says where, and the key code says what is printed there."""
    return [Event(e.type, e.dict | {"key": ord(layout[position])}) for e in gestures.key(position)]


def meaning(app, events):
    return [signal.action for event in events for signal in app.context.inputs.read(event)]


def test_the_layout_is_read_from_sdl():
    start()
    layout = keyboard.read_layout()
    assert all(layout[position] == position for position in "azq19,./;[")


@pytest.mark.parametrize(("layout", "labels"), [(RUSSIAN, ["Й", "Я"]), (AZERTY, ["A", "W"])])
def test_keys_go_by_position_and_prompts_follow_a_change_of_layout(monkeypatch, layout, labels):
    app = start()
    use_layout(monkeypatch, layout)
    app.step([Event(pygame.KEYMAPCHANGED)], 0)
    events = [event for position in "qzwa" for event in struck(position, layout)]
    assert meaning(app, events) == [Action.PREV, Action.UNDO, Action.UP, Action.LEFT]
    assert [app.context.inputs.prompt(action) for action in (Action.PREV, Action.UNDO)] == labels


@pytest.mark.parametrize("enter", ["return", "keypad enter"])
def test_alt_enter_toggles_fullscreen_and_presses_nothing(enter):
    app = start()
    app.step(gestures.key(enter, pygame.KMOD_LALT), 0)
    assert (app.context.settings.fullscreen, app.scene.done) == (True, [])


def test_the_keypads_digits_are_digits():
    app = start()
    assert [meaning(app, gestures.key(f"keypad {n}"))[0] for n in range(1, 10)] == list(actions.DIGITS)


@pytest.mark.parametrize(
    ("action", "written", "key", "prompt"),
    [
        ("primary", "X", "x", "X"),
        ("Primary", " x ", "x", "X"),
        ("primary", "Left SHIFT", "left shift", "Left Shift"),
        ("primary", "F5", "f5", "F5"),
        ("primary", "Enter", "return", "Enter"),
        ("primary", "ESC", "escape", "Esc"),
        ("primary", "Keypad 0", "keypad 0", "Keypad 0"),
    ],
)
def test_a_key_is_named_in_any_case(action, written, key, prompt):
    app = start(keys={action: written})
    type_keys(app, key)
    assert (app.scene.done, app.context.inputs.prompt(Action.PRIMARY)) == (["roll"], prompt)


@pytest.mark.parametrize("written", ["banana", "!", "漢", "F11", "tab", "a\0b", " ", "{0}", "x" * 5000])
def test_a_name_that_no_press_could_match_keeps_the_usual_control_with_a_word(written):
    everything = dict.fromkeys(actions.KEYS, written)
    app = start(keys=everything, buttons=everything)
    type_keys(app, "space")
    app.step(gestures.pad_button("start"), GUARD)
    assert app.scene.done == ["roll", "pause"]
    assert any("The controls cannot use" in text for text in words(app))


def test_a_pad_button_is_named_in_any_case():
    app = start(buttons={"PRIMARY": "LB"})
    app.step(gestures.pad_button("lb"), 0)
    assert (app.scene.done, app.context.inputs.label_of(Action.PRIMARY, Device.GAMEPAD)) == (["roll"], "LB")


@pytest.mark.parametrize(("layout", "label", "position"), [(AZERTY, "a", "q"), (RUSSIAN, "ч", "x")])
def test_keys_chosen_in_version_1_stay_under_the_same_fingers(tmp_path, monkeypatch, layout, label, position):
    use_layout(monkeypatch, layout)
    old = {"version": 1, "data": {"music": 2, "keys": {"primary": label, "prev": "f2"}}}
    (tmp_path / "settings.json").write_text(json.dumps(old))
    for _launch in range(2):
        store = Store(tmp_path)
        app = App(store, Shop, painting=False)
        app.step(struck(position, layout), 0)
        store.close()
        assert (app.scene.done, app.context.inputs.prompt(Action.PRIMARY)) == (["roll"], label.upper())
        assert (store.settings.music, store.settings.keys) == (2, {"primary": position, "prev": "f2"})
