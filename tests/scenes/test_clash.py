"""Fights, showdowns, checks and haggles, played through real input."""

import random
from dataclasses import replace
from functools import cache, partial

import pygame
import pytest

from game.content.library import shipped
from game.engagement import forecast, passes
from game.engagement.conflict import Stage
from game.engagement.pools import pools
from game.rules.chance import Stream
from game.scenes.combat.arena import TRAY
from game.scenes.combat.check import CheckScene
from game.scenes.combat.fight import FightScene
from game.scenes.combat.haggle import HaggleScene
from game.scenes.combat.showdown import ShowdownScene
from game.ui import Action, Device, widgets
from game.ui.input import gestures
from game.vocabulary.fields import Profile
from game.voyage.commands import AddPirateDice, Burn, Escalate, GoRound, Mark, PressOn, Proceed, Throw
from game.voyage.phases import checks, clashes, fights, haggles, showdowns
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Checking, Docked, Fighting, Haggling, Showdown
from game.voyage.state.ship import Crate
from tests.scenes.harness import altered, press, reach, settle, stage, with_ship

LEVEL = shipped("core")
SCENES = {Fighting: FightScene, Showdown: ShowdownScene, Checking: CheckScene, Haggling: HaggleScene}
found = cache(reach)


def fight(pirate="mother_vinegar", **ship):
    voyage = with_ship(found(Fighting), **{"perks": (), "pirate_dice": 4, **ship})
    foe = next(foe for foe in LEVEL.pirates.values() if foe.id.endswith(pirate))
    return altered(voyage, lambda turn: fights.begin(turn, foe))


def showdown(lord, won_parley=True):
    def begin(turn):
        turn.update(lord=lord, bought_off=())
        showdowns.begin(turn, won_parley=won_parley)

    return altered(found(Fighting), begin)


def check(entry):
    return altered(with_ship(found(Fighting), pirate_dice=6), lambda turn: checks.begin(turn, entry))


def haggle(dealer):
    def begin(turn):
        turn.update_harbour(deal=Deal(dealer, next(iter(LEVEL.goods)), 4, 120, buying=True))
        haggles.begin(turn)

    return altered(with_ship(found(Docked), coins=900), begin)


def shown(voyage, **settings):
    app, session = stage(SCENES[type(voyage.position.phase)], voyage, **settings)
    settle(app)
    return app, session


def words(app):
    return " ".join(piece.text for piece in app.audit())


def play(app, *commands):
    for command in commands:
        press(app, command)
        settle(app)


@pytest.fixture
def load(monkeypatch):
    """Decides the coming faces, ours first; the last goes on for ever."""

    def loaded(*faces):
        left = list(faces)
        monkeypatch.setattr(Stream, "face", lambda *_: left.pop(0) if len(left) > 1 else left[0])

    return loaded


def ours(app):
    return len(pools(app.scene.conflict, clashes.sides_of(app.scene.view))[0].pool)


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize("phase", SCENES)
def test_every_legal_command_can_be_pressed_until_the_scene_is_left(phase, device):
    app, session = shown(found(phase), speed="instant")
    chance = random.Random(str(device))
    while "show" not in session.host.calls:
        legal, before = app.scene.legal, len(session.commands)
        assert all(app.scene.way_to(command) is not None for command in legal)
        assert sum(control.hotkey is Action.PRIMARY for control in app.scene.controls) == 1
        command = chance.choice([command for command in legal if command != Proceed()] or legal)
        press(app, command, device)
        if len(session.commands) == before:
            press(app, command, device)
        assert session.commands[before] == command
        settle(app)


def test_the_odds_shown_are_the_engines_and_follow_the_dice_added():
    app, session = shown(fight())
    seen = set()
    for _ in range(3):
        odds = forecast.this_pass(session.view.phase.conflict, clashes.sides_of(session.view))
        assert f"Win {widgets.percent(odds.won)}" in words(app)
        seen.add(odds.won)
        play(app, AddPirateDice(1))
    assert len(seen) == 3
    assert "tricks left out" in words(app)


def test_nothing_changes_before_the_dice_rest_and_they_show_the_engines_faces():
    app, session = shown(fight())
    view, parties = app.scene.view, list(app.scene.arena.parties)
    press(app, Throw())
    table = session.view.phase.conflict.table
    while not app.scene.thrower.tray.resting:
        assert (app.scene.view, app.scene.arena.parties, app.scene.arena.pairing.score(0)) == (
            view,
            parties,
            0,
        )
        app.step([], 0.1)
    assert app.scene.thrower.tray.top_faces() == [die.face for side in table for die in side]
    settle(app)
    assert app.scene.arena.parties == [side.party for side in clashes.sides_of(session.view)]


def test_a_double_click_throws_once_and_answers_nothing(load):
    app, session = shown(fight(), speed="instant")
    load(*[1] * ours(app), 9, 1)
    click = gestures.click(app.canvas, app.scene.controls[Throw()].rect.center)
    app.step(click, 1)
    app.step(click, 0.1)
    assert session.commands == [Throw(), Mark()]
    assert app.scene.stage is Stage.ANSWERING


def test_a_flick_across_the_tray_throws():
    app, session = shown(fight())
    at = app.canvas.px
    app.step([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at(TRAY.center), button=1)], 1)
    app.step([pygame.Event(pygame.MOUSEBUTTONUP, pos=at(TRAY.move(150, 0).center), button=1)], 0.05)
    assert session.commands == [Throw()]


def test_a_throw_survives_a_quit_a_resize_and_a_ten_second_frame():
    app, session = shown(fight())
    press(app, Throw())
    resumed, again = stage(FightScene, session.voyage, painting=True)
    resumed.step([], 0.3)
    resumed.draw_on(pygame.Surface((1024, 768)))
    for one in (app, resumed):
        one.step([], 10)
        settle(one)
    assert again.voyage == session.voyage
    assert resumed.scene.thrower.tray.top_faces() == app.scene.thrower.tray.top_faces()


def test_a_counted_pass_is_back_in_the_tray_on_resuming():
    app, session = shown(fight())
    play(app, Throw())
    resumed, again = shown(session.voyage)
    assert resumed.scene.thrower.tray.top_faces() == app.scene.thrower.tray.top_faces()
    assert again.commands == []


def test_mashing_during_playback_spends_nothing(load):
    app, session = shown(fight("the_intern"))
    load(*[9] * ours(app), 1)
    press(app, Throw())
    while app.busy:
        app.step([event for name in "eq123f" for event in gestures.key(name)] * app.scene.busy, 0)
        app.step([], 0.2)
    assert session.commands == [Throw(), Mark()]


def test_dice_beyond_ten_are_explained_and_the_throw_fits():
    app, _ = shown(fight("the_intern", pirate_dice=20), speed="instant")
    play(app, *[AddPirateDice(1)] * (11 - ours(app)))
    assert "1 beyond ten: it does nothing" in words(app)
    play(app, AddPirateDice(1))
    assert "1 die lost to the other side’s excess" in words(app)
    while AddPirateDice(1) in app.scene.legal:
        play(app, AddPirateDice(1))
    assert app.text_faults() == []
    play(app, Throw())
    assert all(TRAY.collidepoint(app.scene.thrower.tray.spot(die)[:2]) for die in range(11))


def test_a_burnt_crate_says_its_line():
    profile = fight().position.phase.conflict.profile
    good = next(good for good in LEVEL.goods.values() if good.burns_for is profile)
    app, _ = shown(fight(hold=(Crate(good.id, 0),)))
    before = ours(app)
    play(app, Burn(good.id))
    assert f"“{good.burn_line}”" in words(app)
    assert ours(app) == before + 1


@pytest.mark.parametrize(
    ("pirate", "told"), [("the_intern", "neither side"), ("the_auditor", "wins the tie")]
)
def test_level_scores_are_explained(load, pirate, told):
    app, _ = shown(fight(pirate))
    load(1)
    play(app, Throw())
    assert told in words(app)


def escalated(load):
    app, session = shown(fight("the_intern"))
    load(*[1] * ours(app), 9, 1)
    play(app, Throw())
    offer = words(app)
    play(app, Escalate())
    return app, session, offer


def test_the_odds_offered_for_escalating_are_those_that_follow(load):
    _, session, offer = escalated(load)
    chance = forecast.to_the_end(session.view.phase.conflict, clashes.sides_of(session.view))
    assert f"{widgets.percent(chance)} to win in the end" in offer


def test_an_escalated_conflict_runs_to_its_end_on_one_press(load):
    app, session, _ = escalated(load)
    load(*[1] * 40, 1, 9, 1, 1, *[9, 1, 1] * 200)
    app.press("run")
    settle(app)
    assert session.view.phase.conflict.stage is Stage.OVER
    assert session.commands.count(Throw()) > 3


def test_a_run_can_be_stopped(load):
    app, session, _ = escalated(load)
    app.press("run")
    app.press("stop")
    settle(app)
    assert session.commands.count(Throw()) == 2
    assert Throw() in app.scene.legal


def test_a_foes_escalation_is_announced(load):
    app, _ = shown(fight("two_hooks_terry"))
    voyage = app.scene.session.voyage
    phase = replace(voyage.position.phase, foe=voyage.position.phase.foe.spending(-1))
    app, _ = shown(replace(voyage, position=replace(voyage.position, phase=phase)))
    load(9, 1)
    press(app, Throw())
    seen = ""
    while app.busy:
        app.step([], 0.3)
        seen += words(app)
    assert "Two-Hooks Terry escalates!" in seen


def test_turning_the_tables_shows_each_prize_and_warns_of_the_strike_back(load):
    app, session = shown(fight("the_intern"))
    load(1)
    play(app, Throw())
    app.press("turn the tables")
    assert all(prize in words(app) for prize in ("Bounty", "Ransom", "Salvage", "Plunder"))
    app.press(Profile.TECH)
    play(app, Throw())
    assert session.view.phase.tried == (Profile.TECH,)
    assert PressOn() in app.scene.legal
    assert "strikes back" in words(app)


def test_a_dare_bars_the_throw_until_the_pool_can_succeed():
    dare = next(entry for entry in LEVEL.checks.values() if entry.needs == 7)
    app, session = shown(check(dare))
    assert "Add dice first" in words(app)
    assert GoRound() in app.scene.legal
    app.press(Throw())
    assert session.commands == []
    play(app, *[AddPirateDice(1)] * (7 - ours(app)))
    assert app.scene.controls[Throw()].enabled


def test_the_price_paid_is_the_ladders(load):
    app, session = shown(with_ship(haggle(next(iter(LEVEL.dealers))), perks=(), pirate_dice=0))
    promised = app.scene.controls["rung", -haggles.WIDEST_MARGIN].tip
    load(*[1] * ours(app), 9)
    play(app, Throw())
    assert f"pay {900 - session.view.ship.coins} coins" in promised


def everyone():
    yield from (pytest.param(partial(fight, foe), id=foe) for foe in LEVEL.pirates)
    yield from (pytest.param(partial(showdown, lord), id=lord) for lord in LEVEL.lords)
    yield from (pytest.param(partial(haggle, dealer), id=dealer) for dealer in LEVEL.dealers)
    yield from (pytest.param(partial(check, entry), id=entry.id) for entry in LEVEL.checks.values())


@pytest.mark.parametrize("voyage", list(everyone()))
def test_every_foe_and_check_can_be_read_in_large_text(voyage):
    app, _ = shown(voyage(), speed="instant", large_text=True)
    assert app.text_faults() == []


@pytest.mark.parametrize(("lost_so_far", "escalates"), [(0, False), (1, True)])
def test_the_brass_button_never_throws_away_a_showdowns_last_chance(lost_so_far, escalates):
    def lose_a_pass(turn):
        phase = turn.view.phase
        contest = replace(phase.contest, wins_needed=2, results=((Profile.TECH, 1),) * lost_so_far)
        table = passes.throw(phase.conflict, clashes.sides_of(turn.view), lambda sides: 1)[0].table
        lost = replace(phase.conflict, stage=Stage.ANSWERING, table=table, passes=1, winner=1, damage=1)
        turn.update_ship(pirate_dice=2)
        turn.update_phase(contest=contest, conflict=lost)

    app, session = shown(altered(showdown(next(iter(LEVEL.lords)), won_parley=False), lose_a_pass))
    app.step(gestures.key("space"), 1)
    assert session.view.phase.conflict.escalated is escalates
