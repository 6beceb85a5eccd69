"""Where there is still time to go, with the contracts to keep and the gate to reach."""

from collections.abc import Sequence
from itertools import combinations, permutations

from game.voyage.state.chart import Chart
from game.voyage.view import View

Call = tuple[str, int]
"""A port, and the last day for being there."""


def days_from(chart: Chart, origin: str) -> dict[str, int]:
    return {port: days for port, (days, _) in chart.routes(origin).items()}


def days_to_spare(view: View, port: str, due: int) -> int:
    """On flying straight there. Negative when it is too late already."""
    return due - view.position.day - days_from(view.chart, view.port)[port]


def day_at_gate(view: View, by_way_of: str) -> int:
    days = days_from(view.chart, by_way_of)
    return view.position.day + days[view.port] + days[view.chart.gate]


def within_reach(view: View) -> dict[str, int]:
    """The days to each other port that can be called at without missing the gate or a contract."""
    days = {port: days_from(view.chart, port) for port in view.chart.stops}
    gate = view.chart.gate
    # A gate that is out of reach already rules nothing out, and nor does a contract past saving.
    last = [(gate, view.deadline)] if day_at_gate(view, gate) <= view.deadline else []

    def on_time(calls: Sequence[Call]) -> bool:
        day, here = view.position.day, view.port
        for port, due in (*calls, *last):
            day, here = day + days[here][port], port
            if day > due:
                return False
        return True

    def possible(*calls: Call) -> bool:
        return any(on_time(order) for order in permutations(calls))

    owed = [(c.port, c.due) for c in sorted(view.ship.contracts, key=lambda contract: -contract.pay)]
    choices = (calls for count in range(len(owed), 0, -1) for calls in combinations(owed, count))
    kept = next((calls for calls in choices if possible(*calls)), ())
    return {
        port: away
        for port, away in days[view.port].items()
        if port != view.port and possible(*kept, (port, view.deadline))
    }
