"""A folder of saved files, which only one copy of the game writes in."""

from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from game.saves.disk import reason
from game.saves.format import Format
from game.saves.slot import Slot
from game.text.catalogue import template, tr

T = TypeVar("T")

_IN_USE = template("Another copy of Starhawker is running. You can play here, but nothing will be saved.")
_UNWRITABLE = template("Nothing can be saved in {folder}: {reason}. You can still play.")


class SaveFolder:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, everything is kept in memory."""
        self.folder = folder
        self._notices: list[str] = []
        self._slots: list[Slot[Any]] = []
        self._lock = self._claim(folder) if folder else None

    def slot(self, form: Format[T], *, quick: bool = False, name: str | None = None) -> Slot[T]:
        slot = Slot(
            form, name or form.name, self.folder, self.tell, owned=self._lock is not None, quick=quick
        )
        self._slots.append(slot)
        return slot

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        for slot in self._slots:
            slot.close()
        if self._lock:
            self._lock.release()

    def _claim(self, folder: Path) -> FileLock | None:
        lock = FileLock(folder / "in-use.lock", blocking=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            self.tell(tr(_IN_USE))
        except OSError as error:
            self.tell(tr(_UNWRITABLE, folder=folder, reason=reason(error)))
        else:
            return lock
        return None
