"""The player's data folder."""

import re
from datetime import date
from pathlib import Path

from game.progress.deeds import with_deeds
from game.progress.logbook import with_discoveries
from game.progress.records import Records, with_ending
from game.saves.evening import EVENING
from game.saves.folder import SaveFolder
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS, Settings
from game.saves.slot import Slot
from game.saves.voyages import VOYAGE, SavedVoyage
from game.text.catalogue import tr
from game.voyage.state.phases import Ended
from game.voyage.state.position import Position
from game.voyage.view import View

_DEFAULTS = Settings()
_FURTHER_VOYAGE = re.compile(r"voyage-([1-9][0-9]{0,5})\.json")

Series = str | None
"""What has one save of its own: a level, by its id, or None for the daily voyage."""


def series_of(position: Position) -> Series:
    return None if position.charter.daily else position.level


class Store(SaveFolder):
    """A voyage's file is known by what it holds and not by its name, so none is ever moved."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self._settings = self.slot(SETTINGS, quick=True)
        self.voyage = self.slot(VOYAGE, quick=True)
        """The first of `voyages`, and the only one that 1.0 had."""
        names = (path.name for path in folder.glob("voyage-*.json")) if folder else ()
        numbers = sorted(int(match[1]) for name in names if (match := _FURTHER_VOYAGE.fullmatch(name)))
        self.voyages = [self.voyage, *map(self._further_voyage, numbers)]
        self._last_number = max(numbers, default=1)
        self._in_use: dict[Series, Slot[SavedVoyage]] = {}
        self.records = self.slot(RECORDS, quick=True)
        self.evening = self.slot(EVENING, quick=True)

    @property
    def settings(self) -> Settings:
        return self._settings.value or _DEFAULTS

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def slot_for(self, series: Series) -> Slot[SavedVoyage]:
        """The one that holds such a voyage, or else an empty one."""
        if series not in self._in_use:
            holding = [s for s in self.voyages if s.value and series_of(s.value.voyage.position) == series]
            self.use(series, holding[0] if holding else self._empty_slot())
        return self._in_use[series]

    def use(self, series: Series, slot: Slot[SavedVoyage]) -> None:
        """Files that were copied in by hand may hold two voyages of one level. This says which is meant."""
        self._in_use[series] = slot

    def _empty_slot(self) -> Slot[SavedVoyage]:
        for slot in self.voyages:
            if not slot.value and slot not in self._in_use.values() and (slot.writable or not self._lock):
                return slot
        self._last_number += 1
        self.voyages.append(self._further_voyage(self._last_number))
        return self.voyages[-1]

    def _further_voyage(self, number: int) -> Slot[SavedVoyage]:
        return self.slot(VOYAGE, quick=True, name=f"{VOYAGE.name}-{number}")

    def save_progress(self, view: View) -> None:
        """Adds what the voyage has met to the logbook and, if it has ended, its record."""
        known = self.records.value or Records()
        records = with_discoveries(known, view)
        if isinstance(view.phase, Ended):
            records = with_deeds(with_ending(records, view, date.today()), view.level)
        if records is known:
            self.records.catch_up()
        else:
            self.records.save(records)

    def release_voyage(self, view: View) -> None:
        """Call before clearing or replacing a saved voyage. Its file lasts until its record is on disk."""
        slot = self.slot_for(series_of(view.position))
        self.save_progress(view)
        if self.records.writable:
            slot.keep_until_synced(self.records)
        elif slot.on_disk and isinstance(view.phase, Ended):
            slot.set_aside("unrecorded", tr("This voyage could not be added to your records."))
