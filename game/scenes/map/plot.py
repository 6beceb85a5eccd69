"""Lays a chart out on the screen, so that no label lies on another or on a planet."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

from game.ui import Point, Rect
from game.ui.layout import around
from game.ui.motion import between
from game.voyage.state.chart import Chart

FIELD = Rect(406, 57, 770, 398)
SHIP = ("ship",)
"""The key of the ship's place among the labels."""

_PLANETS = Rect(452, 98, 680, 312)
_SHIP_SIZE = 76, 32
_SMALLEST = 15
_ROOMY = 7
"""With no more ports than this, planets are drawn larger."""
_ALONG = (0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7)
_ASIDE = (0, -11, 11, -24, 24, -36, 36, -48, 48)
_PASSES = 16
# What a place costs, against 1 for each step down the order of preference.
_CROSSED, _COVERED = 12, 1000

Ends = tuple[str, str]
Options = list[tuple[float, Rect]]


@dataclass(frozen=True)
class Plot:
    centres: dict[str, Point]
    radii: dict[str, float]
    labels: dict[Hashable, Rect]
    """A port's name by its id, its wants by `wants_key`, and a lane's label by its ends."""

    def disc(self, port: str) -> Rect:
        return around(self.centres[port], 2 * self.radii[port] + 10)

    @property
    def is_clear(self) -> bool:
        labels = list(self.labels.values())
        boxes = [*labels, *map(self.disc, self.centres)]
        return all(len(label.collidelistall(boxes)) == 1 for label in labels)

    def free_place(
        self, beside: Rect, size: Point, taken: Sequence[Rect] = (), off: Ends | None = None
    ) -> Rect | None:
        """If it can be, it is clear of the lane `off`."""
        others = [*self.labels.values(), *map(self.disc, self.centres), *taken]
        places = (box for reach in (1.08, 1.4) for box in _round_about(beside, size, reach))
        free = [place for place in places if place.collidelist(others) < 0]
        line = [self.centres[port] for port in off or ()]
        return min(free, key=lambda place: bool(line and place.clipline(line[0], line[1])), default=None)


def wants_key(port: str) -> Hashable:
    return "wants", port


def _round_about(disc: Rect, size: Point, reach: float) -> list[Rect]:
    across, down = reach * (disc.w + size[0]) / 2, reach * (disc.h + size[1]) / 2
    ways = (0, -1), (0.6, -1), (-0.6, -1), (-1, 0), (1, 0), (-1, -0.5), (1, -0.5), (0, 1), (0.6, 1), (-0.6, 1)
    return [around((disc.centerx + x * across, disc.centery + y * down), *size).clamp(FIELD) for x, y in ways]


def plot(
    chart: Chart,
    names: Mapping[str, Point],
    wants: Mapping[str, Point],
    lanes: Mapping[Ends, Point],
    docked: str,
) -> Plot:
    """The mappings give the size of each label. Room is kept for the ship by the port `docked`."""
    centres = {
        port: (_PLANETS.x + _PLANETS.w * stop.x / 100, _PLANETS.y + _PLANETS.h * stop.y / 100)
        for port, stop in chart.stops.items()
    }
    least = 27 if len(centres) <= _ROOMY else 20
    radii = {port: min(least + crc32(port.encode()) % 7, _room(port, centres)) for port in centres}
    laid = Plot(centres, radii, {})
    lines = {lane.ends: (centres[lane.ends[0]], centres[lane.ends[1]]) for lane in chart.lanes}
    wishes: dict[Hashable, Options] = {ends: _on_lane(*lines[ends], size) for ends, size in lanes.items()}
    wishes |= {port: _by_planet(laid.disc(port), size) for port, size in names.items()}
    wishes[SHIP] = [
        (3 * order, box) for order, box in enumerate(_round_about(laid.disc(docked), _SHIP_SIZE, 1.02))
    ]
    for port, size in wants.items():
        wishes[wants_key(port)] = list(enumerate(_round_about(laid.disc(port), size, 1.02)))
    discs = [laid.disc(port) for port in centres]
    for key, options in wishes.items():
        reach = options[0][1].unionall([box for _, box in options]).inflate(2, 2)
        foreign = [line for ends, line in lines.items() if ends != key and reach.clipline(*line)]
        free = [option for option in options if option[1].collidelist(discs) < 0] or options
        options[:] = [
            (cost + _covered(box, discs) + _CROSSED * sum(map(bool, map(box.clipline, foreign))), box)
            for cost, box in free
        ]
    _settle(wishes, laid.labels)
    return laid


def _room(port: str, centres: Mapping[str, Point]) -> float:
    """The radius that leaves space for a lane's label between a planet and its nearest neighbour."""
    nearest = min(math.dist(centres[port], centre) for other, centre in centres.items() if other != port)
    return max(_SMALLEST, nearest // 7)


def _on_lane(start: Point, end: Point, size: Point) -> Options:
    length = math.dist(start, end) or 1
    across, down = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    options = []
    for share in _ALONG:
        x, y = between(start, end, share)
        for aside in _ASIDE:
            box = around((x + across * aside, y + down * aside), *size).clamp(FIELD)
            options.append((20 * abs(share - 0.5) + aside**2 / 60, box))
    return options


def _by_planet(disc: Rect, size: Point) -> Options:
    across, down = (disc.w + size[0]) / 2 + 1, (disc.h + size[1]) / 2 + 1
    slide = size[0] / 3
    offsets = (
        (0, 0, down),
        (4, slide, down),
        (4, -slide, down),
        (7, 0, -down),
        (9, slide, -down),
        (9, -slide, -down),
        *((11, side * across, lift) for side in (1, -1) for lift in (0, 20, -20)),
    )
    return [
        (cost, around((disc.centerx + dx, disc.centery + dy), *size).clamp(FIELD)) for cost, dx, dy in offsets
    ]


def _covered(box: Rect, others: Sequence[Rect]) -> float:
    cost = 0.0
    for index in box.collidelistall(others):
        overlap = box.clip(others[index])
        cost += _COVERED + overlap.w * overlap.h
    return cost


def _cheapest(options: Options, others: Sequence[Rect]) -> tuple[float, Rect]:
    best, least = options[0], math.inf
    for option in options:
        if option[0] < least and (cost := option[0] + _covered(option[1], others)) < least:
            best, least = option, cost
    return best


def _settle(wishes: Mapping[Hashable, Options], placed: dict[Hashable, Rect]) -> None:
    """Each label takes its best place given the rest, and those that collide choose again.

    A place that led to a collision grows dearer, so that a label with no good place makes a neighbour move.
    """
    restless = list(wishes)
    for _ in range(_PASSES):
        for key in restless:
            options = wishes[key]
            others = [box.inflate(4, 2) for other, box in placed.items() if other != key]
            cost, box = best = _cheapest(options, others)
            placed[key] = box
            if _covered(box, others):
                options[options.index(best)] = cost + _COVERED / 2, box
        boxes = [box.inflate(4, 2) for box in placed.values()]
        restless = [key for key, box in placed.items() if len(box.collidelistall(boxes)) > 1]
