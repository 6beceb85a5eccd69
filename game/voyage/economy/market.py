"""Prices and stock. Each crate moves the price, and no sale in a port tops a purchase there."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from game.effects.kinds import Tariff
from game.rules.scaling import percent
from game.text.message import Message, message
from game.voyage.economy.prices import usual_prices
from game.voyage.events import Traded
from game.voyage.state.harbour import Harbour, Sighting
from game.voyage.state.phases import Clash, Docked, Ledger
from game.voyage.state.ship import Crate
from game.voyage.turn import Turn
from game.voyage.view import View

_RUMOUR_REACH = 3

Hold = tuple[Crate, ...]


class Quote(NamedTuple):
    price: int
    age: int | None
    """Days since it was seen, or None for a guess from what the port is known to make and want."""


def news_rate(view: View, good: str) -> int:
    rate = 100
    for headline in view.position.headlines:
        rate += view.level.news[headline.news].prices.get(good, 0)
    return max(10, rate)


def _price(view: View, good: str, resting: int, glut: int, tariff: Tariff, share: int = 100) -> int:
    slip = max(10, 100 - view.level.economy.slip * glut)
    return percent(resting, slip, news_rate(view, good), share, view.rate(tariff, good), 1) or 1


def _bid(view: View, port: str, good: str, resting: int, glut: int = 0) -> int:
    share = 100 - view.level.economy.spread if good in view.chart.stops[port].makes else 100
    return _price(view, good, resting, glut, Tariff.SELL, share)


def _ledger(view: View) -> Ledger:
    return view.phase.ledger if isinstance(view.phase, Docked) else Ledger()


def within_ledger(ledger: Ledger, good: str, price: int, *, buying: bool) -> int:
    if buying:
        return max(price, ledger.sold_at.get(good, price))
    return min(price, ledger.bought_at.get(good, price))


def ask(view: View, good: str) -> int:
    """What the next crate costs here."""
    harbour = view.position.harbour
    price = _price(view, good, harbour.prices[good], harbour.glut.get(good, 0), Tariff.BUY)
    return within_ledger(_ledger(view), good, price, buying=True)


def bid(view: View, good: str) -> int:
    """What the next crate fetches here."""
    harbour = view.position.harbour
    price = _bid(view, view.port, good, _resting(view, view.port, harbour, good), harbour.glut.get(good, 0))
    return within_ledger(_ledger(view), good, price, buying=False)


def _resting(view: View, port: str, harbour: Harbour, good: str) -> int:
    # A good added to the level since the voyage was saved has no price in its harbours.
    return harbour.prices.get(good) or usual_prices(view.level, view.sector, view.chart.stops[port])[good]


def stock(view: View, good: str) -> int:
    made_here = good in view.chart.stops[view.port].makes
    return max(0, view.level.economy.stock + view.position.harbour.glut.get(good, 0)) if made_here else 0


def appetite(view: View, good: str) -> int:
    """How many more crates this port will take."""
    return max(0, view.level.economy.appetite - view.position.harbour.glut.get(good, 0))


def quote(view: View, port: str, good: str) -> Quote:
    """What the player believes a port pays for a first crate."""
    if port == view.port and not view.position.trip:
        return Quote(bid(view, good), 0)
    seen = view.position.sightings.get(port)
    if seen and good in seen.prices:
        return Quote(seen.prices[good], view.position.elapsed - seen.elapsed)
    usual = usual_prices(view.level, view.sector, view.chart.stops[port])
    return Quote(_bid(view, port, good, usual[good]), None)


def best_elsewhere(view: View, good: str) -> tuple[str, Quote]:
    quotes = [(port, quote(view, port, good)) for port in view.chart.stops if port != view.port]
    return max(quotes, key=lambda pair: pair[1].price)


def average_paid(view: View, good: str) -> int:
    paid = [crate.paid for crate in view.ship.hold if crate.good == good]
    return round(sum(paid) / len(paid)) if paid else 0


def hold_value(view: View) -> int:
    """What a forced sale here would raise."""
    return sum([bid(view, good) * crates for good, crates in view.cargo.items()])


def sale_value(view: View) -> int:
    """What selling the hold here would raise, crate by crate as the price slips."""
    harbour = view.position.harbour
    return sum(
        _bid(
            view, view.port, good, _resting(view, view.port, harbour, good), harbour.glut.get(good, 0) + sold
        )
        for good, crates in view.cargo.items()
        for sold in range(min(crates, appetite(view, good)))
    )


def unburnt(view: View) -> Counter[str]:
    """The cargo, less any crate that is promised to the pass in hand."""
    conflict = view.phase.conflict if isinstance(view.phase, Clash) else None
    burnt = conflict.stakes[0].burnt if conflict else None
    return view.cargo - Counter([burnt]) if burnt else view.cargo


def stow(turn: Turn, good: str, crates: int, paid: int) -> None:
    turn.update_ship(hold=_stowed(turn.view.ship.hold, Crate(good, paid, turn.view.position.elapsed), crates))


def _stowed(hold: Hold, crate: Crate, crates: int) -> Hold:
    beside = max([place + 1 for place, other in enumerate(hold) if other.good == crate.good] or [len(hold)])
    return (*hold[:beside], *[crate] * crates, *hold[beside:])


def unload(turn: Turn, good: str, crates: int) -> int:
    """Takes up to this many out of the hold, and returns how many there were."""
    hold = turn.view.ship.hold
    turn.update_ship(hold=_unloaded(hold, good, crates))
    return len(hold) - len(turn.view.ship.hold)


def _unloaded(hold: Hold, good: str, crates: int) -> Hold:
    """The newest go first, so that what has ripened stays."""
    going = [place for place, crate in enumerate(hold) if crate.good == good][::-1][:crates]
    return tuple([crate for place, crate in enumerate(hold) if place not in going])


def exchange(turn: Turn, ledger: Ledger, good: str, crates: int, price: int, *, buying: bool) -> Ledger:
    """Swaps crates for coins, and returns the visit's ledger with that in it."""
    ship = turn.view.ship
    turn.events += [Traded(good, price, buying)] * crates
    if buying:
        turn.update_ship(
            coins=ship.coins - price * crates,
            hold=_stowed(ship.hold, Crate(good, price, turn.view.position.elapsed), crates),
        )
        return Ledger(
            ledger.sold_at, ledger.bought_at | {good: min(price, ledger.bought_at.get(good, price))}
        )
    turn.update_ship(coins=ship.coins + price * crates, hold=_unloaded(ship.hold, good, crates))
    return Ledger(ledger.sold_at | {good: max(price, ledger.sold_at.get(good, price))}, ledger.bought_at)


def trade(turn: Turn, good: str, *, buying: bool) -> None:
    view = turn.view
    price = ask(view, good) if buying else bid(view, good)
    ledger, harbour = exchange(turn, _ledger(view), good, 1, price, buying=buying), view.position.harbour
    glut = harbour.glut | {good: harbour.glut.get(good, 0) + (-1 if buying else 1)}
    turn.update(phase=replace(view.during(Docked), ledger=ledger), harbour=replace(harbour, glut=glut))


def settle_debt(turn: Turn, cause: Message, coins: int) -> bool:
    """Pays, selling cargo if need be whatever the market's limits. If that is too little, pays nothing."""
    short = coins - turn.view.ship.coins
    if short > 0 and short > hold_value(turn.view):
        return False
    # Priced once, since a perk's rate may depend on the cargo that is being sold.
    bids = {good: bid(turn.view, good) for good in turn.view.cargo if short > 0}
    sold = 0
    while turn.view.ship.coins < coins:
        good = min(turn.view.cargo, key=bids.__getitem__)
        exchange(turn, Ledger(), good, 1, bids[good], buying=False)
        sold += 1
    turn.earn(-coins)
    if coins:
        forced = [message("crates.sold_to_pay", n=sold)] if sold else []
        turn.note(cause, message("coins.lost", n=coins), *forced, welcome=False)
    return True


def learn_prices(turn: Turn, ports: list[str]) -> None:
    view = turn.view
    sightings = dict(view.position.sightings)
    for port in ports:
        harbour = turn.secrets.harbours.get(port, view.position.harbour)
        prices = {g: _bid(view, port, g, rest, harbour.glut.get(g, 0)) for g, rest in harbour.prices.items()}
        sightings[port] = Sighting(view.position.elapsed, prices)
    turn.update(sightings=sightings)


def within_earshot(view: View) -> list[str]:
    """The ports that a rumour tells of."""
    return [port for port, (days, _) in view.chart.routes(view.port).items() if 0 < days <= _RUMOUR_REACH]


def recover(harbour: Harbour) -> Harbour:
    faded = {good: glut - (1 if glut > 0 else -1) for good, glut in harbour.glut.items() if abs(glut) > 1}
    return replace(harbour, glut=faded)
