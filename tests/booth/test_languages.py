import pytest

from game.booth.config import ConfigError
from game.content.languages import spoken
from game.scenes.overlays.name_entry import INITIALS, NameEntryScene
from game.text.catalogue import UNTRANSLATED, translated
from game.ui import Action, Device
from game.ui.input import gestures
from tests.booth.hall import Hall
from tests.booth.test_files import setup_from
from tests.scenes.fingertips import key_names, small_targets, take_up


@pytest.fixture(autouse=True)
def english_afterwards():
    with translated(UNTRANSLATED):
        yield


@pytest.mark.parametrize("device", Device)
def test_one_press_on_the_attract_loop_or_the_menu_switches_language(tmp_path, device):
    hall = Hall(tmp_path)
    hall.press("language", device=device)
    assert (hall.screen, spoken()) == ("Cards", "de")
    hall.press("language", device=device)
    assert (hall.screen, spoken(), hall.runs) == ("Cards", "en", ())


def test_the_stands_language_comes_back_and_the_figures_never_left_it(tmp_path):
    hall = Hall(tmp_path, language="DE-at", idle_seconds=15)
    assert spoken() == "de"
    hall.embark()
    hall.wait(30, 2)
    hall.send(gestures.tap(hall.app.canvas, Action.LOG, Device.GAMEPAD))
    hall.press("embark")
    assert spoken() == "en"
    hall.wait(30, 2)
    assert (hall.screen, spoken()) == ("Logo", "de")
    assert len({(run.level, run.captain, run.outcome) for run in hall.runs}) == 1 < len(hall.runs)


def test_an_unknown_language_is_refused_with_those_there_are(tmp_path):
    with pytest.raises(ConfigError, match=r"language: there is no language 'klingon'.*de \(Deutsch\)"):
        setup_from(tmp_path, 'language = "klingon"')


@pytest.mark.parametrize(("limit", "letters", "name"), [(INITIALS, "ÖÄ", "ÖÄ"), (18, "ÜßÄ", "Üßä")])
def test_the_keyboard_has_the_languages_letters(tmp_path, limit, letters, name):
    hall, names = Hall(tmp_path, language="de"), []
    hall.wake()
    hall.app.context.stack.push(NameEntryScene(hall.app.context, "", names.append, limit=limit))
    hall.wait(1)
    assert (("letter", "ß") in hall.app.scene.controls) == (limit > INITIALS)
    assert small_targets(hall.app) == {}
    hall.press(*(("letter", letter) for letter in letters), "done", device=Device.TOUCH)
    assert names == [name]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_booths_screens_suit_a_finger(tmp_path, language):
    hall = Hall(tmp_path, language=language, pin="1111", link="https://example.org")
    digits = [("digit", "1")] * 4
    for go_on in (
        lambda: take_up(hall.app),
        lambda: hall.send(gestures.touch(hall.app.canvas, (300, 300))),
        hall.hold_corner,
        lambda: hall.press(*digits, "open", device=Device.TOUCH),
        lambda: hall.press("quit", device=Device.TOUCH),
    ):
        go_on()
        assert (small_targets(hall.app), key_names(hall.app)) == ({}, [])
        assert hall.app.text_faults(painted=False) == []
    assert hall.screen == "Confirm"
