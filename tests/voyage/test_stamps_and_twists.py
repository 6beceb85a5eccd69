from dataclasses import replace

import pytest

from game.rules.dice import Stamp
from game.voyage import commands as do
from game.voyage.events import StampFired
from game.voyage.phases.approaches import Approaches
from tests.voyage.bench import Bench, encounter, fight, fitting

LONG = {"needs": 6, "allows": 6}


def carrying(*effects, crates=3, card=LONG, **good):
    """The third die is the good's."""
    return encounter(*effects, hold=["tea"] * crates, good=good, encounter=card)


@pytest.mark.parametrize(
    ("stamp", "face", "marks", "coins", "crates"),
    [
        ("twice", 6, (3, 1), 0, 0),
        ("padded", 2, (1, 1), 0, 0),
        ("coin", 5, (2, 1), 3, 0),
        ("crate", 5, (2, 1), 0, 1),
        ("spill", 2, (1, 2), 0, -1),
        ("seized", 6, (1, 1), 0, 0),
    ],
)
def test_each_stamp_does_what_was_previewed(stamp, face, marks, coins, crates):
    game = carrying(stamps={face: stamp}).land([4, 2, face])
    result = game.hand.result
    assert ((result.ours, result.theirs), result.coins, result.crates) == (marks, coins, crates)
    game.do(do.Mark())
    assert (game.phase.marks, game.ship.coins - 100, game.view.cargo["tea"] - 3) == (marks, coins, crates)


def test_a_die_sparks_once_a_throw_and_only_on_landing():
    game = carrying(fitting("reroll", charges=2), stamps={6: "spark"}).land([2, 2, 6], sparks=[6])
    assert game.place("own", 2, shows=[6]).faces == [2, 2, 6, 6]
    game = carrying(fitting("reroll"), stamps={6: "spark"}).land([2, 2, 2])
    assert game.place("own", 2, shows=[6, 3]).faces == [2, 2, 6, 3]
    assert carrying(fitting("flip"), stamps={6: "spark"}).land([2, 2, 1]).place("own", 2).faces == [2, 2, 6]


def test_rerolls_farm_no_stamp_and_a_die_in_a_socket_fires_none():
    game = carrying(fitting("reroll", charges=2), stamps={5: "coin"}).land([2, 2, 5])
    game.place("own", 2, shows=[5]).place("own", 2, shows=[5]).do(do.Mark())
    assert (game.ship.coins, [e for e in game.events if isinstance(e, StampFired)]) == (
        103,
        [StampFired(2, Stamp.COIN)],
    )
    game = carrying(fitting("cancel"), stamps={2: "spill"}).land([4, 4, 2])
    assert game.place("own", 2).do(do.Mark()).view.cargo["tea"] == 3


def test_a_charge_gives_one_use_back_and_never_overfills():
    for spent, uses in ((2, 1), (0, 2)):
        game = carrying(fitting("flip", charges=2), stamps={5: "charge"}).fit(spent={"own": spent})
        assert game.roll([2, 2, 5]).land([2, 2, 2]).hand.socket("fitting:own").uses == uses


def test_a_spill_costs_a_crate_even_in_a_win_but_not_when_safe():
    assert carrying(card={}, stamps={2: "spill"}).roll([4, 4, 2]).view.cargo["tea"] == 2
    assert carrying(card={"lose": None}, stamps={2: "spill"}).roll([4, 4, 2]).view.cargo["tea"] == 3


@pytest.mark.parametrize("crates", [1, 2, 4])
def test_the_preview_of_a_loss_counts_no_crate_twice(crates):
    game = carrying(crates=crates, card={}, stamps={1: "spill"}).land([2, 2, 1])
    assert game.hand.result.crates == game.do(do.Mark()).view.cargo["tea"] - crates == -min(3, crates)


def test_a_crate_with_no_room_is_sold():
    game = carrying(crates=8, stamps={5: "crate"}).roll([2, 2, 5])
    assert (game.view.cargo["tea"], game.ship.coins) == (8, 110)


def test_padding_stops_damage_but_the_pass_is_still_lost():
    game = fight(hold=["tea"], good={"stamps": {1: "padded"}}).do(do.Burn("tea"))
    game.roll([1, 1, 2, 2, 2, 2, 2], [6, 6, 6])
    assert (game.conflict.winner, game.conflict.damage) == (1, 1)


def test_a_good_that_copies_takes_the_number_of_the_die_picked_once_a_throw():
    game = carrying(rule="copies").land([6, 3, 2]).place("mirror:tea", 0)
    assert (game.faces, game.legal) == ([6, 3, 6], [do.Mark(), do.Undo()])
    assert game.do(do.Undo()).place("mirror:tea", 1).faces == [6, 3, 3]


def test_a_good_that_freezes_keeps_a_success_for_one_encounter():
    game = carrying(card={}, rule="freezes").roll([4, 2, 5]).do(do.Proceed())
    game.put(route=("a",), met=()).do(do.Fly("c")).land([4, 2])
    assert game.faces == [4, 2, 5]
    assert game.do(do.Mark()).ship.frozen == {}
    assert carrying(card={}, rule="freezes").roll([4, 4, 2]).ship.frozen == {}


@pytest.mark.parametrize(("days", "faces"), [(1, []), (2, [6]), (5, [5, 6]), (40, [4, 5, 6])])
def test_a_good_that_ripens_gains_twice_with_its_oldest_crate(days, faces):
    game = carrying(rule="ripens").put(elapsed=days)
    game.fit(hold=(*game.ship.hold, replace(game.ship.hold[0], since=days)))
    assert game.land([2, 2, 2]).hand.dice[2].die.stamps == tuple((face, "twice") for face in faces)


@pytest.mark.parametrize(
    ("twist", "faces", "standing", "marks"),
    [
        ({"kind": "confiscate"}, [6, 6, 4], 0, (1, 0)),
        ({"kind": "only_cargo"}, [6, 2, 4], 0, (1, 1)),
        ({"kind": "already_down", "face": 5}, [4, 2, 4], 1, (3, 0)),
        ({"kind": "pair_needed"}, [4, 5, 6], 0, (2, 0)),
        ({"kind": "pair_needed"}, [4, 5, 4], 1, (3, 0)),
        ({"kind": "upside_down"}, [1, 3, 4], 0, (2, 1)),
        ({"kind": "evens"}, [2, 5, 6], 0, (2, 1)),
        ({"kind": "steep"}, [4, 4, 5], 0, (1, 2)),
        ({"kind": "stamped", "face": 1, "stamp": "twice"}, [1, 2, 4], -1, (1, 3)),
        ({"kind": "one_roll"}, [4, 4, 2], -1, (2, 3)),
        ({"kind": "overdo", "at": 3}, [4, 4, 4], 0, (0, 1)),
        ({"kind": "crowd"}, [4, 4, 2, 2, 4], 1, (3, 0)),
        ({"kind": "cramped", "dice": 2}, [4, 2], 0, (1, 1)),
    ],
)
def test_each_twist_marks_as_its_card_says(twist, faces, standing, marks):
    game = carrying(card={"needs": 3, "allows": 3, "twist": twist}).land(faces)
    assert Approaches(game.view).twist.describe()
    assert (game.hand.result.standing, game.do(do.Mark()).phase.marks) == (standing, marks)


def test_a_loan_is_free_once_each_roll():
    game = encounter(encounter=LONG | {"twist": {"kind": "loan", "move": "flip"}})
    assert game.land([1, 2]).place("loan", 0).legal == [do.Mark(), do.Undo()]
    assert game.do(do.Mark()).land([1, 2]).place("loan", 1).faces == [1, 5]


def test_a_card_on_which_only_cargo_counts_waits_for_cargo():
    game = Bench(sector={"bustle": 100}, encounter={"twist": {"kind": "only_cargo"}}).do(do.Fly("b"))
    assert game.phase.kind == "docked"
