"""The port's line of advice: what is urgent, due or newly affordable, and a newcomer's first trades."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.scenes.parts import hud, port_words
from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import describe_offer
from game.scenes.port.stalls import Stall
from game.ui import Colour, theme
from game.voyage.commands import Buy, Command, Sell
from game.voyage.economy import services
from game.voyage.map import timetable
from game.voyage.phases import showdowns
from game.voyage.phases.port import lord_is_here
from game.voyage.state.phases import Docked
from game.voyage.view import View

_COACHED_PORTS = 3


class Advice(NamedTuple):
    text: str
    colour: Colour = theme.TEAL
    good: str | None = None
    """The market row to light up."""


def advise(view: View, stalls: list[Stall], legal: list[Command], hints: bool) -> Advice:
    """Trades are recommended only at first: after that, finding them is the game."""
    coached = hints and not view.position.passed and len(view.position.route) <= _COACHED_PORTS
    trades = _trades(view, stalls, legal) if coached else ()
    return next(iter((*_pressing(view, stalls), *trades, *_newly_affordable(view), *_reminders(view))))


def _pressing(view: View, stalls: list[Stall]) -> Iterator[Advice]:
    if view.late:
        text = f"The days have run out, and {view.lord.name} is here. Sell up and refit first."
        yield Advice(text, theme.CORAL)
    for stall in stalls:
        if stall.stock and (short := stall.needed - stall.aboard) > 0:
            todo = "buy them here" if view.space >= short else "make room in the hold"
            crates = f"{counted(short, 'more crate')} of {stall.good.name.lower()}"
            yield Advice(f"A contract needs {crates}: {todo}.", theme.BRASS, stall.good.id)


def _trades(view: View, stalls: list[Stall], legal: list[Command]) -> list[Advice]:
    """A voyage begins with buying."""
    sales, buys = [*_best_sale(stalls, legal)], [*_best_buy(view, stalls, legal)]
    return buys + sales if view.position.day == 1 else sales + buys


def _best_sale(stalls: list[Stall], legal: list[Command]) -> Iterator[Advice]:
    dear = [s for s in stalls if Sell(s.good.id) in legal and s.wanted and s.bid > s.paid]
    if stall := max((s for s in dear if s.aboard > s.needed), key=lambda s: s.bid - s.paid, default=None):
        gain = counted(stall.bid - stall.paid, "coin")
        text = f"Sell your {stall.good.name.lower()} here and gain {gain} on the next crate."
        yield Advice(text, good=stall.good.id)


def _best_buy(view: View, stalls: list[Stall], legal: list[Command]) -> Iterator[Advice]:
    to_find: Counter[str] = hud.promised(view) - view.cargo
    if lord_is_here(view) or view.space <= to_find.total():
        return
    cheap = [(s, s.best) for s in stalls if s.best and Buy(s.good.id) in legal and s.margin > 0]
    if cheap:
        stall, best = max(cheap, key=lambda pair: pair[0].margin / pair[1].days)
        there = f"{best.port} pays {port_words.price_words(best.quote)}"
        text = f"Buy {stall.good.name.lower()} at {stall.ask} before you go: {there}."
        yield Advice(text, good=stall.good.id)


def _newly_affordable(view: View) -> Iterator[Advice]:
    receipts = view.during(Docked).receipts
    on_arrival = (receipts[0] if receipts else view).ship.coins
    within_means = [offer for offer in services.offers(view) if on_arrival < offer.price <= view.ship.coins]
    if offer := max(within_means, key=lambda offer: offer.price, default=None):
        where = "yard" if offer.command.service in services.YARD else "tavern"
        yield Advice(f"Now within your means in the {where}: {describe_offer(view, offer.command)[0]}.")


def _reminders(view: View) -> Iterator[Advice]:
    days = timetable.days_from(view.chart, view.port)
    spare = timetable.days_to_spare(view, view.chart.gate, view.deadline)
    gate = f"The gate is {counted(days[view.chart.gate], 'day')} away"
    if spare <= 0 and not lord_is_here(view):
        yield Advice(f"{gate}: {'too far to be in time' if spare else 'make straight for it'}.", theme.CORAL)
    for contract in sorted(view.ship.contracts, key=lambda contract: contract.due - days[contract.port]):
        slack = timetable.days_to_spare(view, contract.port, contract.due)
        port = view.level.ports[contract.port].name
        if slack >= 0 and days[contract.port]:
            when = f"{counted(slack, 'day')} to spare" if slack else "go straight there"
            yield Advice(
                f"Due at {port} by day {contract.due}: {when}.", theme.MIST if slack else theme.BRASS
            )
    if not lord_is_here(view):
        yield Advice(f"{gate}, with {counted(spare, 'day')} to spare.", theme.MIST)
    elif timetable.time_for_a_detour(view):
        yield Advice(f"The lord can wait: you have {counted(spare, 'day')} to trade and come back.")
    elif (toll := showdowns.toll(view)) is None:
        uses = "dice, gear or buying off escorts" if showdowns.escort_prices(view) else "your crew and gear"
        yield Advice(f"No toll here: spend on {uses}.")
    else:
        yield Advice(
            f"No time for another port. The toll is {counted(toll, 'coin')}, or a fight.", theme.BRASS
        )
