"""Dice that are thrown again, added, moved and handled end flat, apart, inside and on their faces."""

import math
import random
from itertools import combinations

import pygame
import pytest

from game.ui.dice import Die, Place, Tray

RECT = pygame.Rect(200, 300, 890, 306)
TALLY = pygame.Rect(460, 280, 370, 56)
SOCKET = (300, 660)


def die(face, sides=6, half=0):
    return Die(sides, face, (240, 240, 240), (0, 0, 0), half=half)


def table(*faces):
    tray = Tray(RECT, keep_clear=TALLY)
    tray.show([die(face) for face in faces], 3)
    return tray


def picture(tray):
    surface = pygame.Surface((1280, 720), depth=32)
    tray.draw(surface, 1, (0, 0))
    tray.draw_raised(surface, 1, (0, 0))
    return surface


def pixels(tray):
    return pygame.image.tobytes(picture(tray), "RGB")


def drawn_area(tray):
    return pygame.mask.from_threshold(picture(tray), "white", (200, 200, 200)).get_bounding_rects()


def run(tray, seconds=1.5):
    for _ in range(round(seconds * 20)):
        tray.update(0.05)


def assert_tidy(tray, dice):
    assert tray.top_faces() == [face for face, _ in dice]
    lying = [index for index in range(len(dice)) if tray.on_felt(index)]
    for index in lying:
        x, y, radius = tray.spot(index)
        assert tray.shown_at(index) == (x, y, radius), "it is not lying on the felt"
        assert RECT.inflate(-20, -20).contains(x - radius, y - radius, 2 * radius, 2 * radius)
        assert math.hypot(max(TALLY.left - x, x - TALLY.right, 0), max(y - TALLY.bottom, 0)) > radius - 0.1
        assert not tray.split or (x - RECT.centerx) * (1 if dice[index][1] else -1) > radius
        assert tray.die_at((x, y)) == index
    for (*one, radius), (*other, _) in combinations(map(tray.spot, lying), 2):
        assert math.dist(one, other) > 2 * radius - 0.1


def play_at_random(seed):
    chance, split = random.Random(seed), bool(seed % 2)
    sides = 10 if split else 6

    def fresh():
        dice.append((chance.randint(1, sides), int(split and chance.random() < 0.3)))
        return die(dice[-1][0], sides, dice[-1][1])

    tray, dice = Tray(RECT, split, TALLY), []
    first = [fresh() for _ in range(chance.choice([1, 4, 10, 20, 34]))]
    tray.throw(first, seed, down=range(min(seed % 3, len(first))))
    for step in range(24):
        index, point = chance.randrange(len(dice)), (chance.uniform(0, 1280), chance.uniform(0, 720))
        move = chance.randrange(0 if len(dice) < 40 else 3, 8)
        if move == 0:
            assert tray.spark(index, fresh(), step) == len(dice) - 1
        elif move == 1:
            assert tray.throw_in(fresh(), step, point) == len(dice) - 1
        elif move == 2:
            assert tray.set_down(fresh(), point) == len(dice) - 1
        elif move in (3, 4):
            faces = {chance.randrange(len(dice)): chance.randint(1, sides) for _ in range(3)}
            dice[:] = [(faces.get(place, face), half) for place, (face, half) in enumerate(dice)]
            tray.rethrow(faces, step) if move == 3 else tray.change(faces)
        elif move == 5:
            tray.seat(index, point, 20)
        elif move == 6:
            tray.take(index)
        else:
            for away in range(len(dice)):
                tray.put_back(away)
        tray.update(pause := chance.choice([0, 0.1, 0.5, 3]))
        if pause == 3:
            assert_tidy(tray, dice)
    tray.skip()
    assert_tidy(tray, dice)


@pytest.mark.parametrize("seed", range(12))
def test_any_sequence_of_moves_leaves_a_tidy_table(seed):
    play_at_random(seed)


@pytest.mark.slow
def test_many_more_sequences():
    for seed in range(12, 400):
        play_at_random(seed)


@pytest.mark.parametrize("split", [False, True])
def test_there_is_room_for_two_more_and_then_the_dice_shrink_smoothly_up_to_forty(split):
    tray = Tray(RECT, split, TALLY)
    tray.show([die(4)] * 8)
    radii = [tray.spot(0)[2]]
    for count in range(32):
        tray.spark(1, die(2), count)
        assert tray.shown_at(0)[2] == radii[-1]
        tray.skip()
        radii.append(tray.spot(0)[2])
    assert radii == sorted(radii, reverse=True) and radii[0] == radii[2] > radii[-1] > 17
    assert_tidy(tray, [(4, 0)] * 8 + [(2, 0)] * 32)


def test_a_move_made_while_dice_roll_makes_none_of_them_jump():
    tray = table(1, 2, 3, 4, 5)
    tray.rethrow({0: 6}, 1)
    tray.update(0.4)
    before = [tray.shown_at(index) for index in range(5)]
    tray.rethrow({1: 6}, 2)
    for index in range(5):
        assert tray.shown_at(index) == pytest.approx(before[index], abs=0.01)


@pytest.mark.parametrize("picked", [[], [0]])
def test_a_die_that_is_already_down_stays_for_the_throw(picked):
    tray = Tray(RECT)
    tray.lay_out([die(5), die(1)], [Place(640, 450, 45, face_up=True), Place(800, 450, 45)])
    tray.handle(picked=picked)
    tray.update(0.01 if picked else 1)
    tray.throw([die(2)] * 6 + [die(5)], 1, down=[6])
    run(tray)
    assert tray.spot(6)[:2] == pytest.approx((640, 450), abs=3) and tray.top_faces()[6] == 5


def test_a_saved_table_is_shown_at_once_and_in_silence():
    tray = table(6, 2)
    assert tray.resting and tray.update(0.1) == [] and len(drawn_area(tray)) == 2


def test_a_carried_die_follows_the_hand_and_springs_back():
    tray = table(3)
    home, before = tray.spot(0), pixels(tray)
    tray.handle(carried=(0, (100, 100)))
    run(tray)
    assert not tray.moving and tray.shown_at(0)[:2] == pytest.approx((100, 100))
    (area,) = drawn_area(tray)
    assert area.collidepoint(100, 100) and tray.shown_at(0)[2] > home[2]
    tray.handle()
    tray.update(0.03)
    assert tray.moving and 100 < tray.shown_at(0)[0] < home[0]
    tray.update(10)
    assert pixels(tray) == before


def test_hovering_picking_and_jumping_lift_a_die_and_keep_its_face():
    tray = table(3)
    heights = []
    for hand in ({"picked": [0]}, {"hovered": 0}, {}):
        tray.handle(**hand)
        run(tray)
        heights.append(tray.shown_at(0)[1])
    assert heights[0] < heights[1] < heights[2]
    before = pixels(tray)
    tray.jump(0)
    tray.update(0.15)
    assert tray.resting and tray.shown_at(0)[1] < heights[0]
    run(tray)
    assert pixels(tray) == before


def test_a_die_is_seated_small_taken_away_and_put_back():
    tray = table(3)
    home, before = tray.spot(0), pixels(tray)
    tray.seat(0, SOCKET, 24)
    tray.handle()
    run(tray)
    (area,) = drawn_area(tray)
    assert area.collidepoint(SOCKET) and area.width < 48 and tray.die_at(home[:2]) is None
    tray.take(0)
    run(tray)
    assert not drawn_area(tray)
    tray.put_back(0)
    run(tray)
    assert pixels(tray) == before


def test_a_seated_die_is_thrown_out_of_its_socket():
    tray = table(3, 4)
    tray.seat(0, SOCKET, 24)
    run(tray)
    tray.rethrow({0: 6}, 1)
    assert tray.shown_at(0) == pytest.approx((*SOCKET, 24))
    assert tray.update(0.2) + tray.update(0.2), "it lands without a sound"
    run(tray)
    assert_tidy(tray, [(6, 0), (4, 0)])


def test_the_pool_glides_to_the_places_it_is_given():
    tray = Tray(RECT)
    tray.lay_out([die(1)], [Place(400, 450, 45)])
    run(tray)
    bright = picture(tray).get_at((400, 450)).r
    tray.lay_out([die(1)], [Place(900, 460, 30, dim=0.8)])
    tray.update(0.05)
    assert 400 < tray.shown_at(0)[0] < 900
    run(tray)
    assert tray.shown_at(0) == (900, 460, 30) and picture(tray).get_at((900, 460)).r < bright * 0.6
    assert (tray.die_at((910, 450)), tray.die_at((400, 450))) == (0, None)


def test_impossible_layouts_are_refused():
    with pytest.raises(ValueError, match="2 dice need 2 places, not 1"):
        Tray(RECT).lay_out([die(1)] * 2, [Place(0, 0, 9)])
    with pytest.raises(ValueError, match="half way down"):
        Tray(RECT, keep_clear=RECT)
