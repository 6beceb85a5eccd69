"""Reading, writing and moving files, so that none is found half written or is overwritten."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import sleep
from typing import TypeVar

from game.text.catalogue import template, tr

T = TypeVar("T")

_RETRY_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15)
"""In seconds."""


def retrying(operation: Callable[[], T]) -> T:
    """On Windows, a virus scanner or an indexer that has a file open denies it to others for a moment."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return operation()
        sleep(pause)
    return operation()


def write_atomically(path: Path, raw: bytes, *, synced: bool = True) -> None:
    """The file holds all of `raw` or what it held before: after a crash and, if `synced`, a power cut."""
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            if synced:
                _sync(file.fileno())
        retrying(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):  # On a full disk, the draft holds room that a smaller file could use.
            draft.unlink()
        raise
    if synced:
        _sync_folder(path.parent)


def move(path: Path, target: Path) -> Path:
    """To a name that is free, which needs no room on the disk."""
    retrying(lambda: path.rename(target))
    with suppress(OSError):  # The file is whole under one name or the other.
        _sync_folder(target.parent)
    return target


def move_aside(path: Path, label: str) -> Path:
    """To the first free name like `scores.label-1.json`, which is returned."""
    names = (path.with_suffix(f".{label}-{number}{path.suffix}") for number in count(1))
    return move(path, next(name for name in names if not name.exists()))


def remove(path: Path) -> None:
    retrying(lambda: path.unlink(missing_ok=True))


_REASONS: dict[int | None, str] = {
    errno.ENOSPC: template("no space left on device"),
    errno.EACCES: template("permission denied"),
    errno.EROFS: template("read-only file system"),
    errno.ENOENT: template("no such file or directory"),
    errno.EISDIR: template("is a directory"),
    errno.ENOTDIR: template("not a directory"),
}


def reason(error: OSError) -> str:
    """To follow a colon. A rare one is in the system's own words."""
    return tr(_REASONS[error.errno]) if error.errno in _REASONS else (error.strerror or str(error)).lower()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network volumes do not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """A new name is not on the disk until its folder is. Windows cannot open a folder to sync it."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some file systems sync only files.
                raise
        finally:
            os.close(descriptor)
