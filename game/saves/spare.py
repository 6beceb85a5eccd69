"""A copy of a saved file that is known to be on the disk, kept up by a thread so that no frame waits."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.saves.disk import reason, write_whole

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

    def secure(self, raw: bytes) -> None:
        """Start on a copy of what was found on disk, which `wait` makes sure of."""
        self._first = self._writer.submit(self._copy, raw)

    def wait(self) -> None:
        """Until it is safe to replace what was found on disk."""
        if self._first:
            self._first.result()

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
                write_whole(self._original, self._raw)
            self.path.unlink(missing_ok=True)

    def _copy(self, raw: bytes | None) -> None:
        try:
            if raw is None:
                self.path.unlink(missing_ok=True)
            else:
                write_whole(self.path, raw)
        except OSError as error:
            log.warning("Cannot keep %s up to date: %s", self.path.name, reason(error))
