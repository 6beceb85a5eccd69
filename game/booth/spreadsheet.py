"""The figures as a CSV file that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from game.booth.figures import Figures
from game.saves.disk import move_aside, reason, write_atomically

CSV = "figures.csv"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Spreadsheet:
    def __init__(self, folder: Path, figures: Figures, tell: Callable[[str], None]) -> None:
        self._path, self._tell = folder / CSV, tell
        self._written = _as_csv(figures)

    def follow(self, figures: Figures) -> None:
        """A file that holds anything but what was last written is kept: it may be the only copy of a day."""
        raw = _as_csv(figures)
        try:
            found = self._path.read_bytes() if self._path.exists() else None
            if found not in (None, self._written):
                kept = move_aside(self._path, "earlier")
                self._tell(f"{CSV} did not match the booth’s figures. It was set aside as {kept.name}.")
            if figures.runs and not found == self._written == raw:
                write_atomically(self._path, raw)
        except OSError as error:
            self._tell(f"{CSV} could not be written: {reason(error)}. It catches up after a later run.")
        else:
            self._written = raw


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula, and names come from level packs."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def _as_csv(figures: Figures) -> bytes:
    sheet = io.StringIO()
    # Quoted, so that a spreadsheet which splits on semicolons cannot find a formula inside a name.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("started", "seconds", "level", "captain", "finished", "outcome", "score"))
    for run in figures.runs:
        words = (run.level, run.captain, "yes" if run.finished else "no", run.outcome)
        writer.writerow((f"{run.started:%Y-%m-%d %H:%M:%S}", run.seconds, *map(_as_text, words), run.score))
    return sheet.getvalue().encode("utf-8-sig")
