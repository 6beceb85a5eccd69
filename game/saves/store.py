"""The player's data folder."""

from datetime import date
from pathlib import Path

from game.progress.deeds import with_deeds
from game.progress.logbook import with_discoveries
from game.progress.records import Records, with_ending
from game.saves.folder import SaveFolder
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS, Settings
from game.saves.voyages import VOYAGE
from game.text.catalogue import tr
from game.voyage.state.phases import Ended
from game.voyage.view import View

_DEFAULTS = Settings()


class Store(SaveFolder):
    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self._settings = self.slot(SETTINGS, quick=True)
        self.voyage = self.slot(VOYAGE, quick=True)
        self.records = self.slot(RECORDS, quick=True)

    @property
    def settings(self) -> Settings:
        return self._settings.value or _DEFAULTS

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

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
        """Call before clearing or replacing the saved voyage. Its file lasts until its record is on disk."""
        self.save_progress(view)
        if self.records.writable:
            self.voyage.keep_until_synced(self.records)
        elif self.voyage.on_disk and isinstance(view.phase, Ended):
            self.voyage.set_aside("unrecorded", tr("This voyage could not be added to your records."))
