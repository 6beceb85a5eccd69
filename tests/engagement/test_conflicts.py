import pytest

from game.engagement import forecast
from game.engagement.conflict import Stage
from game.rules import escalation_odds
from game.rules.health import Health
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage.phases import checks, clashes, fights
from tests.voyage.bench import CALM, THREES, Bench, bend, check, fight, fitting, infested, showdown

PILOT = Profile.PILOT
DOWN = Health(0, 4, True)


def health(game):
    return game.ship.crew[PILOT].health.points, game.phase.foe.health[PILOT].points


def test_c1_the_attacker_names_the_profile_for_both_sides():
    game = fight(pirate={"dice": THREES | {"tech": 5}}).do(do.Throw())
    assert (game.conflict.profile, [*map(len, game.conflict.table)]) == (Profile.TECH, [3, 5])


def test_c2_and_ruling_pirate_dice_are_spent_on_one_pass_and_the_foe_declares_first():
    game = fight({"kind": "d10"}, pirate={"temper": CALM | {"spends": "steadily"}})
    assert game.conflict.stakes[1].pirate_dice == 1
    game.do(do.AddPirateDice(1)).roll([6, 10, 5, 1, 5], [5] * 4)
    assert (game.conflict.margin, game.ship.pirate_dice, game.phase.foe.pirate_dice) == (2, 3, 1)


@pytest.mark.parametrize(
    ("a", "b", "rolled"), [(14, 6, [10, 4]), (15, 12, [10, 9]), (11, 10, [10, 10]), (3, 20, [1, 10])]
)
def test_c3_and_ruling_the_excess_takes_dice_from_the_opponent(a, b, rolled):
    game = infested(pirate={"dice": THREES | {"pilot": b}}).member(dice=a).do(do.Fly("b"), do.Throw())
    assert [*map(len, game.conflict.table)] == rolled


@pytest.mark.parametrize(("scores", "left"), [((3, 1), (4, 2)), ((0, 3), (1, 4)), ((2, 2), (4, 4))])
def test_c4_the_margin_comes_off_the_losers_health(scores, left):
    assert health(fight().score(*scores)) == left


def test_ruling_only_a_first_pass_stalemate_ends_the_conflict():
    game = fight().score(1, 1)
    assert (game.conflict.stage, game.conflict.winner, game.ship.renown) == (Stage.OVER, None, 0)
    game = fight().score(0, 1).do(do.Escalate()).score(1, 1)
    assert (game.conflict.stage, health(game)) == (Stage.DECLARING, (3, 4))


def test_c5_the_first_loser_accepts_or_escalates_to_a_knock_out():
    assert fight().score(0, 1).do(do.Accept()).legal == [do.Proceed()]
    game = fight().score(0, 1).do(do.Escalate()).score(0, 1)
    assert (game.ship.pirate_dice, game.conflict.stage) == (3, Stage.DECLARING)
    assert game.score(3, 0).score(1, 0).conflict.stage is Stage.OVER
    assert (health(game), game.ship.renown) == ((2, 0), 2)


@pytest.mark.parametrize(
    ("temper", "ours", "goes_on"), [("always", 3, True), ("never", 1, False), ("favoured", 3, False)]
)
def test_c5_a_pirate_escalates_by_temper(temper, ours, goes_on):
    game = fight(pirate={"temper": CALM | {"escalates": temper}}).score(ours, 0)
    assert (game.conflict.escalated, game.phase.foe.pirate_dice) == (goes_on, 2 - goes_on)


def test_ruling_no_escalation_at_no_health_or_with_no_pirate_die():
    assert fight().fit(pirate_dice=0).score(0, 1).legal == [do.Proceed()]
    assert fight().member(health=Health(1)).score(0, 1).legal == [do.Proceed()]
    assert do.Escalate() in fight(bend("free_escalation")).fit(pirate_dice=0).score(0, 1).legal


@pytest.mark.parametrize(
    ("grade", "needs"), {"easy": 1, "standard": 2, "difficult": 3, "taxing": 5, "impossible": 7}.items()
)
def test_c6_a_check_needs_its_number_of_successes(grade, needs):
    for scored in (needs - 1, needs):
        game = check(check={"difficulty": grade, "way_round": {"coins": -1}}).member(dice=7)
        assert game.roll([6] * scored + [5] * (7 - scored)).conflict.winner == (scored < needs)


def test_ruling_a_failed_check_does_its_shortfall_and_escalates_for_double():
    game = check().score(0).do(do.Escalate())
    assert game.ship.crew[PILOT].health.points == 2
    assert game.score(1).score(2).ship.coins == 120
    assert check().score(0).do(do.Escalate()).score(0).ship.coins == 88


def test_ruling_escalating_raises_even_stakes_that_cannot_be_doubled():
    game = check(check={"win": {"drill": "tech"}, "lose": {"injury": "tech"}})
    prize, loss = checks.stakes(game.view, escalated=True)
    assert prize.drill and loss.injury and prize.coins > 0 > loss.coins


def test_no_roll_or_escalation_is_offered_that_cannot_succeed():
    game = check(check={"difficulty": "taxing", "way_round": {"coins": -1}}).fit(pirate_dice=2)
    assert do.Throw() not in game.legal and do.GoRound() in game.legal
    assert game.do(do.AddPirateDice(1), do.AddPirateDice(1)).fit(pirate_dice=3).roll([6] * 4 + [1]).legal == [
        do.Proceed()
    ]


def test_c7_and_ruling_a_knock_out_bars_the_profile_and_injures():
    game = showdown().member(health=Health(1)).do(do.Attack(PILOT)).score(0, 1)
    assert game.view.party.dice[PILOT] == 2 and PILOT not in game.view.party.usable
    assert DOWN.rested(1).knocked_out and not DOWN.rested(1).rested(1).knocked_out


def test_ruling_an_unusable_profile_loses_without_a_roll():
    game = fight().score(1, 0).do(do.Attack(Profile.TECH)).score(1, 0).member(health=DOWN).do(do.PressOn())
    assert (game.conflict.winner, game.conflict.passes) == (1, 0)


def test_c8_and_ruling_one_breather_when_the_engagement_ends():
    game = fight().member(health=Health(1)).score(1, 0).do(do.Attack(Profile.TECH)).score(1, 0)
    assert health(game)[0] == 1
    assert game.do(do.Proceed()).ship.crew[PILOT].health.points == 3


def test_the_tables_turn_once_on_each_profile():
    game = fight().score(1, 0).do(do.Attack(Profile.TECH)).score(1, 0)
    assert game.legal == [do.Proceed(), do.PressOn()]
    assert fights.targets(game.do(do.PressOn()).score(1, 1).view) == [
        PILOT,
        Profile.TRADER,
        Profile.MERCENARY,
    ]


def test_a_burnt_crate_is_left_out_of_the_stakes_shown_and_cannot_also_be_jettisoned():
    game = fight(
        fitting("flip", jettison=True),
        bend("burn_anything"),
        hold=["tea"],
        pirate={"dice": THREES | {"mercenary": 4}},
    )
    loss = fights.stakes(game.do(do.Burn("tea")).view, Profile.MERCENARY, attacking=False)[1]
    assert game.land([1] * 7, [6, 1, 1, 1]).legal == [do.Mark()]
    assert (game.do(do.Mark(), do.Accept()).ship.coins, loss.crates) == (100 + loss.coins, 0)


def test_the_forecast_of_an_escalated_conflict():
    game = fight().score(0, 1).do(do.Escalate())
    assert forecast.to_the_end(game.conflict, clashes.sides_of(game.view)) == escalation_odds(3, 3, 3, 4)


def test_c8_a_day_restores_two_up_to_the_maximum():
    game = Bench().member(health=DOWN)
    assert [game.do(do.Fly(port)).ship.crew[PILOT].health.points for port in "bab"] == [2, 4, 4]


def test_a_burnt_crate_gives_d10_with_its_stamps_moved_up_and_no_crate_or_charge():
    stamps = {1: "spill", 2: "padded", 3: "crate", 4: "spark", 5: "charge", 6: "twice"}
    game = fight(hold=["tea", "tea", "rum"], good={"stamps": stamps})
    assert do.Burn("rum") not in game.legal
    game.do(do.Burn("tea")).land([7] * 7, [1] * 3)
    burnt = [die.die.stamps for die in game.hand.dice if die.good]
    assert burnt == [((1, "spill"), (2, "padded"), (8, "spark"), (10, "twice"))] * 4
    assert game.do(do.Mark()).view.cargo["tea"] == 1


def test_one_crate_burns_in_a_pass_and_can_be_taken_back():
    game = fight(bend("burn_anything"), hold=["tea", "rum"]).do(do.Burn("tea"), do.Burn("rum"))
    assert [*game.fork().roll([6] * 7, [1] * 3).view.cargo] == ["tea"]
    assert len(game.do(do.Burn("rum")).score(1, 0).ship.hold) == 2


def test_the_cap_cuts_plain_dice_first_and_sparks_exceed_it():
    recruits = {"pilot": {"profile": "pilot", "stamps": {10: "twice"}}}
    game = infested(
        hold=["tea"], good={"stamps": {4: "spark"}}, recruits=recruits, pirate={"dice": THREES | {"pilot": 4}}
    )
    game.member(pool=game.level.recruits["pilot"].pool(7)).do(do.Fly("b"), do.Burn("tea"))
    dice = game.land([8] * 10, [1] * 4, sparks=[8] * 4).hand.dice
    assert (len(dice), sum(bool(die.die.stamps) for die in dice)) == (14, 5)


def test_a_recruit_brings_one_stamped_die_that_an_injury_spares():
    game = Bench(recruits={"pilot": {"profile": "pilot", "stamps": {10: "twice"}}}).member(injured=True)
    assert [die.stamps for die in game.view.party.pools[PILOT]] == [((10, "twice"),), ()]


@pytest.mark.parametrize(("coins", "left"), [(100, 91), (4, 0), (0, 0)])
def test_any_ship_can_buy_a_pirate_off_at_the_price_shown(coins, left):
    game = fight().fit(coins=coins)
    assert fights.tribute(game.view) == coins - left
    assert (game.do(do.PayOff()).ship.coins, game.legal) == (left, [do.Proceed()])


def test_cargo_is_sold_for_a_tribute_and_the_offer_ends_with_the_throw():
    game = fight(hold=["tea"] * 3).fit(coins=0).do(do.Burn("tea"), do.AddPirateDice(1))
    paid = game.fork().do(do.PayOff()).ship
    assert 0 < len(paid.hold) < 3 and paid.pirate_dice == 4
    assert do.PayOff() not in game.do(do.Throw()).legal
    assert do.PayOff() not in fight().score(0, 1).do(do.Escalate()).legal


@pytest.mark.parametrize(("ours", "coins"), [(0, 0), (1, 0), (3, 4)])
def test_overkill_pays_what_was_previewed(ours, coins):
    game = fight().land([6] * ours + [1] * (3 - ours), [1] * 3)
    assert clashes.overkill_of(game.view, game.hand.result) == coins
    assert game.do(do.Mark()).ship.coins == 100 + coins


def test_overkill_in_an_escalated_fight_starts_beyond_the_knock_out():
    game = fight().score(0, 1).do(do.Escalate()).score(3, 0)
    assert (game.ship.coins, game.score(3, 0).ship.coins) == (100, 104)
