"""The screens of an encounter and a check, played through real input events."""

import random
import re

import pytest

from game.drivers.player import Player
from game.engagement.conflict import Stage
from game.scenes.encounter.check import CheckScene
from game.scenes.table.play import MAIN, socket_key
from game.ui import Action, Device, widgets
from game.ui.input import gestures
from game.ui.render import chrome
from game.vocabulary.fields import ContractKind
from game.voyage import engine
from game.voyage.commands import AddPirateDice, Burn, Escalate, GoRound, HoldBack, Mark, Proceed, Throw
from game.voyage.phases.approaches import Approaches
from game.voyage.state.ship import Contract
from tests.scenes.harness import press, settle, stage
from tests.scenes.tables import CARD, CORE, FITTINGS, checking, fitting, land, meeting
from tests.scenes.wordy import wordy, wordy_faults

RACK = [fitting("flip", "any"), fitting("reroll", "any"), fitting("keep"), fitting("fuse")]
GOODS = [good.removeprefix("core:") for good in CORE.goods]
CHECK = next(check for check in CORE.checks.values() if check.needs == 2 and not check.way_round)
DARE = next(check for check in CORE.checks.values() if check.way_round)


def texts(app):
    return [drawn.text for drawn in app.audit(painted=False)]


def needing(good):
    return {"contracts": (Contract("", ContractKind.PROCUREMENT, "", 9, 9, 1, 1, good),)}


@pytest.mark.parametrize("device", Device)
def test_holding_a_die_back_changes_the_chance_shown(device):
    app, session = meeting(goods=["brandy"], own=2)
    for held in (("core:brandy",), ()):
        press(app, HoldBack("core:brandy"), device)
        app.step([], 1)
        assert session.view.phase.held_back == held
        assert widgets.percent(Approaches(session.view).chances(session.view.phase.stat).won) in texts(app)
        assert ("Held back" in texts(app)) == bool(held)


def test_next_chooses_the_next_approach():
    app, session = meeting()
    seen = set()
    for _ in range(3):
        app.step(gestures.tap(app.canvas, Action.NEXT, Device.GAMEPAD), 0.5)
        seen.add(session.view.phase.stat)
    assert len(seen) == 3


def test_a_good_that_a_contract_needs_is_thrown_or_burnt_only_with_a_warning():
    app, _ = meeting(goods=["tea"], ship=needing("core:tea"))
    assert "Held back" in texts(app)
    press(app, HoldBack("core:tea"))
    assert "A contract needs this!" in texts(app)
    good = next(good.id for good in CORE.goods.values() if good.burns_for is CHECK.profile)
    app, _ = checking(CHECK.id, goods=[good.removeprefix("core:")], ship=needing(good))
    press(app, Burn(good))
    settle(app)
    assert "A contract needs this!" in texts(app)


def test_a_second_roll_closes_a_prize_and_the_dice_stay_for_the_joke():
    app, session = meeting(own=2)
    land(app, 4, 2)
    assert {"Closed", "Throw again"} <= set(texts(app))
    land(app, 4, 4)
    assert session.level.encounters[CARD].approach(session.view.phase.stat).won in texts(app)
    assert len(list(app.scene.board.on_felt())) == 2


def test_a_double_press_throws_once():
    app, session = meeting(perks=RACK)
    button = app.scene.controls[MAIN].rect.center
    for _ in range(2):
        app.step(gestures.click(app.canvas, button), 0.1)
    assert app.busy
    assert session.commands == [Throw()]


def test_each_lesson_stays_until_it_is_done():
    app, _ = meeting(goods=["brandy"], perks=RACK, own=4, hints=True)
    for _ in range(2):
        assert app.scene.lesson.id == "stamps"
        press(app, HoldBack("core:brandy"))
    assert app.scene.lesson is None
    land(app, 4, 4, 5, 1, 3)
    for lesson in ("prizes", "rack"):
        assert app.scene.lesson.id == lesson
        app.press(app.scene.lesson.about)
        settle(app)
    assert app.context.settings.taught == ("stamps", "prizes", "rack")


def test_no_tip_covers_a_die():
    app, _ = meeting(goods=["brandy", "tea", "silk"], perks=RACK, own=6)
    land(app, 4, 4, 5, 1, 3, 2, 6, 2, 5)
    dice = [app.scene.board.box_of(seat) for seat, _ in app.scene.board.on_felt()]
    tipped = [control for control in app.scene.controls if control.tip]
    assert socket_key("prize:0") in [control.key for control in tipped]
    for control in tipped:
        assert chrome._beside(app.canvas, control, 368, 110).collidelist(dice) < 0, control.key


@pytest.mark.parametrize("card", sorted(CORE.encounters)[::6])
def test_a_card_has_few_words_and_percentages(card):
    app, _ = meeting(card, goods=GOODS[:6], perks=RACK, own=3, level=CORE, hints=True)
    shown = " ".join(texts(app))
    assert len(re.findall(r"[^\W\d]{3,}", shown)) < 70
    assert shown.count("%") <= 4


@pytest.mark.parametrize("device", Device)
def test_a_failed_check_can_be_escalated_and_passed(device):
    app, session = checking(CHECK.id)
    press(app, AddPirateDice(1), device)
    settle(app)
    land(app, 2)
    assert session.view.ship.pirate_dice == 2
    press(app, Escalate(), device)
    settle(app)
    land(app, 9, 7)
    if Mark() in engine.legal(session.view):
        press(app, Mark(), device)
        settle(app)
    assert CHECK.won in texts(app)
    again, _ = stage(CheckScene, session.voyage)
    settle(again)
    assert again.scene.board.table == session.view.phase.conflict.table


def test_the_way_round_has_no_key_of_its_own():
    app, session = checking(DARE.id)
    assert app.scene.controls[app.scene.way_to(GoRound())].hotkey is None
    press(app, GoRound())
    settle(app)
    assert session.view.phase.conflict.stage is Stage.OVER
    assert "Went round" in texts(app)


def _play_through(app, session, chance, look):
    player = Player(app, Device.KEYBOARD)
    while True:
        look()
        legal = engine.legal(session.view)
        if Proceed() in legal:
            return
        onward = [one for one in legal if one in (Throw(), Mark(), Escalate())]
        player.give(session, chance.choice(onward if onward and chance.random() < 0.7 else legal))
        player.wait()


@pytest.mark.parametrize("seed", range(4))
def test_every_moment_holds_in_a_wordy_language_at_150_percent(seed):
    chance = random.Random(seed)
    posing = {"goods": chance.sample(GOODS, 6), "perks": chance.sample(sorted(FITTINGS), (4, 5, 6, 15)[seed])}
    with wordy():
        if seed % 2:
            app, session = checking(chance.choice(sorted(CORE.checks)), hints=True, **posing)
        else:
            app, session = meeting(
                chance.choice(sorted(CORE.encounters)), level=CORE, own=3, hints=True, **posing
            )
        faults = []
        _play_through(app, session, chance, lambda: faults.extend(wordy_faults(app, 1.5)))
    assert not faults
