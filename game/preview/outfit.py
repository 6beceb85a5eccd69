"""Finds the sector where an entry belongs, and fits out a ship that can make something of it."""

from collections.abc import Iterable, Mapping

from game.content.cast import Lord, Pirate
from game.content.happenings import ActionRoll, Meeting
from game.content.level import Level, in_play, justification
from game.content.places import Port, Sector
from game.vocabulary.fields import Entry, Profile, Stat
from game.voyage.economy import market
from game.voyage.start import new_voyage
from game.voyage.state.phases import Docked
from game.voyage.state.position import Charter, Trip
from game.voyage.turn import Turn

_PURSE = 200
_CRATES = 2


def sectors_for(level: Level, entry: Entry | None) -> list[Sector]:
    """Where it can be met, or else everywhere. Those that the level flies come first."""
    flown = [one for number in range(len(level.manifest.sectors)) for one in level.sectors_at(number)]
    sectors = [*flown, *(one for one in in_play(level.sectors) if one not in flown)]
    return [sector for sector in sectors if _belongs(level, entry, sector)] or sectors


def _belongs(level: Level, entry: Entry | None, sector: Sector) -> bool:
    match entry:
        case Lord():
            return entry in level.lords_of(sector)
        case Pirate():
            return entry in level.pirates_of(sector)
        case Port() if sector.map:
            return any(place.port == entry.id for place in sector.map.places)
        case Port():
            return entry in level.ports_of(sector, gates=entry.gate)
        case Meeting() if port := entry.port or (entry.lane and entry.lane[0]):
            return _belongs(level, level.ports[port], sector)
    return getattr(entry, "sector", None) in (None, sector.id) and getattr(entry, "tier", 1) <= sector.tier


def in_port(level: Level, seed: int, sector: Sector) -> Turn:
    """The level's first captain, with money to spend and nothing dealt out yet."""
    turn = Turn(level, new_voyage(level, seed, level.roster[0].id, charter=Charter(start=sector.id)))
    turn.update(phase=Docked())
    turn.update_secrets(legs=())
    turn.earn(turn.view.scaled(_PURSE))
    return turn


def set_out(turn: Turn) -> None:
    view = turn.view
    turn.update(trip=Trip(next(iter(view.chart.lanes_from(view.port)))))


def load(turn: Turn, goods: Iterable[str | None], crates: int = _CRATES) -> None:
    """In place of what is aboard. The first goods have the first call on the room."""
    wanted = [*dict.fromkeys(filter(None, goods))]
    turn.update_ship(hold=())
    for _ in wanted:
        if turn.view.capacity < crates * len(wanted):
            turn.update_ship(extensions=turn.view.ship.extensions + 1)
    for good in wanted:
        market.stow(turn, good, min(crates, turn.view.space), turn.level.goods[good].price)


def lenders(level: Level, card: ActionRoll) -> list[str]:
    """A good for each approach: one that it has words for, or else the latest pack's."""
    found = []
    for approach in map(card.approach, Stat):
        goods = [good for good in reversed(in_play(level.goods)) if justification(good, approach)]
        found += [good.id for good in goods if good.id in approach.lines] or [good.id for good in goods[:1]]
    return found


def match_crew(turn: Turn, dice: Mapping[Profile, int]) -> None:
    """A crew that has come this far has been drilled."""
    for profile, least in dice.items():
        for _ in range(least - turn.view.ship.crew[profile].dice):
            turn.drill(profile)
