"""The player's data folder."""

from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from game.saves.disk import reason
from game.saves.format import Format
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS, Settings
from game.saves.slot import Slot
from game.saves.voyages import VOYAGE

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, everything is kept in memory."""
        self.folder = folder
        self._notices: list[str] = []
        self._lock = self._claim(folder) if folder else None
        self._settings = self.slot(SETTINGS, quick=True)
        self.voyage = self.slot(VOYAGE, quick=True)
        self.records = self.slot(RECORDS, quick=True)

    def slot(self, form: Format[T], *, quick: bool = False) -> Slot[T]:
        return Slot(form, self.folder, self.tell, owned=self._lock is not None, quick=quick)

    @property
    def settings(self) -> Settings:
        return self._settings.value or _DEFAULTS

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        for slot in (self._settings, self.voyage, self.records):
            slot.close()
        if self._lock:
            self._lock.release()

    def _claim(self, folder: Path) -> FileLock | None:
        lock = FileLock(folder / "in-use.lock", blocking=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            self.tell("Another copy of Starhawker is running. You can play here, but nothing will be saved.")
        except OSError as error:
            self.tell(f"Nothing can be saved in {folder}: {reason(error)}. You can still play.")
        else:
            return lock
        return None


_DEFAULTS = Settings()
