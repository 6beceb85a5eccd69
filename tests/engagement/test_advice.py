"""The main button, the obvious die, and when the game waits."""

import pytest

from game.engagement.hand.advice import Press, calls_for_a_choice, main_press, obvious
from game.vocabulary.fields import Stat
from game.voyage import commands as do
from tests.voyage.bench import armed, encounter, fight, fitting

OWN = "fitting:own"


def landed(faces, *effects, prizes=(("triple", 1),), **card):
    card["prizes"] = [{"takes": takes, "gain": {"coins": coins}} for takes, coins in prizes]
    return encounter(*effects, encounter=card).fit(stats=dict.fromkeys(Stat, len(faces))).land(faces)


def pressed(game):
    """Presses the main button until the dice are counted, and gives what each press was."""
    presses = []
    while game.hand:
        press, places = main_press(game.hand)
        game.do(*places, *[do.Mark()] * (press is not Press.SAVE))
        presses.append(press)
    return presses


@pytest.mark.parametrize(
    ("faces", "coins"), [([4, 4, 5, 5], 9), ([4, 4, 5, 2, 2], 12), ([4, 5, 6], 3), ([4, 5, 1], 0)]
)
def test_the_main_button_collects_what_is_free_and_the_dearer_of_two_rivals(faces, coins):
    game = landed(faces, prizes=[("5+", 3), ("pair", 9)])
    assert (pressed(game), game.ship.coins) == ([Press.COLLECT if coins else Press.COUNT], 110 + coins)


def test_the_main_button_saves_a_roll_one_labelled_move_at_a_time():
    game = landed([1, 2], fitting("flip", charges=3))
    assert (pressed(game), game.phase.won) == ([Press.SAVE, Press.SAVE, Press.COUNT], True)
    game = landed([1, 2], fitting("reroll", charges=3))
    assert (pressed(game), game.ship.spent) == ([Press.COUNT], {})


def test_the_main_button_spends_no_use_on_a_prize_or_on_a_lost_cause():
    for faces in ([4, 4, 2], [2, 2, 2]):
        game = landed(faces, fitting("flip"), prizes=[("5+", 9)])
        assert (pressed(game), game.ship.spent) == ([Press.COUNT], {})


def test_the_main_button_finds_the_one_saving_move_among_many():
    useless = {name: {"effects": [fitting(name, charges=3)]} for name in ("fuse", "lower", "match")}
    perks = useless | {"own": {"effects": [fitting("raise_ones")]}}
    game = fight(perks=perks, pirate={"dice": dict.fromkeys(("pilot", "trader", "tech", "mercenary"), 10)})
    game.member(dice=10).fit(perks=("fuse", "lower", "own")).land(
        [1, 1, 1, 2, 3, 4, 5, 6, 7, 8], [6] * 5 + [1] * 5
    )
    assert main_press(game.hand) == (Press.SAVE, (do.Place(OWN, (0,)),))


def test_the_main_button_wrecks_a_weapon_only_when_that_costs_nothing():
    blocker = {"effects": [{"kind": "block"}], "loot": {"coins": 5}}
    assert pressed(armed(weapon=blocker).land([6, 6, 1], [1] * 3)) == [Press.COLLECT]
    assert pressed(armed(weapon={"cracks": True}).land([6, 6, 1], [1] * 3)) == [Press.COUNT]


@pytest.mark.parametrize(
    ("effect", "faces", "die"),
    [
        (fitting("nudge"), [2, 3, 4], 1),
        (fitting("reroll"), [6, 2, 5], 1),
        (fitting("keep"), [4, 6, 5, 2], 1),
        (fitting("keep"), [6, 4, 3], 2),
    ],
)
def test_the_obvious_die(effect, faces, die):
    hand = landed(faces, effect).hand
    assert obvious(hand, hand.socket(OWN)) == do.Place(OWN, (die,))


def test_the_obvious_die_to_throw_again_is_the_better_one():
    game = encounter(fitting("reroll"), hold=["tea"], good={"stamps": {6: "twice"}}).land([2, 2, 2])
    assert obvious(game.hand, game.hand.socket(OWN)).dice == (2,)


def test_the_obvious_die_for_a_prize_leaves_room_for_the_other():
    hand = landed([4, 5, 2, 2, 3], prizes=[("failure", 1), ("pair", 1)]).hand
    assert obvious(hand, hand.socket("prize:0")).dice == (4,)
    assert obvious(landed([4, 4]).hand, hand.socket("prize:0")) is None


@pytest.mark.parametrize(
    ("game", "waits"),
    [
        (lambda: landed([4, 5]), False),
        (lambda: landed([4, 5], fitting("flip")), False),
        (lambda: landed([2, 2, 2], fitting("nudge")), False),
        (lambda: landed([4, 5, 1], prizes=[("any", 1)]), True),
        (lambda: landed([4, 4, 1], fitting("flip"), prizes=[("6", 1)]), True),
        (lambda: landed([4, 5], fitting("keep")), True),
        (lambda: landed([4, 3], fitting("nudge")), True),
        (lambda: landed([4, 2, 2, 2], fitting("reroll", charges=3), needs=4, allows=1), True),
        (lambda: fight(fitting("flip", charges=3), {"kind": "armour"}).land([2, 2, 2], [9, 9, 1]), True),
        (lambda: armed(weapon={"cracks": True}).land([6, 1, 1], [1] * 3), True),
        (lambda: armed(weapon={"cracks": True}).land([1] * 3, [1] * 3), False),
    ],
)
def test_the_game_waits_only_when_moves_could_matter_even_if_none_helps_alone(game, waits):
    assert calls_for_a_choice(game().hand) is waits


def test_the_main_button_takes_both_prizes_from_a_crowded_tray():
    goods = {f"good{number}": {} for number in range(6)}
    prizes = [{"takes": takes, "gain": {"coins": 5}} for takes in ("two", "run")]
    game = encounter(hold=goods, goods=goods, encounter={"prizes": prizes}).fit(stats=dict.fromkeys(Stat, 9))
    game.land([1, 2, 3, 4, 5, 6] * 2 + [4, 5, 6])
    assert (pressed(game), game.ship.coins) == ([Press.COLLECT], 120)


def test_a_gauge_is_fed_the_dice_that_are_missed_least():
    hand = landed([6, 6, 5, 5, 2, 2], fitting("gauge", takes="pair", gain={"coins": 1})).hand
    assert obvious(hand, hand.socket(OWN)).dice == (4, 5)
