"""What the skilled bot makes of set positions, and how choices are counted."""

import pytest

from game.bots import BOTS
from game.bots.choices import choice_in
from game.bots.even_showdown import opener_wins
from game.vocabulary.fields import Profile, Stat
from game.voyage import commands as do
from tests.voyage.bench import armed, encounter, fight, fitting, showdown


def landed(faces, *effects, prizes=(("triple", 1),), **card):
    card["prizes"] = [{"takes": takes, "gain": {"coins": coins}} for takes, coins in prizes]
    return encounter(*effects, encounter=card).fit(stats=dict.fromkeys(Stat, len(faces))).land(faces)


def chosen(game, bot="skilled"):
    return BOTS[bot](0).choose(game.view)


def played(game, name="skilled"):
    bot = BOTS[name](0)
    while game.hand:
        game.do(bot.choose(game.view))
    return game


def test_a_use_is_spent_on_a_dear_prize_and_saved_from_a_cheap_one():
    dear, cheap = (played(landed([4, 4, 1], fitting("flip"), prizes=[("6", coins)])) for coins in (30, 1))
    assert (dear.ship.coins, dear.ship.spent) == (140, {"own": 1})
    assert (cheap.ship.coins, cheap.ship.spent) == (110, {})


def test_a_lost_roll_is_rerolled_unless_the_bot_is_denied_it():
    game = landed([4, 1, 2], fitting("reroll"))
    assert chosen(game).socket == "fitting:own"
    assert chosen(game, "no-tricks") == chosen(game, "hands-off") == do.Mark()


def test_two_moves_save_a_roll_that_one_cannot():
    assert played(landed([1, 2], fitting("flip", charges=2), allows=1)).phase.won


def test_a_good_that_spills_is_held_back_from_a_roll_that_hardly_needs_it():
    def first_press(stamps):
        game = encounter(hold=["rum"], good={"stamps": stamps}).fit(stats=dict.fromkeys(Stat, 9))
        return chosen(game)

    assert first_press({1: "spill", 2: "spill"}) == do.HoldBack("rum")
    assert first_press({6: "crate"}) == do.Throw()


def test_a_weapon_is_wrecked_with_a_spare_success_but_not_with_the_winning_one():
    def first_press(ours):
        return chosen(armed(weapon={"steals": {"coins": -1}}, economy={"overkill": 0}).land(ours, [6, 1, 1]))

    assert first_press([6, 7, 8]).socket == "weapon:0"
    assert first_press([6, 7, 1]) == do.Mark()


@pytest.mark.parametrize(("dice", "pays"), [(12, True), (1, False)])
def test_only_a_hopeless_pirate_is_paid_off(dice, pays):
    game = fight(pirate={"dice": dict.fromkeys(Profile, dice)})
    assert (chosen(game) == do.PayOff()) is pays


def test_a_showdown_is_opened_on_the_station_with_fuel_and_a_crate_is_burnt():
    game = showdown(hold=["rum"] * 3, sectors=1, parley=(6, 6, 6))
    assert chosen(game) == do.Attack(Profile.TECH)
    assert chosen(game.do(do.Attack(Profile.TECH))) == do.Burn("rum")


@pytest.mark.parametrize("bot", ["skilled", "novice"])
def test_pirate_dice_are_spent_against_a_far_stronger_lord_even_beyond_ten(bot):
    game = showdown(sectors=1, lord={"dice": dict.fromkeys(Profile, 15)}).fit(pirate_dice=30).member(dice=10)
    assert chosen(game.do(do.Attack(Profile.PILOT)), bot) == do.AddPirateDice(1)


@pytest.mark.parametrize(
    ("faces", "effects", "prizes", "choice"),
    [
        ([4, 4, 5], [], [("5+", 3), ("odd", 9)], (True, True)),
        ([4, 4, 5, 1], [], [("5+", 3), ("1", 9)], (False, False)),
        ([4, 1, 2], [fitting("flip")], [("triple", 1)], (True, False)),
        ([4, 1, 2], [fitting("reroll")], [("triple", 1)], (True, False)),
        ([4, 4, 6], [fitting("gauge", gain={"coins": 5})], [("triple", 1)], (False, False)),
    ],
)
def test_a_choice_is_real_only_between_ends_that_differ_in_their_gains(faces, effects, prizes, choice):
    assert choice_in(landed(faces, *effects, prizes=prizes).hand) == choice


def test_either_of_two_equal_crews_can_win():
    assert {opener_wins(seed) for seed in range(12)} == {True, False}
