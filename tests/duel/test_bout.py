"""The rules of a duel, with loaded dice."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.content.library import shipped
from game.duel import racks
from game.duel.bout import KNOCK_OUTS, Bout
from game.duel.crews import PIRATE_DICE, crews
from game.effects.active import ActiveEffects
from game.effects.kinds import Fitting
from game.engagement.hand.sockets import Kind, Place, Socket
from game.engagement.party import Mount, Side, full_party
from game.rules.chance import Stream
from game.vocabulary.fields import Profile
from tests.duel.sparring import opener_share, spar, step

LEVEL = shipped("core")
WEAPONS = {mount.weapon.id: mount.weapon for crew in crews(LEVEL) for mount in crew.mounts}
THIEF = next(w for w in WEAPONS.values() if w.steals).model_copy(update={"takes": "success", "effects": ()})
CRACKER = THIEF.model_copy(update={"steals": None, "cracks": True})


def fitting(move):
    return Socket(move, Kind.FITTING, "any", 2, 2, fitting=Fitting(kind="fitting", move=move))


def loaded(*faces):
    left = list(faces)
    return lambda _: left.pop(0)


def landed(first, second, weapon=None):
    """Player 1 attacks. Both have a flip and a reroll, and Player 2 may have a weapon."""
    party = full_party(dict.fromkeys(Profile, len(first)), PIRATE_DICE, ActiveEffects())
    mounts = (Mount("gun", weapon, Profile.PILOT),) if weapon else ()
    bout = Bout.begin((Side(party), Side(party, mounts=mounts)), (fitting("flip"), fitting("reroll")), 0)
    return bout.attack(Profile.PILOT).hand_over().throw(loaded(*first, *second))[0]


def uses(bout):
    return [[socket.uses for socket in rack] for rack in bout.racks]


def purses(bout):
    return [side.party.pirate_dice for side in bout.sides]


@pytest.mark.parametrize(("second", "order"), [((1, 1), (0, 1)), ((9, 1), (0, 1)), ((9, 9), (1, 0))])
def test_whoever_is_ahead_plays_first_and_if_level_the_attacker(second, order):
    assert landed((9, 1), second).waiting == order


def test_a_move_spends_only_its_players_use_and_can_be_undone_until_a_die_is_thrown_or_the_turn_ends():
    start = landed((9, 1), (1, 1))
    flipped = start.place(Place("flip:0", (1,)), loaded())[0]
    assert flipped.hand.result.ours == 2 and uses(flipped) == [[1, 2], [2, 2]]
    assert flipped.before_move is start and flipped.hand_over().before_move is None
    assert flipped.place(Place("reroll:0", (1,)), loaded(3))[0].before_move is None


def test_a_thief_takes_a_pirate_die_unless_it_is_wrecked_which_gives_one_and_costs_a_success():
    start = landed((9, 9), (1, 1), THIEF)
    left_alone, fired = start.hand_over().count()
    assert (purses(left_alone), left_alone.conflict.margin, len(fired)) == (
        [PIRATE_DICE - 1, PIRATE_DICE],
        2,
        1,
    )
    wrecked, fired = start.place(Place("gun:1", (0,)), loaded())[0].hand_over().count()
    assert (purses(wrecked), wrecked.conflict.margin, fired) == ([PIRATE_DICE + 1, PIRATE_DICE], 1, [])


def test_a_weapon_cracks_the_other_players_rack():
    assert uses(landed((9, 1), (9, 1), CRACKER).hand_over().count()[0]) == [[1, 2], [2, 2]]


def test_a_knock_out_scores_silences_the_station_and_gives_every_fitting_a_use_back():
    start = landed((9,) * 4, (1,) * 4, THIEF)
    spent = tuple(tuple(replace(socket, uses=0) for socket in rack) for rack in start.racks)
    bout, fired = replace(start, racks=spent).hand_over().count()
    assert (bout.contest.dealt(0), uses(bout), fired) == (1, [[1, 1], [1, 1]], [])
    assert bout.turn == 1 and Profile.PILOT not in bout.targets


@pytest.mark.parametrize("seed", range(10))
def test_every_crew_fights_to_a_victor_with_nothing_overspent(seed):
    chance, roster = Stream(seed, "duel"), crews(LEVEL)
    rack = racks.deal(LEVEL, chance)
    assert len({socket.move for socket in rack}) == racks.RACK_PLACES
    bout = Bout.begin((roster[seed].side, roster[seed - 3].side), rack, seed % 2)
    while bout.victor is None:
        bout = step(bout, chance.face)
        assert min(*purses(bout), *uses(bout)[0], *uses(bout)[1]) >= 0
    assert len(bout.sides[1 - bout.victor].party.usable) <= len(Profile) - KNOCK_OUTS


@pytest.mark.slow
def test_between_equal_crews_the_opener_wins_about_half():
    assert 0.45 <= opener_share(LEVEL, 2000) <= 0.55


@pytest.mark.slow
def test_no_crew_wins_two_duels_in_three_or_loses_them():
    roster = crews(LEVEL)
    for crew in roster:
        wins = [
            spar(LEVEL, *(crew, other)[:: 1 - 2 * (seed % 2)], seed) == seed % 2
            for seed, other in enumerate(other for other in roster for _ in range(12))
        ]
        assert 1 / 3 < fmean(wins) < 2 / 3, crew.pirate.name
