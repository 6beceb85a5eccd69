"""Writing and moving files, so that none is found half written or is overwritten."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_whole(path: Path, raw: bytes, *, synced: bool = True) -> None:
    """The file holds all of `raw` or what it held before: after a crash and, if `synced`, a power cut."""
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            if synced:
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):  # On a full disk, the draft holds room that a smaller file could use.
            draft.unlink()
        raise


def move_aside(path: Path, label: str) -> Path:
    """To the first free name like `scores.label-1.json`, which is returned."""
    names = (path.with_suffix(f".{label}-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
