"""Where the window was left, and where it should open."""

from collections.abc import Sequence
from typing import NamedTuple

Pair = tuple[int, int]


class Placement(NamedTuple):
    """`position` and `size` are those of the ordinary window, even while it is maximised or fullscreen."""

    position: Pair | None
    """None is the middle of the main display."""
    size: Pair
    maximised: bool
    desktops: tuple[Pair, ...]
    """The size of each display at the time."""


def fitted(saved: Placement, desktops: Sequence[Pair], least: Pair) -> Placement:
    """Never larger than the displays, nor out of reach on one that has gone."""
    across, down = sum(width for width, _ in desktops), sum(height for _, height in desktops)
    width, height = max(least[0], min(saved.size[0], across)), max(least[1], min(saved.size[1], down))
    position = saved.position if saved.desktops == tuple(desktops) else None
    if position:
        # Other displays may lie to the left of the main one, or above it.
        left, top = desktops[0][0] - across, desktops[0][1] - down
        if not (left <= position[0] + width // 2 < across and top <= position[1] < down - least[1] // 4):
            position = None
    return Placement(position, (width, height), saved.maximised, tuple(desktops))
