"""Whether a voyage read from a file holds together. Balance is no part of this, and no level is needed."""

from collections.abc import Iterator

from game.effects.tricks import Table
from game.engagement.conflict import Conflict, Stage
from game.rules.health import Health
from game.vocabulary.fields import Profile, Stat
from game.voyage.state import phases
from game.voyage.state.chart import Chart
from game.voyage.state.position import Position, Voyage
from game.voyage.state.ship import Ship

Claims = Iterator[tuple[bool, str]]
"""What must hold, each with what to say if it does not. A claim may rely on those before it."""


def validate_state(voyage: Voyage) -> str | None:
    return next((problem for holds, problem in _claims(voyage) if not holds), None)


def _claims(voyage: Voyage) -> Claims:
    now, harbours = voyage.position, voyage.secrets.harbours
    yield from _charted(now.chart, now.route)
    for passage in now.passed:
        yield from _charted(passage.chart, passage.route)
    stops, port = now.chart.stops.keys(), now.route[-1]
    yield harbours.keys() == stops - {port}, "its harbours do not match its chart"
    posted = (contract for harbour in (now.harbour, *harbours.values()) for contract in harbour.contracts)
    named = {*now.sightings, *(contract.port for contract in (*now.ship.contracts, *posted))}
    yield named <= stops, "it names a port that is not on its chart"
    yield not now.trip or now.trip.destination in now.chart.lanes_from(port), "the ship is on no lane"
    yield now.day >= 1 and now.elapsed >= 0, "its calendar makes no sense"
    yield from _shipshape(now.ship)
    yield from _resumable(now)


def _charted(chart: Chart, route: tuple[str, ...]) -> Claims:
    named = {chart.start, chart.gate, *route, *(end for lane in chart.lanes for end in lane.ends)}
    yield bool(route), "the ship is nowhere"
    yield named <= chart.stops.keys(), "it names a port that is not on its chart"
    yield all(lane.days >= 1 and lane.hazards for lane in chart.lanes), "a lane has no length or no hazard"
    yield chart.routes(chart.start).keys() == chart.stops.keys(), "a port on its chart cannot be reached"


def _shipshape(ship: Ship) -> Claims:
    yield len(ship.crew) == len(Profile), "one of the crew is missing"
    yield len(ship.stats) == len(Stat) and min(ship.stats.values()) >= 1, "the captain lacks a stat"
    yield all(_healthy(member.health) for member in ship.crew.values()), "the crew's health makes no sense"
    counts = ship.coins, ship.pirate_dice, ship.renown, ship.rank, ship.extensions
    yield min(counts) >= 0, "the ship has less than none of something"


def _healthy(health: Health) -> bool:
    return 0 <= health.points <= health.most and health.most >= 1


def _resumable(now: Position) -> Claims:
    phase = now.phase
    yield not isinstance(phase, phases.Flying), "it stops between two moments"
    meeting = isinstance(phase, phases.Encountering) and phase.encounter is not None
    under_way = meeting or isinstance(phase, phases.Checking | phases.Fighting)
    yield under_way == bool(now.trip), "the ship is both in port and under way"
    match phase:
        case phases.Docked():
            for receipt in phase.receipts:
                yield from _shipshape(receipt.ship)
        case phases.Encountering():
            yield min(phase.rolls, phase.successes, phase.failures) >= 0, "its marks make no sense"
            yield from _thrown((phase.dice,) if phase.dice else (), phase.stage, sides=1)
        case phases.Checking():
            yield from _contested(phase.conflict, sides=1)
        case phases.Haggling() | phases.Fighting() | phases.Showdown():
            foe = phase.foe
            needed = {Profile.TRADER} if isinstance(phase, phases.Haggling) else set(Profile)
            whole = needed <= foe.dice.keys() == foe.health.keys() and all(map(_healthy, foe.health.values()))
            yield whole and foe.pirate_dice >= 0, "the opponent makes no sense"
            if isinstance(phase, phases.Showdown):
                yield phase.contest.attacker in (0, 1), "it is nobody's turn"
            if phase.conflict:
                yield phase.conflict.profile in needed, "the opponent makes no sense"
                yield from _contested(phase.conflict, sides=2)


def _contested(conflict: Conflict, sides: int) -> Claims:
    staked = len(conflict.stakes) == sides and all(stake.pirate_dice >= 0 for stake in conflict.stakes)
    yield staked and conflict.attacker in (0, 1), "its conflict has the wrong sides"
    yield (conflict.needed > 0) == (sides == 1), "its conflict has the wrong sides"
    undecided = conflict.winner is None and conflict.stage is not Stage.ANSWERING
    yield undecided or conflict.winner in (0, 1), "its conflict has no winner"
    yield from _thrown(conflict.table, conflict.stage, sides)


def _thrown(table: Table, stage: Stage, sides: int) -> Claims:
    yield stage is not Stage.LANDED or (len(table) == sides and all(table)), "its dice are missing"
    dice = [die for side in table for die in side]
    yield all(1 <= d.face <= d.rule.sides == d.source.die.sides for d in dice), "a die shows no face"
