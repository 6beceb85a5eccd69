"""One player's first voyages, each flown with what the earlier ones left in the records."""

from collections import Counter
from datetime import date

from game.bots import BOTS
from game.bots.simulator import play
from game.content.level import Level
from game.progress.deeds import charter_for, with_deeds
from game.progress.logbook import with_discoveries
from game.progress.records import Records, with_ending
from game.voyage.state.phases import Ended
from game.voyage.view import View

_ENCOUNTERS = ("encounter", "dilemma")


def repeats(level: Level, bot: str, seeds: range) -> tuple[int, int]:
    """How many of the encounters on these voyages had been met before, and how many there were."""
    records, met = Records(), Counter[str]()
    views: list[View] = []
    for seed in seeds:
        views.clear()
        result = play(
            level,
            BOTS[bot](seed),
            seed,
            level.roster[0].id,
            watcher=lambda _view, _command, step, _counts: views.append(step.view),
            charter=charter_for(records, level),
        )
        if not (views and isinstance(views[-1].phase, Ended)):
            raise RuntimeError(f"seed {seed}: {result.error}")
        end = views[-1]
        records = with_deeds(with_ending(with_discoveries(records, end), end, date.min), level)
        met.update(entry for entry in end.position.met if entry.partition("/")[0] in _ENCOUNTERS)
    return met.total() - len(met), met.total()
