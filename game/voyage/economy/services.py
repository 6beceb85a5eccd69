"""The yard and the tavern."""

from dataclasses import replace
from typing import NamedTuple

from game.effects.kinds import Tariff
from game.rules.health import Health
from game.rules.scaling import percent
from game.vocabulary.fields import Profile
from game.voyage.commands import Purchase, Service
from game.voyage.economy import market
from game.voyage.economy.outcomes import treat_injuries
from game.voyage.state.ship import CrewMember
from game.voyage.turn import Turn
from game.voyage.view import CRATES_PER_EXTENSION, MAX_HOLD, View

YARD = (Service.GEAR, Service.HOLD, Service.BEACON)
"""The rest is the tavern's."""


class Offer(NamedTuple):
    command: Purchase
    price: int


def offers(view: View) -> list[Offer]:
    """What is for sale here and of some use, whether or not it can be afforded."""
    level, economy, ship, harbour = view.level, view.level.economy, view.ship, view.position.harbour
    stakes, crew, late = view.sector.stakes, ship.crew, view.late
    hired = [member.recruit for member in crew.values()]
    injured = sum(member.injured for member in crew.values())
    listed = [
        (Service.GEAR, gear, level.perks[gear].price or 0, gear_scale(view))
        for gear in harbour.gear
        if gear not in ship.perks
    ]
    if view.capacity + CRATES_PER_EXTENSION <= MAX_HOLD:
        listed.append((Service.HOLD, "", economy.hold * (ship.extensions + 1), 100))
    listed += [
        (Service.BEACON, port, economy.beacon, stakes)
        for port, lane in view.chart.lanes_from(view.port).items()
        if not lane.beacon and not late
    ]
    listed += [
        (Service.RECRUIT, r, level.recruits[r].price or 0, stakes) for r in harbour.recruits if r not in hired
    ]
    listed += [
        (Service.DRILL, profile.value, economy.drill * crew[profile].dice, 100)
        for profile in harbour.drills
        if crew[profile].dice < economy.best_drill
    ]
    if harbour.pirate_dice:
        listed.append((Service.PIRATE_DIE, "", economy.pirate_die, stakes))
    if injured:
        listed.append((Service.SURGEON, "", economy.surgeon * injured, stakes))
    if not late and any(_is_stale(view, port) for port in market.within_earshot(view)):
        listed.append((Service.RUMOUR, "", economy.rumour, stakes))
    costs, yard, tavern = view.difficulty.costs, view.rate(Tariff.YARD), view.rate(Tariff.TAVERN)
    return [
        Offer(Purchase(service, item), percent(price, scale, costs, yard if service in YARD else tavern))
        for service, item, price, scale in listed
    ]


def gear_scale(view: View) -> int:
    """In percent. The first pieces are cheap, and a rich ship must still choose."""
    aboard = sum(view.level.perks[perk].price is not None for perk in view.ship.perks)
    return 100 + aboard * view.level.economy.gear_markup


def _is_stale(view: View, port: str) -> bool:
    seen = view.position.sightings.get(port)
    return seen is None or seen.elapsed < view.position.elapsed


def price_of(view: View, purchase: Purchase) -> int | None:
    return next((offer.price for offer in offers(view) if offer.command == purchase), None)


def recruit_dice(view: View, recruit: str) -> int:
    return view.level.recruits[recruit].dice + view.sector.recruit_dice


def provide(turn: Turn, purchase: Purchase) -> None:
    view, item = turn.view, purchase.item
    harbour, ship = view.position.harbour, view.ship
    turn.earn(-(price_of(view, purchase) or 0))
    match purchase.service:
        case Service.GEAR:
            turn.take_perk(item)
        case Service.HOLD:
            turn.update_ship(extensions=ship.extensions + 1)
        case Service.BEACON:
            turn.update(
                chart=view.chart.with_lane(replace(view.chart.lanes_from(view.port)[item], beacon=True))
            )
        case Service.RECRUIT:
            member = CrewMember(item, view.level.recruits[item].pool(recruit_dice(view, item)), Health())
            turn.update_ship(crew=ship.crew | {view.level.recruits[item].profile: member})
            turn.update_harbour(recruits=tuple(other for other in harbour.recruits if other != item))
            turn.fit_health()
        case Service.DRILL:
            turn.drill(Profile(item))
        case Service.PIRATE_DIE:
            turn.update_ship(pirate_dice=ship.pirate_dice + 1)
            turn.update_harbour(pirate_dice=harbour.pirate_dice - 1)
        case Service.SURGEON:
            treat_injuries(turn)
        case Service.RUMOUR:
            market.learn_prices(turn, market.within_earshot(view))
