"""One saved file. Whatever goes wrong with it, the player is told and nothing is overwritten."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from game.saves.disk import move_aside, reason, write_whole
from game.saves.format import DamagedError, Format, NewerError
from game.saves.spare import Spare
from game.text.catalogue import tr

T = TypeVar("T")
_DAMAGED = "damaged"


class Slot(Generic[T]):
    def __init__(
        self, form: Format[T], folder: Path | None, tell: Callable[[str], None], *, owned: bool, quick: bool
    ) -> None:
        """With no `folder` the value lives in memory. A slot that is not `owned` is only ever read.

        A `quick` one does not wait for the disk, and keeps a spare against power cuts until it is closed.
        """
        self._format = form
        self._path = folder / f"{form.name}.json" if folder else None
        self._tell = tell
        self._writable = owned
        self._failing = False
        self._spare = Spare(self._path) if self._path and owned and quick else None
        self.value = self._load(self._path) if self._path else None

    @property
    def on_disk(self) -> bool:
        """Whether the file is this slot's to write, and has kept up with the value."""
        return self._writable and not self._failing

    def save(self, value: T) -> bool:
        """Whether it reached the disk. It is kept in memory either way."""
        self.value = value
        return self._flush()

    def clear(self) -> None:
        self.value = None
        self._flush()

    def close(self) -> None:
        if self._failing:  # There may be room by now.
            self._flush()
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
        self._tell(tr("{problem} It is left as it is, and nothing will be saved over it.", problem=problem))

    def _load(self, path: Path) -> T | None:
        try:
            raw = path.read_bytes()
            value = self._format.decode(raw)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._writable = False
            self._tell(
                tr(
                    "The file {file} could not be read: {reason}. Nothing will be saved over it.",
                    file=path.name,
                    reason=reason(error),
                )
            )
        except DamagedError as error:
            self.set_aside(
                _DAMAGED, tr("The file {file} is damaged. {problem}", file=path.name, problem=error)
            )
            return self._recover(path)
        except NewerError:
            self.set_aside("newer", tr("The file {file} is from a newer Starhawker.", file=path.name))
        else:
            if self._spare:
                self._spare.secure(raw)
            return value
        return None

    def _recover(self, path: Path) -> T | None:
        if self._spare and self._writable:
            with suppress(OSError, DamagedError, NewerError):
                raw = self._spare.path.read_bytes()
                value = self._format.decode(raw)
                write_whole(path, raw)
                self._tell(tr("A spare copy of {file} was sound, and has taken its place.", file=path.name))
                return value
        return None

    def _write(self, path: Path, raw: bytes | None) -> None:
        if self._spare:
            self._spare.wait()
        if raw is None:
            path.unlink(missing_ok=True)
        else:
            write_whole(path, raw, synced=self._spare is None)
        if self._spare:
            self._spare.follow(raw)

    def _flush(self) -> bool:
        if not (self._path and self._writable):
            return False
        try:
            self._write(self._path, None if self.value is None else self._format.encode(self.value))
        except OSError as error:
            if not self._failing:  # Once for each spell of trouble, not on every press.
                self._tell(
                    tr(
                        "The file {file} could not be saved: {reason}. The last save is safe.",
                        file=self._path.name,
                        reason=reason(error),
                    )
                )
            self._failing = True
        else:
            self._failing = False
        return not self._failing
