from dataclasses import replace

import pytest

from game.vocabulary.fields import ContractKind, Stat
from game.voyage import commands as do
from game.voyage.phases.approaches import Approaches
from game.voyage.state.ship import Contract
from tests.voyage.bench import WAY, Bench, bend, encounter

LENDS = {"kind": "lend", "tags": {"gift": "A gift"}}
LONG = {"needs": 3, "allows": 3}


def test_a1_an_encounter_states_what_it_needs_and_allows():
    shown = Approaches(encounter(encounter={"needs": 3, "allows": 4}).view)
    assert (shown.terms.needed, shown.terms.allowed) == (3, 4)


def test_a2_and_ruling_justifying_one_die_for_each_tagged_good_or_perk():
    game = encounter(LENDS, hold=["tea", "tea", "rum"], goods={"rum": {"tags": {"fuel": "F"}}})
    assert do.HoldBack("rum") not in game.legal
    game.roll([6] * 4)
    assert [die.lender for die in game.phase.dice] == [None, None, "own", "tea"]
    assert game.view.cargo["tea"] == 2


@pytest.mark.parametrize("face", range(1, 7))
def test_a3_four_and_up_succeed_and_a_one_is_critical(face):
    phase = encounter(hold=["tea"], encounter=LONG).roll([4, 2, face]).phase
    assert (phase.successes, phase.failures) == (1 + (face > 3), 1 + (face < 4))
    assert phase.cracked == ("tea",) * (face == 1)


def test_a4_a_win_counts_no_failure():
    game = encounter(hold=["tea"], encounter={"allows": 1}).roll([4, 5, 1])
    assert (game.phase.won, game.phase.failures, game.view.cargo["tea"]) == (True, 0, 1)


def test_a5_reaching_the_allowed_failures_loses():
    game = encounter().roll([2, 3])
    assert (game.phase.won, game.ship.coins, game.legal) == (False, 94, [do.Proceed()])


def test_a6_and_ruling_the_stat_differs_from_the_roll_just_before():
    game = encounter(encounter=LONG)
    first = game.phase.stat
    game.roll([4, 2])
    assert game.phase.stat != first and do.Approach(first) not in game.legal
    game.roll([4, 2])
    assert (game.phase.successes, game.phase.failures) == (2, 2)
    assert first in Approaches(game.view).stats


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize("beacon", [False, True])
def test_a7_and_ruling_safe_costs_nothing_whatever_the_dice(face, beacon):
    costly = dict.fromkeys(Stat, WAY | {"win": {"coins": -9, "crates": -1, "injury": "pilot"}})
    game = Bench(
        LENDS, hold=["tea"], sector={"bustle": 100}, encounter=costly | ({} if beacon else {"lose": None})
    )
    if beacon:
        game.do(do.Purchase(do.Service.BEACON, "b"))
    before = game.ship
    assert game.do(do.Fly("b")).roll([face] * 4).ship == replace(before, tally=game.ship.tally)


@pytest.mark.parametrize(
    ("effects", "face", "left"),
    [
        ([], 2, 2),
        ([], 1, 1),
        ([bend("insured")], 2, 3),
        ([bend("insured")], 1, 2),
        ([bend("no_cracks")], 1, 2),
    ],
)
def test_ruling_lending_stakes_a_crate_and_a_critical_one_more(effects, face, left):
    assert encounter(*effects, hold=["tea"] * 3).roll([2, 2, face]).view.cargo["tea"] == left


def test_ruling_a_later_win_forgives_cracks():
    game = encounter(hold=["tea"], encounter=LONG).roll([4, 4, 1])
    assert game.phase.cracked == ("tea",)
    assert (game.roll([4, 4, 2]).view.cargo["tea"], game.ship.coins) == (1, 110)


@pytest.mark.parametrize("coins", [0, -30])
def test_a_perk_is_never_granted_twice(coins):
    ways = dict.fromkeys(Stat, WAY | {"win": {"perk": "own", "coins": coins}})
    assert encounter(encounter=ways).roll([4, 4]).ship.perks == ("own",)


def test_cargo_starts_in_the_tray_and_a_die_held_back_stakes_nothing():
    game = encounter(hold=["tea"] * 3, encounter=LONG).do(do.HoldBack("tea"))
    assert Approaches(game.view).at_stake(game.phase.stat) == {}
    assert len(game.fork().do(do.HoldBack("tea")).land([2] * 3).faces) == 3
    assert game.roll([1, 1]).roll([1, 1]).view.cargo["tea"] == 3


def test_crates_that_a_contract_needs_start_held_back():
    wanted = Contract("errand", ContractKind.PROCUREMENT, "c", 9, 9, 1, 1, "tea")
    game = Bench(hold=["tea", "rum"], sector={"bustle": 100}).fit(contracts=(wanted,)).do(do.Fly("b"))
    assert [die.lender for die in game.land([2] * 3).phase.dice] == [None, None, "rum"]


@pytest.mark.parametrize("faces", [(1, 1, 1, 1), (2, 2, 2, 2), (1, 2, 3, 1)])
def test_losing_costs_nothing_that_was_not_shown_first(faces):
    game = encounter(LENDS, hold=["tea"] * 3, sector={"stakes": 250})
    shown = Approaches(game.view)
    before, (fewest, most) = game.ship, shown.at_stake(game.phase.stat)["tea"]
    game.roll(faces)
    assert 3 - game.view.cargo["tea"] == (most if faces[-1] == 1 else fewest)
    coins = 100 + shown.penalty.coins
    assert game.ship == replace(before, coins=coins, hold=game.ship.hold, tally=game.ship.tally)
    assert (shown.penalty.coins, Approaches(game.view).terms.allowed) == (-15, 2)


def test_a_beacon_that_is_won_lights_a_lane_still_to_be_flown():
    game = encounter(encounter=dict.fromkeys(Stat, WAY | {"win": {"beacon": True}})).roll([4, 4])
    assert [lane.ends for lane in game.view.chart.lanes if lane.beacon] == [("b", "c")]


@pytest.mark.parametrize("gain", [{"crates": 1}, {"perk": "hat"}])
def test_a_reward_that_a_prize_has_forestalled_is_paid_in_coins(gain):
    card = dict.fromkeys(Stat, WAY | {"win": gain}) | {"needs": 1, "prizes": [{"takes": "any", "gain": gain}]}
    game = encounter(hold=["tea"] * 7, encounter=card, perks={"hat": {}})
    ship = game.land([4, 4, 4]).place("prize:0", 0).do(do.Mark()).ship
    assert ship.coins > 100 and len(ship.hold) + len(ship.perks) == 9
