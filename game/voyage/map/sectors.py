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
from game.voyage.state.harbour import Harbour
from game.voyage.state.phases import Briefing, Fate
from game.voyage.summary import passages
from game.voyage.turn import Turn

_DRILLS_PER_PORT = 2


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
        days_won=0,
        sightings={},
        headlines=(),
        bought_off=(),
        passed=passed,
    )
    turn.update_secrets(harbours=harbours)


def _harbour(level: Level, sector: Sector, stop: Stop, gate: bool, chance: Stream) -> Harbour:
    scatter = level.economy.scatter
    prices = {
        good: percent(usual, chance.between(100 - scatter, 100 + scatter))
        for good, usual in usual_prices(level, sector, stop).items()
    }
    dealers = [dealer.id for dealer in in_play(level.dealers) if dealer.tier <= sector.tier]
    drills = list(Profile) if gate else chance.some(list(Profile), _DRILLS_PER_PORT)
    return Harbour(
        prices,
        tuple(profile for profile in Profile if profile in drills),
        chance.pick(dealers) if dealers and chance.happens(level.economy.deals) else None,
    )
