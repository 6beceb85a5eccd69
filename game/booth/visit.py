"""One visitor's turn at the booth, as a line of the figures."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from game.booth.books import BoothFiles
from game.booth.figures import DUEL, Run
from game.booth.presence import Presence
from game.content.level import Level
from game.text.catalogue import template
from game.text.prose import original
from game.voyage import summary
from game.voyage.state import phases
from game.voyage.view import View

# The figures keep these in English, whatever the visitor spoke, and the panel translates them.
_PLACES: dict[type, str] = {
    phases.Briefing: template("At the briefing"),
    phases.Docked: template("In port"),
    phases.Promotion: template("Choosing a perk"),
    phases.Encountering: template("In an encounter"),
    phases.Choosing: template("In a dilemma"),
    phases.Crossroads: template("Choosing a sector"),
    phases.Checking: template("In a check"),
    phases.Haggling: template("Haggling"),
    phases.Fighting: template("Fighting a pirate"),
    phases.Showdown: template("In the showdown"),
}
# What the line says until the visit is closed, and so for good after a power cut.
_OPEN = template("Under way, or cut off")


class Visit:
    def __init__(
        self, books: BoothFiles, presence: Presence, level: Level, started: datetime, passing: bool
    ) -> None:
        """Someone who is `passing` the captains, on the way out of a duel, counts only by choosing one."""
        self._passing = passing
        self._books, self._presence, self._began = books, presence, presence.now
        self._run = Run(started, 0, original(level.manifest.name), "", False, _OPEN, 0)
        self._place = template("Choosing a captain")
        self.under_way = False

    @property
    def duelling(self) -> bool:
        return self._run.level == DUEL

    @property
    def finished(self) -> bool:
        return self._run.finished

    def duel(self) -> None:
        self._place = template("In a duel")
        self._write(level=DUEL)

    def follow(self, view: View) -> None:
        if isinstance(view.phase, phases.Ended):
            self.finish(view.phase.fate.title(), summary.score(view))
            return
        self._place = _PLACES[type(view.phase)]
        if not self.under_way:
            self._write(captain=original(view.level.captains[view.ship.captain].name))

    def finish(self, outcome: str, score: int = 0) -> None:
        if not self._run.finished:
            self._write(finished=True, outcome=outcome, score=score)

    def close(self, cause: str = "") -> None:
        """With no `cause`, the visitor has left."""
        if (self.under_way or not self._passing) and not self._run.finished:
            self._write(outcome=cause or self._place)

    def _write(self, **changes: Any) -> None:
        seconds = max(0, round(self._presence.last_seen - self._began))
        before, self._run = self._run, replace(self._run, seconds=seconds, **changes)
        self._books.record(self._run, instead_of=before)
        self.under_way = True
