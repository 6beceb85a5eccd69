"""Every chance that is shown, against each way that the dice can fall in the engine."""

from collections import Counter
from typing import get_args

import pytest

from game.effects.twists import Twist
from game.engagement import escalation, forecast
from game.engagement.conflict import Stage
from game.engagement.hand.previews import preview
from game.rules.health import Health
from game.vocabulary.fields import Profile, Stat
from game.voyage import commands as do
from game.voyage.phases import clashes
from game.voyage.phases.approaches import Approaches
from tests.voyage.bench import CALM, armed, bend, check, encounter, fight, fitting
from tests.voyage.brute import every_fall

STAMPED = {"stamps": {1: "spill", 2: "padded", 5: "spark", 6: "twice"}}
TWISTS = [
    {"kind": "confiscate"},
    {"kind": "confiscate", "face": 5},
    {"kind": "only_cargo"},
    {"kind": "already_down", "face": 4},
    {"kind": "pair_needed"},
    {"kind": "upside_down"},
    {"kind": "evens"},
    {"kind": "steep"},
    {"kind": "stamped", "face": 1, "stamp": "twice"},
    {"kind": "stamped", "face": 3, "stamp": "spark"},
    {"kind": "loan", "move": "flip"},
    {"kind": "one_roll"},
    {"kind": "overdo", "at": 3},
    {"kind": "crowd", "dice": 1},
    {"kind": "cramped", "dice": 1},
]
ONES = dict.fromkeys(Profile, 1)


def small_encounter(*effects, twist=None, **changes):
    game = encounter(*effects, hold=["tea"] * 7, good=STAMPED, encounter={"twist": twist}, **changes)
    return game.fit(stats=dict.fromkeys(Stat, 1))


def counted(game, command, **options):
    return [(after.do(do.Mark()), chance) for after, chance in every_fall(game, command, **options)]


def test_every_kind_of_twist_is_tried():
    kinds = {get_args(kind.model_fields["kind"].annotation)[0] for kind in get_args(get_args(Twist)[0])}
    assert {twist["kind"] for twist in TWISTS} == kinds


@pytest.mark.parametrize("twist", [None, *TWISTS], ids=lambda twist: twist and twist["kind"])
def test_the_chances_of_an_action_roll_now_and_in_the_end(twist):
    game = small_encounter(twist=twist)
    shown, stat = Approaches(game.view), game.phase.stat
    ends, in_the_end = Counter(), 0
    for after, chance in counted(game, do.Throw()):
        end = "won" if after.phase.won else "again" if do.Throw() in after.legal else "lost"
        later = Approaches(after.view)
        ends[end] += chance
        in_the_end += chance * (max(map(later.in_the_end, later.stats)) if end == "again" else end == "won")
    assert shown.chances(stat) == (ends["won"], ends["again"], ends["lost"])
    assert shown.in_the_end(stat) == pytest.approx(in_the_end)


def test_the_chances_count_keen_dice_a_frozen_die_and_marks_so_far():
    effects = {"kind": "keen", "source": "stat"}, {"kind": "double", "source": "stat"}
    for game in (small_encounter(*effects).fit(frozen={"tea": 5}), small_encounter(*effects).roll([3, 3])):
        won = sum(chance for after, chance in counted(game, do.Throw()) if after.phase.won)
        assert Approaches(game.view).chances(game.phase.stat).won == won


def duel_of_ones(*effects, weapon, ours=4, **pirate):
    """One burnt die and one of the crew's, against one die."""
    economy, pirate = {"burn_dice": 1}, {"dice": ONES, **pirate}
    game = armed(*effects, weapon=weapon, hold=["tea"], good=STAMPED, economy=economy, pirate=pirate)
    return game.member(dice=1, health=Health(ours))


def by_score(place):
    """The first die has stamps. The others only fail or succeed."""
    return {1: 5, 6: 4, 10: 1} if place else dict.fromkeys(range(1, 11), 1)


@pytest.mark.parametrize(
    ("effects", "weapon", "health"),
    [
        ([], {"cracks": True}, 4),
        ([bend("win_ties")], {"effects": [{"kind": "block"}]}, 4),
        ([{"kind": "block"}], {"effects": [{"kind": "block", "amount": 2}]}, 4),
        ([], {"effects": [{"kind": "jam"}]}, 4),
        ([], {"damage": 1}, 1),
        ([{"kind": "damage", "amount": 2}], {"damage": 2}, 2),
    ],
)
def test_the_chances_of_a_pass(effects, weapon, health):
    game = duel_of_ones(*effects, weapon=weapon, ours=health).do(do.Burn("tea"))
    winners = Counter()
    for after, chance in counted(game, do.Throw(), numbers=by_score):
        winners[after.conflict.winner] += chance
    shown = forecast.this_pass(game.conflict, clashes.sides_of(game.view))
    assert shown == (winners[0], winners[None], winners[1])


def played_out(game, known):
    """The chance to win an escalated conflict. The player's only die has stamps on 1 and 10 alone."""

    def standing(game):
        return game.conflict.stage, repr([side.party for side in clashes.sides_of(game.view)])

    if game.conflict.stage is Stage.OVER:
        return game.conflict.winner == 0
    if (now := standing(game)) not in known:
        falls = counted(game, do.Throw(), numbers=lambda n: {2: 5, 6: 5} if n else {1: 1, 2: 4, 6: 4, 10: 1})
        moved = [(after, chance) for after, chance in falls if standing(after) != now]
        known[now] = sum(c * played_out(after, known) for after, c in moved) / sum(c for _, c in moved)
    return known[now]


def veteran(game, stamp):
    return game.member(pool=(game.ship.crew[Profile.PILOT].pool[0].stamped(1, "padded").stamped(10, stamp),))


@pytest.mark.parametrize(
    ("weapon", "pirate"),
    [
        ({"damage": 1}, {"health": 2}),
        ({"effects": [{"kind": "block"}]}, {"health": 2}),
        ({"effects": [{"kind": "jam", "face": 1}]}, {"temper": CALM | {"spends": "escalated"}, "health": 2}),
        ({"effects": [{"kind": "d10", "when": {"wounded": True}}]}, {"health": 3}),
    ],
)
def test_the_chance_of_an_escalated_fight(weapon, pirate):
    game = veteran(duel_of_ones(weapon=weapon, **pirate), "twice").roll([2], [6]).do(do.Escalate())
    temper = clashes.opponent(game.view).temper
    shown = escalation.fought_out(temper, game.conflict, clashes.sides_of(game.view))
    assert 0 < shown == pytest.approx(played_out(game, {}))


@pytest.mark.parametrize("stamp", ["twice", "spark"])
def test_the_chance_of_an_escalated_check(stamp):
    game = veteran(check(), stamp).roll([1]).do(do.Escalate())
    assert forecast.to_the_end(game.conflict, clashes.sides_of(game.view)) == played_out(game, {})


def assert_previews_hold(game, standing):
    places = game.hand.placements(game.hand.socket("fitting:own"), distinct=True)
    assert places
    for place in places:
        ends = Counter()
        for after, chance in counted(game, place):
            ends[standing(after)] += chance
        assert preview(game.hand, place) == (ends[1], ends[-1], None)


@pytest.mark.parametrize("move", ["reroll", "reroll_failures"])
@pytest.mark.parametrize("twist", [None, TWISTS[0], TWISTS[4], TWISTS[8], TWISTS[12]])
def test_the_preview_of_a_reroll_in_an_action_roll(move, twist):
    game = encounter(fitting(move), hold=["tea"], good=STAMPED, encounter={"twist": twist}).land([4, 2, 3])
    assert_previews_hold(game, lambda after: 1 if after.phase.won else -(after.phase.stage is Stage.OVER))


@pytest.mark.parametrize("move", ["reroll", "reroll_failures", "sabotage"])
def test_the_preview_of_a_reroll_in_a_fight(move):
    game = fight(fitting(move), hold=["tea"], good=STAMPED, economy={"burn_dice": 1}).do(do.Burn("tea"))
    game.land([3, 7, 7, 4], [6, 7, 8])
    assert_previews_hold(game, lambda after: {0: 1, None: 0, 1: -1}[after.conflict.winner])
