"""Where the skilled bot flies next: the few lanes ahead that promise most for each day."""

from itertools import pairwise

from game.bots.bot import days_to_spend
from game.bots.margins import Call, Margins
from game.bots.worth import Worth
from game.vocabulary.fields import ContractKind
from game.voyage.economy import market
from game.voyage.economy.prices import usual_prices
from game.voyage.phases.arrival import docking_fee
from game.voyage.state.ship import Contract

_HORIZON = 4
_MOST_CALLS = 3
_SPARE_DAYS = 1
"""Kept in hand, since a lost encounter can cost a day."""

Course = tuple[Call, ...]


class Navigator:
    def __init__(self, worth: Worth) -> None:
        self.worth, self.view = worth, worth.view
        view, chart = self.view, self.view.chart
        self.margins = Margins(view)
        self._to_gate = chart.routes(chart.gate)
        self.days = days_to_spend(view) - _SPARE_DAYS
        self._space, self._fee = view.capacity - 2, docking_fee(view)
        self._here = Call(view.port, 0)
        self._legs: dict[tuple[str, str], float] = {}

    def best_course(self) -> Course:
        """Empty when it is time to face the lord."""
        view, gate = self.view, self.view.chart.gate
        if view.late:
            return ()
        courses = [self._shuttle()] if self.worth.style.shuttles else self._courses(self._here, ())
        if any(courses):
            return max(courses, key=self._promise) if len(courses) > 1 else courses[0]
        return self._along(view.chart.routes(view.port)[gate][1])

    def _along(self, ports: tuple[str, ...]) -> Course:
        calls, lanes_from = [self._here], self.view.chart.lanes_from
        for port in ports:
            calls.append(Call(port, calls[-1].days + lanes_from(calls[-1].port)[port].days))
        return tuple(calls[1:])

    def _courses(self, last: Call, so_far: Course) -> list[Course]:
        (port, flown), courses = last, []
        if flown < _HORIZON and len(so_far) < _MOST_CALLS:
            for beyond, lane in self.view.chart.lanes_from(port).items():
                if flown + lane.days + self._to_gate[beyond][0] <= self.days:
                    call = Call(beyond, flown + lane.days)
                    courses += self._courses(call, (*so_far, call))
        return courses or [so_far]

    def _shuttle(self) -> Course:
        """To the pair of neighbours with the best trade between them, then to and fro while time allows."""
        view, chart = self.view, self.view.chart
        from_start = chart.routes(chart.start)

        def usual(port: str, good: str) -> int:
            return usual_prices(view.level, view.sector, chart.stops[port])[good]

        def takings(a: str, b: str) -> float:
            margins = (usual(y, g) - usual(x, g) for x, y in ((a, b), (b, a)) for g in chart.stops[x].makes)
            days = view.sector.days - 2 - from_start[a][0] - self._to_gate[b][0]
            return sum(max(0, margin) for margin in margins) * days / chart.lanes_from(a)[b].days

        pair = max(
            ((a, b) for a in chart.stops for b in chart.lanes_from(a)), key=lambda pair: takings(*pair)
        )
        ports = (view.port,) if view.port in pair else (view.port, *chart.routes(view.port)[pair[0]][1])
        while len(ports) <= _MOST_CALLS:
            ports += (pair[ports[-1] == pair[0]],)
        course = self._along(ports[1:])
        return tuple(call for call in course if call.days + self._to_gate[call.port][0] <= self.days)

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
        calls = (self._here, *course)
        ports = [port for port, _ in calls]
        value = sum(map(self._of_leg, dict.fromkeys(pairwise(ports)))) + self.margins.of_cargo(calls)
        for weight, contracts in ((1, view.position.harbour.contracts), (1.3, view.ship.contracts)):
            if contracts:
                value += weight * sum([self.contract_worth(c, course) for c in contracts if c.port in ports])
        if self.worth.style.trades:
            value += self.margins.of_trade(calls, self._space)
        days = course[-1].days
        if course[-1].port == view.chart.gate and self.days - days < 2:
            # Days that are left over at the gate earn nothing.
            value, days = value - (self.days - days) * self.worth.day / 2, self.days
        return value / days

    def _of_leg(self, leg: tuple[str, str]) -> float:
        """Of flying this lane and docking, trade apart."""
        if leg not in self._legs:
            view, (origin, port) = self.view, leg
            worth, lane = self.worth, view.chart.lanes_from(origin)[port]
            novelty = (port not in view.position.route) * worth.day / 4
            self._legs[leg] = novelty - self._fee + worth.of_pirates(lane) - worth.of_quiet(lane)
        return self._legs[leg]
