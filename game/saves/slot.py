"""One saved file. Whatever goes wrong with it, the player is told and nothing is overwritten."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.saves.disk import move, move_aside, reason, remove, retrying, write_atomically
from game.saves.format import DamagedError, Format, NewerError
from game.saves.spare import Spare
from game.text.catalogue import template, tr

T = TypeVar("T")
_DAMAGED = "damaged"

_UNREADABLE = template("The file {file} could not be read: {reason}. Nothing will be saved over it.")
_UNSAVED = template("The file {file} could not be saved: {reason}. The last save is safe.")
_WAITING = template("The file {file} will not be saved over until {other} can be saved.")
_LEFT_ALONE = template("{problem} It is left as it is, and nothing will be saved over it.")


class Slot(Generic[T]):
    def __init__(
        self,
        form: Format[T],
        name: str,
        folder: Path | None,
        tell: Callable[[str], None],
        *,
        owned: bool,
        quick: bool,
    ) -> None:
        """With no `folder` the value lives in memory. A slot that is not `owned` is only ever read.

        A `quick` one does not wait for the disk, and keeps a spare against power cuts until it is closed.
        """
        self._format = form
        self._name = f"{name}.json"
        self._path = folder / self._name if folder else None
        self._tell = tell
        self._writable = owned
        self._behind = False
        self._unsynced = False
        self._told = False
        self._awaited: Slot[Any] | None = None
        self._spare = Spare(self._path) if self._path and owned and quick else None
        self.value = self._load(self._path) if self._path else None

    @property
    def writable(self) -> bool:
        return self._writable

    @property
    def on_disk(self) -> bool:
        """Whether the file is this slot's to write, and has kept up with the value."""
        return self._writable and not self._behind

    def save(self, value: T) -> bool:
        """Whether it reached the disk. It is kept in memory either way."""
        self.value = value
        return self._flush()

    def clear(self) -> None:
        self.value = None
        self._flush()

    def catch_up(self) -> None:
        """Tries again if the last save failed: there may be room by now."""
        if self._behind:
            self._flush()

    def sync(self) -> bool:
        """Whether the value would now outlive a power cut."""
        return self._flush(synced=True) if self._behind or self._unsynced else self._writable

    def keep_until_synced(self, other: "Slot[Any]") -> None:
        """The file stays as it is, whatever is saved or cleared, until `other` is safely on the disk."""
        self._awaited = other

    def close(self) -> None:
        self.catch_up()
        if self._spare and self._writable:
            self._spare.close()
        self._spare = None

    def set_aside(self, label: str, problem: str) -> None:
        """Moves the file out of the way under a name of its own, and tells the player why and where."""
        self.value = None
        if self._path and self._writable:
            try:
                kept = move_aside(self._path, label)
            except OSError:
                self._writable = False
            else:
                if self._spare and label != _DAMAGED:
                    self._spare.follow(None)
                self._tell(tr("{problem} It was set aside as {file}.", problem=problem, file=kept.name))
                return
        self._tell(tr(_LEFT_ALONE, problem=problem))

    def _load(self, path: Path) -> T | None:
        try:
            raw = retrying(path.read_bytes)
            value = self._format.decode(raw)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._writable = False
            self._tell(tr(_UNREADABLE, file=self._name, reason=reason(error)))
        except DamagedError as error:
            problem = tr("The file {file} is damaged. {problem}", file=self._name, problem=error)
            self.set_aside(_DAMAGED, problem)
            return self._restore_spare(path)
        except NewerError:
            self.set_aside("newer", tr("The file {file} is from a newer Starhawker.", file=self._name))
        else:
            if self._spare:
                self._spare.secure(raw)
            return value
        return None

    def _restore_spare(self, path: Path) -> T | None:
        if not (self._spare and self._writable):
            return None
        try:
            if not self._spare.path.exists():
                return None
            move(self._spare.path, path)  # A copy would fail on a full disk.
        except OSError as error:
            self._writable = False
            self._tell(tr(_UNREADABLE, file=self._spare.path.name, reason=reason(error)))
            return None
        value = self._load(path)
        if value is not None:
            self._tell(tr("A spare copy of {file} was sound, and has taken its place.", file=self._name))
        return value

    def _flush(self, *, synced: bool = False) -> bool:
        if not (self._path and self._writable):
            return False
        self._behind = True
        if self._awaited and not self._awaited.sync():
            if self.value is not None:
                self._tell_once(tr(_WAITING, file=self._name, other=self._awaited._name))
            return False
        self._awaited = None
        try:
            self._write(self._path, synced)
        except OSError as error:
            self._tell_once(tr(_UNSAVED, file=self._name, reason=reason(error)))
            return False
        self._behind = self._told = False
        return True

    def _write(self, path: Path, synced: bool) -> None:
        raw = None if self.value is None else self._format.encode(self.value)
        # With no spare to fall back on, the old file must last until the new one is on the disk.
        synced = synced or not (self._spare and self._spare.is_reliable())
        if raw is None:
            remove(path)
        else:
            write_atomically(path, raw, synced=synced)
        self._unsynced = not synced
        if self._spare:
            self._spare.follow(raw)

    def _tell_once(self, notice: str) -> None:
        """For each spell of trouble, not on every press."""
        if not self._told:
            self._tell(notice)
        self._told = True
