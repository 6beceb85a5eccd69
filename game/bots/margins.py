"""What the skilled bot expects trade to bring in along a course."""

from functools import lru_cache
from typing import NamedTuple

from game.voyage import market
from game.voyage.view import View

_PATIENCE = 0.94
"""What a coin is worth for each day that it lies ahead."""
_MARKET_MEMORY = 14
"""The days until a price that was seen says no more than the usual one."""
_REMEMBERED = 512
"""Enough for the courses from one port, which share most of their calls."""


class Call(NamedTuple):
    port: str
    days: int
    """From today."""


class _Run(NamedTuple):
    """A good bought at one call and sold at a later one."""

    margin: float
    fall: float
    """What each crate takes off the margin of the next."""
    most: int
    good: str


@lru_cache(maxsize=_REMEMBERED)
def _pays(view: View, port: str, good: str) -> float:
    price, age = market.quote(view, port, good)
    if not age:
        return price
    stop = view.chart.stops[port]
    usual = market.usual_price(view.level, view.sector, stop, good) / 100
    usual *= 1 - view.level.economy.spread / 100 * (good in stop.makes)
    return price + (usual - price) * min(1, age / _MARKET_MEMORY)


def sale(view: View, call: Call, good: str) -> float:
    """What the port is likely to give for a first crate."""
    return _pays(view, call.port, good) * _PATIENCE**call.days


def of_cargo(view: View, calls: tuple[Call, ...]) -> float:
    """What is aboard, each good sold at the best of two or more calls."""
    return sum([max(each) for each in zip(*[_takings(view, call) for call in calls], strict=True)])


@lru_cache(maxsize=_REMEMBERED)
def _takings(view: View, call: Call) -> list[float]:
    slip = view.level.economy.slip / 100
    return [sale(view, call, good) * n * (1 - slip * (n - 1) / 2) for good, n in view.cargo.items()]


def of_trade(view: View, calls: tuple[Call, ...], space: int) -> float:
    """Roughly what cargo bought on the way would make, the widest margins taking the space first."""
    runs: dict[tuple[str, str], tuple[_Run, int, int]] = {}
    for start, source in enumerate(calls[:-1]):
        best: dict[str, tuple[_Run, int, int]] = {}
        for end in range(start + 1, len(calls)):
            for run in _profitable(view, source, calls[end]):
                if run.good not in best or run.margin >= best[run.good][0].margin:
                    best[run.good] = run, start, end
        for good, found in best.items():
            runs.setdefault((source.port, good), found)
    room, sold, total = [space] * len(calls), set(), 0.0
    for (margin, fall, most, good), start, end in sorted(runs.values(), reverse=True):
        crates = min(most, *room[start:end])
        if crates and (good, end) not in sold:
            sold.add((good, end))
            total += crates * (margin - fall * (crates - 1) / 2)
            for leg in range(start, end):
                room[leg] -= crates
    return total


@lru_cache(maxsize=_REMEMBERED)
def _profitable(view: View, source: Call, buyer: Call) -> list[_Run]:
    economy, runs = view.level.economy, []
    for good in view.chart.stops[source.port].makes:
        price, cost = sale(view, buyer, good), sale(view, source, good) / (1 - economy.spread / 100)
        if price > cost:
            fall = economy.slip / 100 * (price + cost)
            most = min(economy.stock, 1 + int((price - cost) / max(fall, 0.01)))
            runs.append(_Run(price - cost, fall, most, good))
    return runs
