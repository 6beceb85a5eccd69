"""What the map says of a lane, a pirate or a port when asked."""

from game.effects.base import describe_effects
from game.scenes.parts.port_words import describe_temper
from game.text.catalogue import template, tr, tr_n
from game.text.terms import listed, signed, term
from game.voyage.map import planner, sales, threats
from game.voyage.map.threats import Pursuit
from game.voyage.phases.lanes import is_quiet, pirate_risk
from game.voyage.state.chart import Lane
from game.voyage.view import View

_PURSUIT = {
    Pursuit.UNSEEN: template("No pirate has spotted you yet."),
    Pursuit.SPOTTED: template("A pirate is on your tail: any lane without a beacon means a fight."),
}


def lane_tip(view: View, lane: Lane) -> str:
    level, (start, end) = view.level, (view.level.ports[port].name for port in lane.ends)
    lines = [tr_n("{start} to {end}: {n} day", "{start} to {end}: {n} days", lane.days, start=start, end=end)]
    for hazard in lane.hazards:
        name = level.hazards[hazard].name
        goods = listed(good.name for good in level.goods.values() if good.id in level.handy_goods[hazard])
        lines.append(
            tr("{hazard}. Usually lend a die: {goods}.", hazard=name, goods=goods) if goods else name
        )
    pursuit = threats.pursuit(view)
    if lane.beacon:
        lines.append(tr("Its beacon makes every encounter Safe, and keeps pirates off."))
    elif pursuit:
        lines.append(tr(_PURSUIT[pursuit]))
    elif lane.pirate and (risk := pirate_risk(view, lane)):
        lines.append(tr("A {risk}% chance of {pirate}.", risk=risk, pirate=level.pirates[lane.pirate].name))
    else:
        lines.append(tr("No pirates."))
    if is_quiet(view, lane):
        lines.append(tr("Flown before, so less will happen on it."))
    return "\n".join(lines)


def pirate_tip(view: View, pirate_id: str) -> str:
    level, pirate = view.level, view.level.pirates[pirate_id]
    dice, favourite = threats.pirate_forecast(view, pirate_id)
    weapons = (level.weapons[weapon] for weapon in pirate.weapons)
    lines = (
        pirate.name,
        *(tr("{weapon}: {rule}", weapon=weapon.name, rule=weapon.describe(view)) for weapon in weapons),
        *(
            tr("{role}: {theirs} to your {ours}.", role=term(profile), theirs=theirs, ours=ours)
            for profile, (ours, theirs) in dice.items()
        ),
        tr("Would attack your {role}.", role=term(favourite)) if favourite else "",
        " ".join((*describe_temper(pirate.temper, level), describe_effects(pirate.effects, view))).strip(),
    )
    return "\n".join(filter(None, lines))


def port_tip(view: View, route: planner.Route) -> str:
    level, stop = view.level, view.chart.stops[route.port]
    makes, wants = (listed(level.goods[good].name for good in goods) for goods in (stop.makes, stop.wants))
    day = view.position.day + route.days
    gains = listed(
        tr("{good} {gain}", good=level.goods[sale.good].name, gain=signed(sale.gain))
        for sale in sales.expected_sales(view, route.port)
    )
    lines = (
        level.ports[route.port].name,
        tr_n("{n} day away: day {day}.", "{n} days away: day {day}.", route.days, day=day)
        if route.way
        else tr("You are here."),
        tr("{lord} keeps the gate here.", lord=view.lord.name) if route.port == view.chart.gate else "",
        makes and tr("Sells: {goods}.", goods=makes),
        wants and tr("Wants: {goods}.", goods=wants),
        gains and tr("Gain on a crate of yours: {gains}.", gains=gains),
    )
    return "\n".join(filter(None, lines))
