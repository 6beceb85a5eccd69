"""The records of past voyages."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from pydantic import ConfigDict, with_config

from game.progress.measures import measure
from game.progress.setups import code_of
from game.text.prose import original
from game.voyage import builds, summary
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
    notoriety: int = 0
    daily: str | None = None
    code: str = ""
    ship_name: str | None = None
    measures: dict[str, int] = field(default_factory=dict)
    """For deeds. A record from 1.0 has none."""


@with_config(ConfigDict(extra="forbid", allow_inf_nan=False))
@dataclass(frozen=True)
class Records:
    voyages: tuple[Record, ...] = ()
    logbook: tuple[str, ...] = ()
    """As `kind/id`, in the order first met."""
    times_met: dict[str, int] = field(default_factory=dict)
    """Of those, on voyages that ended."""
    deeds: tuple[str, ...] = ()


def with_ending(records: Records, view: View, today: date) -> Records:
    ending, ship = view.during(Ended), view.ship
    record = Record(
        today,
        view.level.id,
        original(view.level.manifest.name),
        ship.captain,
        ship.name,
        view.difficulty.id,
        ending.seed,
        ending.fate,
        original(view.sector.name),
        view.position.elapsed,
        summary.score(view),
        round(summary.luck(view).successes, 1),
        view.position.charter.notoriety,
        view.position.charter.daily,
        code_of(view, ending.seed),
        original(name) if (name := builds.ship_name(view)) else None,
        measure(view),
    )
    # A save that outlives its record, even by days, must not be recorded twice.
    if any(_is_the_same_voyage(earlier, record) for earlier in records.voyages):
        return records
    times_met = dict(Counter(records.times_met) + Counter(view.position.met))
    return replace(records, voyages=(*records.voyages, record), times_met=times_met)


def _is_the_same_voyage(one: Record, other: Record) -> bool:
    return all(
        getattr(one, part) == getattr(other, part)
        for part in ("level", "captain", "seed", "fate", "days", "score", "luck")
    )
