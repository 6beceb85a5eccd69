"""What the hold should fetch at other ports, from what the captain knows."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.scaling import percent
from game.voyage.economy import market
from game.voyage.economy.market import Quote
from game.voyage.map import timetable
from game.voyage.view import View


class Sale(NamedTuple):
    """What a good aboard should fetch somewhere."""

    good: str
    crates: int
    quote: Quote
    gain: int
    """On the first crate."""


def quote_on_arrival(view: View, port: str, good: str) -> Quote:
    """A guess leaves out any news that will be over by the time the ship could be there."""
    quote, now = market.quote(view, port, good), view.position
    if quote.age is not None or not now.headlines:
        return quote
    arrival = now.elapsed + timetable.days_from(view.chart, view.port)[port]
    lasting = tuple(headline for headline in now.headlines if headline.until >= arrival)
    return market.quote(view.at(replace(now, headlines=lasting)), port, good)


def expected_sales(view: View, port: str) -> list[Sale]:
    """The most profitable first."""
    found = []
    for good, crates in view.cargo.items():
        quote = quote_on_arrival(view, port, good)
        found.append(Sale(good, crates, quote, quote.price - market.average_paid(view, good)))
    return sorted(found, key=lambda sale: -sale.gain * sale.crates)


def expected_profit(view: View, port: str) -> int:
    """From selling there only what gains."""
    return sum(sale.gain * sale.crates for sale in expected_sales(view, port) if sale.gain > 0)


def markets(view: View, good: str) -> list[tuple[str, int, Quote]]:
    """Each port within reach, its days and its price: the dearest first."""
    reach = timetable.within_reach(view)
    found = [(port, days, quote_on_arrival(view, port, good)) for port, days in reach.items()]
    return sorted(found, key=lambda entry: (-entry[2].price, entry[1]))


def nearest_maker(view: View, good: str) -> str | None:
    days = timetable.days_from(view.chart, view.port)
    makers = (port for port in days if good in view.chart.stops[port].makes)
    return min(makers, key=days.__getitem__, default=None)


def gain_on_buying(view: View, good: str, port: str) -> int:
    """What the next crate bought here should gain as the next of its stack to be sold there."""
    slip = max(10, 100 - view.level.economy.slip * view.cargo[good])
    return percent(quote_on_arrival(view, port, good).price, slip) - market.ask(view, good)
