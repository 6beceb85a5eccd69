from itertools import product
from typing import get_args

import pytest

from game.effects import kinds as fx
from game.effects.base import describe_effects
from game.effects.conditions import Facts, When
from game.effects.triggers import Moment
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage.economy import market
from game.voyage.phases import clashes, encounters, tricks
from game.voyage.phases.approaches import Approaches
from tests.voyage.bench import Bench, bend, check, encounter, entry, fight, fitting, level


def pools(effect, *commands, side=0, start=fight):
    game = start(effect, hold=["tea", "tea"]).do(*commands, do.Throw())
    return len(game.conflict.table[side] if start is fight else game.phase.dice)


PLAY = {
    "lend": ({"tags": {"gift": "G"}}, lambda e: pools(e, start=encounter), 3),
    "d6": ({"amount": -5}, lambda e: pools(e, start=encounter), 1),
    "d10": ({"amount": 2}, pools, 5),
    "foe_d10": ({}, lambda e: pools(e, side=1), 2),
    "bulk_lend": ({"crates": 2}, lambda e: pools(e, do.Lend("tea"), start=encounter), 4),
    "allowance": ({}, lambda e: do.Throw() in encounter(e).roll([2, 2]).legal, True),
    "burn_dice": ({}, lambda e: pools(e, do.Burn("tea")), 5),
    "keen": ({"source": "stat"}, lambda e: encounter(e).roll([3, 3]).phase.won, True),
    "double": ({"source": "crew"}, lambda e: check(e).roll([10, 1, 1]).conflict.winner, 0),
    "trick": ({"move": "flip"}, lambda e: do.PlayTrick("own") in encounter(e).land([4, 2]).legal, True),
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
MOVED = {
    "flip": [9, 5, 10],
    "nudge": [9, 6, 1],
    "match": [9, 5, 9],
    "raise_ones": [9, 5, 10],
    "swap": [9, 5, 8],
}


def sentence(effect):
    return describe_effects(entry("perk", effects=[effect]).effects, level())


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_effect_works_in_play(kind):
    fields, play, expected = PLAY[kind]
    assert play({"kind": kind, **fields}) == expected


def test_every_effect_has_a_sentence_of_its_own():
    effects = [{"kind": kind, **fields} for kind, (fields, _, _) in PLAY.items()]
    effects += [fitting(move, coins=1) for move in fx.Move]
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
    assert last_crate.do(do.Burn("tea")).roll([6, 1, 1, 1], [1] * 3).conflict.damage == 2


@pytest.mark.parametrize("move", MOVED)
def test_tricks_that_set_a_face(move):
    game = fight(fitting(move, coins=3)).land([9, 5, 1], [8, 1, 1]).do(do.PlayTrick("own"))
    assert [die.face for die in game.conflict.table[0]] == MOVED[move]
    assert (game.ship.coins, game.legal) == (97, [do.Mark()])
    assert tricks.held_tricks(game.do(do.Mark(), do.Proceed()).view)[0].charges == 1


@pytest.mark.parametrize(
    ("move", "thrown"), [("reroll", [(0, 2)]), ("reroll_failures", [(0, 1), (0, 2)]), ("sabotage", [(1, 0)])]
)
def test_tricks_that_throw_again_show_true_odds(move, thrown):
    game = fight(fitting(move), {"kind": "keen", "source": "crew"}).land([9, 4, 1], [8, 1, 1])
    (option,) = clashes.trick_options(game.view)
    table = game.do(do.PlayTrick("own")).conflict.table
    assert [(s, i) for s, dice in enumerate(table) for i, die in enumerate(dice) if die.was] == thrown
    throws = list(product(range(1, 11), repeat=len(thrown)))
    wins = sum(faces[0] < 6 if move == "sabotage" else max(faces) >= 5 for faces in throws)
    assert (option.wins * len(throws), option.loses) == (wins, 0)


def test_a_jettisoned_crate_cancels_a_failure():
    game = encounter(fitting("cancel", jettison=True), hold=["rum", "tea"]).land([2, 2])
    assert encounters.trick_options(game.view)[0].loses == 0
    game.do(do.PlayTrick("own"), do.Mark())
    assert (game.phase.failures, [*game.view.cargo]) == (1, ["rum"])


def test_signature_rules_bar_tricks_and_burning():
    game = fight(
        fitting("flip"), hold=["tea"], pirate={"effects": [bend("foe_no_tricks"), bend("foe_no_burning")]}
    )
    assert do.Burn("tea") not in game.legal
    assert game.land([1] * 3, [1] * 3).legal == [do.Mark()]


def test_licences_spare_injuries_and_show_prices():
    game = check(bend("no_injuries")).score(0).do(do.Escalate()).score(0)
    assert not game.ship.crew[Profile.PILOT].injured
    assert [market.quote(Bench(*e).view, "b", "tea").age for e in ([], [bend("see_prices")])] == [None, 0]
