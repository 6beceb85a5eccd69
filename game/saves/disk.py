"""Writing a file so that it is never found half written."""

import os
from pathlib import Path


def write_whole(path: Path, raw: bytes, *, synced: bool = True) -> None:
    """The file holds all of `raw` or what it held before: after a crash and, if `synced`, a power cut."""
    draft = path.with_name(f"{path.name}.tmp")
    with draft.open("wb") as file:
        file.write(raw)
        file.flush()
        if synced:
            os.fsync(file.fileno())
    draft.replace(path)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
