"""What the bots make of pieces, stamps, dilemmas and crossroads."""

from dataclasses import replace

import pytest

from game.bots import BOTS, FAMILIES, appraisal, career
from game.bots.loading import Loader
from game.bots.routes import Navigator
from game.bots.style import Style
from game.bots.worth import Worth
from game.content.library import shipped
from game.rules.dice import Stamp
from game.vocabulary.fields import Profile, bare
from game.voyage import commands as do
from game.voyage.state import phases
from tests.bots.test_play import chosen, landed, played
from tests.voyage.bench import Bench, encounter


def spoils(on, **fields):
    return {"kind": "spoils", "on": on, "gain": {"coins": 3}, **fields}


def worth_of_offer(game):
    return appraisal.of_perk(Worth(game.view, Style()), "offer")


def offered(effect, *owned):
    return Bench(*owned, perks={"offer": {"effects": [effect]}})


def test_there_is_a_bot_for_each_family():
    assert set(FAMILIES) == set(map(bare, shipped("core").families))


def test_a_piece_is_worth_more_beside_one_that_it_sets_off():
    sparks = {"kind": "stamped", "source": "crew", "stamp": "spark", "faces": [1]}
    alone, beside_coins, beside_sparks = (
        worth_of_offer(offered(sparks, spoils("stamp", stamp=stamp))) for stamp in ("padded", "coin", "spark")
    )
    assert 0 < alone == beside_coins < beside_sparks


def test_a_piece_is_worth_more_where_its_moment_has_come_often():
    seldom, often = (offered(spoils("crate_burnt")).fit(tally={"crate_burnt": n}) for n in (0, 20))
    assert worth_of_offer(often) > 2 * worth_of_offer(seldom)


def test_a_pair_that_pays_is_not_broken_for_a_prize():
    def left(*effects):
        return played(landed([4, 5, 5], *effects, prizes=[("5", 1)])).ship.coins

    assert left() == 111
    assert left(spoils("pair")) == 113


def test_cargo_is_worth_more_to_a_ship_that_is_paid_by_the_stack():
    def third_crate(*effects):
        navigator = Navigator(Worth(Bench(*effects).view, Style()))
        return Loader(navigator, navigator.best_course(), [], fights=False).uses("tea")[2]

    assert third_crate(spoils("docked", per={"of": "alike"})) > third_crate()


def test_a_cheap_stamp_is_bought_and_a_dear_one_is_not():
    def buys(price):
        game = Bench(economy={"stamps": {"twice": price}, "drill": 40}).fit(coins=90)
        game.put(harbour=replace(game.view.position.harbour, stamp=Stamp.TWICE, drills=(), pirate_dice=0))
        bot = BOTS["skilled"](0)
        while not isinstance(command := bot.choose(game.view), do.Fly | do.BuyStamp):
            game.do(command)
        return isinstance(command, do.BuyStamp)

    assert buys(2)
    assert not buys(80)


def test_skilled_takes_the_best_of_a_dilemma_and_the_main_button_the_first():
    options = [{"line": "L", "result": "R", "outcome": {"coins": coins}} for coins in (1, 9, 2)]
    game = encounter(dilemmas={"ask": {"options": options}}).put(phase=phases.Choosing("ask"))
    assert (chosen(game), chosen(game, "main-button")) == (do.Choose(1), do.Choose(0))


@pytest.mark.parametrize("lords", [("weak", "strong"), ("strong", "weak")])
def test_skilled_heads_for_the_lord_that_it_can_beat(lords):
    dice = {"weak": {"dice": dict.fromkeys(Profile, 2)}, "strong": {"dice": dict.fromkeys(Profile, 9)}}
    game = Bench(lords=dice).put(phase=phases.Crossroads(tuple(("one", lord) for lord in lords)))
    assert chosen(game) == do.Choose(lords.index("weak"))


def promotion():
    perks = {
        "best": {"effects": [{"kind": "d10", "amount": 3}], "families": ["crew"]},
        "humble": {"effects": [{"kind": "d10", "amount": 1}], "families": ["low"]},
    }
    game = Bench(perks=perks, families={"crew": {}, "low": {}})
    return game.put(phase=phases.Promotion(("best", "humble")))


def test_a_bot_kept_to_a_family_passes_over_a_better_piece():
    assert chosen(promotion()) == do.TakePerk("best")
    assert chosen(promotion(), "family-low") == do.TakePerk("humble")


def test_no_drafting_takes_perks_by_chance():
    view = promotion().view
    assert {BOTS["no-drafting"](seed).choose(view).perk for seed in range(12)} == {"best", "humble"}


def test_repeats_are_counted_across_voyages():
    again, met = career.repeats(shipped("short"), "main-button", range(2))
    assert 0 <= again < met
    assert met > career.repeats(shipped("short"), "main-button", range(1))[1]
