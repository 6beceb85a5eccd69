import pygame
import pytest

from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.overlays.controls import PATIENCE, ControlsScene
from game.scenes.overlays.name_entry import NameEntryScene
from game.scenes.overlays.settings import SettingsScene
from game.ui import Action, Device
from game.ui.input import gestures
from tests.ui.shop import Shop, start, type_keys, words


def opened(scene, *args, app=None, **options):
    app = app or start()
    app.context.stack.push(scene(app.context, *args, **options))
    app.step([], 0)
    app.step([], 1)
    return app


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 768), (1920, 1080), (3440, 1440)])
@pytest.mark.parametrize("large", [False, True])
def test_all_their_text_can_be_read(size, large):
    app = start(size=size, text_scale=150 if large else 100)
    for scene, *args in (
        (SettingsScene,),
        (ControlsScene,),
        (ConfirmScene, "Abandon this voyage?", "It cannot be brought back. " * 6, print),
        (NameEntryScene, "Name your captain", print, "W" * 18),
    ):
        assert opened(scene, *args, app=app).text_faults() == []


def test_settings_change_by_keys_and_by_mouse():
    app = opened(SettingsScene)
    type_keys(app, "down", "left", "down", "right", "right", "right", "down", "right")
    app.press("text_scale", Device.GAMEPAD)
    app.press("hints", Device.MOUSE)
    now = app.context.store.settings
    assert (now.music, now.effects, now.speed, now.hints) == (5, 10, "fast", False)
    assert app.canvas.text_scale > 1
    app.press(("music", 0), Device.MOUSE)
    assert app.context.store.settings.music == 0


def test_remapping_swaps_with_the_old_owner_and_can_be_reset():
    app = opened(ControlsScene)
    app.press((Action.PRIMARY, Device.KEYBOARD))
    app.step(gestures.key("return"), 0.1)
    type_keys(app, "f")
    app.press((Action.UNDO, Device.GAMEPAD), Device.GAMEPAD)
    app.step(gestures.pad_button("y"), 1)
    inputs = app.context.inputs
    assert (inputs.keys[Action.PRIMARY], inputs.keys[Action.ALT]) == ("f", "space")
    assert (inputs.buttons[Action.UNDO], inputs.buttons[Action.ALT]) == ("y", "rt")
    app.press("reset", Device.MOUSE)
    assert (inputs.keys[Action.PRIMARY], inputs.buttons[Action.UNDO]) == ("space", "rt")


def test_remapping_gives_up_when_nothing_is_pressed_and_refuses_fixed_keys():
    app = opened(ControlsScene)
    app.press((Action.LOG, Device.KEYBOARD))
    assert "Press…" in words(app)
    app.step([], PATIENCE + 1)
    assert "Press…" not in words(app)
    type_keys(app, "return", "tab")
    assert "Tab cannot be given another job." in words(app)
    assert app.context.settings.keys == {}


@pytest.mark.parametrize(("keys", "answers"), [(["return"], []), (["escape"], []), (["left", "return"], [1])])
def test_a_question_says_yes_only_when_asked_to(keys, answers):
    seen = []
    app = opened(ConfirmScene, "Sure?", "", lambda: seen.append(1))
    type_keys(app, *keys)
    assert (seen, type(app.scene)) == (answers, Shop)


@pytest.mark.parametrize("device", Device)
def test_a_name_is_entered_with_the_letters_on_screen(device):
    names = []
    app = opened(NameEntryScene, "Name", names.append, "Suggestion")
    for letter in "ANN BOX":
        app.press(("letter", letter), device)
    app.press("erase", device)
    app.press("done", device)
    assert names == ["Ann Bo"]


def test_typing_is_text_and_not_commands():
    names = []
    app = opened(NameEntryScene, "Name", names.append)
    for key, text in (("f", "F"), ("space", " "), ("w", "Жa\0"), ("p", "p"), ("backspace", "")):
        app.step([*gestures.key(key), pygame.Event(pygame.TEXTINPUT, text=text)], 0.05)
    type_keys(app, "return")
    assert names == ["F Жa"]


def test_initials_are_three_capitals_and_may_be_refused():
    names = []
    app = opened(NameEntryScene, "Initials", names.append, limit=3, objection={"BAD": "Not those."}.get)
    app.step([pygame.Event(pygame.TEXTINPUT, text="badly")], 0)
    type_keys(app, "return")
    assert "Not those." in words(app)
    type_keys(app, "backspace", "return")
    assert names == ["BA"]
