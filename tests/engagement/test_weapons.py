import pytest

from game.engagement.conflict import Stage
from game.rules.health import Health
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage.events import WeaponFired
from tests.voyage.bench import armed, fitting

GUN, PILOT = "weapon:0", Profile.PILOT
NOTHING = [1] * 3


def standing(game):
    ship = game.ship
    owned = {"coins": ship.coins, "crates": len(ship.hold), "pirate_dice": ship.pirate_dice}
    health = ship.crew[PILOT].health.points
    return owned | {"health": health, "spent": sum(ship.spent.values()), "day": game.view.position.day}


@pytest.mark.parametrize(
    ("weapon", "change"),
    [
        ({"steals": {"coins": -4}}, {"coins": 96}),
        ({"steals": {"crates": -1}}, {"crates": 1}),
        ({"steals": {"pirate_dice": -1}}, {"pirate_dice": 3}),
        ({"steals": {"days": -1}}, {"day": 3}),
        ({"damage": 2}, {"health": 2}),
        ({"cracks": True}, {"spent": 1}),
    ],
)
def test_a_weapon_fires_after_the_count_unless_it_is_wrecked(weapon, change):
    game = armed(fitting("flip"), weapon=weapon, hold=["tea"] * 2).land([6, 1, 1], NOTHING)
    before = standing(game)
    wrecked = game.fork().place(GUN, 0).do(do.Mark())
    assert (standing(wrecked), WeaponFired(GUN) in wrecked.events) == (before, False)
    assert (standing(game.do(do.Mark())), WeaponFired(GUN) in game.events) == (before | change, True)
    assert game.level.weapons["gun"].describe(game.view).startswith("Each throw: ")


@pytest.mark.parametrize(
    ("effect", "theirs", "intact", "wrecked"),
    [
        ({"kind": "block", "amount": 2}, NOTHING, (1, 1, 0), (1, 2, 0)),
        ({"kind": "armour"}, NOTHING, (1, 2, 0), (1, 2, 0)),
        ({"kind": "bend", "rule": "win_ties"}, [6] * 3, (-1, 0, 1), (-1, 0, 1)),
        ({"kind": "damage", "amount": 2}, [6] * 3, (0, 0, 0), (-1, 0, 1)),
    ],
)
def test_a_wrecking_die_stops_counting_and_so_does_the_weapon(effect, theirs, intact, wrecked):
    game = armed(weapon={"effects": [effect]}).land([6, 7, 8], theirs)
    for one, expected in ((game.fork(), intact), (game.place(GUN, 0), wrecked)):
        result = one.hand.result
        assert (result.standing, result.dealt, result.taken) == expected
        health = one.do(do.Mark()).phase.foe.health[PILOT].points, one.ship.crew[PILOT].health.points
        assert health == (4 - result.dealt, 4 - result.taken)


def test_only_successes_that_fit_wreck_a_weapon():
    game = armed(takes="even", weapon={"cracks": True}).land([2, 7, 8], NOTHING)
    assert game.legal == [do.Mark(), do.Place(GUN, (2,))]


def test_a_wreck_drops_its_loot_once_even_in_a_lost_pass_and_lasts_the_engagement():
    game = armed(weapon={"effects": [{"kind": "jam", "face": 7}], "loot": {"coins": 5}})
    assert game.land([6, 7, 1], [6, 1, 1]).faces == [6, 1]
    assert game.place(GUN, 0).do(do.Undo()).place(GUN, 0).do(do.Mark(), do.Escalate()).ship.coins == 105
    assert (game.land([6, 7, 1], [6, 1, 1]).faces, game.legal) == ([6, 7, 1], [do.Mark()])
    assert game.do(do.Mark()).ship.coins == 105


def test_a_weapon_can_knock_out_the_winner_but_falls_silent_with_its_profile():
    game = armed(weapon={"damage": 1}, pirate={"health": 2}).member(health=Health(1))
    assert game.fork().score(1, 0).conflict.winner == 1
    assert (game.score(2, 0).conflict.winner, game.ship.crew[PILOT].health.points) == (0, 1)


def test_nothing_fires_at_a_crew_that_the_margin_has_knocked_out():
    game = armed(weapon={"damage": 1}).member(health=Health(1)).score(0, 1)
    assert WeaponFired(GUN) not in game.events


def test_a_stolen_day_closes_no_wound():
    game = armed(weapon={"steals": {"days": -1}}).score(0, 2).do(do.Escalate())
    assert game.score(0, 2).conflict.stage is Stage.OVER


def test_blocks_on_both_sides_cancel_so_that_a_fight_can_end():
    block = {"kind": "block", "amount": 3}
    assert armed(block, weapon={"effects": [block]}).score(1, 0).conflict.winner == 0
