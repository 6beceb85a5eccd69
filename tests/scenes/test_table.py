"""The dice table, set up and thrown through real input events."""

import random

import pygame
import pytest

from game.app import App
from game.evening import cast, seating
from game.evening.history import History
from game.evening.limits import MOST_CHARACTERS
from game.evening.state import Evening, Stage
from game.rules import action_odds, check_odds, escalation_odds, mark_roll, opposed_margin, opposed_odds
from game.saves.evening import EVENING
from game.saves.store import Store
from game.scenes.dice_table.looks import PORTRAITS, portrait
from game.scenes.dice_table.scene import DiceTableScene
from game.scenes.dice_table.words import exactly
from game.scenes.overlays.settings import SettingsScene
from game.text.catalogue import translated
from game.ui import Device
from game.ui.input import gestures
from game.vocabulary.fields import Profile
from tests.scenes.harness import settle
from tests.text.pseudo_language import PseudoLanguage


def table(tab="action", seed=1, store=None, evening=None, size=(1280, 720), **settings):
    store = store or Store(None)
    store.save_settings(store.settings.model_copy(update=settings))
    if evening:
        store.evening.save(History(evening))
    app = App(store, lambda context: DiceTableScene(context, seed), size, painting=False)
    app.press(("tab", tab), Device.MOUSE)
    return app, app.scene.desk


def press(app, *keys, device=Device.MOUSE):
    for key in keys:
        app.press(key, device)
        settle(app, 2)


def turn(app, key, steps, device=Device.MOUSE):
    for _ in range(abs(steps)):
        app.press((key, 1 if steps > 0 else -1), device)


def throw(app, device=Device.KEYBOARD):
    """The faces that each tray shows."""
    app.press("throw", device)
    faces = [thrower.tray.top_faces() for thrower in app.scene.bench.throwers]
    settle(app, 1)
    return faces


def type_name(app, name):
    app.step([pygame.Event(pygame.TEXTINPUT, text=name)], 0)
    press(app, "done")


def said(app):
    return " ".join(piece.text for piece in app.audit(painted=False))


def crowd(count=MOST_CHARACTERS):
    """The longest names, the first four of them in a conflict, and the last knocked out."""
    evening = seating.add_party(seating.add_party(Evening()))
    for place in range(count):
        name = f"Wolfram Wummerwa{place:02}"
        evening = cast.add(evening, name)
        evening = seating.sit(evening, evening.conflict, place, name) if place < 4 else evening
    return cast.set_health(evening, name, 0, Profile.TECH)


@pytest.mark.parametrize("device", Device)
def test_an_action_roll_carries_its_marks_to_the_end(device):
    app, desk = table()
    turn(app, "dice", -2, device)
    assert exactly(action_odds([2], needed=3, allowed=3)) in app.scene.controls["odds"].tip
    marks = 0, 0
    while app.scene.bench.can_throw:
        stat = desk.shown.action.stat
        tally = mark_roll(*throw(app, device), needed=3, allowed=3, successes=marks[0], failures=marks[1])
        marks = tally.successes, tally.failures
        assert desk.shown.action.marks == marks
        assert app.scene.controls[stat].enabled == (tally.outcome != "open")
    assert len(desk.shown.log) > 1
    app.press("restart", device)
    assert desk.shown.action.rolls == ()


def test_changing_the_pool_keeps_the_marks_and_changing_the_target_does_not():
    app, desk = table()
    turn(app, "dice", -3)
    throw(app)
    turn(app, "dice", 1)
    assert sum(desk.shown.action.marks) == 1
    turn(app, "needed", 1)
    assert sum(desk.shown.action.marks) == 0


def test_the_largest_pool_is_thrown_whole_and_saved_before_it_lands():
    app, desk = table(evening=cast.set_stats(Evening(), Evening().action.who, 29))
    for key, steps in (("dice", 2), ("perks", 6), ("cargo", 6)):
        turn(app, key, steps)
    app.press("throw")
    (rolled,) = app.context.store.evening.value.now.action.rolls
    assert desk.shown.action.rolls == ()
    assert len(rolled.faces) == 40
    assert app.scene.bench.throwers[0].tray.top_faces() == list(rolled.faces)


def test_a_pool_past_ten_takes_dice_from_the_other_side():
    app, desk = table("conflict")
    turn(app, ("dice", 0), 8)
    turn(app, ("dice", 1), 1)
    turn(app, ("added", 0), 1)
    assert exactly(opposed_odds(14, 6)[0]) in app.scene.controls["odds"].tip
    ours, theirs = throw(app)
    assert (len(ours), len(theirs)) == (10, 4)
    a, b = desk.shown.conflict.last.shares
    assert b.damage - a.damage == opposed_margin(ours, theirs)
    assert desk.shown[0].pirate_dice == 1


def test_the_loser_may_escalate_and_fight_to_a_knock_out():
    app, desk = table("conflict")
    press(app, ("sheet", 0), (("pilot", "full"), 1), (("pilot", "full"), 1), "done")
    assert exactly(escalation_odds(5, 5, 6, 4)) in app.scene.controls["odds"].tip
    throw(app)
    while desk.shown.conflict.stage is not Stage.ANSWERING:
        app.press("restart")
        throw(app)
    app.press("escalate")
    while app.scene.bench.can_throw:
        throw(app)
    assert sum(extra.health["pilot"].knocked_out for extra in desk.shown.extras) == 1
    assert desk.shown[0].pirate_dice + desk.shown[1].pirate_dice == 3


def test_a_check_that_cannot_succeed_is_not_thrown():
    app, desk = table("check")
    press(app, "impossible")
    assert not app.scene.controls["throw"].enabled
    turn(app, ("added", 0), 2)
    assert exactly(check_odds(7, 7)) in app.scene.controls["odds"].tip
    (faces,) = throw(app)
    assert desk.shown.check.last.shares[0].damage == 7 - sum(face >= 6 for face in faces)


@pytest.mark.parametrize("device", [Device.TOUCH, Device.GAMEPAD])
def test_a_character_is_named_on_screen_and_seated_among_three(device):
    app, desk = table("conflict")
    naming = "add", ("letter", "B"), ("letter", "O"), "done"
    press(app, "add party", ("who", 2), *naming, (("pilot", "dice"), -1), "done", device=device)
    assert desk.shown.conflict.seats[2].who == "Bo"
    assert "largest rival" in said(app)
    assert list(map(len, throw(app, device))) == [5, 5, 3]
    press(app, "add party", device=device)
    assert "largest rival" in app.scene.controls["rulings"].tip
    press(app, ("who", 0), "leave", device=device)
    assert [seat.who for seat in desk.shown.conflict.seats] == [1, "Bo", 3]


def test_a_kill_in_mid_throw_loses_nothing_and_undo_outlives_it(tmp_path):
    app, desk = table("characters", store=Store(tmp_path))
    name = '{Жö} "%s" <b>'
    press(app, "add")
    type_name(app, name)
    press(app, "done", ("tab", "conflict"), ("who", 1), ("pick", name))
    before = desk.shown
    app.press("throw")
    faces = [thrower.tray.top_faces() for thrower in app.scene.bench.throwers]
    again = App(Store(tmp_path), DiceTableScene, painting=False)  # The first has not been closed.
    assert [thrower.tray.top_faces() for thrower in again.scene.bench.throwers] == faces
    assert name in said(again)
    press(again, "undo")
    assert again.scene.desk.shown == before
    app.context.store.close()


@pytest.mark.parametrize("slip", [(("character", "Wolfram Wummerwa00"), "delete"), ("new evening",)])
def test_undo_mends_a_slip(slip):
    app, desk = table("characters", evening=crowd(5))
    before = desk.shown
    press(app, *slip)
    assert desk.shown != before
    app.step(gestures.key("z"), 0.5)
    assert desk.shown == before


def test_a_taken_name_and_a_full_table_are_explained():
    app, desk = table("characters", evening=crowd())
    app.press("add")
    assert "seats 12 characters" in app.context.chrome.toasts[0]
    press(app, ("character", "Wolfram Wummerwa00"), "rename")
    type_name(app, "wolfram wummerwa01")
    assert "There is already" in said(app)
    assert desk.shown.cast == crowd().cast


def test_changing_tab_mid_throw_finishes_the_throw():
    app, desk = table()
    app.press("throw")
    app.press(("tab", "check"), Device.MOUSE)
    assert len(desk.shown.action.rolls) == 1
    assert not app.busy


def test_back_leaves_the_table():
    app = App(Store(None), SettingsScene, painting=False)
    app.context.stack.push(DiceTableScene(app.context))
    settle(app)
    app.step(gestures.key("escape"), 0.5)
    assert isinstance(app.scene, SettingsScene)


def test_every_portrait_exists():
    faces = (cast.set_portrait(Evening(), 0, number)[0] for number in range(len(PORTRAITS)))
    assert all(portrait(face).exists() for face in faces)


@pytest.fixture
def longer_words():
    with translated(PseudoLanguage()):
        yield


@pytest.mark.usefixtures("longer_words")
@pytest.mark.parametrize("tab", ["action", "conflict", "check", "characters"])
def test_the_text_fits(tab):
    app, _ = table(tab, evening=crowd(), size=(1024, 768), text_scale=150, reduced_motion=True)
    for _ in range(4):
        assert app.text_faults(painted=False) == []
        press(app, next(k for k in ("escalate", "throw", "restart", "next day") if k in app.scene.controls))
    press(app, "log")
    assert app.text_faults(painted=False) == []


@pytest.mark.usefixtures("longer_words")
@pytest.mark.parametrize("presses", [15, pytest.param(1000, marks=pytest.mark.slow)])
def test_any_presses_leave_an_evening_that_can_be_read_and_loaded(presses):
    app, desk = table("conflict", evening=crowd(6), text_scale=150)
    chance = random.Random(presses)
    for _ in range(presses):
        live = [c for c in app.scene.controls if c.enabled and c.on_press and c.focusable and c.key != "back"]
        eager = [c for c in live if c.key in ("throw", "escalate", "done", "walkover")]
        app.press(chance.choice(eager if eager and chance.random() < 0.35 else live).key, Device.MOUSE)
        assert EVENING.decode(EVENING.encode(desk.history)) == desk.history
        if chance.random() < 0.7:
            settle(app, 3)
            assert desk.shown == desk.history.now
            assert app.text_faults(painted=False) == []
