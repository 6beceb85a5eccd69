"""What a player may choose before a voyage, and what an ending has changed of that."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.deeds import Deed
from game.content.level import Level, in_play
from game.progress.deeds import Progress, locked, nearest, open_notoriety, progress
from game.progress.records import Records


class Standing(NamedTuple):
    """Each part is by captain. Left as it is, every captain is open and there is no notoriety."""

    locked: Mapping[str, Progress] = {}
    """The deed that would unlock them."""
    highest: Mapping[str, int] = {}
    """The step of notoriety that they may fly."""
    last_flown: Mapping[str, int] = {}


def standing(records: Records, level: Level, *, all_unlocked: bool = False) -> Standing:
    closed, roster = () if all_unlocked else locked(records, level), [one.id for one in level.roster]
    waiting = {
        captain: progress(records, deed, level)
        for deed in in_play(level.deeds)
        for captain in deed.captains
        if captain in closed and captain in roster
    }
    highest = {
        captain: len(level.manifest.notoriety) if all_unlocked else open_notoriety(records, level, captain)
        for captain in roster
    }
    last_flown = {
        record.captain: max(0, min(record.notoriety, highest[record.captain]))
        for record in records.voyages
        if record.level == level.id and record.captain in roster and not record.daily
    }
    # A level that offers only locked captains could never be played.
    return Standing(waiting if len(waiting) < len(roster) else {}, highest, last_flown)


class Earnings(NamedTuple):
    deeds: list[Deed]
    notoriety: int | None
    """The step that has just been opened for the captain."""
    nearest: Progress | None


def earnings(before: Records, after: Records, level: Level, captain: str) -> Earnings:
    done = [level.deeds[name] for name in after.deeds if name not in before.deeds and name in level.deeds]
    step = open_notoriety(after, level, captain)
    return Earnings(
        sorted(done, key=lambda deed: (not deed.captains, not deed.unlocks)),
        step if step > open_notoriety(before, level, captain) else None,
        nearest(after, level),
    )
