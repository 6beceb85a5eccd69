"""The records of past voyages."""

from dataclasses import dataclass, replace
from datetime import date

from pydantic import ConfigDict, with_config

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


@with_config(ConfigDict(extra="forbid", allow_inf_nan=False))
@dataclass(frozen=True)
class Records:
    voyages: tuple[Record, ...] = ()
    logbook: tuple[str, ...] = ()
    """As `kind/id`, in the order first met."""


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
    # A save that outlives its record, even by days, must not be recorded twice.
    if any(replace(last, ended=today) == record for last in records.voyages[-1:]):
        return records
    return replace(records, voyages=(*records.voyages, record))
