"""What the d10 screens tell a captain before it is too late, and afterwards."""

from dataclasses import replace

import pytest

from game.engagement import whole_conflict
from game.engagement.pools import pools
from game.rules.chance import Stream
from game.scenes.parts.port_words import describe_temper
from game.scenes.port.scene import PortScene
from game.ui import widgets
from game.vocabulary.fields import ContractKind, Profile
from game.voyage.commands import Burn, PlayTrick, Throw
from game.voyage.phases import clashes, showdowns
from game.voyage.state.ship import Contract, Crate
from tests.scenes.harness import altered, settle, stage, with_ship
from tests.scenes.test_clash import LEVEL, fight, haggle, ours, play, showdown, shown, words
from tests.scenes.test_sector import at_the_gate, docked

DUCHESS = "core:duchess_of_dues"


def throw(app, monkeypatch, our_face, *their_faces):
    """Their remaining dice fail."""
    faces = iter([our_face] * ours(app) + [*their_faces])
    monkeypatch.setattr(Stream, "face", lambda *_: next(faces, 1))
    play(app, Throw())


@pytest.mark.parametrize("voyage", [lambda: fight("old_barnacle"), lambda: haggle("core:mrs_slowly")])
def test_a_foe_who_would_escalate_is_warned_of_with_the_whole_chance(voyage):
    app, session = shown(voyage(), hints=True)
    view, foe = session.view, app.scene.foe
    overall = whole_conflict.whole_conflict(foe.temper, view.phase.conflict, clashes.sides_of(view))
    assert f"They escalate: {widgets.percent(overall.won)} to win overall" in words(app)
    assert f"{foe.name} escalates" in words(app)
    assert "Whoever loses a first pass may escalate" in words(app)


def test_the_attack_choices_warn_too_but_a_meek_foe_needs_no_warning():
    assert "They escalate" in words(shown(showdown("core:abbot_scrap"))[0])
    assert "They escalate" not in words(shown(fight("the_intern"))[0])


@pytest.mark.parametrize("lord", LEVEL.lords.values(), ids=lambda lord: lord.id)
def test_the_temper_is_written_beside_a_special_rule(lord):
    app, _ = shown(showdown(lord.id), speed="instant")
    assert " ".join(describe_temper(lord.temper, LEVEL)[1:]) in words(app)


def test_the_charges_in_the_crew_panel_follow_a_trick(monkeypatch):
    app, _ = shown(with_ship(haggle("core:big_tusk"), pirate_dice=0))
    throw(app, monkeypatch, 1, 9)
    owner, _, charges = app.scene.tricks[0].held
    assert f"{owner.name}\N{NO-BREAK SPACE}×{charges}" in words(app)
    play(app, PlayTrick(owner.id))
    assert f"{owner.name}\N{NO-BREAK SPACE}×{charges - 1}" in words(app)


def test_a_lost_haggle_was_said_to_hurt_and_names_the_trader_and_the_breather(monkeypatch):
    app, session = shown(with_ship(haggle("core:big_tusk"), perks=(), pirate_dice=0))
    assert "Losing costs Trader health" in words(app)
    throw(app, monkeypatch, 1, 9)
    name = LEVEL.recruits[session.view.ship.crew[Profile.TRADER].recruit].name
    assert f"Your Trader ({name}) takes 1 damage" in words(app)
    assert "breather" in words(app)


@pytest.mark.parametrize(("aboard", "warned"), [(2, True), (3, False)])
def test_burning_what_a_contract_needs_is_warned_of(aboard, warned):
    position = fight().position
    good = next(good.id for good in LEVEL.goods.values() if good.burns_for is position.phase.conflict.profile)
    errand = next(errand for errand in LEVEL.errands.values() if errand.kind is ContractKind.PROCUREMENT)
    contract = Contract(errand.id, errand.kind, position.route[0], 9, 40, 1, 2, good)
    app, _ = shown(fight(hold=(Crate(good, 0),) * aboard, contracts=(contract,)))
    assert ("Needed for a contract" in words(app)) is warned
    play(app, Burn(good))
    assert ("under contract to bring 2" in words(app)) is warned


def test_long_odds_say_what_still_matters():
    app, _ = shown(showdown("core:dowager_comet", won_parley=False), speed="instant")
    assert "each success lessens the damage. Knock-out risk" in words(app)


@pytest.mark.parametrize(("lord", "merged"), [(DUCHESS, True), ("core:baron_tallow", False)])
def test_the_gate_shows_the_dice_that_the_lord_would_declare(lord, merged):
    app, session = stage(PortScene, altered(docked(at_the_gate), lambda turn: turn.update(lord=lord)))
    app.press("gate")
    settle(app)
    sides = showdowns.sides(session.view)
    conflict = clashes.opening(session.view.lord, sides, Profile.PILOT, 0)
    assert conflict.stakes[1].pirate_dice
    us, them = (len(hand.pool) for hand in pools(conflict, sides))
    assert f"Your {us} dice against {them}" in words(app) or f"{us} v {them} dice" in words(app)
    assert ("Whoever attacks" in words(app)) is merged


@pytest.mark.parametrize("late", [False, True])
def test_a_won_showdown_counts_the_toll_saved_if_there_was_one_to_pay(monkeypatch, late):
    def match_point(turn):
        phase = turn.view.phase
        contest = replace(phase.contest, results=((Profile.PILOT, 0),))
        turn.update_phase(contest=contest, foe=phase.foe.hurt(Profile.TECH, 3))
        turn.update(day=turn.view.deadline + late)

    app, session = shown(altered(showdown(DUCHESS), match_point), large_text=True)
    coins = session.view.ship.coins
    app.press(Profile.TECH)
    settle(app)
    throw(app, monkeypatch, 9)
    worth = showdowns.toll(session.view) + session.view.ship.coins - coins
    assert ("The spoils" if late else f"{worth} coins better off than paying") in words(app)
    assert app.text_faults() == []
