"""Entering a sector: its map, its lord and what its ports have in stock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.content.level import Level, in_play
from game.content.places import Sector
from game.rules.chance import Stream
from game.rules.scaling import percent
from game.vocabulary.fields import Entry, Profile
from game.voyage.commands import Choose, Command
from game.voyage.economy.prices import usual_prices
from game.voyage.map.generation import survey
from game.voyage.state.chart import Chart, Stop
from game.voyage.state.harbour import Harbour
from game.voyage.state.phases import Briefing, Crossroads, Fate
from game.voyage.summary import passages
from game.voyage.turn import Turn
from game.voyage.view import View

_DRILLS_PER_PORT = 2


class GeneratedSector(NamedTuple):
    sector: str
    lord: str
    chart: Chart
    harbours: dict[str, Harbour]


def generate_sector(
    level: Level, number: int, seed: int, sector_id: str | None = None, familiar: Mapping[str, int] = {}
) -> GeneratedSector:
    """It depends on the seed, not on how the voyage has gone. Its lord is one of the least familiar."""
    sector = level.sectors[sector_id or level.manifest.sectors[number]]
    chance = Stream(seed, f"sector {number}")
    chart = survey(level, sector, chance)
    harbours = {
        port: _harbour(level, sector, stop, port == chart.gate, chance) for port, stop in chart.stops.items()
    }
    return GeneratedSector(
        sector.id, least_familiar(chance, familiar, "lord", level.lords_of(sector)), chart, harbours
    )


def least_familiar(chance: Stream, familiar: Mapping[str, int], kind: str, entries: Sequence[Entry]) -> str:
    times = {entry.id: familiar.get(f"{kind}/{entry.id}", 0) for entry in entries}
    return chance.pick([name for name, count in times.items() if count == min(times.values())])


def _next_sector(turn: Turn, sector: str) -> GeneratedSector:
    now = turn.view.position
    return generate_sector(turn.level, len(now.passed) + 1, turn.secrets.seed, sector, now.charter.familiar)


def pass_gate(turn: Turn) -> None:
    view = turn.view
    if view.in_last_sector:
        turn.end(Fate.TRIUMPH)
        return
    ways = [_next_sector(turn, sector.id) for sector in turn.level.sectors_at(len(view.position.passed) + 1)]
    if len(ways) == 1:
        _enter(turn, ways[0])
    else:
        turn.update(phase=Crossroads(tuple((way.sector, way.lord) for way in ways)))


def ways_on(view: View) -> list[Command]:
    return [Choose(number) for number in range(len(view.during(Crossroads).ways))]


def take_way(turn: Turn, command: Command) -> None:
    assert isinstance(command, Choose)
    sector, lord = turn.view.during(Crossroads).ways[command.option]
    _enter(turn, _next_sector(turn, sector)._replace(lord=lord))


def _enter(turn: Turn, generated: GeneratedSector) -> None:
    view, (sector, lord, chart, harbours) = turn.view, generated
    passed = tuple(passages(view))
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
