"""Which control each arrow leads to, such that every control can be reached from every other."""

import math
from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ui.input.actions import DIRECTIONS, Action

Links = list[dict[Action, int]]
Lead = tuple[Hashable, Action, Hashable]
"""From one key, by an arrow, to another: a link that a screen lays itself."""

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


def _link_nearest(stops: Sequence[Stop], links: Links, among: list[int]) -> None:
    """Give each free exit the nearest stop that way. Straying sideways costs much more than going on."""
    centres = np.array([stops[index].centre for index in among]).reshape(-1, 2)
    halves = np.array([stops[index].size for index in among]).reshape(-1, 2) / 2
    offsets = centres[None] - centres[:, None]
    gaps = np.maximum(0, np.abs(offsets) - halves[None] - halves[:, None] + 1)
    for direction, vector in DIRECTIONS.items():
        axis = 0 if vector[0] else 1
        ahead, aside = offsets[..., axis] * vector[axis], gaps[..., 1 - axis]
        costs = gaps[..., axis] + 3 * aside + 40 * (aside > 0) + 0.1 * np.abs(offsets).sum(axis=2)
        costs[ahead <= np.maximum.outer(halves[:, axis], halves[:, axis])] = math.inf
        for index, row in zip(among, costs, strict=True):
            if direction in stops[index].exits and row.min() < math.inf:
                links[index].setdefault(direction, among[row.argmin()])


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


def _spread(neighbours: Sequence[Iterable[int]], root: int) -> set[int]:
    seen, edge = {root}, {root}
    while edge := {there for here in edge for there in neighbours[here]} - seen:
        seen |= edge
    return seen


def _round_trips(links: Links, root: int) -> set[int]:
    """The stops that can be reached from the root and lead back to it."""
    sources: list[list[int]] = [[] for _ in links]
    for here, exits in enumerate(links):
        for there in exits.values():
            sources[there].append(here)
    return _spread([exits.values() for exits in links], root) & _spread(sources, root)


def _detour(stops: Sequence[Stop], links: Links, near: int, lost: int, way: Action) -> float:
    """How odd it would feel for that arrow to lead from `near` to `lost`."""
    (x, y), (lost_x, lost_y) = stops[near].centre, stops[lost].centre
    ahead = DIRECTIONS[way][0] * (lost_x - x) + DIRECTIONS[way][1] * (lost_y - y)
    onward = links[near].get(way)
    parts_controls = (
        stops[lost].note and not stops[near].note and onward is not None and not stops[onward].note
    )
    return 2 * math.hypot(lost_x - x, lost_y - y) - ahead + (1000 if parts_controls else 0)


def _connect(stops: Sequence[Stop], links: Links, among: list[int]) -> None:
    """Splice each stranded stop into a link of a neighbour, which breaks no round trip."""
    while among and (stranded := set(among) - (joined := _round_trips(links, among[0]))):
        lost = min(stranded)
        _, near, way = min(
            (_detour(stops, links, near, lost, way), near, way)
            for near in joined
            for way in stops[near].exits
            if way in stops[lost].exits
        )
        onward = links[near].get(way)
        links[near][way] = lost
        if onward is not None and onward in joined:
            links[lost][way] = onward
        else:
            links[lost][_OPPOSITE[way]] = near


@lru_cache(maxsize=16)
def link(stops: tuple[Stop, ...], leads: tuple[Lead, ...] = ()) -> Links:
    """Controls are linked first, so that notes stand between them only where there is no other way."""
    links: Links = [{} for _ in stops]
    places = {stop.key: index for index, stop in enumerate(stops)}
    controls = [index for index, stop in enumerate(stops) if not stop.note]
    for among in (controls, controls + [index for index, stop in enumerate(stops) if stop.note]):
        for start, way, end in leads:
            if places[start] in among and places[end] in among:
                links[places[start]][way] = places[end]
        _link_nearest(stops, links, among)
        _connect(stops, links, among)
    return links
