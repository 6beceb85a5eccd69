import json

import pygame
import pytest

from game.booth.books import BoothFiles
from game.booth.posters import LogoScene
from game.booth.scores import PLACES, Score
from game.drivers.mashing import tilt
from game.drivers.player import Player
from game.scenes.encounter.scene import EncounterScene
from game.scenes.session import Aside
from game.scenes.table.play import MAIN
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage.commands import Proceed
from tests.booth.hall import NOON, Hall


@pytest.fixture
def hall(tmp_path):
    hall = Hall(tmp_path, idle_seconds=20, link="https://example.org/stall")
    yield hall
    hall.books.close()


def sweep(hall):
    return [event for x in (300, 340, 380) for event in gestures.point_at(hall.app.canvas, (x, 300))]


def broken(*_):
    raise ZeroDivisionError("on purpose")


def test_every_picture_of_the_attract_loop_has_the_stands_message_and_no_small_print(hall):
    screens = {}
    for _ in range(25):
        hall.wait(2)
        screens[hall.screen] = texts = hall.app.audit(painted=False)
        assert hall.stand.setup.message in [text.text for text in texts]
        assert [text.text for text in texts if text.size < 30] == ["L"]
    assert list(screens) == ["Logo", "Dice", "Fight", "Chain", "Best"]
    assert (hall.runs, hall.books.faults) == ((), 0)


@pytest.mark.parametrize(
    "events",
    [
        lambda hall: gestures.key("f11"),
        lambda hall: gestures.pad_button("rs"),
        lambda hall: [tilt(30_000)],
        lambda hall: gestures.click(hall.app.canvas, (5, 5)),
        sweep,
    ],
)
def test_any_input_starts_a_clean_run(hall, events):
    hall.wait(12)
    hall.send(events(hall))
    assert hall.screen == "Cards"
    assert hall.stand.session is None
    assert hall.app.context.settings.fullscreen


def test_the_pointers_jump_as_the_window_fills_the_screen_starts_nothing(hall):
    hall.send(sweep(hall))
    assert hall.stand.attracting


def test_a_shaken_mouse_starts_nothing(hall):
    hall.wait(10, 0.1, lambda frame: gestures.point_at(hall.app.canvas, (600 + frame % 7, 300 + frame)))
    assert hall.stand.attracting


@pytest.mark.parametrize("seed", range(4))
def test_pressing_the_brass_button_throws_dice_within_fifteen_seconds(tmp_path, seed):
    hall = Hall(tmp_path, seed)
    for _ in range(10):
        hall.app.step(gestures.key("space"), 0)
        hall.wait(1.5, 0.1)
    assert hall.stand.session.view.position.log


def test_a_visitor_can_neither_close_the_window_nor_reach_the_settings(hall):
    hall.embark()
    hall.send([pygame.Event(pygame.QUIT), pygame.Event(pygame.WINDOWCLOSE), *gestures.key("f11")])
    hall.press(Aside.PAUSE)
    assert not hall.app.context.quitting
    assert hall.app.context.settings.fullscreen
    assert [control.key for control in hall.app.scene.controls] == ["resume", "rules", "give up"]


@pytest.mark.parametrize(
    "go",
    [
        lambda hall: hall.wake(),
        lambda hall: (hall.wake(), hall.press("duel", ("ready", 0), ("ready", 1))),
        lambda hall: (hall.embark(), hall.press(Aside.PAUSE, "give up")),
        lambda hall: (hall.hold_panel_keys(), hall.press("quit")),
    ],
)
def test_any_screen_counts_down_and_returns_to_the_attract_loop(hall, go):
    go(hall)
    hall.wait(22)
    assert hall.screen == "Countdown"
    assert hall.app.text_faults() == []
    hall.wait(9)
    assert hall.screen == "Logo"


def test_a_duel_is_one_line_of_the_figures(hall):
    hall.wake()
    hall.press("duel", "leave", "back")
    assert [(run.level, run.outcome) for run in hall.runs] == [("Duel", "In a duel")]


def test_every_duel_has_its_line_rematches_included(hall, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    hall.wake()
    hall.press("duel", ("ready", 0), ("ready", 1))
    while (bout := hall.app.scene.bout).victor is None:
        hall.send(gestures.tap(hall.app.canvas, Action.PRIMARY, Device.KEYBOARD, bout.turn))
    hall.wait(6)
    assert [(run.level, run.finished, run.outcome) for run in hall.runs] == [("Duel", True, "Fought out")]
    hall.press(MAIN, "crews", "yes", ("ready", 0), ("ready", 1), "crews", "yes", "leave", device=Device.TOUCH)
    assert [run.outcome for run in hall.runs] == ["Fought out", "In a duel", "In a duel"]


def test_initials_that_are_now_refused_are_hidden_and_kept(hall):
    for initials in ("SS", "ADA"):
        hall.books.save_board(hall.books.board.with_score(Score(NOON.date(), initials, 5, "gone", True)))
    while hall.screen != "Best":
        hall.wait(2, 2)
    assert [text.text for text in hall.app.audit(painted=False) if text.text in ("SS", "ADA")] == ["ADA"]
    assert len(hall.books.board.scores) == 2


def test_a_press_ends_the_countdown_and_does_nothing_else(hall):
    hall.embark()
    scene, voyage = hall.app.scene, hall.stand.session.voyage
    hall.wait(25)
    hall.send(gestures.key("space"))
    hall.wait(15)
    assert hall.app.scene is scene
    assert hall.stand.session.voyage is voyage


@pytest.mark.parametrize(
    ("noise", "seconds"),
    [
        (lambda frame: [gestures.key("down")[0], pygame.Event(pygame.TEXTINPUT, text="s")], 32),
        (lambda frame: [tilt(25_000 if frame % 3 else 0)], 95),
        (lambda frame: gestures.key("j"), 635),
    ],
    ids=["held key", "drifting stick", "chattering key"],
)
def test_faulty_hardware_does_not_hold_the_booth(hall, noise, seconds):
    hall.wake()
    hall.wait(seconds, 1, noise)
    assert hall.stand.attracting
    hall.wait(5, 1, noise)
    assert hall.stand.attracting
    hall.wake()
    assert hall.screen == "Cards"


def test_a_slow_player_with_one_button_is_not_taken_for_a_faulty_one(hall):
    hall.wake()
    for _ in range(100):
        hall.wait(8, 8, lambda frame: gestures.key("j"))
    assert hall.screen == "Cards"


def test_each_visitor_gets_the_hints_afresh(hall):
    hall.embark()
    Player(hall.app, Device.KEYBOARD).give(hall.stand.session, Proceed())
    hall.wait(2)
    hall.press("no hints")
    assert not hall.app.context.settings.hints
    hall.wait(31)
    hall.wake()
    assert (hall.app.context.settings.hints, hall.app.context.settings.taught) == (True, ())
    assert [(run.finished, run.outcome) for run in hall.runs] == [(False, "In an encounter")]


def test_a_finished_run_reaches_the_board_and_the_disk_and_nothing_else(hall, tmp_path):
    hall.embark()
    hall.play_to_the_end()
    hall.press("onward")
    hall.type("a55")
    hall.press("done")
    assert (hall.screen, hall.books.board.scores) == ("NameEntry", ())
    hall.press("erase", "erase", ("letter", "B"), "done", device=Device.GAMEPAD)
    assert hall.screen == "Farewell"
    assert hall.app.text_faults() == []

    after_a_power_cut = BoothFiles(tmp_path)
    (score,), (run,) = after_a_power_cut.board.scores, after_a_power_cut.figures.runs
    assert (score.initials, score.points, run.finished) == ("AB", run.score, True)
    assert [path.name for path in tmp_path.iterdir()] == ["booth"]
    hall.press("again")
    assert hall.screen == "Cards"


def test_a_score_below_a_full_board_is_not_asked_for_initials(hall):
    for _ in range(PLACES):
        hall.books.save_board(hall.books.board.with_score(Score(NOON.date(), "WWW", 99_999, "gone", True)))
    hall.embark()
    hall.play_to_the_end()
    hall.press("onward", "leave")
    assert hall.screen == "Logo"


def test_the_panel_needs_its_keys_held_and_leaves_a_run_as_it_was(hall):
    hall.embark()
    scene = hall.app.scene
    hall.hold_panel_keys(1)
    assert hall.app.scene is scene
    hall.hold_panel_keys()
    hall.press("close")
    assert hall.app.scene is scene
    hall.hold_panel_keys()
    hall.press("reset")
    assert (hall.screen, hall.runs[0].outcome) == ("Logo", "Reset by the operator")


def test_the_operator_sets_the_volume_removes_scores_and_quits(hall, tmp_path):
    for initials, points in (("LOW", 1), ("TOP", 3), ("MID", 2)):
        hall.books.save_board(
            hall.books.board.with_score(Score(NOON.date(), initials, points, "gone", False))
        )
    hall.hold_panel_keys()
    assert hall.app.text_faults() == []
    hall.press(("volume", 4), ("remove", 1), "yes", device=Device.MOUSE)
    assert [score.initials for score in BoothFiles(tmp_path).board.scores] == ["LOW", "TOP"]
    hall.press("clear", "yes", "close")
    assert (hall.screen, hall.app.context.settings.effects) == ("Logo", 4)
    assert (BoothFiles(tmp_path).volume, BoothFiles(tmp_path).board.scores, hall.runs) == (4, (), ())
    hall.hold_panel_keys()
    hall.press("quit", "yes")
    assert hall.app.context.quitting


def test_a_fault_is_reported_with_its_seed_and_commands(hall, tmp_path, monkeypatch):
    monkeypatch.setattr(EncounterScene, "draw", broken)
    hall.embark()
    seed = hall.stand.session.voyage.secrets.seed
    hall.app.press(hall.app.scene.way_to(Proceed()))
    hall.wait(2, 0.1)
    assert hall.screen == "Logo"
    trail = json.loads((tmp_path / "booth/reports/fault-1.json").read_text())["data"]["trail"]
    assert trail["commands"] == [["Proceed", {}]]
    assert trail["seed"] == seed


def test_a_fault_on_every_frame_does_not_flood_the_disk(hall, monkeypatch):
    monkeypatch.setattr(LogoScene, "update", broken)
    hall.wait(4, 0.1)
    assert hall.books.faults == 1
    hall.wake()
    assert hall.screen == "Cards"
