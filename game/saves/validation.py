"""Whether a voyage read from a file holds together. Balance is no part of this, and no level is needed."""

from collections.abc import Iterable, Iterator

from game.content.manifest import MOST_NOTORIETY
from game.effects.table import Table
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Party
from game.progress.setups import ODDITIES
from game.rules.dice import Die
from game.rules.health import Health
from game.text.catalogue import template, tr
from game.text.sentences import can_say
from game.vocabulary.fields import ContractKind, Profile, Stat
from game.voyage.economy.outcomes import MAX_MOMENTUM, MOST_DAYS_WON
from game.voyage.state import phases
from game.voyage.state.chart import Chart
from game.voyage.state.harbour import Deal, Harbour
from game.voyage.state.position import Position, Roll, Voyage
from game.voyage.state.ship import Contract, Ship

Checks = Iterator[tuple[bool, str]]
"""What must hold, each with what to say if it does not. A check may rely on those before it."""

# Both are far beyond what play reaches. The game builds one thing for each of a count.
MAX_COUNT = 10_000
MAX_AMOUNT = 10**15
_MOST_THROWN = 100
"""On one side of the table. Every three of them may be tried in a socket."""

_UNKNOWN_PORT = template("It names a port that is not on its chart.")
_BAD_CONFLICT = template("Its conflict has the wrong sides.")
_BAD_OPPONENT = template("The opponent makes no sense.")
_NO_FACE = template("A die shows no face.")
_BAD_PRICES = template("Its prices make no sense.")


def validate_state(voyage: Voyage) -> str | None:
    """The first thing that is wrong, as a sentence for the player."""
    return next((tr(problem) for holds, problem in _check_voyage(voyage) if not holds), None)


def _within(numbers: Iterable[float], least: int = 0, most: int = MAX_COUNT) -> bool:
    return all(least <= number <= most for number in numbers)


def _check_voyage(voyage: Voyage) -> Checks:
    now, harbours = voyage.position, voyage.secrets.harbours
    yield from _check_chart(now.chart, now.route)
    for passage in now.passed:
        yield from _check_chart(passage.chart, passage.route)
    stops, port = now.chart.stops.keys(), now.route[-1]
    yield harbours.keys() == stops - {port}, template("Its harbours do not match its chart.")
    yield now.sightings.keys() <= stops, _UNKNOWN_PORT
    for harbour in (now.harbour, *harbours.values()):
        yield from _check_harbour(harbour, now.chart)
    for seen in now.sightings.values():
        yield _within(seen.prices.values(), 0, MAX_AMOUNT), _BAD_PRICES
    on_a_lane = not now.trip or now.trip.destination in now.chart.lanes_from(port)
    yield on_a_lane, template("The ship is on no lane.")
    days = (
        *(now.day - 1, now.elapsed, now.trip.days_flown if now.trip else 0),
        *(passage.days_spare for passage in now.passed),
        *(headline.until for headline in now.headlines),
        *(seen.elapsed for seen in now.sightings.values()),
    )
    dated = _within(days, 0, MAX_AMOUNT) and _within([now.days_won], 0, MOST_DAYS_WON)
    yield dated, template("Its calendar makes no sense.")
    yield all(map(_is_sound_roll, now.log)), template("Its log of rolls makes no sense.")
    charter = now.charter
    sound = _within([charter.notoriety], 0, MOST_NOTORIETY) and _within(
        charter.familiar.values(), 0, MAX_AMOUNT
    )
    yield (
        sound and len(charter.oddities) <= ODDITIES,
        template("The terms that it is flown under make no sense."),
    )
    yield from _check_ship(now.ship, now.chart)
    yield from _check_phase(now)
    table = _landed(now.phase)
    yield bool(table) or not (now.used or now.undo), template("Its dice are missing.")
    if now.thrown_with:
        yield bool(table), template("Its dice are missing.")
        yield from _check_ship(now.thrown_with, now.chart)
    yield _within([now.fired]), template("Its log of rolls makes no sense.")
    for step in now.undo:
        yield from _check_ship(step.ship, now.chart)
        yield from _check_dice(step.table, Stage.LANDED, len(table), table[0][0].die.sides)


def _landed(phase: phases.Phase) -> Table:
    if isinstance(phase, phases.Encountering):
        return (phase.dice,) if phase.stage is Stage.LANDED else ()
    conflict = phase.conflict if isinstance(phase, phases.Clash) else None
    return conflict.table if conflict and conflict.stage is Stage.LANDED else ()


def _check_chart(chart: Chart, route: tuple[str, ...]) -> Checks:
    named = {chart.start, chart.gate, *route, *(end for lane in chart.lanes for end in lane.ends)}
    yield bool(route), template("The ship is nowhere.")
    yield named <= chart.stops.keys(), _UNKNOWN_PORT
    places = (number for stop in chart.stops.values() for number in (stop.x, stop.y))
    yield _within(places, 0, 100), template("A port lies off the edge of its chart.")
    for lane in chart.lanes:
        sound = bool(lane.hazards) and _within([lane.days], 1, 100) and _within([lane.risk], 0, 100)
        yield sound, template("A lane on its chart makes no sense.")
    connected = chart.routes(chart.start).keys() == chart.stops.keys()
    yield connected, template("A port on its chart cannot be reached.")


def _check_harbour(harbour: Harbour, chart: Chart) -> Checks:
    yield _within(harbour.prices.values(), 0, MAX_AMOUNT), _BAD_PRICES
    yield _within(harbour.glut.values(), -MAX_COUNT) and _within([harbour.pirate_dice]), _BAD_PRICES
    yield not harbour.deal or _is_sound_deal(harbour.deal), _BAD_PRICES
    yield from _check_contracts(harbour.contracts, chart)


def _check_contracts(contracts: tuple[Contract, ...], chart: Chart) -> Checks:
    for contract in contracts:
        yield contract.port in chart.stops, _UNKNOWN_PORT
        amounts = _within((contract.due, contract.pay, contract.renown), 0, MAX_AMOUNT)
        cargo = (contract.kind is ContractKind.PROCUREMENT) == bool(contract.good)
        yield amounts and cargo and _within([contract.crates]), template("A contract makes no sense.")


def _check_ship(ship: Ship, chart: Chart) -> Checks:
    crew = ship.crew.values()
    yield len(crew) == len(Profile), template("One of the crew is missing.")
    stats = len(ship.stats) == len(Stat) and _within(ship.stats.values(), 1)
    stats = stats and all(_is_sound_pool(pool, 6) for pool in ship.stat_dice.values())
    yield stats, template("The captain lacks a stat, or has one that makes no sense.")
    able = all(_is_sound_health(member.health) and _within([member.dice], 1) for member in crew)
    able = able and all(_is_sound_pool(member.pool, 10) for member in crew)
    yield able, template("The crew’s dice or health make no sense.")
    amounts = (
        ship.coins,
        ship.renown,
        *ship.tally.values(),
        *(number for crate in ship.hold for number in (crate.paid, crate.since)),
    )
    counts = (
        ship.pirate_dice,
        ship.rank,
        ship.extensions,
        ship.to_scrap,
        *ship.spent.values(),
        *ship.gauges.values(),
        *ship.ticks.values(),
        *ship.growth.values(),
    )
    yield min(*amounts, *counts) >= 0, template("The ship has less than none of something.")
    possible = _within(amounts, 0, MAX_AMOUNT) and _within(counts)
    yield possible, template("The ship has more of something than the game can count.")
    yield _within([ship.momentum], 0, MAX_MOMENTUM), template("The ship’s momentum makes no sense.")
    yield _is_sound_pool(ship.cargo_dice.values(), 6), _NO_FACE
    shown = [*ship.kept.values(), *((6, face) for face in ship.frozen.values())]
    yield all(sides in (6, 10) and 1 <= face <= sides for sides, face in shown), _NO_FACE
    yield from _check_contracts(ship.contracts, chart)


def _check_phase(now: Position) -> Checks:
    phase = now.phase
    yield not isinstance(phase, phases.Flying), template("It stops between two moments.")
    meeting = isinstance(phase, phases.Encountering) and phase.encounter is not None
    under_way = meeting or isinstance(phase, phases.Checking | phases.Fighting | phases.Choosing)
    opening = meeting and len(now.route) == 1 and not now.passed
    yield under_way == bool(now.trip) or opening, template("The ship is both in port and under way.")
    notes: phases.Notes = getattr(phase, "notes", ())
    yield all(can_say((note.cause, *note.effects)) for note in notes), template("Its notes make no sense.")
    match phase:
        case phases.Docked():
            yield _is_sound_ledger(phase.ledger), _BAD_PRICES
            for receipt in phase.receipts:
                yield _is_sound_ledger(receipt.ledger), _BAD_PRICES
                yield from _check_ship(receipt.ship, now.chart)
                yield from _check_harbour(receipt.harbour, now.chart)
                chart = Chart(now.chart.stops, receipt.lanes, now.chart.start, now.chart.gate)
                yield from _check_chart(chart, now.route)
        case phases.Encountering():
            marks = phase.rolls, phase.successes, phase.failures
            yield _within(marks) and phase.stage is not Stage.ANSWERING, template("Its marks make no sense.")
            yield from _check_dice((phase.dice,) if phase.dice else (), phase.stage, parties=1, sides=6)
        case phases.Choosing():
            yield _within([phase.chosen or 0]), template("Its choice makes no sense.")
        case phases.Crossroads():
            yield _within([len(phase.ways)], 1, 2), template("Its choice makes no sense.")
        case phases.Checking():
            yield from _check_conflict(phase.conflict, now.ship, None)
        case phases.Haggling():
            yield _is_sound_deal(phase.deal) and _is_sound_ledger(phase.ledger), _BAD_PRICES
            yield _is_sound_party(phase.foe, {Profile.TRADER}), _BAD_OPPONENT
            yield from _check_conflict(phase.conflict, now.ship, phase.foe)
        case phases.Fighting():
            yield _is_sound_party(phase.foe, set(Profile)), _BAD_OPPONENT
            yield from _check_conflict(phase.conflict, now.ship, phase.foe)
        case phases.Showdown(contest=contest):
            yield _is_sound_party(phase.foe, set(Profile)), _BAD_OPPONENT
            yield contest.attacker in ((0, 1) if phase.conflict else (0,)), template("It is nobody’s turn.")
            scored = _within(contest.needed, 1, 10) and _within((w for _, w in contest.knock_outs), 0, 1)
            yield scored, template("The score of its showdown makes no sense.")
            if phase.conflict:
                yield from _check_conflict(phase.conflict, now.ship, phase.foe)


def _check_conflict(conflict: Conflict, ship: Ship, foe: Party | None) -> Checks:
    in_hand = (ship.pirate_dice, foe.pirate_dice) if foe else (ship.pirate_dice,)
    yield not foe or conflict.profile in foe.dice, _BAD_OPPONENT
    yield len(conflict.stakes) == len(in_hand) and conflict.attacker in (0, 1), _BAD_CONFLICT
    yield (conflict.needed == 0) == bool(foe), _BAD_CONFLICT
    counts = conflict.needed, conflict.passes, conflict.damage, abs(conflict.margin)
    yield _within(counts), template("The score of its conflict makes no sense.")
    for stake, held in zip(conflict.stakes, in_hand, strict=True):
        # Thrown dice have left the hand, and counting them clears the stakes.
        most = {Stage.DECLARING: held, Stage.ANSWERING: 0}.get(conflict.stage, MAX_COUNT)
        sound = _within([stake.pirate_dice], 0, most) and _within([stake.momentum], 0, MAX_MOMENTUM)
        yield sound, template("Its conflict stakes dice that nobody has.")
        yield _is_sound_pool(stake.fuel, 10) and len(stake.fuel) <= _MOST_THROWN, _NO_FACE
    winners = (1,) if conflict.stage is Stage.ANSWERING else (None, 0, 1)
    yield conflict.winner in winners, template("Its conflict has no winner, or the wrong one.")
    yield from _check_dice(conflict.table, conflict.stage, len(in_hand), sides=10)


def _check_dice(table: Table, stage: Stage, parties: int, sides: int) -> Checks:
    whole = len(table) == parties and all(table)
    yield stage is not Stage.LANDED or whole, template("Its dice are missing.")
    yield _within(map(len, table), 0, _MOST_THROWN), template("It has more dice than the tray can hold.")
    for die in (die for side in table for die in side):
        faces = die.face, die.face if die.was is None else die.was
        shown = _is_sound_die(die.die, sides) and die.source.die.sides == sides and _within(faces, 1, sides)
        yield shown, _NO_FACE


def _is_sound_die(die: Die, sides: int) -> bool:
    return die.sides == sides and _within([*die.succeeding, *dict(die.stamps), die.down or 1], 1, sides)


def _is_sound_pool(dice: Iterable[Die], sides: int) -> bool:
    """Dice that somebody owns can succeed, and are thrown. Only a card's twist makes them otherwise."""
    return all(_is_sound_die(die, sides) and die.succeeding and not die.down for die in set(dice))


def _is_sound_health(health: Health) -> bool:
    return 0 <= health.points <= health.most and _within([health.most], 1)


def _is_sound_party(party: Party, profiles: set[Profile]) -> bool:
    whole = profiles <= party.dice.keys() == party.health.keys()
    counts = _within(party.dice.values(), 1) and _within([party.pirate_dice])
    whole = whole and all(_is_sound_pool(pool, 10) for pool in party.pools.values())
    return whole and counts and all(map(_is_sound_health, party.health.values()))


def _is_sound_deal(deal: Deal) -> bool:
    return _within([deal.crates], 1) and _within([deal.price], 1, MAX_AMOUNT)


def _is_sound_ledger(ledger: phases.Ledger) -> bool:
    return _within((*ledger.sold_at.values(), *ledger.bought_at.values()), 0, MAX_AMOUNT)


def _is_sound_roll(roll: Roll) -> bool:
    matched = list(map(len, roll.faces)) == list(map(len, roll.scores))
    faces = roll.sides in (6, 10) and all(_within(side, 1, roll.sides) for side in roll.faces)
    return (
        can_say((roll.title, roll.counted))
        and matched
        and faces
        and all(map(_within, roll.scores))
        and _within([roll.links, roll.takings], 0, MAX_AMOUNT)
        and _within([roll.luck], -MAX_COUNT)
    )
