"""A screen shows what will be paid, what has landed and what a piece now does."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.content.happenings import Prize
from game.effects.twists import Crowd
from game.rules.dice import Stamp
from game.scenes.overlays.scrap import ScrapScene
from game.scenes.table.play import MAIN, die_key, socket_key
from game.ui.dice import Tray
from game.vocabulary.fields import STATS
from game.vocabulary.outcome import make_outcome
from game.voyage.commands import Mark, Throw
from game.voyage.state.phases import Docked
from tests.scenes.clashes import fight, found, play, shown, words
from tests.scenes.harness import settle, stage, with_ship
from tests.scenes.tables import CARD, CORE, checking, fitting, land, meeting, plain_level
from tests.scenes.wordy import wordy, wordy_faults

REFILL = make_outcome(recharge=True)
FLIP = fitting("flip", "any")


def card_with(**changes):
    level = plain_level()
    card = level.encounters[CARD].model_copy(update=changes)
    return replace(level, encounters={**level.encounters, CARD: card})


def refilling(perks=(FLIP,), **settings):
    """The prize and every approach's reward is a Refill."""
    card = plain_level().encounters[CARD]
    ways = {stat.value: card.approach(stat).model_copy(update={"win": REFILL}) for stat in STATS}
    level = card_with(prizes=(Prize.model_construct(takes="5+", gain=REFILL),), **ways)
    return meeting(perks=perks, level=level, **settings)


@pytest.mark.parametrize("uses_a_fitting", [False, True])
def test_a_refill_is_named_beside_the_coins_that_stand_in_for_it(uses_a_fitting):
    app, session = refilling()
    coins = session.view.scaled(4)
    assert words(app).count(f"Refill or +{coins}") == 1 + len(STATS)
    land(app, 6, 6, 6, 2, 2)
    if uses_a_fitting:
        app.press(socket_key(f"fitting:{FLIP}"))
        settle(app)
    said = words(app)
    assert (said.count("Refill"), said.count(f"or +{coins}")) == (2, 0 if uses_a_fitting else 2)
    play(app, Mark())
    assert session.view.ship.coins == 40 + (0 if uses_a_fitting else coins)
    assert not any(session.view.ship.spent.values())


def test_a_ship_with_nothing_to_refill_is_promised_only_coins():
    assert "Refill" not in words(refilling(perks=())[0])


@pytest.mark.parametrize("check", [check.id for check in CORE.checks.values() if check.win.recharge])
def test_a_check_names_its_refill_too(check):
    with wordy():
        app, _ = checking(check, perks=(FLIP,))
    assert wordy_faults(app, 1.5) == []
    assert "Refill or +" in words(checking(check, perks=(FLIP,))[0])


def test_at_instant_speed_a_throw_with_no_move_waits_to_be_seen():
    app, session = meeting(own=2, speed="instant")
    land(app, 4, 2)
    assert [die.face for die in app.scene.board.table[0]] == [4, 2]
    app.press(MAIN)
    settle(app)
    assert session.commands == [Throw(), Mark()] and Throw() in app.scene.legal


def test_a_grown_fitting_is_offered_for_scrap_with_the_uses_that_it_has():
    lamp = "core:blowlamp"
    voyage = with_ship(found(Docked), perks=(lamp,), growth={lamp: 3}, to_scrap=1)
    app, _ = stage(ScrapScene, voyage)
    settle(app)
    assert "4 uses." in words(app) and "1 use." not in words(app)


def watching(method):
    return patch.object(Tray, method, autospec=True, side_effect=getattr(Tray, method))


def test_bystanders_dice_look_plain_before_and_after_the_throw():
    with watching("lay_out") as lay_out, watching("throw") as throw:
        app, _ = meeting(own=3, perks=(FLIP,), level=card_with(twist=Crowd(kind="crowd")))
        land(app, 6, 6, 6)
    waiting, thrown = lay_out.call_args.args[1], throw.call_args.args[1]
    assert [die.emblem is None for die in waiting] == [True] * 2 + [False] * 3
    for dice in (waiting, thrown):
        assert [die.body == dice[0].body for die in dice] == [True] * 2 + [False] * 3
    app.press(die_key((0, 0)))
    app.press(die_key((0, 0)))
    assert "A plain die" in words(app)


def sparking(**settings):
    voyage = fight(perks=(FLIP,))
    crew = {
        profile: replace(one, pool=tuple(die.stamped(10, Stamp.SPARK) for die in one.pool))
        for profile, one in voyage.position.ship.crew.items()
    }
    app, _ = shown(with_ship(voyage, crew=crew), **settings)
    land(app, 10, 7)
    return app


def test_a_sparks_die_does_not_look_like_the_crews():
    with watching("throw") as throw, watching("spark") as spark:
        sparking()
    assert spark.call_args.args[2].body not in {die.body for die in throw.call_args.args[1]}
