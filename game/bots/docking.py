"""How the skilled bot spends a visit to port, and what it does about the lord."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.bots import fighting, shopping, showdown_estimate
from game.bots.bot import first_allowed
from game.bots.loading import Loader
from game.bots.routes import Course, Navigator
from game.bots.style import Gate
from game.bots.worth import Worth
from game.engagement import forecast
from game.engagement.showdown import Contest
from game.vocabulary.fields import Profile
from game.voyage.commands import (
    Buy,
    Challenge,
    Command,
    Fly,
    Haggle,
    PayToll,
    Purchase,
    Sell,
    Service,
    Sign,
    TakeDeal,
)
from game.voyage.economy import contracts, market
from game.voyage.phases import clashes, haggles, showdowns
from game.voyage.phases.arrival import docking_fee
from game.voyage.state.phases import Docked

_GATE_IN_SIGHT = 5
"""In days. From here on, coins are put by for the toll or crates for the showdown."""
_FEES_TO_RECOVER = 8
_WORKING_CRATES = 5
"""The yard never gets the coins that would fill this much of the hold."""


class Plan(NamedTuple):
    course: Course
    hold: Counter[str]
    errands: list[str]
    deal: Command | None
    for_gate: int
    put_by: float
    """Coins that the yard and the tavern may not have."""
    fights: bool


def make_plan(worth: Worth) -> Plan:
    view, navigator = worth.view, Navigator(worth)
    course = navigator.best_course()
    days = min(worth.days_left, navigator.days) if course else 0
    means = view.ship.coins + market.hold_value(view)
    fights, for_gate = _gate_plan(worth, means + days * worth.day) if days <= _GATE_IN_SIGHT else (False, 0)
    fees = 2 * docking_fee(view) if course else 0
    signed, room = list(view.ship.contracts), view.capacity - view.sealed_crates
    for contract in view.position.harbour.contracts:
        fits = len(signed) < contracts.MAX_CONTRACTS and contract.space <= room
        if fits and navigator.contract_worth(contract, course) > 0:
            signed.append(contract)
            room -= contract.space
    loader = Loader(navigator, course, signed, fights=fights and days <= 3 and len(course) <= 1)
    hold, cargo_worth = loader.best_hold(view.ship.coins - (fees if course else for_gate))
    # The cargo and the days ahead will raise part of what the gate calls for.
    coming = cargo_worth * 0.6 + days * worth.day / 3
    put_by = fees + max(0, for_gate - coming) if course else for_gate
    if course and fights and view.in_last_sector:
        put_by += max(0, shopping.for_escorts(worth) - coming - days * worth.day)
    if (course or for_gate) and not (view.in_last_sector and days < 2):
        put_by += max(0, _WORKING_CRATES - hold.total()) * worth.crate
    return Plan(course, hold, [c.errand for c in signed], _deal(worth, loader), for_gate, put_by, fights)


def _gate_plan(worth: Worth, means: float) -> tuple[bool, int]:
    """Whether to fight the lord, and the coins to have in hand: the toll, the doubled toll or nothing."""
    view, gate = worth.view, worth.style.gate
    toll, ransom = showdowns.toll(view), showdowns.ransom(view)
    # A ship that pays its last coin is bankrupt at the next port.
    afloat = _FEES_TO_RECOVER * docking_fee(view)
    cover = ransom + afloat if ransom is not None and ransom + afloat <= means else 0
    if toll is None or view.late or gate is Gate.FIGHTS or toll > means:
        return True, cover
    if gate is Gate.PAYS:
        return False, toll
    sides, wins = showdowns.sides(view), view.sector.wins
    edges = fighting.edges(worth, sides, Contest((wins, wins), attacker=1))
    outlook = showdown_estimate.outlook(
        list(showdown_estimate.stations(sides, edges).values()), (wins, wins), 1
    )
    prize, loss = worth.of(showdowns.prize(view)) + worth.choice_of_relics, cover or worth.voyage
    loss += worth.relic - worth.choice_of_relics
    spent = min(view.ship.pirate_dice, 3) * worth.pirate_die + 3 * worth.crate
    return (True, cover) if outlook * (prize + loss) - loss - spent > -toll else (False, toll)


def _deal(worth: Worth, loader: Loader) -> Command | None:
    view, deal = worth.view, worth.view.position.harbour.deal
    if deal is None or not worth.style.trades:
        return None
    sides, aboard = haggles.sides(view, deal), view.cargo[deal.good]
    odds = forecast.this_pass(
        clashes.opening(view.level.dealers[deal.dealer], sides, Profile.TRADER, 0), sides
    )
    edge = max(0.0, float(odds.won - odds.lost)) * 2 * view.level.economy.haggle_step / 100
    uses = loader.uses(deal.good)
    if deal.buying:
        gain = sum(uses[aboard : aboard + deal.crates]) - deal.crates * (
            deal.price * (1 - edge) + worth.crate / 4
        )
    else:
        gain = deal.crates * deal.price * (1 + edge) - sum(uses[max(0, aboard - deal.crates) : aboard])
    return None if gain <= 0 else Haggle() if edge else TakeDeal()


def follow(plan: Plan, worth: Worth) -> Command:
    """The next step of the plan that is still to do and can be done."""
    return first_allowed(worth.view, _steps(plan, worth)) or Challenge()


def _steps(plan: Plan, worth: Worth) -> Iterator[Command]:
    view = worth.view
    bought, harbour = view.during(Docked).ledger.bought_at, view.position.harbour
    dealing: list[Command] = [plan.deal, TakeDeal()] if plan.deal and harbour.deal else []
    if harbour.deal and not harbour.deal.buying:
        yield from dealing
    cargo = view.cargo
    for good, crates in cargo.items():
        if crates > plan.hold.get(good, 0) and good not in bought:
            yield Sell(good)
    yield from dealing
    yield from (Sign(contract.errand) for contract in harbour.contracts if contract.errand in plan.errands)
    purse = view.ship.coins - (docking_fee(view) if plan.course else plan.for_gate)
    for good, crates in plan.hold.items():
        if crates > cargo.get(good, 0) and market.ask(view, good) <= purse:
            yield Buy(good)
    last_chance = not plan.course and plan.fights and not plan.put_by
    if purchase := shopping.best_purchase(worth, view.ship.coins - plan.put_by, last_chance=last_chance):
        yield purchase
    if plan.course:
        port = plan.course[0].port
        if shopping.wants_beacon(worth, port, view.ship.coins - plan.put_by):
            yield Purchase(Service.BEACON, port)
        yield Fly(port)
    if not plan.fights:
        yield PayToll()
        yield from map(Sell, view.cargo)
