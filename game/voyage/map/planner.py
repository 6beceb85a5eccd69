"""The route planner: the way to a port, what arriving then would mean, and which port to suggest."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.voyage.map import sales, timetable
from game.voyage.state.ship import Contract
from game.voyage.view import View


class Route(NamedTuple):
    port: str
    days: int
    way: tuple[str, ...]
    """The ports after the ship's own. Empty for the port that the ship is in."""


class ContractOutlook(Enum):
    TOO_LATE = auto()
    SHORT_OF_CRATES = auto()
    PAYS = auto()


def routes(view: View) -> dict[str, Route]:
    """A neighbour is reached by its own lane, even where a way round is quicker."""
    direct = {port: (lane.days, (port,)) for port, lane in view.chart.lanes_from(view.port).items()}
    return {port: Route(port, *found) for port, found in (view.chart.routes(view.port) | direct).items()}


def day_at_gate(view: View, route: Route) -> int:
    """After flying this route, and then straight on."""
    return view.position.day + route.days + timetable.days_from(view.chart, view.chart.gate)[route.port]


def contract_outlook(view: View, contract: Contract, route: Route) -> ContractOutlook:
    """For a contract that is due where the route ends."""
    if view.position.day + route.days > contract.due:
        return ContractOutlook.TOO_LATE
    if contract.good and view.cargo[contract.good] < contract.crates:
        return ContractOutlook.SHORT_OF_CRATES
    return ContractOutlook.PAYS


def suggested_port(view: View) -> str:
    """Where the hold and the contracts pay best for the days, among those that leave time for both."""
    today, gate, in_time = view.position.day, view.chart.gate, timetable.within_reach(view)

    def appeal(route: Route) -> tuple[float, ...]:
        port, days, way = route
        overrun = max(0, day_at_gate(view, route) - view.deadline)
        pay = sum(c.pay for c in view.ship.contracts if c.port == port and today + days <= c.due)
        return (
            -overrun,
            port in in_time,
            gate not in way or (port == gate and pay > 0),
            (sales.expected_profit(view, port) + pay) / days,
            port not in view.position.route,
            -days,
        )

    return max((route for route in routes(view).values() if route.way), key=appeal).port


def lends_on(view: View, good: str, route: Route) -> list[str]:
    """The hazards on the way in which a good usually lends its die."""
    lanes = (view.chart.lanes_from(start)[end] for start, end in pairwise((view.port, *route.way)))
    hazards = dict.fromkeys(hazard for lane in lanes for hazard in lane.hazards)
    return [hazard for hazard in hazards if good in view.level.handy_goods[hazard]]
