"""A copy of a saved file that is known to be on the disk, kept up by a thread so that no frame waits."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.saves.disk import reason, remove, write_atomically

log = logging.getLogger(__name__)


class Spare:
    """The file itself is not synced, so a power cut may spoil it. This copy is only a moment older."""

    def __init__(self, original: Path) -> None:
        self.path = original.with_name(f"{original.name}.spare")
        self._original = original
        self._writer = ThreadPoolExecutor(1)
        self._first: Future[None] | None = None
        self._latest: Future[None] | None = None
        self._raw: bytes | None = None
        self._failed = False

    def secure(self, raw: bytes) -> None:
        """Start on a copy of what was found on disk, which `is_reliable` waits for."""
        self._first = self._writer.submit(self._copy, raw)

    def is_reliable(self) -> bool:
        """Whether the last copy was made. Waits for the first, of what was found on disk."""
        if self._first:
            self._first.result()
        return not self._failed

    def follow(self, raw: bytes | None) -> None:
        """The file now holds this or, with None, is gone. A slow disk skips what has been overtaken."""
        if self._latest:
            self._latest.cancel()
        self._raw, self._latest = raw, self._writer.submit(self._copy, raw)

    def close(self) -> None:
        """Sync the file itself, which then needs no spare."""
        self._writer.shutdown()
        with suppress(OSError):  # The spare stays.
            if self._raw is not None:
                write_atomically(self._original, self._raw)
            remove(self.path)

    def _copy(self, raw: bytes | None) -> None:
        try:
            if raw is None:
                remove(self.path)
            else:
                write_atomically(self.path, raw)
        except OSError as error:
            log.warning("Cannot keep %s up to date: %s", self.path.name, reason(error))
            self._failed = True
        else:
            self._failed = False
