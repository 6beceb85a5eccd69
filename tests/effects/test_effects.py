from typing import get_args

import pytest

from game.effects import kinds as fx
from game.effects.base import describe_effects
from game.effects.conditions import Facts, When
from game.effects.moves import Move
from game.effects.triggers import Moment
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage.economy import market
from game.voyage.phases.approaches import Approaches
from tests.voyage.bench import Bench, bend, check, encounter, entry, fight, fitting, level


def pools(effect, *commands, side=0, start=fight):
    game = start(effect, hold=["tea", "tea"]).do(*commands, do.Throw())
    return len(game.conflict.table[side] if start is fight else game.phase.dice)


PLAY = {
    "lend": ({"tags": {"gift": "G"}}, lambda e: pools(e, start=encounter), 4),
    "d6": ({"amount": -5}, lambda e: pools(e, start=encounter), 2),
    "d10": ({"amount": 2}, pools, 5),
    "foe_d10": ({}, lambda e: pools(e, side=1), 2),
    "bulk_lend": ({"crates": 2}, lambda e: pools(e, start=encounter), 4),
    "allowance": ({}, lambda e: do.Throw() in encounter(e).roll([2, 2]).legal, True),
    "burn_dice": ({}, lambda e: pools(e, do.Burn("tea")), 8),
    "keen": ({"source": "stat"}, lambda e: encounter(e).roll([3, 3]).phase.won, True),
    "double": ({"source": "crew"}, lambda e: check(e).roll([10, 1, 1]).conflict.winner, 0),
    "lucky": ({"source": "stat", "faces": [1]}, lambda e: encounter(e).roll([1, 1]).phase.won, True),
    "stamped": (
        {"source": "stat", "stamp": "twice", "faces": [4]},
        lambda e: encounter(e).roll([4, 2]).phase.won,
        True,
    ),
    "grow": ({"on": "docked"}, lambda e: Bench({"kind": "d6"}, e).do(do.Fly("b")).ship.growth, {"own": 1}),
    "fitting": ({"move": "flip"}, lambda e: encounter(e).land([4, 2]).place("own", 1).faces, [4, 5]),
    "block": ({}, lambda e: fight(e).score(1, 1).conflict.margin, 1),
    "jam": ({"face": 6}, lambda e: fight(e).score(1, 3).conflict.margin, 1),
    "bend": ({"rule": "repeat_stat"}, lambda e: len(Approaches(encounter(e).roll([4, 2]).view).stats), 3),
    "spoils": ({"on": "check_passed", "gain": {"coins": 5}}, lambda e: check(e).score(2).ship.coins, 115),
    "damage": ({}, lambda e: fight(e).score(1, 0).conflict.damage, 2),
    "armour": ({"amount": 5}, lambda e: fight(e).score(0, 3).conflict.damage, 1),
    "health": ({}, lambda e: Bench(e).ship.crew[Profile.TECH].health.points, 5),
    "price": ({"of": "fee", "percent": 100}, lambda e: Bench(e).do(do.Fly("b")).ship.coins, 96),
    "extra": ({"of": "days"}, lambda e: Bench(e).view.deadline, 13),
}
KINDS = [get_args(kind.model_fields["kind"].annotation)[0] for kind in get_args(fx.Effect)]
MET = {
    **{
        name: (True, {name: True})
        for name in ("attacking", "escalated", "first_roll", "wounded", "outnumbered")
    },
    **{name: (True, {name: True}) for name in ("under_contract", "out_of_pirate_dice")},
    **{name: (2, {name: 2}) for name in ("alike", "empty", "coins")},
    **{
        name: (to, {name: to})
        for name, to in [("stat", "wit"), ("profile", "tech"), ("hazard", "one"), ("during", "fight")]
    },
    "carrying": ("tea", {"goods": {"tea"}}),
    "kinds": (2, {"goods": {"tea", "rum"}}),
}


def sentence(effect):
    return describe_effects(entry("perk", effects=[effect]).effects, level())


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_effect_works_in_play(kind):
    fields, play, expected = PLAY[kind]
    assert play({"kind": kind, **fields}) == expected


def test_every_effect_has_a_sentence_of_its_own():
    effects = [{"kind": kind, **fields} for kind, (fields, _, _) in PLAY.items()]
    effects += [fitting(move, coins=1) for move in Move]
    effects += [bend(rule) for rule in fx.Rule if rule != "repeat_stat"]
    effects += [{"kind": "price", "of": tariff, "percent": -5} for tariff in fx.Tariff]
    effects += [{"kind": "spoils", "on": moment, "gain": {"renown": 1}} for moment in Moment]
    effects += [{"kind": "d10", "when": {name: wanted}} for name, (wanted, _) in MET.items()]
    assert len({*map(sentence, effects)}) == len(effects)
    assert sentence({"kind": "d10", "when": {"wounded": True}}) == "+1 d10 when wounded."


@pytest.mark.parametrize("name", When.model_fields)
def test_each_condition_holds_only_when_met(name):
    wanted, facts = MET[name]
    when = entry("perk", effects=[{"kind": "d10", "when": {name: wanted}}]).effects[0].when
    assert when.holds(Facts(**facts)) and not when.holds(Facts())


def test_conditions_count_as_they_stood_at_the_throw():
    last_die = fight({"kind": "damage", "when": {"out_of_pirate_dice": True}}).fit(pirate_dice=1)
    assert last_die.do(do.AddPirateDice(1)).roll([6, 1, 1, 1], [1] * 3).conflict.damage == 1
    last_crate = fight({"kind": "damage", "when": {"carrying": "tea"}}, hold=["tea"])
    assert last_crate.do(do.Burn("tea")).roll([6] + [1] * 6, [1] * 3).conflict.damage == 2


def test_signature_rules_bar_fittings_and_burning():
    game = fight(
        fitting("flip"), hold=["tea"], pirate={"effects": [bend("foe_no_tricks"), bend("foe_no_burning")]}
    )
    assert do.Burn("tea") not in game.legal
    assert game.land([1] * 3, [1] * 3).legal == [do.Mark()]


def test_licences_spare_injuries_and_show_prices():
    game = check(bend("no_injuries")).score(0).do(do.Escalate()).score(0)
    assert not game.ship.crew[Profile.PILOT].injured
    assert [market.quote(Bench(*e).view, "b", "tea").age for e in ([], [bend("see_prices")])] == [None, 0]


def test_a_card_shows_the_coins_that_will_be_paid():
    game = Bench({"kind": "spoils", "on": "docked", "gain": {"coins": 9}}, sector={"stakes": 280, "fee": 0})
    assert describe_effects(game.level.perks["own"].effects, game.view) == "Each port: +25 coins."
    assert game.do(do.Fly("b")).ship.coins == 125
