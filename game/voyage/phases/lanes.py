"""Flying a lane, and drawing what happens on it."""

from dataclasses import replace
from itertools import pairwise

from game.content.happenings import Encounter
from game.content.level import in_play, justification
from game.effects.kinds import Tariff
from game.effects.twists import OnlyCargo
from game.rules.scaling import percent
from game.vocabulary.fields import STATS, ContractKind
from game.voyage.commands import Command
from game.voyage.economy import market
from game.voyage.economy.contracts import ESCORT_RISK
from game.voyage.events import Departed
from game.voyage.map.calendar import pass_day
from game.voyage.phases import arrival, checks, encounters, fights
from game.voyage.phases.first_encounter import best_lesson
from game.voyage.state.chart import Lane
from game.voyage.state.phases import Flying
from game.voyage.state.position import Leg, Trip
from game.voyage.turn import Turn
from game.voyage.view import View

_SEQUEL_CHANCE = 45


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
    if _opener(view) and not priming:
        legs.insert(1, Leg.ENCOUNTER)
    market.learn_prices(turn, [view.port])
    turn.update_secrets(legs=tuple(legs))
    turn.update(phase=Flying(), trip=Trip(destination))
    turn.events.append(Departed(view.port, destination))


def leave_briefing(turn: Turn, _: Command) -> None:
    turn.meet("lord", turn.view.position.lord)
    turn.update(phase=Flying())
    if turn.secrets.legs:  # The voyage opens on a throw, on the way in to its first port.
        turn.update_secrets(legs=())
        _draw_encounter(turn, None)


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
        elif leg is Leg.ENCOUNTER or lane.beacon or not _draw_check(turn, lane):
            _draw_encounter(turn, lane)


def _draw_check(turn: Turn, lane: Lane) -> bool:
    view, chance = turn.view, turn.stream("happenings")
    # The captain's dice come first, unless the level has no use for them here.
    first = not view.position.log and view.sector.checks < 100
    if first or not chance.happens(view.sector.checks):
        return False
    unseen = [
        check
        for check in in_play(turn.level.checks)
        if check.hazard in (None, *lane.hazards) and check.tier <= view.sector.tier
        if f"check/{check.id}" not in view.position.met and checks.within_reach(view, check)
    ]
    if not unseen:
        return False
    check = turn.level.checks[chance.weighted({check.id: check.tier for check in unseen})]
    turn.meet("check", check.id)
    checks.begin(turn, check)
    return True


def _fits_ship(view: View, encounter: Encounter) -> bool:
    if encounter.cargo and encounter.cargo not in view.cargo:
        return False
    goods = [view.level.goods[good] for good in view.cargo]
    if isinstance(encounter.twist, OnlyCargo) and not any(
        justification(good, encounter.approach(stat)) for good in goods for stat in STATS
    ):
        return False
    return not encounter.contract or any(held.kind is encounter.contract for held in view.ship.contracts)


def _opener(view: View) -> str | None:
    """The next of the encounters that the level puts first."""
    unmet = (name for name in view.level.manifest.first if f"encounter/{name}" not in view.position.met)
    return next((name for name in unmet if _fits_ship(view, view.level.encounters[name])), None)


def _draw_encounter(turn: Turn, lane: Lane | None) -> None:
    view, chance, all_of = turn.view, turn.stream("happenings"), turn.level.encounters
    waiting = [lead for lead in turn.secrets.leads if _fits_ship(view, all_of[lead])]
    if opener := _opener(view):
        drawn = opener
    elif waiting and chance.happens(_SEQUEL_CHANCE):
        drawn = waiting[0]
        turn.update_secrets(leads=tuple(lead for lead in turn.secrets.leads if lead != drawn))
    else:
        possible = [
            e.id
            for e in in_play(all_of)
            if not e.sequel and e.tier <= view.sector.tier and _fits_ship(view, e)
        ]
        # An unseen encounter of another hazard comes before a repeat of this one's.
        fresh = [all_of[encounter] for encounter in turn.least_met("encounter", possible)]
        hazards = None, *(lane.hazards if lane else view.sector.hazards)
        fitting = [e for e in fresh if e.hazard in hazards] or fresh
        if not fitting:
            return
        if view.position.log:
            drawn = chance.weighted({e.id: e.tier for e in fitting})
        else:
            drawn = best_lesson(view, chance.some(fitting, len(fitting))).id
    turn.meet("encounter", drawn)
    encounters.begin(turn, drawn, safe=bool(lane and lane.beacon) or all_of[drawn].lose is None)
