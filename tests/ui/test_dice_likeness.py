"""A moving die is painted afresh only when an earlier picture of it will not do."""

from dataclasses import replace

import pygame
import pytest

from game.toss.solids import rotation
from game.ui.dice import Die, painter
from game.ui.dice.die import Figure, upright

DIE = Die(6, 5, (240, 240, 240), (0, 0, 0))
AT_REST = Figure(DIE, 100, 100, 50, upright(DIE), still=True)


def picture(artist, figure):
    surface = pygame.Surface((200, 200), depth=32)
    artist.draw(surface, 1, (0, 0), [figure], surface.get_rect())
    return pygame.surfarray.array3d(surface).astype(int)


def moved(turn=(0, 0, 0), **changes):
    return replace(AT_REST, turn=rotation(turn) @ AT_REST.turn, still=False, **changes)


@pytest.mark.parametrize(
    ("figure", "afresh"),
    [
        (moved(x=120), False),
        (moved(lift=1.5), False),
        (moved(radius=20), False),
        (moved((0, 0, 0.2), lift=1), False),
        (moved((0, 0, -0.2)), False),
        (moved((0.1, 0, 0)), True),
        (moved((0, 0, 0.4)), True),
        (moved(radius=70), True),
        (moved(settled=0), True),
        (moved(die=replace(DIE, body=(200, 40, 40))), True),
    ],
)
def test_a_moving_die_looks_as_if_it_were_painted_afresh(monkeypatch, figure, afresh):
    fresh, artist, painted, paint = picture(painter.Painter(), figure), painter.Painter(), [], painter.paint
    picture(artist, AT_REST)
    monkeypatch.setattr(painter, "paint", lambda *asked: painted.append(asked) or paint(*asked))
    wrong = abs(picture(artist, figure) - fresh).max(axis=2) > 100
    assert bool(painted) == afresh
    # Sprites land on whole pixels, so an edge may be out by one.
    assert (wrong[1:, 1:] & wrong[:-1, :-1] & wrong[1:, :-1] & wrong[:-1, 1:]).sum() < 0.02 * (
        fresh.max(axis=2) > 100
    ).sum()
