"""The player's data folder."""

from pathlib import Path

from game.saves.folder import SaveFolder
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS, Settings
from game.saves.voyages import VOYAGE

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
