"""Flying a lane."""

from dataclasses import replace
from itertools import pairwise

from game.effects.kinds import Tariff
from game.rules.scaling import percent
from game.vocabulary.fields import ContractKind
from game.voyage.commands import Command
from game.voyage.economy import market
from game.voyage.economy.contracts import ESCORT_RISK
from game.voyage.events import Departed
from game.voyage.map.calendar import pass_day
from game.voyage.phases import arrival, drawing, fights
from game.voyage.state.chart import Lane
from game.voyage.state.phases import Flying
from game.voyage.state.position import Leg, Trip
from game.voyage.turn import Turn
from game.voyage.view import View


def pirate_risk(view: View, lane: Lane) -> int:
    """In percent, for flying the lane now."""
    if lane.beacon or lane.pirate is None:
        return 0
    if view.sector.primer and len(view.position.route) <= 2:
        return 100 * (len(view.position.route) == 2)
    if _fight_is_due(view, lane):
        return 100
    escorts = sum(contract.kind is ContractKind.ESCORT for contract in view.ship.contracts)
    risk = lane.risk + ESCORT_RISK * escorts
    news = sum([view.level.news[headline.news].pirates for headline in view.position.headlines])
    return min(100, percent(risk, max(0, 100 + news), view.rate(Tariff.PIRATE_RISK)))


def _fight_is_due(view: View, lane: Lane) -> bool:
    """A crew has met a pirate by the middle of the first sector, or on the way to its gate."""
    now = view.position
    if (
        now.passed
        or not view.sector.pirates
        or view.sector.map
        or any(met.startswith("pirate/") for met in now.met)
    ):
        return False
    return view.chart.gate in lane.ends or now.day + lane.days > view.deadline // 2


def times_flown(view: View, lane: Lane) -> int:
    return sum({*leg} == {*lane.ends} for leg in pairwise(view.position.route))


def bustle(view: View, lane: Lane) -> int:
    """Encounters and checks in a hundred days on this lane."""
    return percent(view.sector.bustle, *[view.sector.flown_bustle] * times_flown(view, lane))


def is_quiet(view: View, lane: Lane) -> bool:
    return bustle(view, lane) < view.sector.bustle


def depart(turn: Turn, destination: str) -> None:
    view, chance = turn.view, turn.stream("lanes")
    lane = view.chart.lanes_from(view.port)[destination]
    priming = view.sector.primer and len(view.position.route) == 1
    certain, odd = divmod(bustle(view, lane), 100)
    legs = []
    for _ in range(lane.days):
        legs += [Leg.DAY, *[Leg.HAPPENING] * (0 if priming else certain + chance.happens(odd))]
    if priming:
        legs.append(Leg.ENCOUNTER)
    if chance.happens(pirate_risk(view, lane)):
        # A voyage opens with the captain's own dice, not with a fight.
        legs.insert(chance.between(1, len(legs)) if view.position.log else len(legs), Leg.PIRATE)
    if drawing.opener(view) and not priming:
        legs.insert(1, Leg.ENCOUNTER)
    market.learn_prices(turn, [view.port])
    turn.update_secrets(legs=tuple(legs))
    turn.update(phase=Flying(), trip=Trip(destination))
    turn.events.append(Departed(view.port, destination))


def leave_briefing(turn: Turn, _: Command) -> None:
    turn.meet("sector", turn.view.position.sector)
    turn.meet("lord", turn.view.position.lord)
    turn.update(phase=Flying())
    if turn.secrets.legs:  # The voyage opens on a throw, on the way in to its first port.
        turn.update_secrets(legs=())
        drawing.draw_meeting(turn, None)


def fly_on(turn: Turn) -> None:
    """Flies until something needs the player."""
    while isinstance(turn.view.phase, Flying):
        trip, lane = turn.view.position.trip, turn.view.lane
        if not (trip and lane):
            arrival.enter_sector(turn)
            return
        if not turn.secrets.legs:
            arrival.dock(turn)
            return
        leg, *rest = turn.secrets.legs
        turn.update_secrets(legs=tuple(rest))
        if leg is Leg.DAY:
            pass_day(turn)
            turn.update(trip=replace(trip, days_flown=trip.days_flown + 1))
        elif leg is Leg.PIRATE:
            if lane.pirate and not lane.beacon:
                fights.begin(turn, turn.level.pirates[lane.pirate])
        elif leg is Leg.ENCOUNTER or lane.beacon or not drawing.draw_check(turn, lane):
            drawing.draw_meeting(turn, lane)
