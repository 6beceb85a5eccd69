"""Entering a sector: its map, its lord and what its ports have in stock."""

from dataclasses import replace
from typing import NamedTuple

from game.content.level import Level, in_play
from game.content.places import Sector
from game.rules.chance import Stream
from game.rules.scaling import percent
from game.vocabulary.fields import Profile
from game.voyage.economy.prices import usual_prices
from game.voyage.map.generation import survey
from game.voyage.state.chart import Chart, Stop
from game.voyage.state.harbour import Deal, Harbour
from game.voyage.state.phases import Briefing, Fate
from game.voyage.summary import passages
from game.voyage.turn import Turn

_GEAR_PER_PORT = 2
_DRILLS_PER_PORT = 2
_DEAL_CRATES = (3, 4)
_DEALER_ASKS = 70
_DEALER_PAYS = 105
"""In percent of the good's own price, and of the port's."""


class GeneratedSector(NamedTuple):
    sector: str
    lord: str
    chart: Chart
    harbours: dict[str, Harbour]


def generate_sector(level: Level, number: int, seed: int) -> GeneratedSector:
    """A sector depends on the seed alone, not on how the voyage has gone."""
    sector = level.sectors[level.manifest.sectors[number]]
    chance = Stream(seed, f"sector {number}")
    chart = survey(level, sector, chance)
    harbours = {
        port: _harbour(level, sector, stop, port == chart.gate, chance) for port, stop in chart.stops.items()
    }
    return GeneratedSector(sector.id, chance.pick(level.lords_of(sector)).id, chart, harbours)


def pass_gate(turn: Turn) -> None:
    view = turn.view
    if view.in_last_sector:
        turn.end(Fate.TRIUMPH)
        return
    passed = tuple(passages(view))
    sector, lord, chart, harbours = generate_sector(turn.level, len(passed), turn.secrets.seed)
    crew = {p: replace(m, health=m.health.rested(m.health.most)) for p, m in view.ship.crew.items()}
    turn.update(
        ship=replace(view.ship, crew=crew, contracts=()),
        sector=sector,
        lord=lord,
        chart=chart,
        route=(chart.start,),
        harbour=harbours.pop(chart.start),
        phase=Briefing(),
        day=1,
        sightings={},
        headlines=(),
        bought_off=(),
        passed=passed,
    )
    turn.update_secrets(harbours=harbours)


def _for_sale(level: Level, tier: int) -> tuple[list[str], list[str]]:
    """Gear, and recruits."""
    gear = [
        p.id for p in in_play(level.perks) if p.price is not None and not p.reward_only and p.tier <= tier
    ]
    return gear, [recruit.id for recruit in in_play(level.recruits) if recruit.price is not None]


def _harbour(level: Level, sector: Sector, stop: Stop, gate: bool, chance: Stream) -> Harbour:
    scatter = level.economy.scatter
    prices = {
        good: percent(usual, chance.between(100 - scatter, 100 + scatter))
        for good, usual in usual_prices(level, sector, stop).items()
    }
    gear, recruits = _for_sale(level, sector.tier)
    drills = list(Profile) if gate else chance.some(list(Profile), _DRILLS_PER_PORT)
    return Harbour(
        prices,
        tuple(chance.some(gear, _GEAR_PER_PORT)),
        tuple(chance.some(recruits, 1)),
        tuple(profile for profile in Profile if profile in drills),
        _deal(level, sector, stop, prices, chance) if chance.happens(level.economy.deals) else None,
    )


def _deal(level: Level, sector: Sector, stop: Stop, prices: dict[str, int], chance: Stream) -> Deal | None:
    dealers = [dealer.id for dealer in in_play(level.dealers) if dealer.tier <= sector.tier]
    buying = chance.happens(65) or not stop.wants
    imports = [good.id for good in in_play(level.goods) if good.id not in (*stop.makes, *stop.wants)]
    if not dealers or (buying and not imports):
        return None
    good = chance.pick(imports if buying else stop.wants)
    if buying:
        price = percent(level.goods[good].price, sector.prices, _DEALER_ASKS)
    else:
        price = percent(prices[good], _DEALER_PAYS, 1)
    return Deal(chance.pick(dealers), good, chance.between(*_DEAL_CRATES), max(1, price), buying)
