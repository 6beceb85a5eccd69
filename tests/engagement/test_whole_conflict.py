"""The odds of a whole conflict, against every way that the engine can play it."""

from copy import copy
from itertools import product
from math import comb

import pytest

from game.engagement import forecast, whole_conflict
from game.engagement.conflict import Stage
from game.engagement.pools import pools
from game.voyage import commands as do
from game.voyage.phases import clashes
from tests.voyage.bench import THREES, bend, fight


def played_out(game, known):
    """The chance to win, by putting each margin of each pass through the engine."""
    conflict, sides = game.conflict, clashes.sides_of(game.view)
    if conflict.stage is not Stage.DECLARING:
        return float(conflict.winner == 0)
    if (state := standing(game)) not in known:
        sizes = [len(hand.pool) for hand in pools(conflict, sides)]
        margins = {}
        for scores in product(*(range(size + 1) for size in sizes)):
            ways = comb(sizes[0], scores[0]) * comb(sizes[1], scores[1])
            margins.setdefault(scores[0] - scores[1], [scores, 0])[1] += ways
        won = total = 0
        for scores, ways in margins.values():
            faces = ([6] * score + [5] * (size - score) for score, size in zip(scores, sizes, strict=True))
            after = copy(game).roll(*faces)
            if standing(after) != state:
                won, total = won + ways * played_out(after, known), total + ways
        known[state] = won / total
    return known[state]


def standing(game):
    parties = [side.party for side in clashes.sides_of(game.view)]
    return game.conflict.stage, game.conflict.escalated, repr(parties)


def forecast_of(game):
    temper = clashes.opponent(game.view).temper
    return whole_conflict.whole_conflict(temper, game.conflict, clashes.sides_of(game.view))


def pirate(spends, escalates, **more):
    return {"temper": {"spends": spends, "escalates": escalates}, "pirate_dice": 3, **more}


@pytest.mark.parametrize(
    "foe",
    [
        pirate("steadily", "always"),
        pirate("escalated", "always", effects=[{"kind": "armour"}]),
        pirate("behind", "favoured", dice=THREES | {"pilot": 5}),
        pirate("all_in", "always", effects=[bend("free_escalation"), bend("win_ties")]),
        pirate("never", "always", effects=[{"kind": "d10", "when": {"wounded": True}}]),
    ],
)
def test_the_chance_of_the_whole_conflict_is_the_engines(foe):
    game = fight(pirate=foe).do(do.AddPirateDice(1))
    overall = forecast_of(game)
    assert overall.escalates_within
    assert overall.won == pytest.approx(played_out(game, {}))


@pytest.mark.parametrize("foe", [pirate("never", "never"), pirate("all_in", "always")])
def test_a_foe_who_will_not_or_cannot_escalate_leaves_the_odds_of_one_pass(foe):
    game = fight(pirate=foe)
    overall, odds = forecast_of(game), forecast.this_pass(game.conflict, clashes.sides_of(game.view))
    assert (overall.won, overall.lost, overall.escalates_within) == pytest.approx((odds.won, odds.lost, 0))


def test_the_risk_of_a_knock_out_is_that_of_losing_by_all_the_health():
    game = fight(pirate={"dice": THREES | {"pilot": 4}})
    assert forecast_of(game).knocked_out == 1 / 2**7
