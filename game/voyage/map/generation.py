"""Draws a sector's map from the seed: ports joined by lanes, with loops and no crossings."""

import math
from collections import Counter
from itertools import combinations

from game.content.level import Level, in_play
from game.content.places import PlacedMap, Sector
from game.rules.chance import Stream
from game.voyage.state.chart import Chart, Lane, Stop

Point = tuple[int, int]
Link = tuple[int, int]

# Three staggered rows leave room for every port's name and every lane's label.
_RIM = [(x, y) for y in (9, 91) for x in (12, 37, 63, 88)] + [(3, 50), (97, 50)]
_HUBS = [(26, 50), (50, 50), (74, 50)]
_JITTER = (3, 9)
_STRETCH = 1.8
"""The map is drawn this much wider than tall."""
_CLEARANCE = 22
_NARROWEST_FORK = math.cos(math.radians(38))
_LANES_PER_PORT = 1.5
_ATTEMPTS = 30


def survey(level: Level, sector: Sector, chance: Stream) -> Chart:
    if sector.map:
        return _placed(level, sector, sector.map, chance)
    for _ in range(_ATTEMPTS):
        chart = _generated(level, sector, chance)
        days = chart.routes(chart.start).get(chart.gate, (0, ()))[0]
        if sector.days // 3 <= days <= (sector.days + 1) // 2:
            break
    return chart


def _placed(level: Level, sector: Sector, plan: PlacedMap, chance: Stream) -> Chart:
    stops = {
        p.port: Stop(p.x, p.y, level.ports[p.port].makes, level.ports[p.port].wants) for p in plan.places
    }
    lanes = tuple(
        Lane(route.between, route.days, route.hazards, route.pirates, _lurker(level, sector, chance))
        for route in plan.lanes
    )
    return Chart(stops, lanes, plan.start, plan.gate)


def _generated(level: Level, sector: Sector, chance: Stream) -> Chart:
    ports = [
        port.id
        for port in chance.some(level.ports_of(sector, gates=False), chance.between(*sector.ports) - 1)
    ]
    ports.append(chance.pick(level.ports_of(sector, gates=True)).id)
    # With no port in the middle, the map would be a ring with little to choose.
    hubs = chance.some(_HUBS, min(len(ports) // 4, len(_HUBS)))
    points = sorted(
        (x + chance.between(-_JITTER[0], _JITTER[0]), y + chance.between(-_JITTER[1], _JITTER[1]))
        for x, y in hubs + chance.some(_RIM, len(ports) - len(hubs))
    )
    lanes = tuple(
        _lane(level, sector, (ports[a], ports[b]), _length(points[a], points[b]), chance)
        for a, b in _links(points, chance)
    )
    stops = {port: _stop(level, port, point, chance) for port, point in zip(ports, points, strict=True)}
    return Chart(stops, lanes, ports[0], ports[-1])


def _stop(level: Level, port_id: str, point: Point, chance: Stream) -> Stop:
    """A port keeps its own trade and gains some by chance, so that no route can be learnt by heart."""
    port = level.ports[port_id]
    others = [good.id for good in in_play(level.goods) if good.id not in (*port.makes, *port.wants)]
    drawn = chance.some(others, 3)
    return Stop(*point, (*port.makes, *drawn[:1])[:4], (*port.wants, *drawn[1:])[:3])


def _lane(level: Level, sector: Sector, ends: tuple[str, str], length: float, chance: Stream) -> Lane:
    days = min(3, 1 + int(length + chance.below(16)) // 52)
    hazards = dict.fromkeys(chance.weighted(sector.hazards) for _ in range(min(days, 2)))
    risk = (
        5 * round(sector.pirates * chance.between(60, 140) / 500)
        if chance.happens(sector.pirate_lanes)
        else 0
    )
    return Lane(ends, days, tuple(hazards), min(100, risk), _lurker(level, sector, chance))


def pirates_of(level: Level, sector: Sector) -> list[str]:
    return [pirate.id for pirate in level.pirates_of(sector)]


def _lurker(level: Level, sector: Sector, chance: Stream) -> str | None:
    pirates = pirates_of(level, sector)
    return chance.pick(pirates) if pirates else None


def _links(points: list[Point], chance: Stream) -> list[Link]:
    """The shortest tree that joins every port, then more links to close loops, dead ends first."""
    pairs = sorted(combinations(range(len(points)), 2), key=lambda p: _length(points[p[0]], points[p[1]]))
    links: list[Link] = []
    group = list(range(len(points)))
    for a, b in pairs:
        if group[a] != group[b]:
            links.append((a, b))
            group = [group[a] if member == group[b] else member for member in group]
    spare = sorted(pairs, key=lambda p: _length(points[p[0]], points[p[1]]) + chance.below(25))
    spare = [pair for pair in spare if pair not in links]
    while spare and len(links) < _LANES_PER_PORT * len(points):
        lanes_at = Counter(end for link in links for end in link)
        # A pair that does not fit now never will, so each is tried once.
        for pair in sorted(spare, key=lambda pair: min(2, lanes_at[pair[0]], lanes_at[pair[1]])):
            spare.remove(pair)
            if _is_clear(pair, links, points) and _misses_ports(pair, points):
                links.append(pair)
                break
    return links


def _length(a: Point, b: Point) -> float:
    return math.sqrt(((a[0] - b[0]) * _STRETCH) ** 2 + (a[1] - b[1]) ** 2)


def _turn(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _misses_ports(link: Link, points: list[Point]) -> bool:
    a, b = (points[end] for end in link)
    length = _length(a, b)
    for other in points:
        in_line = abs(_turn(a, b, other)) * _STRETCH / length < _CLEARANCE
        if in_line and max(_length(a, other), _length(b, other)) < length:
            return False
    return True


def _is_clear(link: Link, links: list[Link], points: list[Point]) -> bool:
    a, b = (points[end] for end in link)
    for existing in links:
        c, d = (points[end] for end in existing)
        if shared := {a, b} & {c, d}:
            (fork,), (one, two) = shared, {a, b} ^ {c, d}
            near, far = _length(fork, one), _length(fork, two)
            if (near**2 + far**2 - _length(one, two) ** 2) / (2 * near * far) > _NARROWEST_FORK:
                return False
        elif _turn(a, b, c) * _turn(a, b, d) <= 0 and _turn(c, d, a) * _turn(c, d, b) <= 0:
            return False
    return True
