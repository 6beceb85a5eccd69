"""Which control each arrow leads to, such that every control can be reached from every other."""

import math
from collections import deque
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.actions import DIRECTIONS, Action

Links = list[dict[Action, int]]

_OPPOSITE = {
    Action.UP: Action.DOWN,
    Action.DOWN: Action.UP,
    Action.LEFT: Action.RIGHT,
    Action.RIGHT: Action.LEFT,
}


class Stop(NamedTuple):
    """A place for the focus. A `note` only explains something; one that `slides` keeps left and right."""

    key: Hashable
    centre: tuple[float, float]
    size: tuple[float, float]
    note: bool
    slides: bool

    @property
    def exits(self) -> Sequence[Action]:
        return (Action.UP, Action.DOWN) if self.slides else tuple(DIRECTIONS)


def _cost(start: Stop, end: Stop, direction: Action) -> float:
    """How far a step feels: straying sideways costs much more than going straight on."""
    axis = 0 if DIRECTIONS[direction][0] else 1
    ahead = (end.centre[axis] - start.centre[axis]) * DIRECTIONS[direction][axis]
    aside = abs(end.centre[1 - axis] - start.centre[1 - axis])
    gap_ahead = ahead - (start.size[axis] + end.size[axis]) / 2
    gap_aside = max(0.0, aside - (start.size[1 - axis] + end.size[1 - axis]) / 2 + 1)
    if ahead <= max(start.size[axis], end.size[axis]) / 2:
        return math.inf
    return max(0.0, gap_ahead) + 3 * gap_aside + 0.1 * (aside + ahead) + (40 if gap_aside else 0)


def _link_nearest(stops: Sequence[Stop], links: Links, among: list[int]) -> None:
    for index in among:
        for direction in stops[index].exits:
            if direction not in links[index]:
                cost, nearest = min((_cost(stops[index], stops[other], direction), other) for other in among)
                if cost < math.inf:
                    links[index][direction] = nearest


def paths_from(links: Links, start: int) -> dict[int, list[Action]]:
    """The fewest presses that lead to each stop."""
    paths: dict[int, list[Action]] = {start: []}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for direction, there in links[here].items():
            if there not in paths:
                paths[there] = [*paths[here], direction]
                queue.append(there)
    return paths


def _round_trips(links: Links, root: int) -> set[int]:
    """The stops that can be reached from the root and lead back to it."""
    reached, returning = set(paths_from(links, root)), {root}
    while more := {i for i in reached - returning if not returning.isdisjoint(links[i].values())}:
        returning |= more
    return returning


def _connect(stops: Sequence[Stop], links: Links, among: list[int]) -> None:
    """Splice each stranded stop into a link of its nearest neighbour, which breaks no round trip."""
    while among and (stranded := set(among) - (joined := _round_trips(links, among[0]))):
        _, near, lost = min(
            (math.dist(stops[a].centre, stops[b].centre), a, b) for a in joined for b in stranded
        )
        across, down = (b - a for a, b in zip(stops[near].centre, stops[lost].centre, strict=True))
        ways = [way for way in stops[near].exits if way in stops[lost].exits]
        way = max(ways, key=lambda way: DIRECTIONS[way][0] * across + DIRECTIONS[way][1] * down)
        onward = links[near].get(way)
        links[near][way] = lost
        if onward in joined and onward is not None:
            links[lost][way] = onward
        else:
            links[lost][_OPPOSITE[way]] = near


@lru_cache(maxsize=16)
def link(stops: tuple[Stop, ...]) -> Links:
    """Controls are linked first, so that notes stand between them only where there is no other way."""
    links: Links = [{} for _ in stops]
    controls = [index for index, stop in enumerate(stops) if not stop.note]
    for among in (controls, controls + [index for index, stop in enumerate(stops) if stop.note]):
        _link_nearest(stops, links, among)
        _connect(stops, links, among)
    return links
