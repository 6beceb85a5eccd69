"""What the brass button does in port and between throws. Only in a primer sector does it spend."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from game.effects.kinds import Fitting
from game.engagement import forecast, passes
from game.rules.dice import Stamp
from game.vocabulary.fields import Profile
from game.voyage import engine, rehearsal
from game.voyage.commands import (
    Attack,
    Burn,
    Buy,
    BuyStamp,
    Challenge,
    Command,
    Fly,
    Purchase,
    Scrap,
    Sell,
    Service,
)
from game.voyage.dice import rack
from game.voyage.economy import market, services, stamping
from game.voyage.economy.outcomes import worth as outcome_worth
from game.voyage.map import planner, sales
from game.voyage.phases import clashes, fights
from game.voyage.phases.port import lord_is_here
from game.voyage.state.phases import Docked, Fighting, Showdown
from game.voyage.view import View

_DIE_IS_WORTH = 6
"""In coins, when loading the first crate of a good that lends on the way."""
_SPENT_ON_CARGO = 2
"""Refitting leaves the coins for loading, but no more than one part in this many."""
_CRATES_TO_BURN = 2
"""Of each good that the gate makes."""
_FIGHTING_STAMPS = (Stamp.TWICE, Stamp.SPARK, Stamp.PADDED)


class Kind(Enum):
    SCRAP = auto()
    SELL = auto()
    REFIT = auto()
    LOAD = auto()
    SET_COURSE = auto()
    FACE_LORD = auto()


class Press(NamedTuple):
    kind: Kind
    commands: tuple[Command, ...]
    """Legal one after another, and never empty."""


def main_press(view: View, destination: str | None = None) -> Press:
    """`destination` is the port that the player has picked, if they have picked one."""
    if view.ship.to_scrap and view.rack:
        return Press(Kind.SCRAP, (Scrap(_least_useful_fitting(view)),))
    if view.late or destination is None or (destination == view.port and not lord_is_here(view)):
        destination = default_destination(view)
    route = planner.routes(view)[destination]
    if view.sector.primer and (business := _business(view, route)):
        return business
    if route.way:
        return Press(Kind.SET_COURSE, (Fly(route.way[0]),))
    return Press(Kind.FACE_LORD, (Challenge(),))


def default_destination(view: View) -> str:
    """The ship's own port when the lord is there. A primer sector heads for the gate, by its best market."""
    if lord_is_here(view):
        return view.port
    if not view.sector.primer:
        return planner.suggested_port(view)
    routes, makes = planner.routes(view), view.chart.stops[view.port].makes

    def appeal(port: str) -> tuple[int, int]:
        pays = sum(sales.quote_on_arrival(view, port, good).price for good in makes)
        return -planner.day_at_gate(view, routes[port]), pays

    return max(view.chart.lanes_from(view.port), key=appeal)


def free_prize(view: View) -> Attack | None:
    """The richest attack on a pirate that is won without a throw, if there is one."""
    if not isinstance(view.phase, Fighting):
        return None
    health = view.phase.foe.health
    return max(
        (attack for attack in _attacks(view) if health[attack.profile].knocked_out),
        key=lambda attack: outcome_worth(view, fights.stakes(view, attack.profile, attacking=True)[0]),
        default=None,
    )


def best_attack(view: View) -> Attack:
    """A free prize, or else the best odds as the cards show them: against a lord, with a crate burnt."""
    foe, sides = clashes.opponent(view), clashes.sides_of(view)

    def lead(attack: Attack) -> Fraction:
        conflict = clashes.opening(foe, sides, attack.profile, 0)
        fuel = clashes.burnable(view, conflict, sides) if isinstance(view.phase, Showdown) else []
        stakes = [clashes.stake(view, burnt=good) for good in fuel] or [clashes.stake(view)]
        chances = (forecast.this_pass(passes.declare(conflict, 0, stake), sides) for stake in stakes)
        best = max(chances, key=lambda odds: odds.won)
        return best.won - best.lost

    return free_prize(view) or max(_attacks(view), key=lead)


def best_fuel(view: View) -> Burn | None:
    """Against a primer sector's lord, the crate that helps most, until one is alight."""
    if not (view.sector.primer and isinstance(view.phase, Showdown)):
        return None
    burns = [command for command in engine.legal(view) if isinstance(command, Burn)]
    if not burns or clashes.conflict_of(view).stakes[0].burnt:
        return None
    conflict, sides = clashes.conflict_of(view), clashes.sides_of(view)

    def chance(burn: Burn) -> Fraction:
        stake = clashes.stake(view, conflict.stakes[0].pirate_dice, burn.good)
        return forecast.this_pass(passes.declare(conflict, 0, stake), sides).won

    return max(burns, key=chance)


def _attacks(view: View) -> list[Attack]:
    return [command for command in engine.legal(view) if isinstance(command, Attack)]


class _Plan(NamedTuple):
    commands: tuple[Command, ...]
    coins_left: int


def _in_turn(view: View, wishes: Callable[[View], Iterator[Command]]) -> _Plan | None:
    """Tries the first legal wish until there is none."""
    commands: list[Command] = []
    while command := next((wish for wish in wishes(view) if engine.refusal(view, wish) is None), None):
        commands.append(command)
        view = rehearsal.after(view, command)
    return _Plan(tuple(commands), view.ship.coins) if commands else None


def _business(view: View, route: planner.Route) -> Press | None:
    if sale := _in_turn(view, _next_sale):
        return Press(Kind.SELL, sale.commands)
    coins, load = view.ship.coins, _in_turn(view, lambda now: _next_crate(now, route))
    kept = min(coins - load.coins_left, coins // _SPENT_ON_CARGO) if load else 0
    # The coins that one refit has kept for cargo are not offered to another.
    if not (load and _has_refitted(view)) and (refit := _in_turn(view, lambda now: _next_refit(now, kept))):
        return Press(Kind.REFIT, refit.commands)
    return Press(Kind.LOAD, load.commands) if load else None


def _has_refitted(view: View) -> bool:
    receipts = view.during(Docked).receipts
    return any(r.ship.coins > view.ship.coins and r.ship.hold == view.ship.hold for r in receipts)


def _next_sale(view: View) -> Iterator[Command]:
    """One crate of each good stays for its die, unless this port wants it or there is no road left."""
    wanted, bought = view.chart.stops[view.port].wants, view.during(Docked).ledger.bought_at
    for good, crates in view.cargo.items():
        promised = sum(contract.crates for contract in view.ship.contracts if contract.good == good)
        spare = crates > (promised or (good not in wanted and not lord_is_here(view)))
        pays = market.bid(view, good) > market.average_paid(view, good)
        if spare and good not in bought and (lord_is_here(view) or (pays and view.position.elapsed)):
            yield Sell(good)


def _next_crate(view: View, route: planner.Route) -> Iterator[Command]:
    def worth(good: str) -> int:
        if not route.way:
            return _CRATES_TO_BURN - view.cargo[good]
        lends = not view.cargo[good] and bool(planner.lends_on(view, good, route))
        return sales.gain_on_buying(view, good, route.port) + _DIE_IS_WORTH * lends

    sold = view.during(Docked).ledger.sold_at
    goods = [good for good in view.chart.stops[view.port].makes if good not in sold]
    return (Buy(good) for good in sorted(goods, key=worth, reverse=True) if worth(good) > 0)


def _next_refit(view: View, kept: int) -> Iterator[Command]:
    """The surgeon, a fitting, a stamp, then the crew from the strongest down. `kept` coins stay unspent."""
    purse, crew, stamp = view.ship.coins - kept, view.ship.crew, view.position.harbour.stamp
    offered = [offer.command for offer in services.offers(view) if offer.price <= purse]
    strongest = sorted(crew, key=lambda profile: -crew[profile].dice)
    yield from (purchase for purchase in offered if purchase.service is Service.SURGEON)
    if len(view.rack) < view.rack_places:
        yield from (purchase for purchase in offered if _is_fitting(view, purchase))
    if stamp and stamp in _FIGHTING_STAMPS and stamping.price(view, stamp) <= purse:
        yield from _bare_faces(view, strongest[0])
    for purchase in offered:
        if purchase.service is Service.RECRUIT:
            replaced = crew[view.level.recruits[purchase.item].profile]
            if services.recruit_dice(view, purchase.item) > replaced.dice:
                yield purchase
    drills = (Purchase(Service.DRILL, profile.value) for profile in strongest)
    yield from (drill for drill in drills if drill in offered)
    if lord_is_here(view):
        yield from (purchase for purchase in offered if purchase.service is Service.PIRATE_DIE)


def _is_fitting(view: View, purchase: Purchase) -> bool:
    effects = view.level.perks[purchase.item].effects if purchase.service is Service.GEAR else ()
    return any(isinstance(effect, Fitting) for effect in effects)


def _bare_faces(view: View, profile: Profile) -> Iterator[BuyStamp]:
    pool = view.ship.crew[profile].pool
    for choice in reversed(stamping.choices(view)):
        if choice.holder == profile.value and choice.face not in dict(pool[choice.die].stamps):
            yield choice


def _least_useful_fitting(view: View) -> str:
    uses = {socket.owner.id: socket.uses for socket in rack.sockets(view) if socket.owner}
    return min(view.rack, key=lambda perk: (uses[perk], view.level.perks[perk].price or 0))
