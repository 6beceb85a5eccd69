"""The gate, played through real input."""

import re
from dataclasses import replace
from functools import cache

import pytest

from game.engagement import forecast, passes
from game.scenes.gate.scene import GateScene
from game.scenes.overlays.confirm import ConfirmScene
from game.ui import Device, widgets
from game.ui.input import gestures
from game.vocabulary.fields import Profile
from game.voyage.commands import BuyOff, Challenge, PayToll, Undo
from game.voyage.phases import clashes, showdowns
from game.voyage.state.phases import Docked
from game.voyage.state.ship import Crate
from tests.scenes.clashes import LEVEL, play, words
from tests.scenes.harness import altered, reach, settle, stage, with_ship
from tests.scenes.wordy import wordy_faults

ESCORTED = next(lord for lord in LEVEL.lords.values() if lord.escorts)


@cache
def arrived():
    return reach(
        lambda view: isinstance(view.phase, Docked) and view.port == view.chart.gate and not view.late
    )


def at_the_gate(lord=ESCORTED.id, coins=900):
    voyage = altered(with_ship(arrived(), coins=coins, hold=()), lambda turn: turn.update(lord=lord))
    return stage(lambda context, session: GateScene(context, session, None), voyage)


@pytest.mark.parametrize("lord", LEVEL.lords)
def test_each_station_shows_one_exact_chance_in_few_words(lord):
    app, session = at_the_gate(lord)
    view, said = session.view, words(app)
    sides = showdowns.sides(view)
    chances = [forecast.this_pass(clashes.opening(view.lord, sides, p, 0), sides).won for p in Profile]
    assert re.findall(r"\S+%", said) == [widgets.percent(chance) for chance in chances]
    assert len(re.findall(r"[^\W\d]{3,}", said)) < 70
    assert app.text_faults(painted=False) == []


def test_it_can_be_read_in_a_wordy_language_at_150_percent():
    assert wordy_faults(at_the_gate()[0], 1.5) == []


@pytest.mark.parametrize("device", Device)
def test_an_escort_can_be_bought_off_and_the_bribe_taken_back(device):
    app, session = at_the_gate()
    play(app, BuyOff(0), device=device)
    assert BuyOff(0) not in app.scene.controls
    play(app, Undo(), device=device)
    assert (session.view.ship.coins, session.view.position.bought_off) == (900, ())


@pytest.mark.parametrize(
    ("coins", "main", "cost"), [(0, Challenge(), "The voyage"), (900, PayToll(), r"\d+ coins")]
)
def test_it_says_what_losing_costs_and_offers_the_toll_to_those_who_have_it(coins, main, cost):
    app, _ = at_the_gate(coins=coins)
    assert re.search(f"Lose: {cost}", words(app))
    assert app.scene.controls[app.scene.controls.focus()].command == main


def test_the_odds_count_the_best_crate_to_burn_and_say_so():
    good = next(good.id for good in LEVEL.goods.values() if good.burns_for is Profile.TRADER)
    voyage = with_ship(at_the_gate("core:baron_tallow")[1].voyage, hold=(Crate(good, 5),), momentum=2)
    app, session = stage(lambda context, session: GateScene(context, session, None), voyage)
    view, sides = session.view, showdowns.sides(session.view)
    bare = clashes.opening(view.lord, sides, Profile.TRADER, 0)
    # The parley takes the momentum.
    burning = passes.declare(bare, 0, replace(clashes.stake(view, burnt=good), momentum=0))
    without, burnt = (widgets.percent(forecast.this_pass(one, sides).won) for one in (bare, burning))
    assert re.findall(r"\S+%", words(app))[1] == burnt != without
    assert "with a crate burnt" in words(app)
    assert f"{without} if you burn nothing" in app.scene.controls["station", Profile.TRADER].tip


@pytest.mark.parametrize("lord", LEVEL.lords.values(), ids=LEVEL.lords)
def test_it_warns_of_a_second_form(lord):
    assert ("second form" in words(at_the_gate(lord.id)[0])) == bool(lord.second_form)


@pytest.mark.parametrize("device", Device)
def test_a_pointer_cannot_pay_the_toll_by_pressing_on_in_one_spot(device):
    app, session = at_the_gate()
    settle(app)
    app.step([], 1)
    if device.points:
        click, _ = gestures.toward(app.canvas, "toll", device)
        for _ in range(3):
            app.step(click, 0)
            app.step([], 1)
        assert isinstance(app.scene, ConfirmScene) and not session.commands
        assert "a relic" in words(app)
    app.press("yes" if device.points else "toll", device)
    assert session.commands == [PayToll()]


def test_a_bribe_past_the_limit_of_ten_says_what_it_will_change():
    app, _ = at_the_gate()
    profile, tip = ESCORTED.escorts[0].profile, app.scene.controls[BuyOff(0)].tip
    assert "over ten dice" in tip
    ours, theirs, chance = re.search(r"throw (\d+) against (\d+), and win (\S+%)", tip).groups()
    play(app, BuyOff(0))
    assert re.search(f"throw {ours} di.*throw {theirs} dice", app.scene.controls["station", profile].tip)
    assert re.findall(r"\S+%", words(app))[list(Profile).index(profile)] == chance
