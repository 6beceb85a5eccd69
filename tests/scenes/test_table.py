"""The dice table, set up and thrown through real input events."""

import pytest

from game.app import App
from game.engagement.conflict import Stage
from game.rules import action_odds, check_odds, escalation_odds, mark_roll, opposed_margin, opposed_odds
from game.saves.store import Store
from game.scenes.dice_table.scene import DiceTableScene
from game.scenes.dice_table.tab import exactly
from game.scenes.overlays.settings import SettingsScene
from game.ui import Device
from game.ui.input import gestures
from tests.scenes.harness import settle


def table(tab="action", seed=1, **settings):
    store = Store(None)
    store.save_settings(store.settings.model_copy(update=settings))
    app = App(store, lambda context: DiceTableScene(context, seed), painting=False)
    app.press(("tab", tab), Device.MOUSE)
    return app, app.scene.bench


def turn(app, key, steps, device=Device.MOUSE):
    for _ in range(abs(steps)):
        app.press((key, 1 if steps > 0 else -1), device)


def throw(app, device=Device.KEYBOARD):
    app.press("throw", device)
    faces = app.scene.bench.thrower.tray.top_faces()
    settle(app, 1)
    return faces


@pytest.mark.parametrize("device", Device)
def test_an_action_roll_carries_its_marks_to_the_end(device):
    app, bench = table()
    turn(app, "dice", -2, device)
    assert exactly(action_odds([2], needed=3, allowed=3)) in app.scene.controls["odds"].tip
    marks = {}
    while bench.can_throw:
        expected = mark_roll(throw(app, device), needed=3, allowed=3, **marks)
        assert bench.tally == expected
        marks = {"successes": expected.successes, "failures": expected.failures}
    assert len(bench.rolls) > 1
    app.press("restart", device)
    assert bench.rolls == []


def test_changing_the_pool_keeps_the_marks_and_changing_the_target_does_not():
    app, bench = table()
    turn(app, "dice", -3)
    throw(app)
    turn(app, "dice", 1)
    assert bench.tally.successes + bench.tally.failures == 1
    turn(app, "needed", 1)
    assert bench.tally.successes + bench.tally.failures == 0


def test_the_pool_stops_at_thirty_and_all_are_thrown():
    app, bench = table()
    turn(app, "dice", 30)
    app.press("throw")
    assert bench.rolls == []
    settle(app, 1)
    assert len(bench.rolls[0]) == 30
    assert bench.thrower.tray.top_faces() == bench.rolls[0]


def test_a_pool_past_ten_takes_dice_from_the_other_side():
    app, bench = table("conflict")
    turn(app, ("dice", 0), 8)
    turn(app, ("dice", 1), 1)
    turn(app, ("added", 0), 1)
    assert exactly(opposed_odds(14, 6)[0]) in app.scene.controls["odds"].tip
    faces = throw(app)
    assert len(faces) == 14
    assert bench.conflict.margin == opposed_margin(faces[:10], faces[10:])
    assert bench.sides[0].party.pirate_dice == 1


def test_the_loser_may_escalate_and_fight_to_a_knock_out():
    app, bench = table("conflict")
    turn(app, ("health", 0), 2)
    assert exactly(escalation_odds(5, 5, 6, 4)) in app.scene.controls["odds"].tip
    throw(app)
    while bench.conflict.stage is not Stage.ANSWERING:
        app.press("restart")
        throw(app)
    app.press("escalate")
    while bench.can_throw:
        throw(app)
    assert sorted(len(side.party.usable) for side in bench.sides) == [0, 1]
    assert sum(side.party.pirate_dice for side in bench.sides) == 3


def test_a_check_that_cannot_succeed_is_not_thrown():
    app, bench = table("check")
    app.press("impossible", Device.MOUSE)
    assert not app.scene.controls["throw"].enabled
    turn(app, ("added", 0), 2)
    assert exactly(check_odds(7, 7)) in app.scene.controls["odds"].tip
    shortfall = 7 - sum(face >= 6 for face in throw(app))
    assert bench.conflict.damage == shortfall


def test_changing_tab_mid_throw_finishes_the_throw():
    app, bench = table()
    app.press("throw")
    app.press(("tab", "check"), Device.MOUSE)
    assert len(bench.rolls) == 1
    assert not app.busy


def test_back_leaves_the_table():
    app = App(Store(None), SettingsScene, painting=False)
    app.context.stack.push(DiceTableScene(app.context))
    settle(app)
    app.step(gestures.key("escape"), 0.5)
    assert isinstance(app.scene, SettingsScene)


@pytest.mark.parametrize("text_scale", [100, 150])
@pytest.mark.parametrize("tab", ["action", "conflict", "check"])
def test_the_text_fits(tab, text_scale):
    app, _ = table(tab, text_scale=text_scale, reduced_motion=True)
    for _ in range(6):
        assert app.text_faults() == []
        app.press(next(key for key in ("escalate", "throw", "restart") if key in app.scene.controls))
        settle(app, 2)
