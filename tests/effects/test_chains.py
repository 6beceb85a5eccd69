"""Pieces that set each other off, count and grow."""

from fractions import Fraction

import pytest

from game.effects.triggers import MAX_LINKS, Moment
from game.engagement import forecast
from game.rules.dice import D6, Stamp
from game.vocabulary.fields import Stat
from game.voyage import commands as do
from game.voyage import feeds, summary
from game.voyage.dice import rack
from game.voyage.economy.outcomes import DAY_WORTH, MOST_DAYS_WON
from game.voyage.events import EffectFired
from game.voyage.phases import clashes
from game.voyage.phases.approaches import Approaches
from tests.voyage.bench import Bench, armed, check, encounter, entry, fight, fitting
from tests.voyage.pieces import fired, grow, pieces, reloaded, spoils, stamped

LONG = {"needs": 6, "allows": 6}
COINS = {"coins": 1}


def won(game):
    return game.roll([6, 6])


def passed(game):
    return game.roll([6, 6, 6])


MOMENTS = {
    Moment.LANDED: lambda e: encounter(e).land([6, 1]),
    Moment.CHANGED: lambda e: encounter(e, fitting("flip")).land([6, 1]).place("own", 1),
    Moment.PLACED: lambda e: encounter(e, fitting("cancel")).land([6, 1]).place("own", 1),
    Moment.STAMP: lambda e: won(encounter(e, stamped("twice", 6))),
    Moment.COUNTED: lambda e: won(encounter(e)),
    Moment.PAIR: lambda e: won(encounter(e)),
    Moment.FITTING_USED: lambda e: encounter(e, fitting("flip")).land([6, 1]).place("own", 1),
    Moment.PRIZE_WON: lambda e: (
        encounter(e, encounter={"needs": 1}).land([6, 6]).place("prize:0", 0).do(do.Mark())
    ),
    Moment.WEAPON_WRECKED: lambda e: (
        armed(e, weapon={"damage": 1}).land([6, 6, 6], [1, 1, 1]).place("weapon:0", 0).do(do.Mark())
    ),
    Moment.ENCOUNTER_WON: lambda e: won(encounter(e)),
    Moment.ENCOUNTER_LOST: lambda e: encounter(e).roll([2, 2]),
    Moment.CONFLICT_WON: lambda e: fight(e).score(3, 0),
    Moment.CONFLICT_LOST: lambda e: fight(e).fit(pirate_dice=0).score(0, 1),
    Moment.CHECK_PASSED: lambda e: passed(check(e)),
    Moment.CRATE_BURNT: lambda e: (
        fight(e, hold=["tea"], economy={"burn_dice": 1}).do(do.Burn("tea")).roll([6] * 4, [1] * 3)
    ),
    Moment.CONTRACT_DONE: lambda e: Bench(e, errands={"run": {"kind": "courier"}}, seed=2),
    Moment.DOCKED: lambda e: Bench(e).do(do.Fly("b")),
    Moment.SECTOR_ENTERED: lambda e: Bench(e).do(do.Fly("c"), do.PayToll(), do.Proceed()),
    Moment.CRATE_GAINED: lambda e: won(encounter(e, spoils("pair", {"crates": 1}))),
    Moment.PIRATE_DIE_GAINED: lambda e: won(encounter(e, spoils("pair", {"pirate_dice": 1}))),
    Moment.USE_GAINED: lambda e: won(
        encounter(e, fitting("flip"), spoils("pair", {"recharge": True})).fit(spent={"own": 1})
    ),
    Moment.MOMENTUM_GAINED: lambda e: won(encounter(e, spoils("pair", {"momentum": 1}))),
    Moment.GREW: lambda e: won(encounter(e, grow("pair"))),
}


@pytest.mark.parametrize("moment", Moment)
def test_every_moment_comes(moment):
    game = MOMENTS[moment](spoils(moment, {"renown": 1}))
    if moment is Moment.CONTRACT_DONE:
        (contract,) = game.view.position.harbour.contracts
        game.do(do.Sign("run"), do.Fly(contract.port))
    assert moment in [event.moment for event in game.events if isinstance(event, EffectFired)]


@pytest.mark.parametrize(
    ("only", "dice"),
    [
        ({}, [0, 1, 2]),
        ({"die": "failure"}, [1]),
        ({"die": "5+"}, [0]),
        ({"die": 4}, [2]),
        ({"source": "cargo"}, [2]),
        ({"source": "stat", "die": "even"}, [0]),
        ({"when": {"kinds": 2}}, []),
    ],
)
def test_a_filter_picks_the_dice(only, dice):
    game = encounter(spoils("counted", COINS, **only), hold=["tea"], encounter=LONG).roll([6, 3, 4])
    assert [event.die for event in fired(game)] == dice


def test_only_the_named_stamp_sets_it_off():
    game = encounter(spoils("stamp", COINS, stamp="padded"), stamped("padded", 2), stamped("twice", 6))
    assert [event.die for event in fired(game.roll([6, 2]))] == [1]


@pytest.mark.parametrize(("faces", "pairs"), [([4, 4, 4, 2], 1), ([4, 4, 4, 4], 2), ([2, 3, 4, 5], 0)])
def test_no_die_is_in_two_pairs(faces, pairs):
    game = encounter(spoils("pair", COINS), encounter=LONG).fit(stats=dict.fromkeys(Stat, 4))
    assert len(fired(game.roll(faces))) == pairs


def test_a_die_that_is_seized_was_not_given_up():
    game = encounter(spoils("placed", COINS), fitting("reroll"), stamped("seized", 3)).land([6, 1])
    assert not fired(game.place("own", 1, shows=[3]))


def test_every_counts_from_throw_to_throw():
    game = encounter(spoils("counted", COINS, every=3), encounter=LONG).roll([6, 2])
    assert [(event.acted, event.count) for event in fired(game)] == [(False, (1, 3)), (False, (2, 3))]
    assert [event.acted for event in fired(reloaded(game).roll([6, 2]))] == [True, False]
    assert game.ship.coins == 101


@pytest.mark.parametrize(
    ("per", "coins"),
    [
        ({"of": "kinds"}, 2),
        ({"of": "alike"}, 3),
        ({"of": "alike", "every": 2}, 1),
        ({"of": "pirate_dice"}, 5),
        ({"of": "kinds", "every": 3}, 0),
    ],
)
def test_per_multiplies_and_nothing_fires_for_nothing(per, coins):
    game = Bench(spoils("docked", COINS, per=per), hold=["tea"] * 3 + ["rum"], sector={"fee": 0})
    game.fit(pirate_dice=5).do(do.Fly("b"))
    assert (game.ship.coins, len(fired(game))) == (100 + coins, bool(coins))


def test_a_piece_grows_to_its_limit_and_then_is_quiet():
    game = encounter({"kind": "d6", "amount": 0}, grow("counted", most=3), encounter=LONG).roll([6, 2])
    assert len(Approaches(game.view).pool(game.phase.stat)) == 4
    assert len(fired(reloaded(game).roll([6, 2, 6, 2]))) == 1
    assert game.ship.growth == {"own": 3}


@pytest.mark.parametrize(
    ("effect", "field", "grown"),
    [
        ({"kind": "foe_d10", "amount": 0}, "amount", -2),
        ({"kind": "d10", "amount": -1}, "amount", 1),
        ({"kind": "extra", "of": "hold"}, "amount", 3),
        (fitting("flip"), "charges", 3),
        (fitting("flip", each_throw=True), "charges", 1),
    ],
)
def test_growth_is_always_for_the_better(effect, field, grown):
    assert getattr(entry("perk", effects=[effect]).effects[0].grown(2), field) == grown


def test_a_grown_gain_pays_once_more_for_each_step():
    game = Bench(spoils("docked", {"coins": 3}), grow("docked"), sector={"fee": 0})
    assert game.do(do.Fly("b"), do.Fly("a"), do.Fly("b")).ship.coins == 100 + 3 + 6 + 9


def test_no_effect_answers_what_it_brought_about():
    perks = pieces(
        a=[spoils("pirate_die_gained", {"crates": 1})],
        b=[spoils("crate_gained", {"pirate_dice": 1})],
        c=[spoils("pirate_die_gained", {"pirate_dice": 1})],
    )
    game = encounter(spoils("pair", {"crates": 1}), perks=perks).fit(perks=("own", *perks))
    assert [event.owner for event in fired(won(game))] == ["own", "b", "a", "c", "a"]


def test_the_longest_chain_has_a_bound():
    perks = pieces(**{name: [spoils("pirate_die_gained", {"pirate_dice": 1})] for name in "abcdefg"})
    game = encounter(spoils("pair", {"pirate_dice": 1}), perks=perks).fit(perks=("own", *perks))
    assert len(fired(won(game))) == MAX_LINKS


def test_days_cannot_be_won_for_ever():
    game = Bench(spoils("docked", {"days": 3}), sector={"fee": 0})
    for port in "ba" * 20:
        coins = game.ship.coins
        if not game.do(do.Fly(port)).view.late:
            continue
        assert game.view.position.elapsed <= game.view.deadline + MOST_DAYS_WON + 2
        assert game.ship.coins == coins + 3 * DAY_WORTH
        return
    pytest.fail("the deadline never came")


def test_momentum_is_in_the_odds_of_the_next_first_roll_and_is_then_spent():
    game = encounter(spoils("landed", {"momentum": 1}), encounter={"needs": 4, "allows": 6}).fit(momentum=2)
    assert Approaches(game.view).chances(game.phase.stat).won == Fraction(1, 16)
    assert game.roll([6, 2, 2, 2]).ship.momentum == 3
    assert len(Approaches(reloaded(game).view).pool(game.phase.stat)) == 2


def test_momentum_goes_into_the_next_pass_of_a_fight():
    game = fight(spoils("landed", {"momentum": 1}, die=10)).fit(pirate_dice=1)
    game.roll([10, 1, 1], [6, 6, 1]).do(do.Escalate())
    odds = forecast.this_pass(game.conflict, clashes.sides_of(game.view))
    assert odds[0] == Fraction(1, 2)  # Four fair dice beat three exactly half of the time.
    assert reloaded(game).land([1] * 4, [1] * 3).ship.momentum == 0


def test_lucky_and_stamped_faces_are_in_the_odds_and_the_count():
    game = encounter({"kind": "lucky", "source": "stat", "faces": [1]}, stamped("twice", 1, 2))
    approaches = Approaches(game.view)
    assert {one.die.stamps for one in approaches.pool(game.phase.stat)} == {((1, Stamp.TWICE),)}
    assert approaches.chances(game.phase.stat).won == Fraction(11 + 9, 36)
    assert game.roll([1, 2]).phase.won


def test_faces_with_no_source_are_on_every_d10_of_the_ship_and_no_others():
    game = fight({"kind": "stamped", "stamp": "twice", "faces": [7]}, hold=["tea"])
    ours, theirs = game.do(do.AddPirateDice(1), do.Burn("tea"), do.Throw()).conflict.table
    assert {die.source for die in ours} == {"crew", "pirate", "burnt"}
    assert {die.die.stamps for die in ours} == {((7, Stamp.TWICE),)}
    assert {die.die.stamps for die in theirs} == {()}


def test_a_throw_is_judged_by_the_ship_that_threw_it():
    allowance = {"kind": "allowance", "per": {"of": "kinds"}}
    game = encounter(allowance, spoils("landed", {"crates": 1, "good": "tea"})).land([2, 2])
    assert game.ship.hold
    assert reloaded(game).hand.result.standing < 0


@pytest.mark.parametrize(("staked", "blocked"), [(0, 1), (1, 1)])
def test_pirate_dice_won_on_landing_block_nothing_in_that_pass(staked, blocked):
    block = {"kind": "block", "per": {"of": "pirate_dice"}}
    game = fight(block, spoils("landed", {"pirate_dice": 1})).fit(pirate_dice=1)
    game.do(*[do.AddPirateDice(1)] * staked).land([6] * (3 + staked), [6, 6, 6])
    assert game.hand.result.theirs == 3 - blocked
    assert game.do(do.Mark()).ship.pirate_dice == 4


def test_promote_lifts_failures_and_clone_adds_a_plain_die():
    game = encounter(fitting("promote", takes="two_failures")).land([1, 3]).place("own", 0, 1)
    assert game.faces == [4, 4]
    game = encounter(fitting("clone"), stamped("twice", 6)).land([6, 1]).place("own", 0)
    assert (game.faces, game.hand.dice[2].die) == ([6, 1, 6], D6)


def test_a_fitting_for_each_throw_works_once_in_each():
    game = encounter(fitting("flip", each_throw=True), encounter=LONG)
    for _ in range(2):
        game.land([1, 1]).place("own", 0)
        assert not reloaded(game).hand.placements(game.hand.socket("fitting:own"))
        game.do(do.Mark())
    assert not game.ship.spent


def test_undo_takes_back_all_that_a_move_set_off():
    gain = {"coins": 2, "momentum": 1, "pirate_dice": 1, "crates": 1, "good": "tea", "uses": 1}
    perks = pieces(a=[spoils("changed", gain), grow("fitting_used")], b=[spoils("grew", COINS, every=2)])
    game = encounter(fitting("flip"), perks=perks).fit(perks=("own", *perks)).land([6, 1])
    before = game.voyage
    assert game.place("own", 1).ship.growth
    assert reloaded(game).do(do.Undo()).voyage == before


def test_a_move_that_drew_a_crate_by_chance_is_final():
    game = encounter(fitting("flip"), spoils("changed", {"crates": 1})).land([6, 1]).place("own", 1)
    assert do.Undo() not in game.legal


def test_a_rack_that_recharges_itself_jams_and_keeps_its_uses():
    perks = pieces(idle=[fitting("nudge", charges=3)])
    effects = fitting("flip"), spoils("fitting_used", {"uses": 1}), stamped("charge", 6)
    game = encounter(*effects, perks=perks).fit(perks=("own", "idle")).land([6, 1])
    for _ in range(rack.MAX_MOVES):
        game.place("own", 1)
    assert set(game.legal) == {do.Mark(), do.Undo()}
    assert [socket.uses for socket in rack.sockets(game.do(do.Mark()).view)] == [1, 3]


def test_the_best_throw_counts_its_links_and_takings_from_the_landing():
    effects = spoils("landed", {"coins": 5}, die=6), stamped("twice", 6), stamped("spark", 6)
    game = encounter(*effects, encounter=LONG).roll([2, 4]).roll([6, 2], sparks=[3]).roll([4, 4])
    best = summary.best_throw(reloaded(game).view)
    assert (best.faces, best.links, best.takings) == (((6, 2, 3),), 3, 5)


def test_an_offer_knows_what_it_would_set_off_and_what_would_set_it_off():
    perks = pieces(new=[spoils("stamp", {"momentum": 1}, stamp="coin")], idle=[spoils("grew", COINS)])
    goods = {"tea": {"stamps": {6: "coin"}}, "rum": {"stamps": {6: "spark"}}}
    game = Bench(spoils("momentum_gained", COINS), perks=perks, goods=goods, hold=["tea", "rum"])
    view, new = game.fit(perks=("own", "idle")).view, game.level.perks["new"]
    assert [piece.id for piece in feeds.sets_off(view, new)] == ["own"]
    assert [piece.id for piece in feeds.set_off_by(view, new)] == ["tea"]
