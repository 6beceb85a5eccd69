from itertools import product

import pytest

from game.vocabulary.fields import Stat
from game.voyage import commands as do
from game.voyage.phases.approaches import Approaches
from tests.voyage.bench import WAY, Bench, bend, encounter, fitting

LENDS = {"kind": "lend", "tags": {"gift": "A gift"}}
LONG = {"needs": 3, "allows": 3}


def test_a1_an_encounter_states_what_it_needs_and_allows():
    shown = Approaches(encounter(encounter={"needs": 3, "allows": 4}).view)
    assert (shown.card.needs, shown.allows) == (3, 4)


def test_a2_and_ruling_justifying_one_die_for_each_tagged_good_or_perk():
    game = encounter(LENDS, hold=["tea", "tea", "rum"], goods={"rum": {"tags": {"fuel": "F"}}})
    assert do.Lend("rum") not in game.legal
    game.do(do.Lend("tea")).roll([6] * 4)
    assert [die.lender for die in game.phase.dice] == [None, None, "tea", "own"]
    assert game.view.cargo["tea"] == 2


@pytest.mark.parametrize("face", range(1, 7))
def test_a3_four_and_up_succeed_and_a_one_is_critical(face):
    phase = encounter(encounter=LONG).roll([face, 4]).phase
    assert (phase.successes, phase.failures, phase.cracked_stat_dice) == (1 + (face > 3), face < 4, face == 1)


def test_a4_a_win_counts_no_failure():
    game = encounter(hold=["tea"], encounter={"allows": 1}).do(do.Lend("tea")).roll([4, 5, 1])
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
    assert game.do(do.Fly("b"), do.Lend("tea")).roll([face] * 4).ship == before


@pytest.mark.parametrize(
    ("effects", "face", "left"),
    [
        ([], 2, 2),
        ([], 1, 0),
        ([bend("insured")], 2, 3),
        ([bend("insured")], 1, 0),
        ([bend("no_cracks")], 1, 2),
    ],
)
def test_ruling_lending_stakes_a_crate_and_a_crack_all_of_them(effects, face, left):
    assert (
        encounter(*effects, hold=["tea"] * 3).do(do.Lend("tea")).roll([2, 2, face]).view.cargo["tea"] == left
    )


def test_ruling_a_critical_breaks_a_perk_until_port_and_fines_a_stat_die():
    game = encounter(LENDS).roll([1, 2, 1])
    assert game.ship.broken == ("own",) and game.ship.coins < 94
    assert game.do(do.Proceed()).ship.broken == ()


def test_ruling_a_later_win_forgives_cracks():
    game = encounter(hold=["tea"], encounter=LONG).do(do.Lend("tea")).roll([4, 4, 1])
    assert game.phase.cracked == ("tea",)
    assert (game.roll([4, 4]).view.cargo["tea"], game.ship.coins) == (1, 110)


def test_a_first_roll_win_adds_half_of_reward_plus_penalty():
    assert encounter().roll([4, 4]).ship.coins == 118


@pytest.mark.parametrize("coins", [0, -30])
def test_a_perk_is_never_granted_twice(coins):
    ways = dict.fromkeys(Stat, WAY | {"win": {"perk": "own", "coins": coins}})
    assert encounter(encounter=ways).roll([4, 4]).ship.perks == ("own",)


@pytest.mark.parametrize(
    "effects", [[], [{"kind": "keen", "source": "cargo"}, {"kind": "double", "source": "stat"}]]
)
def test_the_chances_shown_are_what_the_engine_does(effects):
    game = encounter(*effects, hold=["tea"], encounter={"needs": 3}).do(do.Lend("tea"))
    start, shown = game.voyage, Approaches(game.view).chances(game.phase.stat, ["tea"])
    ends, in_the_end = [], 0
    for faces in product(range(1, 7), repeat=3):
        game.voyage = start
        ends.append("won" if game.roll(faces).phase.won else "again" if do.Throw() in game.legal else "lost")
        if ends[-1] == "again":
            later = Approaches(game.view)
            in_the_end += max(
                later.chances(s, lent).in_the_end for s in later.stats for lent in ([], ["tea"])
            )
    assert [chance * 216 for chance in shown[:3]] == [ends.count(end) for end in ("won", "again", "lost")]
    assert shown.in_the_end == pytest.approx((in_the_end + ends.count("won")) / 216)


def test_a_trick_is_offered_to_save_a_cracked_good_but_not_for_nothing():
    def lost(face):
        return encounter(fitting("flip"), hold=["tea"] * 3).do(do.Lend("tea")).land([2, 2, face])

    assert lost(2).legal == [do.Mark()]
    assert lost(1).do(do.PlayTrick("own"), do.Mark()).view.cargo["tea"] == 2
