"""Where the skilled bot flies next: the few lanes ahead that promise most for each day."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.bots.worth import Worth
from game.content.fields import ContractKind
from game.voyage import market
from game.voyage.arrival import docking_fee
from game.voyage.ship import Contract

_HORIZON = 4
_MOST_CALLS = 3
_SPARE_DAYS = 1
"""Kept in hand, since a lost encounter can cost a day."""
_PATIENCE = 0.94
"""What a coin is worth for each day that it lies ahead."""
_MARKET_MEMORY = 14
"""The days until a price that was seen says no more than the usual one."""


class Call(NamedTuple):
    port: str
    days: int
    """From today."""


Course = tuple[Call, ...]


class _Run(NamedTuple):
    """A good bought at one call and sold at a later one."""

    margin: float
    fall: float
    """What each crate takes off the margin of the next."""
    most: int
    good: str


class Navigator:
    def __init__(self, worth: Worth) -> None:
        self.worth, self.view = worth, worth.view
        view, chart = self.view, self.view.chart
        self.lanes = {port: chart.lanes_from(port) for port in chart.stops}
        self.to_gate = {port: days for port, (days, _) in chart.routes(chart.gate).items()}
        self.days = view.deadline - view.position.day - _SPARE_DAYS
        self.sale = cache(self._sale)
        self.pays = cache(self._pays)
        self._takings = cache(self._takings_at)
        self._runs = cache(self._runs_between)
        self._room = view.capacity - 2
        self._call_worth = cache(self._of_call)

    def best_course(self) -> Course:
        """Empty when it is time to face the lord."""
        view, gate = self.view, self.view.chart.gate
        if view.late:
            return ()
        courses = [self._shuttle()] if self.worth.style.shuttles else list(self._courses(view.port, ()))
        if any(courses):
            return max(courses, key=self._promise)
        return self._along(view.chart.routes(view.port)[gate][1])

    def _along(self, ports: tuple[str, ...]) -> Course:
        calls = [Call(self.view.port, 0)]
        for port in ports:
            calls.append(Call(port, calls[-1].days + self.lanes[calls[-1].port][port].days))
        return tuple(calls[1:])

    def _courses(self, port: str, so_far: Course) -> Iterator[Course]:
        flown = so_far[-1].days if so_far else 0
        onward = [
            Call(beyond, flown + lane.days)
            for beyond, lane in self.lanes[port].items()
            if flown + lane.days + self.to_gate[beyond] <= self.days
        ]
        if not onward or flown >= _HORIZON or len(so_far) == _MOST_CALLS:
            yield so_far
            return
        for call in onward:
            yield from self._courses(call.port, (*so_far, call))

    def _shuttle(self) -> Course:
        """To the pair of neighbours with the best trade between them, then to and fro while time allows."""
        view, chart = self.view, self.view.chart
        from_start = chart.routes(chart.start)

        def usual(port: str, good: str) -> int:
            return market.usual_price(view.level, view.sector, chart.stops[port], good)

        def takings(a: str, b: str) -> float:
            margins = (usual(y, g) - usual(x, g) for x, y in ((a, b), (b, a)) for g in chart.stops[x].makes)
            days = view.sector.days - 2 - from_start[a][0] - self.to_gate[b]
            return sum(max(0, margin) for margin in margins) * days / self.lanes[a][b].days

        pair = max(((a, b) for a in chart.stops for b in self.lanes[a]), key=lambda pair: takings(*pair))
        ports = (view.port,) if view.port in pair else (view.port, *chart.routes(view.port)[pair[0]][1])
        while len(ports) <= _MOST_CALLS:
            ports += (pair[ports[-1] == pair[0]],)
        course = self._along(ports[1:])
        return tuple(call for call in course if call.days + self.to_gate[call.port] <= self.days)

    def _pays(self, port: str, good: str) -> float:
        """What the port is likely to give for a first crate."""
        view = self.view
        price, age = market.quote(view, port, good)
        if not age:
            return price
        usual = market.usual_price(view.level, view.sector, view.chart.stops[port], good) / 100
        usual *= 1 - view.level.economy.spread / 100 * (good in view.chart.stops[port].makes)
        return price + (usual - price) * min(1, age / _MARKET_MEMORY)

    def _sale(self, call: Call, good: str) -> float:
        return self.pays(call.port, good) * _PATIENCE**call.days

    def contract_worth(self, contract: Contract, course: Course) -> float:
        """Nothing, unless the course meets it in time."""
        view = self.view
        days = next((call.days for call in course if call.port == contract.port), None)
        if days is None or view.position.day + days > contract.due:
            return 0.0
        pay = contract.pay + contract.renown * self.worth.renown
        if contract.good:
            short = contract.crates - view.cargo[contract.good]
            at_hand = short <= 0 or (self.worth.style.trades and market.stock(view, contract.good) >= short)
            return at_hand * (
                pay - contract.crates * view.level.goods[contract.good].price * view.sector.prices / 100
            )
        return (
            pay * (0.75 if contract.kind is ContractKind.ESCORT else 1)
            - contract.space * self.worth.crate / 2
        )

    def _promise(self, course: Course) -> float:
        view = self.view
        value = sum(self.contract_worth(contract, course) for contract in view.position.harbour.contracts)
        value += sum(1.3 * self.contract_worth(contract, course) for contract in view.ship.contracts)
        ports = (view.port, *(call.port for call in course))
        value += sum(self._call_worth(*leg) for leg in dict.fromkeys(pairwise(ports)))
        days = course[-1].days
        if course[-1].port == view.chart.gate and self.days - days < 2:
            # Days that are left over at the gate earn nothing.
            value, days = value - (self.days - days) * self.worth.day / 2, self.days
        return (value + self._trade(course)) / days

    def _of_call(self, origin: str, port: str) -> float:
        """Of flying this lane and docking, trade apart."""
        view, lane = self.view, self.lanes[origin][port]
        novelty = (port not in view.position.route) * self.worth.day / 4
        return novelty - docking_fee(view) + self.worth.of_pirates(lane)

    def _trade(self, course: Course) -> float:
        """Roughly what the cargo aboard and the cargo bought on the way would make."""
        calls = (Call(self.view.port, 0), *course)
        total = sum(map(max, *map(self._takings, calls)))
        if not self.worth.style.trades:
            return total
        runs: dict[tuple[str, str], tuple[_Run, int, int]] = {}
        for start, source in enumerate(calls[:-1]):
            best: dict[str, tuple[_Run, int, int]] = {}
            for end in range(start + 1, len(calls)):
                for run in self._runs(source, calls[end]):
                    if run.good not in best or run.margin >= best[run.good][0].margin:
                        best[run.good] = run, start, end
            for good, found in best.items():
                runs.setdefault((source.port, good), found)
        room, sold = [self._room] * len(course), set()
        for (margin, fall, most, good), start, end in sorted(runs.values(), reverse=True):
            crates = min(most, *room[start:end])
            if crates and (good, end) not in sold:
                sold.add((good, end))
                total += crates * (margin - fall * (crates - 1) / 2)
                for leg in range(start, end):
                    room[leg] -= crates
        return total

    def _takings_at(self, call: Call) -> list[float]:
        """For each good aboard."""
        slip = self.view.level.economy.slip / 100
        return [self.sale(call, good) * n * (1 - slip * (n - 1) / 2) for good, n in self.view.cargo.items()]

    def _runs_between(self, source: Call, buyer: Call) -> list[_Run]:
        """Those that show a profit."""
        economy, runs = self.view.level.economy, []
        for good in self.view.chart.stops[source.port].makes:
            price, cost = self.sale(buyer, good), self.sale(source, good) / (1 - economy.spread / 100)
            if price > cost:
                fall = economy.slip / 100 * (price + cost)
                most = min(economy.stock, 1 + int((price - cost) / max(fall, 0.01)))
                runs.append(_Run(price - cost, fall, most, good))
        return runs
