"""Fights, showdowns and haggles, played through real input."""

import random
import re

import pygame
import pytest

from game.bots.brass import MainButton
from game.engagement import forecast
from game.engagement.conflict import Stage
from game.engagement.escalation import fought_out
from game.rules.chance import Stream
from game.scenes.combat.scene import CombatScene
from game.scenes.combat.stage.places import TRAY
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.table.play import MAIN
from game.ui import Action, Device, widgets
from game.ui.input import gestures
from game.vocabulary.fields import ContractKind, Profile
from game.voyage.commands import (
    Accept,
    AddPirateDice,
    Attack,
    Burn,
    Escalate,
    Mark,
    PayOff,
    Proceed,
    Throw,
    Undo,
)
from game.voyage.phases import clashes, fights, haggles
from game.voyage.state.phases import Verdict
from game.voyage.state.ship import Contract, Crate
from tests.scenes.clashes import LEVEL, entry, fight, haggle, play, showdown, shown, words
from tests.scenes.harness import settle, stage, with_ship
from tests.scenes.wordy import wordy_faults
from tests.voyage import bench

HOOKS = "socket", "weapon:0"
ONE_OF_EACH = tuple(Crate(good, 5) for good in LEVEL.goods)
JARGON = re.compile(r"\b(profiles?|pass(es)?|conflicts?|overall|in the end)\b", re.IGNORECASE)


@pytest.fixture
def throw(monkeypatch):
    """Throws these faces for each side. Each list's last face fills its pool."""

    def loaded(app, ours, theirs):
        pools = app.scene.model.pools
        left = [
            face
            for faces, pool in zip((ours, theirs), pools, strict=True)
            for face in (faces + faces[-1:] * 10)[: len(pool)]
        ]
        monkeypatch.setattr(Stream, "face", lambda *_: left.pop(0) if left else 3)
        play(app, Throw())

    return loaded


def fire(app):
    if Mark() in app.scene.legal:
        play(app, Mark())


def tap(app, action):
    app.step([], 1)
    app.step(gestures.tap(app.canvas, action, Device.KEYBOARD), 0)
    settle(app)


def mouse(app, kind, point):
    extra = {"rel": (0, 0), "buttons": (1, 0, 0)} if kind == pygame.MOUSEMOTION else {"button": 1}
    app.step([pygame.Event(kind, pos=app.canvas.px(point), **extra)], 0.02)


def drag(app, start, end):
    app.step([], 1)
    mouse(app, pygame.MOUSEBUTTONDOWN, start)
    for share in (0.3, 0.7, 1):
        mouse(app, pygame.MOUSEMOTION, pygame.Vector2(start).lerp(end, share))
    mouse(app, pygame.MOUSEBUTTONUP, end)
    settle(app)


def played_at_random(voyage, device, seed, **settings):
    """Yields the app at each decision, until the screen is left."""
    app, session = shown(voyage, speed="instant", **settings)
    chance = random.Random(seed)
    while "show" not in session.host.calls:
        yield app
        choices = [command for command in app.scene.legal if command != PayOff()]
        eager = [command for command in choices if command in (Throw(), Mark())]
        play(app, chance.choice(eager if eager and chance.random() < 0.6 else choices), device=device)


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize("pose", [fight, showdown, haggle])
def test_it_plays_to_its_end_on_every_device_in_few_and_plain_words(pose, device):
    for app in played_at_random(pose(), device, len(device), hints=True):
        said = words(app)
        assert len(re.findall(r"[^\W\d]{3,}", said)) < 70, said
        assert said.count("%") <= 4
        assert not JARGON.search(said)


@pytest.mark.parametrize("pose", [fight, showdown, haggle])
def test_every_decision_can_be_read_in_a_wordy_language_at_150_percent(pose):
    seen = set()
    for app in played_at_random(with_ship(pose(), hold=ONE_OF_EACH[:8]), Device.KEYBOARD, 3):
        if (state := (app.scene.model.stage, app.scene.choosing)) not in seen:
            seen.add(state)
            assert wordy_faults(app, 1.5) == []


def test_every_pirate_and_lord_can_be_read():
    voyages = [*map(fight, LEVEL.pirates), *(showdown(lord, won_parley=False) for lord in LEVEL.lords)]
    for voyage in voyages:
        app, _ = shown(voyage, text_scale=150, speed="instant")
        assert app.text_faults(painted=False) == []
        assert app.scene.model.foe.hail in words(app)


def test_the_chance_is_the_engines_and_follows_pirate_dice_and_burning():
    app, session = shown(fight(hold=ONE_OF_EACH))
    seen = set()
    for command in (AddPirateDice(1), next(c for c in app.scene.legal if isinstance(c, Burn))):
        play(app, command, device=Device.MOUSE)
        view = session.view
        won = forecast.this_pass(clashes.conflict_of(view), clashes.sides_of(view)).won
        assert f"Win {widgets.percent(won)}" in words(app)
        seen.add(won)
    assert len(seen) == 2
    assert LEVEL.goods[command.good].burn_line in words(app)


@pytest.mark.parametrize(("aboard", "warned"), [(2, True), (3, False)])
def test_burning_what_a_contract_needs_is_warned_of(aboard, warned):
    good = next(iter(shown(fight(hold=ONE_OF_EACH))[0].scene.model.fuels))
    errand, port = next(iter(LEVEL.errands)), next(iter(LEVEL.ports))
    contract = Contract(errand, ContractKind.PROCUREMENT, port, 30, 40, 1, 2, good)
    app, _ = shown(fight(hold=(Crate(good, 5),) * aboard, contracts=(contract,)))
    play(app, Burn(good))
    assert ("A contract needs this crate" in words(app)) is warned


def test_a_flick_throws_and_nothing_changes_before_the_dice_are_counted():
    app, session = shown(fight())
    health = session.view.party.health
    drag(app, (TRAY.x + 60, TRAY.y + 60), (TRAY.centerx, TRAY.y + 90))
    assert session.commands[0] == Throw()
    faces = [die.face for side in clashes.conflict_of(session.view).table for die in side]
    assert sorted(app.scene.board.tray.top_faces()) == sorted(faces)
    assert Mark() in session.commands or session.view.party.health == health


def test_the_first_fight_teaches_wrecking_until_the_player_has_done_it(throw):
    app, session = shown(fight(hold=ONE_OF_EACH[:3]), hints=True)
    throw(app, [9, 8, 8, 2], [2])
    assert "to wreck it" in words(app)
    drag(app, app.scene.board.spot((0, 0))[:2], app.scene.controls[HOOKS].rect.center)
    assert "wreck" in app.context.settings.taught
    assert "to wreck it" not in words(app)
    fire(app)
    assert session.view.phase.foe.wrecked == ("weapon:0",)
    assert app.scene.story.ships.vessels[1].guns[0].wrecked
    assert len(session.view.ship.hold) >= 3


def test_the_preview_of_margin_against_wreck_is_what_firing_pays(throw):
    app, session = shown(fight(hold=ONE_OF_EACH[:3], contracts=()))
    throw(app, [9, 8, 8, 2], [2])
    kept = app.scene.model.outlook(app.scene.play.hand)
    app.press(HOOKS)
    settle(app)
    wrecked = app.scene.model.outlook(app.scene.play.hand)
    assert (kept.result.dealt, bool(kept.losses)) == (wrecked.result.dealt + 1, True)
    assert not wrecked.losses
    play(app, Undo())
    coins = session.view.ship.coins
    fire(app)
    assert session.view.ship.coins - coins == kept.gains[0].args["n"]
    assert len(session.view.ship.hold) == 2
    assert clashes.conflict_of(session.view).escalated is kept.provokes


def test_the_score_follows_a_die_that_is_carried_over_a_weapon(throw):
    app, _ = shown(fight())
    throw(app, [9, 8, 8, 2], [2])
    app.step([], 1)
    mouse(app, pygame.MOUSEBUTTONDOWN, app.scene.board.spot((0, 0))[:2])
    for _ in range(3):
        mouse(app, pygame.MOUSEMOTION, app.scene.controls[HOOKS].rect.center)
    plate = app.scene.controls["score"].rect
    assert [piece.text for piece in app.audit(painted=False) if plate.contains(piece.box)] == ["2", "0"]


def test_a_wreck_brings_a_yelp_and_health_falls_shot_by_shot(throw):
    app, _ = shown(fight())
    throw(app, [9], [2])
    app.press(HOOKS)
    settle(app)
    app.press(app.scene.way_to(Mark()))
    lines, health = set(), set()
    while app.busy:
        app.step([], 0.05)
        lines.add(app.scene.reactions.line)
        health.add(app.scene.exchange.health[1].points)
    assert entry(LEVEL.pirates, "two_hooks_terry").yelp in lines
    assert len(health) > 2


def test_alt_escalates_at_the_chance_that_was_offered(throw):
    app, session = shown(fight())
    throw(app, [6, 2], [7, 7, 2])
    fire(app)
    offered = words(app)
    tap(app, Action.ALT)
    assert session.commands[-1] == Escalate()
    view = session.view
    chance = fought_out(app.scene.model.foe.temper, clashes.conflict_of(view), clashes.sides_of(view))
    assert f"Win {widgets.percent(chance)}" in offered


def test_alt_turns_the_tables_and_back_thinks_better_of_it(throw):
    app, session = shown(fight())
    throw(app, [2], [2])
    fire(app)
    tap(app, Action.ALT)
    assert words(app).count("%") == 4
    tap(app, Action.BACK)
    assert "%" not in words(app)
    play(app, Attack(Profile.TECH))
    assert clashes.conflict_of(session.view).attacker == 0


def test_the_tray_says_when_the_limit_of_ten_costs_dice():
    app, _ = shown(fight(pirate_dice=12))
    assert "Limit" not in words(app)
    play(app, *[AddPirateDice(1)] * 12)
    ours, theirs = app.scene.model.side_pools
    assert f"Limit: 10 of {ours.size} dice" in words(app)
    assert f"Limit: {len(theirs.dice)} of {theirs.size} dice" in words(app)


def test_paying_off_asks_before_cargo_is_sold():
    app, session = shown(fight(coins=500))
    price = fights.tribute(session.view)
    assert f"Pay {price} coins" in words(app)
    play(app, PayOff())
    assert session.view.ship.coins == 500 - price
    app, session = shown(fight(coins=1, hold=ONE_OF_EACH[:6]))
    app.press(app.scene.way_to(PayOff()))
    assert isinstance(app.scene, ConfirmScene)
    assert not session.commands


@pytest.mark.parametrize("fired", [False, True])
def test_a_throw_is_back_in_the_tray_on_resuming(throw, fired):
    app, session = shown(fight())
    throw(app, [8, 2], [7, 7, 2])
    if fired:
        fire(app)
    again, _ = shown(session.voyage)
    assert again.scene.board.table == clashes.conflict_of(session.view).table
    assert again.text_faults(painted=False) == []


def test_mashing_during_the_count_spends_nothing(throw):
    app, session = shown(fight())
    throw(app, [8, 2], [7, 7, 2])
    app.press(app.scene.way_to(Mark()))
    for action in (Action.ALT, Action.UNDO, Action.PRIMARY, Action.PRIMARY):
        app.step(gestures.tap(app.canvas, action, Device.KEYBOARD), 0.05)
    assert session.commands == [Throw(), Mark()]


def test_a_lord_enters_changes_tactics_rises_again_and_pays_out(throw):
    lord = next(lord for lord in LEVEL.lords.values() if lord.second_form and lord.hurt)
    app, session = stage(CombatScene, showdown(lord.id))
    app.step([], 1.5)
    assert lord.signature in words(app)
    settle(app)
    lines = set()
    while not session.view.phase.verdict:
        if app.scene.model.stage is Stage.DECLARING:
            throw(app, [9], [2])
            fire(app)
        else:
            tap(app, Action.PRIMARY)
        lines.add(app.scene.reactions.line)
    assert {lord.hurt.line, lord.second_form.line} <= lines
    assert session.view.phase.verdict is Verdict.WON
    assert app.scene.story.ships.vessels[1].hull == lord.second_form.ship
    assert "The spoils" in words(app)


def test_alt_never_gives_up_a_showdown(throw):
    app, session = shown(showdown(won_parley=False, pirate_dice=4))
    while not session.view.phase.verdict:
        if app.scene.model.stage is Stage.DECLARING:
            throw(app, [2], [7, 2])
            fire(app)
            continue
        before = len(session.commands)
        tap(app, Action.ALT)
        assert session.commands[before:] in ([], [Escalate()])
        if len(session.commands) == before:
            tap(app, Action.PRIMARY)
    tap(app, Action.ALT)
    assert session.commands[-1] != Proceed()


def test_the_price_paid_is_the_boards(throw):
    app, session = shown(haggle())
    deal, coins = session.view.phase.deal, session.view.ship.coins
    throw(app, [2], [7, 7, 2])
    fire(app)
    if app.scene.model.stage is Stage.ANSWERING:
        tap(app, Action.PRIMARY)
    app.step([], 1)
    paid = coins - session.view.ship.coins
    assert paid == haggles.price(session.view, deal, -2) * deal.crates
    assert str(paid) in words(app).split()


def knocked_out(throw):
    app, session = shown(fight())
    throw(app, [6], [2])
    app.scene.send(Mark())
    settle(app)
    profile = clashes.conflict_of(session.view).profile
    assert session.view.phase.foe.health[profile].knocked_out
    return app, session, profile


def test_a_knock_out_is_followed_by_a_prize_that_says_it_is_free(throw):
    app, _, profile = knocked_out(throw)
    assert "Free prize!" in words(app)
    assert app.text_faults(painted=False) == []
    tap(app, Action.ALT)
    assert "No throw" in words(app)
    assert "Lose" not in app.scene.controls["attack", profile].tip


def test_the_brass_button_and_its_bot_take_a_free_prize_and_then_fly_on(throw):
    app, session, profile = knocked_out(throw)
    assert app.scene.controls.for_command(Proceed())
    for command in (Attack(profile), Proceed()):
        assert MainButton(0).choose(session.view) == command
        tap(app, Action.PRIMARY)
        assert session.commands[-1] == command


def test_a_hoard_of_pirate_dice_is_added_by_the_handful():
    app, session = shown(showdown(next(iter(LEVEL.lords)), pirate_dice=12))
    play(app, Attack(Profile.PILOT))
    added = []
    for _ in range(3):
        app.press("handful", Device.MOUSE)
        added.append(session.view.phase.conflict.stakes[0].pirate_dice)
    assert added == [5, 10, session.view.ship.pirate_dice]


def test_against_a_primer_lord_the_brass_button_burns_once_and_a_plain_throw_stays_at_hand():
    game = bench.showdown(hold=["tea"] * 3, parley=(6, 6, 6)).do(Attack(Profile.PILOT))
    app, session = stage(CombatScene, game.voyage, bench.level(sector={"primer": True}))
    settle(app)
    assert app.scene.controls.for_command(Throw())
    for command in (Burn("tea"), Throw()):
        assert MainButton(0).choose(session.view) == command
        tap(app, Action.PRIMARY)
        settle(app)
        assert command in session.commands


@pytest.mark.parametrize("lord", LEVEL.lords)
def test_the_brass_button_and_its_bot_attack_the_best_card_counting_momentum(lord):
    app, session = shown(showdown(lord, hold=(), momentum=3))
    best = max(app.scene.model.matchups, key=lambda one: one.chances[0] - one.chances[2])
    assert app.scene.controls[MAIN].command == MainButton(0).choose(session.view) == Attack(best.profile)


@pytest.mark.parametrize("good", ["core:brandy", "core:tea", "core:spares", "core:fireworks"])
def test_the_brass_button_attacks_a_lord_where_the_card_with_a_crate_burnt_is_best(good):
    app, _ = shown(showdown("core:abbot_scrap", hold=(Crate(good, 5),)))
    shown_on = {one.profile: one.burning or one.chances for one in app.scene.model.matchups}
    best = max(shown_on, key=lambda profile: shown_on[profile][0] - shown_on[profile][2])
    assert app.scene.controls[MAIN].command == Attack(best)


def test_a_station_shows_the_chance_that_its_throw_then_has():
    app, _ = shown(showdown(hold=(), momentum=2))
    offered = app.scene.model.matchups[0]
    play(app, Attack(offered.profile))
    assert list(offered.chances) == app.scene.model.chances


def test_a_lord_keeps_his_last_words_for_the_end(throw):
    app, _ = shown(showdown(hold=()))
    play(app, Attack(Profile.TECH))
    throw(app, [2], [6, 2])
    fire(app)
    if Accept() in app.scene.legal:
        play(app, Accept())
    assert app.scene.model.stage is Stage.OVER
    assert app.scene.model.foe.gloat not in words(app)
