"""Notices that files have been saved, added or deleted."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.content.files import MAX_FILES, files_under

LOOKS_EVERY = 0.15
"""Seconds."""

Stamps = set[tuple[Path, int, int, int]]


class Watch:
    def __init__(self, places: Sequence[Path]) -> None:
        """Each is a folder or a file, and need not exist."""
        self._places = places
        self._told = self._seen = self._stamps()
        self._waited = 0.0

    def changes(self, dt: float) -> set[Path]:
        """None until two looks agree, since an editor may save in several steps."""
        self._waited += dt
        if self._waited < LOOKS_EVERY:
            return set()
        self._waited, before, self._seen = 0, self._seen, self._stamps()
        if before != self._seen:
            return set()
        changed, self._told = self._told ^ self._seen, self._seen
        return {path for path, *_ in changed}

    def _stamps(self) -> Stamps:
        stamps = set()
        for path in self._files():
            with suppress(OSError):  # It has just gone.
                facts = path.stat()
                stamps.add((path, facts.st_mtime_ns, facts.st_size, facts.st_ino))
        return stamps

    def _files(self) -> Iterator[Path]:
        for place in self._places:
            inside = files_under(place) if os.path.isdir(place) else [place]  # noqa: PTH112
            # Editors write their backups beside a file that is not saved yet.
            yield from (path for path in islice(inside, MAX_FILES + 1) if path.name[-1] not in "~#")
