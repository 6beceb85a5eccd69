"""How far a player has come with each deed, and what is open to them."""

from collections import Counter
from dataclasses import replace
from math import prod
from typing import NamedTuple

from game.content.deeds import Deed
from game.content.level import Level, in_play
from game.progress.records import Record, Records
from game.text.prose import original
from game.voyage.state.phases import Fate
from game.voyage.state.position import Charter


class Progress(NamedTuple):
    deed: Deed
    share: float
    """From 0 to 1, by the best voyage or, for a career's deed, by all."""
    have: int
    need: int
    """These two are of its first measure."""


def _measures(record: Record, deed: Deed, level: Level) -> Counter[str]:
    won = record.fate is Fate.TRIUMPH
    found = Counter(
        record.measures
        | {"voyages": 1, "wins": int(won), "score": record.score, "notoriety": record.notoriety}
    )
    if deed.family:
        found["family"] = found[f"family/{deed.family}"]
    if not record.measures:
        # A record from 1.0 has none, but where it ended tells how many gates lay behind it.
        names = [original(level.sectors[sector].name) for sector in level.manifest.sectors]
        known = record.level == level.id and record.sector_name in names
        found["gates"] = (names.index(record.sector_name) if known else 0) + won
    return found


def _career(records: Records, voyages: list[Record], deed: Deed, level: Level) -> Counter[str]:
    found = sum((_measures(record, deed, level) for record in voyages), Counter[str]())
    found["captains_won"] = len({record.captain for record in voyages if record.fate is Fate.TRIUMPH})
    found["dailies"] = len({record.daily for record in voyages if record.daily})
    # What another pack adds is not among the "all twelve lords" of this one.
    owner = next(pack for pack in level.packs if pack.id == deed.id.partition(":")[0])
    known = (owner.id, *owner.bases)
    for entry in records.logbook:
        kind, _, name = entry.partition("/")
        found[f"{kind}s_met"] += name.partition(":")[0] in known
    found["encounters_met"] += found["dilemmas_met"]
    return found


def progress(records: Records, deed: Deed, level: Level) -> Progress:
    voyages = [record for record in records.voyages if deed.captain in (None, record.captain)]
    if deed.career:
        attempts = [_career(records, voyages, deed, level)]
    else:
        # Only a voyage that was measured can show that it stayed within a limit.
        measured = (_measures(r, deed, level) for r in voyages if r.measures or not deed.at_most)
        attempts = [m for m in measured if all(m[name] <= most for name, most in deed.at_most.items())]

    def share(measures: Counter[str]) -> float:
        return prod(min(1, measures[name] / least) for name, least in deed.at_least.items())

    best, (first, need) = max(attempts, key=share, default=Counter[str]()), next(iter(deed.at_least.items()))
    done = deed.id in records.deeds
    return Progress(deed, 1 if done else share(best), need if done else min(need, best[first]), need)


def with_deeds(records: Records, level: Level) -> Records:
    """A deed that is done stays done, whatever later becomes of its terms. The same object if none is new."""
    new = [
        d.id
        for d in in_play(level.deeds)
        if d.id not in records.deeds and progress(records, d, level).share >= 1
    ]
    return replace(records, deeds=(*records.deeds, *new)) if new else records


def nearest(records: Records, level: Level) -> Progress | None:
    """The deed to try next: the closest to done.

    It leans towards those that unlock something, and away from a career's, which come by themselves.
    Each deed has its turn at every third ending, so that three endings running name three deeds.
    """
    closed, deeds = locked(records, level), list(in_play(level.deeds))
    due = {deed.id for deed in deeds[len(records.voyages) % 3 :: 3]}
    undone = (progress(records, deed, level) for deed in deeds if deed.captain not in closed)

    def appeal(one: Progress) -> tuple[bool, float]:
        closeness = (one.share + 0.25 * bool(one.deed.unlocks)) * (0.5 if one.deed.career else 1)
        return one.deed.id in due, closeness

    return max((one for one in undone if one.share < 1), key=appeal, default=None)


def locked(records: Records, level: Level) -> tuple[str, ...]:
    """The captains, perks and recruits that wait on a deed."""
    done, deeds = with_deeds(records, level).deeds, in_play(level.deeds)
    opened = {name for deed in deeds if deed.id in done for name in deed.unlocks}
    return tuple(name for deed in deeds for name in deed.unlocks if name not in opened)


def open_notoriety(records: Records, level: Level, captain: str) -> int:
    """The highest step that this captain may fly: one beyond their best win."""
    wins = (
        record.notoriety + 1
        for record in records.voyages
        if (record.level, record.captain, record.fate) == (level.id, captain, Fate.TRIUMPH)
        and not record.daily
    )
    return min(len(level.manifest.notoriety), max(wins, default=0))


def charter_for(records: Records, level: Level, notoriety: int = 0, *, all_unlocked: bool = False) -> Charter:
    """For a voyage that is this player's own. A seeded or daily one is the same for everyone."""
    kinds = ("encounter", "dilemma", "check", "pirate", "lord", "sector")
    familiar = {
        name: records.times_met.get(name, 1) for name in records.logbook if name.partition("/")[0] in kinds
    }
    closed = () if all_unlocked else locked(records, level)
    return Charter(notoriety, locked=closed, familiar=familiar, first_ever=records == Records())
