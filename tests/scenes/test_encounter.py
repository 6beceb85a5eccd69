"""The encounter screen, played through real input events."""

from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.content.library import shipped
from game.engagement.conflict import Stage
from game.rules.dice import D6
from game.scenes.encounter.encounter_sheet import Sheet
from game.scenes.encounter.scene import EncounterScene
from game.text.message import message
from game.text.sentences import say
from game.ui import Action, Device
from game.ui.input import gestures
from game.vocabulary.fields import Profile, Stat
from game.vocabulary.outcome import Outcome
from game.voyage import engine
from game.voyage.commands import Approach, Lend, Mark, PlayTrick, Proceed, Throw
from game.voyage.economy.market import within_earshot
from game.voyage.economy.outcomes import apply_outcome, treat_injuries
from game.voyage.phases import encounters
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Encountering
from game.voyage.state.ship import Crate
from game.voyage.turn import Turn
from game.voyage.view import View
from tests.scenes.harness import altered, press, reach, settle, stage, with_ship

LEVEL = shipped("core")
GOODS = tuple(LEVEL.goods)
LENDING_PERKS = tuple(p.id for p in LEVEL.perks.values() if any(e.kind == "lend" for e in p.effects))
TRICKS = tuple(p.id for p in LEVEL.perks.values() if any(e.kind == "trick" for e in p.effects))
SHORT = next(e.id for e in LEVEL.encounters.values() if e.needs == 2 and e.lose and e.lose.coins)
LONG = next(e.id for e in LEVEL.encounters.values() if e.needs >= 4 and e.allows >= 4 and e.lose)


@cache
def on_a_lane():
    return reach(lambda view: isinstance(view.phase, Encountering) and view.lane)


def meeting(encounter=SHORT, seed=0, goods=GOODS, perks=(), safe=False):
    hold = tuple(Crate(good, 5) for good in goods)
    voyage = with_ship(on_a_lane(), hold=hold, perks=perks, coins=50, stat_dice=dict.fromkeys(Stat, (D6, D6)))
    voyage = replace(voyage, secrets=replace(voyage.secrets, seed=seed))
    return altered(voyage, lambda turn: encounters.begin(turn, encounter, safe=safe))


def after(voyage, *commands):
    for command in commands:
        voyage = engine.apply(LEVEL, voyage, command).voyage
    return voyage


def legal(voyage):
    return engine.legal(View(LEVEL, voyage.position))


def all_lent(voyage):
    lent = voyage.position.phase.lent
    return after(voyage, *(c for c in legal(voyage) if isinstance(c, Lend) and c.lender not in lent))


def destined(wanted, **options):
    """A meeting, with everything lent, whose first roll once marked is `wanted`."""
    voyages = (all_lent(meeting(seed=seed, **options)) for seed in range(500))
    return next(voyage for voyage in voyages if wanted(after(voyage, Throw(), Mark()).position.phase))


def is_lost(phase):
    return phase.stage is Stage.OVER and not phase.won


def texts(app):
    return [piece.text for piece in app.audit()]


def faces(session):
    return [die.face for die in session.view.phase.dice]


@pytest.mark.parametrize("device", Device)
def test_an_encounter_is_played_to_its_end_with_a_control_for_every_command(device):
    app, session = stage(EncounterScene, meeting(LONG, perks=TRICKS[:2]), speed="instant")
    press(app, next(c for c in app.scene.legal if isinstance(c, Approach)), device)
    press(app, next(c for c in app.scene.legal if isinstance(c, Lend)), device)
    assert session.view.phase.lent
    while "show" not in session.host.calls:
        assert all(app.scene.way_to(command) is not None for command in app.scene.legal)
        press(app, app.scene.legal[0], device)
        settle(app)
    assert session.commands.count(Throw()) == session.commands.count(Mark()) >= 2
    assert session.commands[-1] == Proceed()


def test_nothing_changes_before_the_dice_rest_on_the_engines_faces():
    app, session = stage(EncounterScene, destined(lambda phase: phase.won))
    press(app, Throw())
    tray, shown = app.scene.thrower.tray, texts(app)
    while tray.seconds_left > 0.25:
        assert Mark() not in session.commands
        assert texts(app) == shown
        app.step([], 0.2)
    settle(app)
    assert tray.top_faces() == faces(session)
    assert app.scene.view.phase.won
    assert app.scene.sheet.card.approach(session.view.phase.stat).won in texts(app)


@pytest.mark.parametrize("device", Device)
def test_a_double_press_neither_throws_twice_nor_falls_through(device):
    app, session = stage(EncounterScene, meeting(), speed="instant")
    press(app, Throw(), device)
    spot = next(control for control in app.scene.controls if control.hotkey is Action.PRIMARY).rect.center
    mouse = device is Device.MOUSE
    app.step(
        gestures.click(app.canvas, spot) if mouse else gestures.tap(app.canvas, Action.PRIMARY, device), 0.1
    )
    assert session.commands == [Throw(), Mark()]


def test_one_press_lands_the_dice_and_the_next_finishes_the_count():
    app, session = stage(EncounterScene, destined(is_lost))
    press(app, Throw())
    app.step(gestures.key("space"), 0.4)
    assert app.scene.thrower.tray.resting
    assert app.scene.ending is None
    app.step(gestures.key("space"), 0.4)
    assert not app.busy
    assert session.commands == [Throw(), Mark()]
    assert "Lost" in texts(app)


def test_a_flick_across_the_tray_throws_the_same_faces_as_a_press():
    voyage = meeting()
    app, session = stage(EncounterScene, voyage)
    app.step(gestures.click(app.canvas, (600, 300))[:2], 0.5)
    app.step(gestures.point_at(app.canvas, (700, 280)), 0.05)
    app.step(gestures.click(app.canvas, (800, 260))[::2], 0.05)
    assert session.commands == [Throw()]
    assert app.scene.thrower.tray.top_faces() == [
        die.face for die in after(voyage, Throw()).position.phase.dice
    ]


def test_a_voyage_continued_mid_throw_shows_the_same_faces():
    app, session = stage(EncounterScene, after(meeting(), Throw()))
    landed = faces(session)
    app.step([], 0.1)
    assert not app.scene.thrower.tray.resting
    assert app.scene.thrower.tray.top_faces() == landed
    settle(app)
    assert session.commands == [Mark()]


def test_a_voyage_continued_after_the_end_shows_the_outcome():
    app, _ = stage(EncounterScene, after(destined(is_lost), Throw(), Mark()))
    settle(app)
    assert app.scene.sheet.card.lost in texts(app)
    assert app.scene.way_to(Proceed())


def test_a_throw_survives_a_resize_and_a_ten_second_frame():
    app, session = stage(EncounterScene, destined(lambda phase: phase.won), painting=True)
    press(app, Throw())
    app.draw_on(pygame.Surface((1024, 768), depth=32))
    app.step([], 0.3)
    app.step([], 10)
    press(app, Proceed(), Device.MOUSE)
    assert session.commands == [Throw(), Mark(), Proceed()]


def test_pressing_every_control_during_playback_spends_nothing():
    app, session = stage(EncounterScene, destined(is_lost))
    press(app, Throw())
    while app.busy:
        for control in list(app.scene.controls):
            if control.command:
                app.step(gestures.click(app.canvas, control.rect.center), 0)
        app.step([], 0.4)
    assert session.commands == [Throw(), Mark()]


def test_every_trick_waits_for_the_player_and_leaves_the_engines_faces():
    voyage = after(destined(is_lost, perks=TRICKS), Throw())
    tricks = [command for command in legal(voyage) if isinstance(command, PlayTrick)]
    assert len(tricks) > 3
    for trick in tricks:
        app, session = stage(EncounterScene, voyage)
        settle(app, 1)
        assert session.commands == []
        while not session.commands:
            press(app, trick, Device.MOUSE)
        assert session.commands == [trick]
        assert app.scene.thrower.tray.top_faces() == faces(session)


def test_marks_stay_and_the_stat_just_rolled_is_barred():
    app, session = stage(EncounterScene, meeting(LONG))
    rolled = session.view.phase.stat
    press(app, Throw())
    settle(app)
    phase, controls = session.view.phase, app.scene.controls
    assert phase.successes + phase.failures == 2
    assert f"Successes: {phase.successes} of" in controls["Successes"].tip
    assert not controls[Approach(rolled)].enabled
    assert "twice running" in controls[Approach(rolled)].tip


def test_a_die_that_lowers_the_final_chance_is_named():
    for encounter in LEVEL.encounters:
        app, session = stage(EncounterScene, meeting(encounter))
        approaches, stat = Approaches(session.view), session.view.phase.stat
        bare = approaches.chances(stat, ()).in_the_end
        lenders = approaches.way(stat).lenders
        if lenders and approaches.chances(stat, [lenders[0].id]).in_the_end < bare - 0.01:
            assert any(text.startswith(f"{lenders[0].name}: its die lowers") for text in texts(app))
            return
    pytest.fail("No encounter has such a die.")


def test_a_lender_that_harms_alone_names_the_one_that_mends_it():
    sheets = (Sheet(View(LEVEL, meeting(encounter).position)) for encounter in LEVEL.encounters)
    sheet, loan = next((s, loan) for s in sheets for loan in s.loans if " too: " in loan.remedy)
    partner = next(one.lender for one in sheet.loans if f"With {one.lender.name} too" in loan.remedy)
    both = sheet.approaches.chances(sheet.phase.stat, [loan.lender.id, partner.id]).in_the_end
    assert loan.with_it < loan.without < both
    assert loan.remedy.endswith(f"{both:.0%}")
    assert sheet.fewer_is_better


def test_a_pool_too_small_to_win_promises_no_reward():
    app, _ = stage(EncounterScene, meeting(LONG))
    shown, needs = texts(app), LEVEL.encounters[LONG].needs
    assert shown.count("now") == shown.count("in the end") == shown.count("0%") == len(Stat)
    assert sum(text.startswith(f"With {needs} dice: ") for text in shown) == len(Stat)
    assert any(text.endswith(f"needs {needs} dice") for text in shown)
    assert not any(text.startswith(("Reward", "Win on the first roll")) for text in shown)


def test_the_first_hint_is_the_throw_and_a_lender_states_its_stake():
    good = next(loan.lender.id for loan in Sheet(View(LEVEL, meeting().position)).loans)
    app, session = stage(EncounterScene, meeting(goods=[good] * 3), hints=True)
    shown = texts(app)
    assert any("Successes are marked first" in text for text in shown)
    assert any(
        " or ".join(LEVEL.encounters[SHORT].approach(session.view.phase.stat).tags) in t for t in shown
    )
    assert "Risks 1 crate; all 3 on a 1" in shown


@pytest.mark.parametrize("large_text", [False, True])
def test_every_trick_card_says_what_it_gains(large_text):
    app, _ = stage(EncounterScene, after(destined(is_lost, perks=TRICKS), Throw()), large_text=large_text)
    settle(app, 1)
    for option in app.scene.tricks:
        while PlayTrick(option.held.owner.id) not in app.scene.controls:
            app.press("more tricks")
        assert app.text_faults(painted=False) == []
        if option.wins:
            gain = "Win instead" if option.wins == 1 else f"{float(option.wins):.0%} to win instead"
            assert gain in texts(app)


def test_favours_say_what_they_did():
    favours = Outcome(heal=True, rumour=True, beacon=True)
    turn = Turn(LEVEL, meeting())
    treat_injuries(turn)
    apply_outcome(turn, message("cause.reward"), favours)
    idle, rumour, beacon = turn.take_notes()
    assert say(idle.effects) == "no injury to treat"
    assert str(len(within_earshot(turn.view))) in say(rumour.cause)
    assert LEVEL.ports[turn.view.position.trip.destination].name in say(beacon.cause, LEVEL)
    turn.update_member(Profile.PILOT, injured=True)
    apply_outcome(turn, message("cause.reward"), favours)
    assert say(turn.take_notes()[0].effects) == "injuries treated"


def test_the_parley_names_the_lord_and_what_is_at_stake():
    app, session = stage(EncounterScene, meeting(None))
    assert session.view.lord.name in texts(app)
    assert any("attacks first" in text for text in texts(app))


@pytest.mark.parametrize("large_text", [False, True])
def test_the_text_fits_with_no_bonus_and_with_all_of_them(large_text):
    stacked = destined(lambda phase: phase.cracked, encounter=LONG, perks=LENDING_PERKS + TRICKS)
    for voyage in (meeting(goods=()), meeting(None), meeting(safe=True), stacked):
        app, _ = stage(EncounterScene, voyage, large_text=large_text, hints=True, reduced_motion=True)
        while app.scene.legal != [Proceed()]:
            assert app.text_faults() == []
            press(app, app.scene.legal[0])
            settle(app, 2)
        assert app.text_faults() == []
