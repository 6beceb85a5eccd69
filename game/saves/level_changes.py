"""Fitting a saved voyage to a level that may have changed since."""

from collections.abc import Container, Iterator
from dataclasses import replace

from game.content.level import Level
from game.engagement.conflict import Stage
from game.text.catalogue import template, tr
from game.vocabulary.fields import bare
from game.voyage.economy.prices import usual_prices
from game.voyage.state import phases
from game.voyage.state.chart import Chart
from game.voyage.state.harbour import Deal, Harbour
from game.voyage.state.position import Passage, Position, Voyage
from game.voyage.state.ship import Contract, Ship

Named = Iterator[tuple[str, str | None]]
"""Kinds of entry, each with an id or None."""

_OWNER = "owner"
"""Stands for whatever can lend a die, hold a fitting or keep a count. These kinds share their ids."""
_OWNER_KINDS = ("good", "perk", "recruit", "captain", "modifier")


def missing_content(level: Level, voyage: Voyage) -> str | None:
    """A sentence on the first thing that the voyage names and the level does not have."""
    known: dict[str, Container[str]] = dict(level.entries())
    known[_OWNER] = {name for kind in _OWNER_KINDS for name in level.entries()[kind]}
    title, now = level.manifest.name, voyage.position
    for kind, name in _named(voyage):
        if name is not None and name not in known[kind]:
            if kind == _OWNER:
                return tr("The level '{level}' no longer has the id '{id}'.", level=title, id=bare(name))
            sentence = template("The level '{level}' no longer has a [[{table}]] with the id '{id}'.")
            return tr(sentence, level=title, table=kind, id=bare(name))
    lord, receipts = level.lords[now.lord], now.phase.receipts if isinstance(now.phase, phases.Docked) else ()
    bought_off = {*now.bought_off, *(escort for receipt in receipts for escort in receipt.bought_off)}
    if not bought_off <= set(range(len(lord.escorts))):
        sentence = template("The level '{level}' no longer has one of the escorts of {lord}.")
        return tr(sentence, level=title, lord=lord.name)
    return None


def fit_to_level(level: Level, voyage: Voyage) -> Voyage:
    """With a price for each good that the level has gained, and no more marks than the card has room for."""
    now, secrets = voyage.position, voyage.secrets

    def stocked(port: str, harbour: Harbour) -> Harbour:
        sector, stop = level.sectors[now.sector], now.chart.stops[port]
        usual = usual_prices(level, sector, stop)
        return replace(harbour, prices=usual | harbour.prices)

    port, phase = now.route[-1], now.phase
    if isinstance(phase, phases.Docked):
        receipts = tuple(replace(r, harbour=stocked(port, r.harbour)) for r in phase.receipts)
        phase = replace(phase, receipts=receipts)
    elif isinstance(phase, phases.Encountering):
        card = level.encounters[phase.encounter] if phase.encounter else level.lords[now.lord].parley
        most = card.needs if phase.stage is Stage.OVER else card.needs - 1
        phase = replace(phase, successes=min(phase.successes, most))
    elif isinstance(phase, phases.Choosing) and phase.chosen:
        phase = replace(phase, chosen=min(phase.chosen, len(level.dilemmas[phase.dilemma].options) - 1))
    # What was last heard of a port says nothing of a new good.
    sightings = {port: seen for port, seen in now.sightings.items() if set(level.goods) <= set(seen.prices)}
    return Voyage(
        replace(now, harbour=stocked(port, now.harbour), phase=phase, sightings=sightings),
        replace(secrets, harbours={port: stocked(port, h) for port, h in secrets.harbours.items()}),
    )


def _named(voyage: Voyage) -> Named:
    now, secrets = voyage.position, voyage.secrets
    yield "difficulty", now.difficulty
    passages: tuple[Position | Passage, ...] = (now, *now.passed)
    for passage in passages:
        yield from (("sector", passage.sector), ("lord", passage.lord))
        yield from _on_chart(passage.chart)
    for ship in (now.ship, now.thrown_with or now.ship, *(step.ship for step in now.undo)):
        yield from _aboard(ship)
    for harbour in (now.harbour, *secrets.harbours.values()):
        yield from _in_harbour(harbour)
    yield from (("good", good) for seen in now.sightings.values() for good in seen.prices)
    yield from (("news", headline.news) for headline in now.headlines)
    yield from (("encounter", lead) for lead in secrets.leads)
    yield from (("modifier", oddity) for oddity in now.charter.oddities)
    yield from _in_phase(now.phase)


def _on_chart(chart: Chart) -> Named:
    for port, stop in chart.stops.items():
        yield "port", port
        yield from (("good", good) for good in (*stop.makes, *stop.wants))
    for lane in chart.lanes:
        yield "pirate", lane.pirate
        yield from (("hazard", hazard) for hazard in lane.hazards)


def _aboard(ship: Ship) -> Named:
    yield "captain", ship.captain
    yield from (("recruit", member.recruit) for member in ship.crew.values())
    yield from (("good", crate.good) for crate in ship.hold)
    yield from (("perk", perk) for perk in ship.perks)
    yield from (
        (_OWNER, owner)
        for owner in (
            *ship.spent,
            *ship.kept,
            *ship.gauges,
            *ship.frozen,
            *ship.cargo_dice,
            *ship.ticks,
            *ship.growth,
        )
    )
    yield from _in_contracts(ship.contracts)


def _in_harbour(harbour: Harbour) -> Named:
    yield from (("good", good) for good in (*harbour.prices, *harbour.glut))
    yield from (("perk", perk) for perk in harbour.gear)
    yield from (("recruit", recruit) for recruit in harbour.recruits)
    yield from _in_contracts(harbour.contracts)
    yield "dealer", harbour.dealer
    if harbour.deal:
        yield from _in_deal(harbour.deal)


def _in_contracts(contracts: tuple[Contract, ...]) -> Named:
    for contract in contracts:
        yield from (("errand", contract.errand), ("port", contract.port), ("good", contract.good))


def _in_deal(deal: Deal) -> Named:
    yield from (("dealer", deal.dealer), ("good", deal.good))


def _in_phase(phase: phases.Phase) -> Named:
    match phase:
        case phases.Docked():
            for receipt in phase.receipts:
                yield from _aboard(receipt.ship)
                yield from _in_harbour(receipt.harbour)
        case phases.Promotion():
            yield from (("perk", perk) for perk in phase.perks)
        case phases.Encountering():
            yield "encounter", phase.encounter
            yield from (("good", good) for good in phase.staked)
            lenders = *phase.held_back, *phase.cracked, *(die.lender for die in phase.dice)
            yield from ((_OWNER, lender) for lender in lenders)
        case phases.Choosing():
            yield "dilemma", phase.dilemma
        case phases.Crossroads():
            yield from (
                named for sector, lord in phase.ways for named in (("sector", sector), ("lord", lord))
            )
        case phases.Checking():
            yield "check", phase.check
        case phases.Haggling():
            yield from _in_deal(phase.deal)
        case phases.Fighting():
            yield "pirate", phase.pirate
    if isinstance(phase, phases.Clash) and phase.conflict:
        yield from (("good", stake.burnt) for stake in phase.conflict.stakes)
        yield from (("good", die.lender) for dice in phase.conflict.table for die in dice)
