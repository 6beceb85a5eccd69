"""What the skilled bot expects trade to bring in along a course."""

from typing import NamedTuple

from game.voyage.economy import market
from game.voyage.economy.prices import usual_prices
from game.voyage.view import View

_PATIENCE = 0.94
"""What a coin is worth for each day that it lies ahead."""
_MARKET_MEMORY = 14
"""The days until a price that was seen says no more than the usual one."""


class Call(NamedTuple):
    port: str
    days: int
    """From today."""


_Run = tuple[float, float, int, str]
"""A good bought at one call and sold at a later one: the margin, what each crate takes off the margin of
the next, the most crates that pay, and the good."""


class _Pays(dict[str, float]):
    """What one port is likely to pay for each good that is asked about."""

    def __init__(self, view: View, port: str) -> None:
        self._view, self._port = view, port

    def __missing__(self, good: str) -> float:
        view = self._view
        price: float
        price, age = market.quote(view, self._port, good)
        if age:
            stop = view.chart.stops[self._port]
            usual = usual_prices(view.level, view.sector, stop)[good] / 100
            if good in stop.makes:
                usual *= 1 - view.level.economy.spread / 100
            price += (usual - price) * min(1, age / _MARKET_MEMORY)
        self[good] = price
        return price


class Margins:
    """From one port. Its courses share most of their calls, so each figure is worked out once."""

    def __init__(self, view: View) -> None:
        self._view, economy = view, view.level.economy
        self._slip, self._stock, self._kept = economy.slip / 100, economy.stock, 1 - economy.spread / 100
        self._pays = {port: _Pays(view, port) for port in view.chart.stops}
        self._aboard = [(good, n, 1 - self._slip * (n - 1) / 2) for good, n in view.cargo.items()]
        self._takings: dict[Call, list[float]] = {}
        self._costs: dict[Call, list[tuple[str, float]]] = {}
        self._runs: dict[tuple[Call, Call], list[_Run]] = {}

    def sale(self, call: Call, good: str) -> float:
        """What the port is likely to give for a first crate."""
        return self._pays[call.port][good] * _PATIENCE**call.days

    def of_cargo(self, calls: tuple[Call, ...]) -> float:
        """What is aboard, each good sold at the best of two or more calls."""
        takings = self._takings
        for call in calls:
            if call not in takings:
                pays, patience = self._pays[call.port], _PATIENCE**call.days
                takings[call] = [pays[good] * patience * crates * slip for good, crates, slip in self._aboard]
        total: float = sum(map(max, *map(takings.__getitem__, calls)))
        return total

    def of_trade(self, calls: tuple[Call, ...], space: int) -> float:
        """Roughly what cargo bought on the way would make, the widest margins taking the space first."""
        known, count = self._runs, len(calls)
        runs: list[tuple[_Run, int, int]] = []
        sources: dict[str, dict[str, tuple[_Run, int, int]]] = {}
        for start in range(count - 1):
            source = calls[start]
            best: dict[str, tuple[_Run, int, int]] = {}
            for end in range(start + 1, count):
                pair = source, calls[end]
                for run in known[pair] if pair in known else self._profitable(*pair):
                    good = run[3]
                    if good not in best or run[0] >= best[good][0][0]:
                        best[good] = run, start, end
            # A port's stock is bought on the first visit that pays.
            sources[source.port] = best | sources[source.port] if source.port in sources else best
        for best in sources.values():
            runs += best.values()
        runs.sort(reverse=True)
        room, sold, total = [space] * count, set(), 0.0
        for (margin, fall, most, good), start, end in runs:
            crates = min(room[start:end])
            if crates and (good, end) not in sold:
                crates = min(most, crates)
                sold.add((good, end))
                total += crates * (margin - fall * (crates - 1) / 2)
                for leg in range(start, end):
                    room[leg] -= crates
        return total

    def _profitable(self, source: Call, buyer: Call) -> list[_Run]:
        if source not in self._costs:
            makes = self._view.chart.stops[source.port].makes
            self._costs[source] = [(good, self.sale(source, good) / self._kept) for good in makes]
        runs = self._runs[source, buyer] = []
        pays, patience = self._pays[buyer.port], _PATIENCE**buyer.days
        for good, cost in self._costs[source]:
            price = pays[good] * patience
            if price > cost:
                fall = self._slip * (price + cost)
                most = min(self._stock, 1 + int((price - cost) / max(fall, 0.01)))
                runs.append((price - cost, fall, most, good))
        return runs
