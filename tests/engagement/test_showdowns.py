import pytest

from game.engagement.pools import pools
from game.rules.health import Health
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage.events import LordChanged, WeaponFired
from game.voyage.phases import clashes
from game.voyage.state.phases import Fate, Verdict
from tests.voyage.bench import ART, CALM, THREES, fitting, showdown

PILOT, TRADER, TECH, MERCENARY = Profile
FORM = {"line": "Again", "name": "Worse", **ART, "ship": ART["art"], "dice": THREES, "health": 3}


def frail(*effects, lord=(), **changes):
    """Three successes against none knock out a profile of either side."""
    game = showdown(*effects, lord={"health": 3, **dict(lord)}, **changes)
    for profile in Profile:
        game.member(profile, health=Health(3, 3))
    return game


def exchange(game, *winners):
    """A knock-out for each side named, in turn, on whichever profile comes up."""
    for winner in winners:
        game.do(*[do.Proceed()] * (do.Proceed() in game.legal))
        game.do(*game.legal[: game.phase.conflict is None])
        sizes = [len(pool.dice) for pool in pools_of(game)]
        game.roll(*([1 if side != winner else 6] * size for side, size in enumerate(sizes)))
    return game


def pools_of(game):
    return pools(game.conflict, clashes.sides_of(game.view))


def test_a_won_conflict_is_no_knock_out_and_its_wounds_stay():
    game = showdown().do(do.Attack(TECH)).score(3, 0).do(do.Proceed())
    assert (game.phase.contest.dealt(0), game.conflict.attacker) == (0, 1)
    game.score(1, 1).do(do.Proceed(), do.Attack(TECH)).score(1, 0)
    assert game.phase.contest.knock_outs == ((TECH, 0),)


def test_two_knock_outs_win_and_a_fallen_profile_is_no_target_for_either_side():
    game = exchange(frail(sectors=1), 0, 1).do(do.Proceed())
    assert game.legal == [do.Attack(TECH), do.Attack(MERCENARY)]
    assert exchange(game, 0).phase.verdict is Verdict.WON
    assert game.do(do.Proceed()).phase.fate is Fate.TRIUMPH


@pytest.mark.parametrize(
    ("coins", "sectors", "verdict"), [(40, 2, Verdict.RANSOMED), (39, 2, Verdict.LOST), (99, 1, Verdict.LOST)]
)
def test_a_doubled_toll_saves_a_loser_outside_the_last_sector(coins, sectors, verdict):
    assert exchange(frail(sectors=sectors).fit(coins=coins), 1, 1).phase.verdict is verdict


def test_escalating_locks_both_in_until_a_knock_out():
    game = showdown().do(do.Attack(TECH)).score(0, 1).do(do.Escalate()).score(3, 0)
    assert (do.Proceed() in game.legal, game.score(1, 0).phase.contest.dealt(0)) == (False, 1)


def test_three_knock_outs_play_on_after_a_breather():
    game = exchange(frail(sector={"wins": 3}), 0, 1, 0, 1).do(do.Proceed())
    assert (game.phase.verdict, game.legal) == (None, [do.Attack(profile) for profile in Profile])
    assert exchange(game, 0).phase.verdict is Verdict.WON


@pytest.mark.parametrize("winner", [0, 1])
def test_any_knock_out_gives_each_fitting_a_use_back(winner):
    game = frail(fitting("flip", charges=3)).fit(spent={"own": 3})
    assert exchange(game, winner).ship.spent == {"own": 2}


def test_only_the_weapon_of_the_station_attacked_fires():
    game = showdown(weapons={"gun": {"steals": {"coins": -1}}}, lord={"stations": {"tech": "gun"}})
    assert game.fork().do(do.Attack(PILOT)).score(1, 0).ship.coins == game.ship.coins
    assert WeaponFired("weapon:tech") in game.do(do.Attack(TECH)).score(1, 0).events


def test_a_lord_changes_tactics_once_when_a_station_falls():
    hurt = {"line": "Ow", "effects": [{"kind": "d10"}], "temper": CALM | {"spends": "steadily"}}
    game = exchange(frail(lord={"hurt": hurt}, sector={"wins": 3}), 1)
    assert clashes.lord_as_fought(game.view).hail == "H"
    assert LordChanged(second_form=False) in exchange(game, 0).events
    game.do(do.Proceed(), do.Attack(MERCENARY))
    assert (clashes.lord_as_fought(game.view).hail, len(pools_of(game)[1].dice)) == ("Ow", 5)
    assert LordChanged(second_form=False) not in exchange(game, 0).events


@pytest.mark.parametrize(("winner", "verdict"), [(0, Verdict.WON), (1, Verdict.LOST)])
def test_a_second_form_has_fresh_stations_and_the_crews_losses_still_count(winner, verdict):
    game = exchange(frail(lord={"second_form": FORM}, sectors=1), 0, 1, 0)
    assert game.phase.verdict is None
    assert LordChanged(second_form=True) in game.do(do.Proceed()).events
    assert (clashes.lord_as_fought(game.view).name, len(game.legal)) == ("Worse", 4)
    assert exchange(game, winner).phase.verdict is verdict
