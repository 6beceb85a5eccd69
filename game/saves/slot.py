"""One saved file. Whatever goes wrong with it, the player is told and nothing is overwritten."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from game.saves.format import DamagedError, Format, NewerError

T = TypeVar("T")


def write_whole(path: Path, raw: bytes) -> None:
    """After a crash or a power cut the file holds either all of `raw` or what it held before."""
    draft = path.with_name(f"{path.name}.tmp")
    with draft.open("wb") as file:
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


class Slot(Generic[T]):
    def __init__(
        self, form: Format[T], folder: Path | None, tell: Callable[[str], None], *, owned: bool
    ) -> None:
        """With no `folder` the value lives in memory. A slot that is not `owned` is only ever read."""
        self._format = form
        self._path = folder / f"{form.name}.json" if folder else None
        self._tell = tell
        self._writable = owned
        self._failing = False
        self.value = self._load(self._path) if self._path else None

    def save(self, value: T) -> bool:
        """Whether it reached the disk. It is kept in memory either way."""
        self.value = value
        return self._change(lambda path: write_whole(path, self._format.encode(value)))

    def clear(self) -> None:
        self.value = None
        self._change(lambda path: path.unlink(missing_ok=True))

    def set_aside(self, label: str, problem: str) -> None:
        """Moves the file out of the way under a name of its own, and tells the player why and where."""
        self.value = None
        if self._path and self._writable:
            names = (self._path.with_suffix(f".{label}-{number}.json") for number in count(1))
            try:
                kept = self._path.rename(next(name for name in names if not name.exists()))
            except OSError:
                self._writable = False
            else:
                self._tell(f"{problem} It was set aside as {kept.name}.")
                return
        self._tell(f"{problem} It is left as it is, and nothing will be saved over it.")

    def _load(self, path: Path) -> T | None:
        file = f"Your {self._format.called} file"
        try:
            return self._format.decode(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._writable = False
            self._tell(f"{file} could not be read: {reason(error)}. Nothing will be saved over it.")
        except DamagedError as error:
            self.set_aside("damaged", f"{file} is damaged: {error}.")
        except NewerError:
            self.set_aside("newer", f"{file} is from a newer Starhawker.")
        return None

    def _change(self, change: Callable[[Path], None]) -> bool:
        if not (self._path and self._writable):
            return False
        try:
            change(self._path)
        except OSError as error:
            if not self._failing:  # Once for each spell of trouble, not on every press.
                self._tell(
                    f"Your {self._format.called} could not be saved: {reason(error)}. The last save is safe."
                )
            self._failing = True
        else:
            self._failing = False
        return not self._failing
