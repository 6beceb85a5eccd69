"""A course to a port: what lies on the way, and whether there is time for it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.effects.wording import counted, describe_effects
from game.engagement import temper
from game.ui import Colour, theme
from game.vocabulary.fields import Profile
from game.voyage.economy import contracts
from game.voyage.map import outlook, timetable
from game.voyage.phases import fights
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
    sales: list[outlook.Sale]
    remark: Remark | None


def _ways(view: View) -> dict[str, tuple[int, tuple[str, ...]]]:
    """A neighbour is reached by its own lane, even where a way round is quicker."""
    direct = {port: (lane.days, (port,)) for port, lane in view.chart.lanes_from(view.port).items()}
    return view.chart.routes(view.port) | direct


def course_to(view: View, port: str) -> Course:
    days, way = _ways(view)[port]
    threats = _prospects(view, view.chart.lanes_from(view.port)[way[0]]) if way else []
    return Course(port, way, days, threats, outlook.sales(view, port), _remark(view, port, days))


def likeliest_port(view: View) -> str:
    """Where the hold and the contracts pay best for the days, among those that leave time for both."""
    today, gate = view.position.day, view.chart.gate
    to_gate, ways = outlook.days_from(view.chart, gate), _ways(view)

    def appeal(port: str) -> tuple[float, ...]:
        days, way = ways[port]
        overrun = max(0, today + days + to_gate[port] - view.deadline)
        pay = sum(c.pay for c in view.ship.contracts if c.port == port and today + days <= c.due)
        takings = (outlook.profit(view, port) + pay) / days
        in_time = port in timetable.within_reach(view)
        return (
            -overrun,
            in_time,
            gate not in way or (port == gate and pay > 0),
            takings,
            port not in view.position.route,
            -days,
        )

    return max((port for port in ways if port != view.port), key=appeal)


def _prospects(view: View, lane: Lane) -> list[LaneThreat]:
    found = [_hazard(view, hazard) for hazard in lane.hazards]
    if lane.beacon:
        tip = "A beacon\nEncounters on this lane cost nothing to lose, and pirates keep off it."
        found.append(LaneThreat("beacon", theme.DARK_TEAL, "Beacon", "Safe, and no pirates", tip))
    elif lane.pirate and (risk := pirate_risk(view, lane)):
        found.append(_pirate(view, lane.pirate, risk))
    return found


def _hazard(view: View, hazard_id: str) -> LaneThreat:
    level, hazard = view.level, view.level.hazards[hazard_id]
    useful = outlook.lenders(level, hazard_id)
    aboard = [level.goods[good].name.lower() for good in view.cargo if good in useful]
    if len(aboard) > 2:
        line = f"Dice from {len(aboard)} of your goods"
    elif aboard:
        line = f"{'Dice' if aboard[1:] else 'A die'} from {outlook.listed(aboard)}"
    else:
        line = "Little aboard will help"
    names = outlook.listed([good.name.lower() for good in level.goods.values() if good.id in useful])
    carried = outlook.listed(aboard) or "none"
    tip = f"{hazard.name}\nUsually worth a die: {names or 'nothing'}.\nAboard: {carried}."
    return LaneThreat(hazard.art, theme.SLATE, hazard.name, line, tip)


def _pirate(view: View, pirate_id: str, risk: int) -> LaneThreat:
    pirate = view.level.pirates[pirate_id]
    sides = fights.sides(view, pirate)
    pools = {}
    for profile in Profile:
        ours, theirs, _ = outlook.bare_matchup(sides, profile, attacker=1)
        pools[profile] = f"{profile.title()}: {counted(theirs.size, 'die', 'dice')} to your {ours.size}"
    favourite = temper.favourite_attack(pirate.temper, sides[1].party, sides[0].party, list(Profile))
    habits = " ".join((*temper.describe_temper(pirate.temper), describe_effects(pirate.effects, view.level)))
    tip = "\n".join((f"A {risk}% chance of {pirate.name}", *pools.values(), habits.strip()))
    line = pools[favourite] if favourite else "Attacks on a whim"
    if outlook.pursuit(view):
        return LaneThreat("skull", theme.DARK_CORAL, pirate.name, "On your tail: expect a fight", tip)
    return LaneThreat("skull", theme.DARK_CORAL, f"{pirate.name} · {risk}%", line, tip)


def _remark(view: View, port: str, days: int) -> Remark | None:
    arrival, gate, lord = view.position.day + days, view.chart.gate, view.lord.name
    at_gate = arrival + outlook.days_from(view.chart, gate)[port]
    if at_gate > view.deadline:
        dice = counted(view.sector.late_dice, "more die", "more dice")
        tip = f"Too late\nAfter day {view.deadline}, {lord} takes no toll and has {dice} in every fight."
        text = f"Too few days: you would reach the gate on day {at_gate} of {view.deadline}."
        return Remark(text, False, tip)
    for contract in view.ship.contracts:
        if contract.port == port:
            kind = contract.kind.title()
            tip = f"{kind}\n{contracts.describe_terms(contract, view.level)} Due by day {contract.due}."
            if arrival > contract.due:
                return Remark(f"Too late for the {kind.lower()}", False, tip)
            if contract.good and view.cargo[contract.good] < contract.crates:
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
