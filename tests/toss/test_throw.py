"""Throws end on the decided faces, flat, apart, inside the tray and in time."""

import numpy as np
import pytest

from game.toss import SOLIDS, Box, Cast, Floor, throw, turn_over

WHOLE = Floor([Box(15, 15, 782, 300)])
HALVES = Floor([Box(15, 15, 340, 280), Box(365, 15, 340, 280)])
LARGEST = {"30 d6": (6, 30, WHOLE), "20 d10 split": (10, 20, HALVES), "20 d10": (10, 20, WHOLE)}
EVERY_FACE = [(sides, face) for sides in (6, 10) for face in range(1, sides + 1)]


def assert_flat_on(turn, sides, face):
    solid = SOLIDS[sides]
    assert solid.top_face(turn) == face
    assert turn @ solid.normals[face - 1] == pytest.approx((0, 0, 1), abs=1e-6)
    assert (turn @ solid.frames[face - 1, 1])[1] > np.cos(np.radians(30)), "the numeral is not upright"


def assert_no_jump(recording):
    turns = recording.turns
    cosines = (np.einsum("tdij,tdij->td", turns[1:], turns[:-1]) - 1) / 2
    assert cosines.min() > np.cos(np.radians(30))
    assert np.abs(np.diff(recording.centres, axis=0)).max() < 1.25 * recording.radius


def check_throw(sides, count, floor, seed):
    pens = floor.pens
    rng = np.random.default_rng(seed)
    casts = [Cast(sides, int(rng.integers(sides)) + 1, die % len(pens)) for die in range(count)]
    flick = tuple(rng.normal(0, 10 ** rng.uniform(1, 4), 2)) if seed % 2 else None
    recording = throw(casts, floor, seed, flick)
    assert recording.duration <= 1.3
    centres, lifts, turns = recording.at(recording.duration)
    radius = recording.radius - 0.1
    assert lifts == pytest.approx(0, abs=1e-6)
    for die, cast in enumerate(casts):
        assert_flat_on(recording.turns[-1, die], sides, cast.face)
        assert np.abs(turns[die] - recording.turns[-1, die]).max() < 0.01
        pen, (x, y) = pens[cast.pen], centres[die]
        assert pen.left + radius <= x <= pen.left + pen.width - radius
        assert pen.top + radius <= y <= pen.top + pen.height - radius
        first_x, first_y = recording.centres[0, die]
        assert not (0 < first_x - pen.left < pen.width and 0 < first_y - pen.top < pen.height)
    gaps = np.linalg.norm(centres[:, None] - centres, axis=-1)[np.triu_indices(count, 1)]
    assert (gaps >= 2 * radius).all()
    assert_no_jump(recording)
    if len(pens) == 2:
        assert recording.centres[:, 0::2, 0].max() < 360 < recording.centres[:, 1::2, 0].min()


@pytest.mark.parametrize(("sides", "face"), EVERY_FACE)
def test_every_face_can_be_forced(sides, face):
    assert_flat_on(throw([Cast(sides, face)], WHOLE, face).turns[-1, 0], sides, face)


@pytest.mark.parametrize("sides", SOLIDS)
def test_faces_are_flat_and_opposites_have_one_sum(sides):
    solid = SOLIDS[sides]
    assert solid.normals == pytest.approx(-solid.normals[::-1])
    assert len({frozenset(face) for face in solid.faces}) == sides
    for face, normal in zip(solid.faces, solid.normals, strict=True):
        assert solid.core[list(face)] @ normal + solid.rounding == pytest.approx(solid.inradius)
    assert np.linalg.det(solid.frames) == pytest.approx(1), "a numeral would be mirrored"


@pytest.mark.parametrize("pool", LARGEST)
def test_the_largest_pools_rest_flat_apart_and_inside(pool):
    for seed in range(8):
        check_throw(*LARGEST[pool], seed)


@pytest.mark.slow
@pytest.mark.parametrize("pool", LARGEST)
def test_a_thousand_throws_of_the_largest_pools(pool):
    for seed in range(1000):
        check_throw(*LARGEST[pool], seed)


@pytest.mark.parametrize("count", [2, 3, 5, 9, 14])
def test_smaller_pools_rest_as_well(count):
    for seed in range(4):
        check_throw(6, count, WHOLE, seed)
        check_throw(10, count, HALVES, seed)


def test_the_path_tells_nothing_of_the_faces():
    ones, sixes = (throw([Cast(6, face)] * 5, WHOLE, 4) for face in (1, 6))
    assert np.array_equal(ones.centres, sixes.centres)


@pytest.mark.parametrize("flick", [(900, 0), (-900, 0), (0, 900), (0, -900)])
def test_a_flick_sets_direction_and_strength(flick):
    gentle, hard = (throw([Cast(6, 2)], WHOLE, 1, (flick[0] * k, flick[1] * k)) for k in (1, 3))
    steps = [recording.centres[3, 0] - recording.centres[0, 0] for recording in (gentle, hard)]
    assert steps[1] @ flick > steps[0] @ flick > 0.9 * np.linalg.norm(steps[0]) * 900


def test_impacts_are_in_order_and_in_range():
    recording = throw([Cast(6, 3)] * 8, WHOLE, 2)
    times = [impact.time for impact in recording.impacts]
    assert times == sorted(times) and times[-1] <= recording.duration
    assert {impact.kind for impact in recording.impacts} == {"die", "wall", "table"}
    assert all(0 < impact.strength <= 1 and 0 <= impact.x <= 1 for impact in recording.impacts)


@pytest.mark.parametrize(("sides", "face"), EVERY_FACE)
def test_a_trick_turns_one_die_over_in_place(sides, face):
    before = throw([Cast(sides, 1)] * 2, WHOLE, 0)
    trick = turn_over(before, [SOLIDS[sides]] * 2, {1: face}, WHOLE, face)
    assert trick.turns[0] == pytest.approx(before.turns[-1])
    assert_flat_on(trick.turns[-1, 1], sides, face)
    assert_no_jump(trick)
    assert (trick.turns[:, 0] == before.turns[-1, 0]).all()
    assert (trick.centres == before.centres[-1]).all()
    assert trick.lifts[:, 1].max() > 1 and trick.duration < 0.7


def test_a_face_the_die_lacks_is_refused():
    with pytest.raises(ValueError, match="a d6 has no face 7"):
        throw([Cast(6, 7)], WHOLE, 0)
