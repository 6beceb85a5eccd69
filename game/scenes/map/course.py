"""What the map says of a course: what lies on the way, and whether there is time for it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.effects.base import describe_effects
from game.scenes.parts import port_words
from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import describe_temper, describe_terms
from game.ui import Colour, theme
from game.voyage.map import planner, threats
from game.voyage.map.sales import Sale, expected_sales
from game.voyage.phases.lanes import pirate_risk
from game.voyage.state.chart import Lane
from game.voyage.view import View


class LaneThreat(NamedTuple):
    """Something that may be met on a lane."""

    icon: str | Path
    colour: Colour
    title: str
    line: str
    tip: str


class Remark(NamedTuple):
    text: str
    welcome: bool
    tip: str


@dataclass(frozen=True)
class Course:
    port: str
    way: tuple[str, ...]
    """Empty for the port that the ship is in."""
    days: int
    threats: list[LaneThreat]
    """On the first lane."""
    sales: list[Sale]
    remark: Remark | None


def course_to(view: View, port: str) -> Course:
    route = planner.routes(view)[port]
    ahead = _threats(view, view.chart.lanes_from(view.port)[route.way[0]]) if route.way else []
    return Course(port, route.way, route.days, ahead, expected_sales(view, port), _remark(view, route))


def _threats(view: View, lane: Lane) -> list[LaneThreat]:
    found = [_hazard(view, hazard) for hazard in lane.hazards]
    if lane.beacon:
        tip = "A beacon\nEncounters on this lane cost nothing to lose, and pirates keep off it."
        found.append(LaneThreat("beacon", theme.DARK_TEAL, "Beacon", "Safe, and no pirates", tip))
    elif lane.pirate and (risk := pirate_risk(view, lane)):
        found.append(_pirate(view, lane.pirate, risk))
    return found


def _hazard(view: View, hazard_id: str) -> LaneThreat:
    level, hazard = view.level, view.level.hazards[hazard_id]
    useful = level.handy_goods[hazard_id]
    aboard = [level.goods[good].name.lower() for good in view.cargo if good in useful]
    if len(aboard) > 2:
        line = f"Dice from {len(aboard)} of your goods"
    elif aboard:
        line = f"{'Dice' if aboard[1:] else 'A die'} from {port_words.listed(aboard)}"
    else:
        line = "Little aboard will help"
    names = port_words.listed([good.name.lower() for good in level.goods.values() if good.id in useful])
    carried = port_words.listed(aboard) or "none"
    tip = f"{hazard.name}\nUsually worth a die: {names or 'nothing'}.\nAboard: {carried}."
    return LaneThreat(hazard.art, theme.SLATE, hazard.name, line, tip)


def _pirate(view: View, pirate_id: str, risk: int) -> LaneThreat:
    pirate = view.level.pirates[pirate_id]
    dice, favourite = threats.pirate_forecast(view, pirate_id)
    pools = {
        profile: f"{profile.title()}: {counted(theirs, 'die', 'dice')} to your {ours}"
        for profile, (ours, theirs) in dice.items()
    }
    habits = " ".join((*describe_temper(pirate.temper, view.level), describe_effects(pirate.effects, view)))
    tip = "\n".join((f"A {risk}% chance of {pirate.name}", *pools.values(), habits.strip()))
    line = pools[favourite] if favourite else "Attacks on a whim"
    if threats.pursuit(view):
        return LaneThreat("skull", theme.DARK_CORAL, pirate.name, "On your tail: expect a fight", tip)
    return LaneThreat("skull", theme.DARK_CORAL, f"{pirate.name} · {risk}%", line, tip)


def _remark(view: View, route: planner.Route) -> Remark | None:
    port, gate, lord = route.port, view.chart.gate, view.lord.name
    at_gate = planner.day_at_gate(view, route)
    if at_gate > view.deadline:
        dice = counted(view.sector.late_dice, "more die", "more dice")
        tip = f"Too late\nAfter day {view.deadline}, {lord} takes no toll and has {dice} in every fight."
        text = f"Too few days: you would reach the gate on day {at_gate} of {view.deadline}."
        return Remark(text, False, tip)
    for contract in view.ship.contracts:
        if contract.port == port:
            kind = contract.kind.title()
            tip = f"{kind}\n{describe_terms(contract, view.level)} Due by day {contract.due}."
            outlook = planner.contract_outlook(view, contract, route)
            if outlook is planner.ContractOutlook.TOO_LATE:
                return Remark(f"Too late for the {kind.lower()}", False, tip)
            if contract.good and outlook is planner.ContractOutlook.SHORT_OF_CRATES:
                good = view.level.goods[contract.good].name.lower()
                return Remark(f"Bring {contract.crates} {good} by day {contract.due}", False, tip)
            return Remark(f"{kind} pays {contract.pay} here", True, tip)
    if port == gate:
        return Remark(
            f"{lord}’s gate",
            False,
            "The gate\nYou can trade here, and leave again, before you face the lord.",
        )
    return None
