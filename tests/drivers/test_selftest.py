import pytest

from game.app import App
from game.content.library import shipped
from game.drivers.selftest import Selftest, selftest, shot_name
from game.scenes.menus.roster import RosterScene
from game.scenes.overlays.name_entry import NameEntryScene
from game.scenes.rewards.scene import PromotionScene
from game.ui import Device
from game.ui.dice import Tray
from game.voyage.state.phases import Checking, Ended, Haggling


@pytest.fixture
def unpainted(monkeypatch):
    """The test of the shots paints the same voyage."""
    monkeypatch.setattr(App, "paint", lambda app: app.canvas.surface)


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD, Device.TOUCH])
def test_a_short_run_needs_no_mouse(unpainted, device):
    test = Selftest(shipped("short"), 1, device)
    session = test.play()
    assert (test.home.throws, test.home.mismatches) == (len(session.view.position.log), [])
    assert test.app.context.inputs.device is device


@pytest.mark.slow
@pytest.mark.parametrize("device", Device)
def test_each_device_alone_finishes_a_voyage_name_entry_included(device):
    test = Selftest(shipped("core"), 1, device)
    session = test.play()
    assert isinstance(session.view.phase, Ended)
    assert session.view.ship.name == "Ada"
    assert (test.home.throws, test.home.mismatches) == (len(session.view.position.log), [])
    assert test.app.context.inputs.device is device


def test_shots_hold_each_kind_of_screen(tmp_path, capsys):
    assert selftest(shipped("short"), 1, Device.MOUSE, tmp_path) == 0
    assert {
        "title",
        "port",
        "route",
        "encounter",
        "encounter-dice",
        "fight",
        "showdown",
        "showdown-dice",
        "pause",
        "ending",
        *("briefing", "flight", "gate", "cards", "duel", "dice-table", "records"),
        *("settings", "ship", "log", "rules"),
    } <= {shot.stem for shot in tmp_path.glob("*.png")}
    assert "passed" in capsys.readouterr().out


def test_the_screens_that_a_short_run_may_miss_keep_their_names():
    kinds = Checking, Haggling, NameEntryScene, PromotionScene, RosterScene
    assert [*map(shot_name, kinds)] == ["check", "haggle", "name-entry", "promotion", "roster"]


def test_a_die_that_shows_another_face_fails_it(unpainted, monkeypatch, capsys):
    honest = Tray.top_faces
    monkeypatch.setattr(Tray, "top_faces", lambda tray: [face % 6 + 1 for face in honest(tray)])
    assert selftest(shipped("short"), 1, Device.KEYBOARD, None) == 1
    assert "the engine had" in capsys.readouterr().err
