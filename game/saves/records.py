"""Past voyages, and the logbook of what has been met on them."""

from dataclasses import dataclass, replace
from datetime import date

from pydantic import with_config

from game.saves.format import EXACT, Format
from game.voyage import summary
from game.voyage.state.phases import Ended, Fate
from game.voyage.view import View


@dataclass(frozen=True)
class Record:
    """It holds names beside ids, so that it can be shown without its pack."""

    ended: date
    level: str
    level_name: str
    captain: str
    name: str
    difficulty: str
    seed: int
    fate: Fate
    sector_name: str
    days: int
    score: int
    luck: float


@with_config(EXACT)
@dataclass(frozen=True)
class Records:
    voyages: tuple[Record, ...] = ()
    logbook: tuple[str, ...] = ()
    """As `kind/id`, in the order first met."""


def with_discoveries(records: Records, view: View) -> Records:
    """The same object if nothing is new."""
    ship, now = view.ship, view.position
    known = (
        *now.met,
        *(f"port/{port}" for port in now.route),
        *(f"perk/{perk}" for perk in ship.perks),
        *(f"recruit/{member.recruit}" for member in ship.crew.values()),
    )
    logbook = tuple(dict.fromkeys((*records.logbook, *known)))
    return records if logbook == records.logbook else replace(records, logbook=logbook)


def with_ending(records: Records, view: View, today: date) -> Records:
    ending, ship = view.during(Ended), view.ship
    record = Record(
        today,
        view.level.id,
        view.level.manifest.name,
        ship.captain,
        ship.name,
        view.difficulty.id,
        ending.seed,
        ending.fate,
        view.sector.name,
        view.position.elapsed,
        summary.score(view),
        round(summary.luck(view).successes, 1),
    )
    # A crash between recording a voyage and clearing its save must not record it twice.
    return records if record in records.voyages[-1:] else replace(records, voyages=(*records.voyages, record))


RECORDS = Format("records", Records)
