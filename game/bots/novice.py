"""The `novice` bot: it does whatever looks best on the screen in front of it, and plans nothing."""

import random
from fractions import Fraction
from functools import partial

from game.bots.bot import days_to_spend, first_allowed
from game.bots.fumbling import next_press
from game.content.cast import Perk
from game.effects.kinds import BonusD10, Fitting
from game.engagement import forecast, passes
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Sides
from game.voyage import engine
from game.voyage.commands import (
    Accept,
    AddPirateDice,
    Attack,
    Burn,
    Buy,
    BuyOff,
    Challenge,
    Command,
    Escalate,
    Fly,
    GoRound,
    PayOff,
    PayToll,
    Proceed,
    Purchase,
    RaiseStat,
    Scrap,
    Sell,
    Service,
    Sign,
    TakePerk,
    Throw,
)
from game.voyage.economy import market, services
from game.voyage.phases import clashes, showdowns
from game.voyage.phases.arrival import docking_fee
from game.voyage.state.phases import Checking, Clash, Docked, Encountering, Showdown
from game.voyage.state.ship import Contract
from game.voyage.view import View

_EVEN = 0.5
_HOPELESS = 0.15
_FOR_THE_LORD = 3
"""Pirate dice."""
_DEADLINE_NEAR = 4
_A_WOUND = 0.1
"""How much worse a chance it takes for each point that the foe has lost."""


class Novice:
    def __init__(self, seed: int, *, refits: bool = True) -> None:
        self._refits = refits
        self._chance = random.Random(seed)

    def choose(self, view: View) -> Command:
        if isinstance(view.phase, Docked):
            return _in_port(view, refits=self._refits)
        if hand := engine.hand(view):
            return next_press(hand, in_showdown=isinstance(view.phase, Showdown))
        legal = engine.legal(view)
        if len(legal) == 1:
            return legal[0]
        if isinstance(view.phase, Encountering):
            return Throw()
        if isinstance(view.phase, Clash):
            return _in_clash(view, legal)
        cards = {c: view.level.perks[c.perk] for c in legal if isinstance(c, TakePerk)}
        for appeals in (_adds_d10, partial(_suits, view)):
            if liked := [choice for choice, perk in cards.items() if appeals(perk)]:
                return self._chance.choice(liked)
        stats = [command for command in legal if isinstance(command, RaiseStat)]
        favourite = sorted(stats, key=lambda choice: view.ship.stats[choice.stat])[-1:]
        return self._chance.choice([*(command for command in legal if command not in stats), *favourite])


def _adds_d10(piece: Perk) -> bool:
    """Its card begins with a plus and a die."""
    return any(isinstance(effect, BonusD10) and effect.amount > 0 for effect in piece.effects[:1])


def _suits(view: View, piece: Perk) -> bool:
    """Its card has the mark of the ship's leading family."""
    family = view.leading_family
    return family is not None and family.id in piece.families


def _in_port(view: View, *, refits: bool) -> Command:
    """It looks one lane ahead, and makes for the gate when the days left call for it."""
    if view.ship.to_scrap and view.rack:
        return Scrap(view.rack[0])
    routes, to_gate = view.chart.routes(view.port), view.chart.routes(view.chart.gate)
    days_left = days_to_spend(view) - 1
    lanes = view.chart.lanes_from(view.port)
    ports = [port for port, lane in lanes.items() if lane.days + to_gate[port][0] <= days_left]
    if view.late or (not ports and view.port == view.chart.gate):
        return _at_gate(view, refits=refits)
    ports = ports or [routes[view.chart.gate][1][0]]
    ledger = view.during(Docked).ledger
    sales = [
        Sell(good)
        for good in view.cargo
        if good not in ledger.bought_at and market.bid(view, good) > market.average_paid(view, good)
    ]
    if sale := first_allowed(view, sales):
        return sale
    margins = {
        (good, port): market.quote(view, port, good).price - market.ask(view, good)
        for good in view.chart.stops[view.port].makes
        if good not in ledger.sold_at and market.ask(view, good) + docking_fee(view) <= view.ship.coins
        for port in ports
    }
    buys = [
        Buy(good) for good, port in sorted(margins, key=lambda run: -margins[run]) if margins[good, port] > 0
    ]

    def on_the_way(port: str, contracts: tuple[Contract, ...]) -> list[Contract]:
        return [c for c in contracts if routes[c.port][1][:1] == (port,) and _can_meet(view, c)]

    posted = view.position.harbour.contracts
    destination = max(
        ports,
        key=lambda port: (
            sum(market.quote(view, port, good).price * n for good, n in view.cargo.items())
            + sum(contract.pay for contract in on_the_way(port, (*view.ship.contracts, *posted)))
        ),
    )
    signings = [Sign(contract.errand) for contract in on_the_way(destination, posted)]
    wishes = [*signings, *buys, *(_upgrades(view, keeping=_put_by(view)) if refits else [])]
    return first_allowed(view, wishes) or Fly(destination)


def _put_by(view: View) -> int:
    """A few docking fees and, once the deadline is near, the toll."""
    near = days_to_spend(view) <= _DEADLINE_NEAR
    return 5 * docking_fee(view) + (showdowns.toll(view) or 0) * near


def _can_meet(view: View, contract: Contract) -> bool:
    aboard = not contract.good or view.cargo[contract.good] >= contract.crates
    return aboard and view.position.day < contract.due


def _upgrades(view: View, keeping: int) -> list[Command]:
    """The surgeon, then the dearest card that appeals. Drill is for the gate, or for a full purse."""

    def appeals(offer: services.Offer) -> bool:
        service, item = offer.command.service, offer.command.item
        if service is Service.RECRUIT:
            return services.recruit_dice(view, item) > view.ship.crew[view.level.recruits[item].profile].dice
        if service is Service.GEAR:
            perk = view.level.perks[item]
            if perk.effects and isinstance(perk.effects[0], Fitting):
                return len(view.rack) < view.rack_places
            return _adds_d10(perk) or _suits(view, perk)
        if service is Service.DRILL:
            return not keeping or view.ship.coins >= 2 * offer.price
        return service is Service.SURGEON or (
            service is Service.PIRATE_DIE and view.ship.pirate_dice < _FOR_THE_LORD
        )

    def order(offer: services.Offer) -> tuple[int, int]:
        service = offer.command.service
        return (
            (2, offer.price) if service is Service.DRILL else (service is not Service.SURGEON, -offer.price)
        )

    offers = sorted(services.offers(view), key=order)
    return [offer.command for offer in offers if offer.price + keeping <= view.ship.coins and appeals(offer)]


def _at_gate(view: View, *, refits: bool) -> Command:
    prices = showdowns.escort_prices(view)
    escorts = [BuyOff(escort) for escort in sorted(prices, key=lambda escort: prices[escort])]
    toll, makes = showdowns.toll(view), view.chart.stops[view.port].makes
    if toll is not None and toll <= view.ship.coins + market.hold_value(view):
        paying = first_allowed(view, [PayToll(), *(Sell(good) for good in view.cargo)])
        if paying:
            return paying
    # The gate says that crates burn for dice, so it fills the hold for the fight.
    fuel = [good for good in makes if good not in view.during(Docked).ledger.sold_at]
    wishes = [
        *(Buy(good) for good in sorted(fuel, key=lambda good: view.cargo[good])),
        *escorts,
        *(_upgrades(view, keeping=0) if refits else []),
        Purchase(Service.PIRATE_DIE),
    ]
    return first_allowed(view, wishes) or Challenge()


def _in_clash(view: View, legal: list[Command]) -> Command:
    sides = clashes.sides_of(view)
    if attacks := [command for command in legal if isinstance(command, Attack)]:
        foe = clashes.opponent(view)
        odds = {a: _with_fuel(view, clashes.opening(foe, sides, a.profile, 0), sides).won for a in attacks}
        health = sides[1].party.health
        best = max(odds, key=lambda attack: odds[attack] - _A_WOUND * health[attack.profile].points)
        return best if odds[best] > _EVEN or Proceed() not in legal else Proceed()
    conflict = clashes.conflict_of(view)
    if conflict.stage is Stage.OVER:
        return Proceed()
    if conflict.stage is Stage.ANSWERING:
        return Escalate() if forecast.to_the_end(*passes.escalate(conflict, sides)) > _EVEN else Accept()
    odds_now = _shown(conflict, sides)
    behind = odds_now.won < (_EVEN if isinstance(view.phase, Showdown | Checking) else odds_now.lost)
    if behind and GoRound() in legal:
        return GoRound()
    if odds_now.won < _HOPELESS and PayOff() in legal:
        return PayOff()
    # Before the gate it parts with one pirate die at a time and keeps a few for the lord.
    scarce = conflict.stakes[0].pirate_dice or view.ship.pirate_dice <= _FOR_THE_LORD
    sparing = scarce and not isinstance(view.phase, Showdown)
    helps = behind and not sparing
    fuel = [command for command in legal if isinstance(command, Burn)]
    if (behind or isinstance(view.phase, Showdown)) and fuel and not conflict.stakes[0].burnt:
        return fuel[0]
    return AddPirateDice(1) if AddPirateDice(1) in legal and (helps or Throw() not in legal) else Throw()


def _with_fuel(view: View, conflict: Conflict, sides: Sides) -> forecast.PassOdds:
    """In a showdown it counts on burning a crate."""
    fuel = clashes.burnable(view, conflict, sides) if isinstance(view.phase, Showdown) else []
    return _shown(passes.declare(conflict, 0, clashes.stake(view, 0, fuel[0])) if fuel else conflict, sides)


def _shown(conflict: Conflict, sides: Sides) -> forecast.PassOdds:
    """An attack on a knocked-out profile wins without a roll."""
    if conflict.stage is Stage.OVER:
        return forecast.PassOdds(Fraction(1), Fraction(0), Fraction(0))
    return forecast.this_pass(conflict, sides)
