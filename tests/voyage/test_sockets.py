"""Fittings, prizes and undo."""

import pytest

from game.effects import takes
from game.effects.moves import Move
from game.engagement.hand.previews import preview
from game.vocabulary.fields import Stat
from game.voyage import commands as do
from game.voyage import engine
from tests.voyage.bench import WAY, Bench, check, encounter, fight, fitting

LONG = {"needs": 6, "allows": 6}
GAUGE = fitting("gauge", holds=2, gain={"coins": 7})
# The dice put in, any faces thrown, and the trays that they leave of [9, 5, 1, 1] against [8, 2, 2].
MOVED = {
    "reroll": ([0], [3], [3, 5, 1, 1]),
    "reroll_failures": ([1], [6, 7, 8], [9, 6, 7, 8]),
    "flip": ([2], [], [9, 5, 10, 1]),
    "nudge": ([1], [], [9, 6, 1, 1]),
    "lower": ([0], [], [8, 5, 1, 1]),
    "match": ([3], [], [9, 5, 1, 9]),
    "raise_ones": ([2], [], [9, 5, 10, 10]),
    "keep": ([0], [], [5, 1, 1]),
    "fuse": ([1, 2], [], [9, 6, 1]),
    "split": ([0], [], [6, 5, 1, 1, 6]),
    "promote": ([2], [], [9, 5, 6, 1]),
    "clone": ([0], [], [9, 5, 1, 1, 9]),
    "gauge": ([0], [], [5, 1, 1]),
    "sabotage": ([0], [3], [9, 5, 1, 1], [3, 2, 2]),
    "swap": ([2], [], [9, 5, 8, 1], [1, 2, 2]),
}
# The dice that fit, of [1, 2, 4, 4, 4, 5, 6], where the last is cargo.
FITS = {
    "any": "0 1 2 3 4 5 6",
    "failure": "0 1",
    "success": "2 3 4 5 6",
    "high": "5 6",
    "low": "0 1",
    "even": "1 2 3 4 6",
    "odd": "0 5",
    "cargo": "6",
    "two": " ".join(f"{a}{b}" for a in range(7) for b in range(a + 1, 7)),
    "two_failures": "01",
    "two_cargo": "",
    "pair": "23 24 34",
    "step": "01 25 35 45 56",
    "triple": "234",
    "run": "256 356 456",
    "4": "2 3 4",
    "5+": "5 6",
}


def prized(*wants, effects=(), dice=4, **card):
    prizes = [{"takes": want, "gain": {"renown": place}} for place, want in enumerate(wants, 1)]
    return encounter(*effects, encounter={"prizes": prizes, **card}).fit(stats=dict.fromkeys(Stat, dice))


def fitting_dice(game, key):
    return [command.dice for command in game.legal if isinstance(command, do.Place) and command.socket == key]


def test_every_move_and_every_word_for_a_socket_is_tried():
    assert ({*MOVED, "cancel"}, FITS.keys() - {"4", "5+"}) == (set(Move), takes._WORDS.keys())


@pytest.mark.parametrize("move", MOVED)
def test_each_move_acts_on_the_dice_picked_and_is_undone_unless_it_threw(move):
    dice, shows, *trays = MOVED[move]
    game = fight(GAUGE | {"coins": 3} if move == "gauge" else fitting(move, coins=3)).member(dice=4)
    before = game.land([9, 5, 1, 1], [8, 2, 2]).voyage
    shown = preview(game.hand, do.Place("fitting:own", tuple(dice))).certain
    game.place("own", *dice, shows=shows)
    assert [game.faces, [die.face for die in game.hand.table[1]]] == [*trays, [8, 2, 2]][:2]
    assert (game.ship.coins, shown) == (97, None if shows else game.hand.result)
    assert game.legal == [do.Mark(), *[do.Undo()] * (not shows)]
    assert shows or game.do(do.Undo()).voyage == before


@pytest.mark.parametrize(("move", "faces"), [("flip", [1, 2]), ("split", [4, 2, 4]), ("lower", [5, 2])])
def test_the_rack_works_on_d6_too(move, faces):
    assert encounter(fitting(move)).land([6, 2]).place("own", 0).faces == faces


@pytest.mark.parametrize("word", FITS)
def test_each_socket_takes_what_it_says(word):
    game = encounter(fitting("cancel", takes=word), hold=["tea"]).fit(stats=dict.fromkeys(Stat, 6))
    found = fitting_dice(game.land([1, 2, 4, 4, 4, 5, 6]), "fitting:own")
    assert " ".join("".join(map(str, dice)) for dice in found) == FITS[word]
    assert takes.label(word, 6) and takes.describe(word, None).startswith("Takes")


@pytest.mark.parametrize(
    ("game", "faces"),
    [
        (lambda: fight(fitting("cancel")), ([1] * 3, [1] * 3)),
        (lambda: fight(fitting("flip", sides=6)), ([1] * 3, [1] * 3)),
        (lambda: encounter(fitting("swap")), ([1, 1],)),
        (lambda: check(fitting("sabotage")), ([6, 1, 1],)),
        (lambda: encounter(fitting("nudge")), ([6, 6],)),
        (lambda: encounter(fitting("flip", coins=5)).fit(coins=4), ([1, 1],)),
        (lambda: encounter(fitting("flip", jettison=True)), ([1, 1],)),
    ],
)
def test_a_move_needs_a_target_its_kind_of_dice_and_its_price(game, faces):
    assert fitting_dice(game().land(*faces), "fitting:own") == []


def test_a_jettisoned_crate_is_the_cheapest_and_comes_back_with_undo():
    game = encounter(fitting("cancel", jettison=True), hold=["rum", "tea"]).land([2, 2, 2, 2])
    before = game.voyage
    assert [*game.place("own", 0).view.cargo] == ["rum"]
    assert game.do(do.Undo()).voyage == before


def test_a_kept_die_waits_for_a_later_throw_of_its_kind():
    game = encounter(fitting("keep"), encounter=LONG).land([6, 2]).place("own", 0)
    assert fitting_dice(game, "fitting:own") == []
    assert game.do(do.Mark()).land([2, 2]).place("own").faces == [2, 2, 6]
    assert (game.ship.kept, game.do(do.Undo()).ship.kept) == ({}, {"own": (6, 6)})
    assert fight(fitting("keep")).fit(kept={"own": (6, 6)}).land([1] * 3, [1] * 3).legal == [do.Mark()]


def test_a_gauge_is_fed_once_a_throw_and_pays_at_the_count():
    game = encounter(GAUGE, encounter=LONG).land([4, 4]).place("own", 0)
    assert fitting_dice(game, "fitting:own") == []
    assert game.do(do.Mark()).land([4, 4]).place("own", 0).ship.coins == 100
    assert (game.do(do.Mark()).ship.coins, game.ship.gauges) == (107, {"own": 0})


def test_undo_takes_back_what_a_move_set_off_and_stops_at_a_throw_or_a_count():
    paid = {"effects": [{"kind": "spoils", "on": "changed", "gain": {"coins": 5}}]}
    game = encounter(
        fitting("flip", charges=3),
        captain=paid,
        encounter=LONG,
        perks={"luck": {"effects": [fitting("reroll")]}},
    )
    before = game.fit(perks=("own", "luck")).land([1, 2]).voyage
    assert game.place("own", 0).place("own", 1).ship.coins == 110
    assert game.do(do.Undo(), do.Undo()).voyage == before
    game.place("own", 0).place("luck", 1, shows=[3]).place("own", 1).do(do.Undo())
    assert (game.faces, do.Undo() in game.legal) == ([6, 3], False)
    assert do.Undo() not in game.place("own", 1).do(do.Mark()).land([2, 2]).legal


@pytest.mark.parametrize("gain", [{"crates": 1}, {"rumour": True}])
def test_a_move_that_showed_something_new_cannot_be_undone(gain):
    game = encounter(fitting("flip"), {"kind": "spoils", "on": "changed", "gain": gain})
    assert do.Undo() not in game.land([1, 2]).place("own", 0).legal


def test_a_port_gives_each_fitting_one_use_back():
    game = Bench(fitting("flip", charges=3)).fit(spent={"own": 3})
    assert [game.do(do.Fly(port)).ship.spent.get("own", 0) for port in "baba"] == [2, 1, 0, 0]


def test_a_prize_takes_only_spare_dice_and_forgiven_failures_are_spare():
    assert fitting_dice(prized("any").land([4, 5, 1, 2]), "prize:0") == [(2,), (3,)]
    assert fitting_dice(prized("any").land([4, 1, 1, 2]), "prize:0") == []
    game = prized("5+", "pair").land([5, 5, 4, 4])
    assert fitting_dice(game.place("prize:0", 0), "prize:1") == []
    assert game.do(do.Undo()).place("prize:1", 2, 3).do(do.Mark()).ship.renown == 2


def test_a_prize_pays_at_the_count_and_only_if_the_roll_still_wins():
    game = prized("any", effects=[fitting("flip")]).land([4, 4, 4, 2]).place("prize:0", 0)
    assert (game.ship.renown, game.fork().do(do.Mark()).ship.renown) == (0, 1)
    assert game.place("own", 1).do(do.Mark()).ship.renown == 0


def test_each_further_roll_closes_a_prize_the_last_first():
    game, still_open = prized("any", "any", needs=3, allows=6, dice=1), []
    for _ in range(3):
        still_open.append([socket.key for socket in game.land([4]).hand.sockets if socket.uses])
        game.do(do.Mark())
    assert still_open == [["prize:0", "prize:1"], ["prize:0"], []]


def test_a_check_has_prizes_which_escalating_closes():
    assert check().land([6, 6, 6]).place("prize:0", 0).do(do.Mark()).ship.coins == 114
    assert check().score(1).do(do.Escalate()).land([6, 6, 6]).legal == [do.Mark()]


def test_a_prize_shows_the_coins_that_it_pays():
    game = encounter(sector={"stakes": 250}, encounter=dict.fromkeys(Stat, WAY | {"win": {}}) | {"needs": 1})
    assert game.land([4, 4]).hand.socket("prize:0").gain.coins == 10
    assert game.place("prize:0", 0).do(do.Mark()).ship.coins == 110


def racked(fittings, gain="new", **perks):
    """In port, having just won a perk."""
    owned = {f"old{number}": {"effects": [fitting("flip")]} for number in range(fittings)}
    card = dict.fromkeys(Stat, WAY | {"win": {"perk": gain}})
    game = encounter(encounter=card, perks=owned | {"new": {"effects": [fitting("nudge")]}} | perks)
    return game.fit(perks=tuple(owned), spent={"old0": 1}).roll([4, 4]).do(do.Proceed())


@pytest.mark.parametrize("fittings", [4, 7])
def test_a_fitting_gained_with_the_rack_full_means_scrapping_one_first(fittings):
    game = racked(fittings)
    assert game.legal == [do.Scrap(perk) for perk in game.ship.perks]
    game.do(do.Scrap("old0"))
    assert (len(game.view.rack), game.ship.spent, do.Fly("c") in game.legal) == (fittings, {}, True)


def test_nothing_is_scrapped_while_there_is_room():
    game = racked(3)
    with pytest.raises(engine.RefusedError):
        game.do(do.Scrap("old0"))
    shelf = {"effects": [{"kind": "extra", "of": "rack"}]}
    game = encounter(encounter=dict.fromkeys(Stat, WAY | {"win": {"perk": "shelf"}}), perks={"shelf": shelf})
    assert game.fit(to_scrap=1).roll([4, 4]).ship.to_scrap == 0
