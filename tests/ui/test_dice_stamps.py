"""Stamps are printed on their own faces, and what matters reads without colour."""

from itertools import combinations

import pygame
import pytest

from game.ui.dice import BLANK, Die, Stamp, draw_face_strip, draw_still_die, face_boxes, stamp
from game.ui.dice.stamps import STAMP_COLOURS

GREY, BLACK = (200, 200, 200), (0, 0, 0)
RED, GREEN = Stamp(stamp("spark").icon, (255, 0, 0)), Stamp(stamp("coin").icon, (0, 255, 0))


def stamped(sides, face, *stamps, on=3):
    return Die(sides, face, GREY, BLACK, stamps=tuple(stamps * (n == on) for n in range(1, sides + 1)))


def portrait(die):
    surface = pygame.Surface((120, 120), depth=32)
    draw_still_die(surface, 1, (0, 0), die, (60, 60), 40)
    return surface


def amount(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (70, 70, 70)).count()


def unlike(one, other):
    """The share of pixels that differ plainly in greyscale."""
    greys = [pygame.surfarray.array3d(pygame.transform.grayscale(s)).astype(int) for s in (one, other)]
    return (abs(greys[0] - greys[1]) > 50).mean()


@pytest.mark.parametrize("sides", [6, 10])
def test_stamps_are_bright_only_when_their_face_is_up(sides):
    for face in range(BLANK, sides + 1):
        picture = portrait(stamped(sides, face, RED, GREEN))
        assert (amount(picture, RED.colour) > 30, amount(picture, GREEN.colour) > 30) == (face == 3,) * 2


@pytest.mark.parametrize("sides", [6, 10])
def test_each_stamp_differs_from_the_others_in_shape_on_a_die(sides):
    pictures = [portrait(stamped(sides, 3, stamp(name)._replace(colour=GREY))) for name in STAMP_COLOURS]
    assert all(unlike(one, other) * 120**2 > 50 for one, other in combinations(pictures, 2))


def test_the_two_sides_differ_in_greyscale_even_in_one_colour():
    assert unlike(*(portrait(Die(10, 7, GREY, BLACK, half=half)) for half in (0, 1))) > 0.02


@pytest.mark.parametrize(("sides", "succeeds_from"), [(6, 4), (10, 6)])
def test_a_strip_shows_stamps_in_place_and_failures_dark_and_cut(sides, succeeds_from):
    surface = pygame.Surface((500, 40), pygame.SRCALPHA)
    draw_face_strip(
        surface, 1, (0, 0), stamped(sides, BLANK, GREEN), surface.get_rect(), range(succeeds_from, 11)
    )
    for face, box in enumerate(face_boxes(sides, surface.get_rect()), 1):
        tile = surface.subsurface(box)
        assert (amount(tile, GREEN.colour) > 30) == (face == 3)
        assert (tile.get_at((5, 20)).r < 100) == (tile.get_at((34, 34)).a == 0) == (face < succeeds_from)


def test_stamps_that_cannot_be_printed_are_refused():
    with pytest.raises(ValueError, match="room for 2 stamps, not 3"):
        stamped(6, 1, RED, RED, RED)
    with pytest.raises(ValueError, match="stamps for 10 faces, not 6"):
        Die(10, 1, GREY, BLACK, stamps=((),) * 6)
    with pytest.raises(ValueError, match="no stamp called 'thrice'"):
        stamp("thrice")
