"""The figures as a CSV file that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from game.booth.config import SEPARATORS
from game.booth.figures import Figures
from game.saves.disk import move_aside, reason, write_atomically
from game.text.catalogue import template, tr

CSV = "figures.csv"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Spreadsheet:
    def __init__(self, folder: Path, figures: Figures, separator: str, tell: Callable[[str], None]) -> None:
        self._path, self._separator, self._tell = folder / CSV, separator, tell
        self._ours = {_as_csv(figures, either) for either in SEPARATORS}
        """What the file may hold, and be written over with nothing lost."""

    def follow(self, figures: Figures) -> None:
        """A file that holds anything but what was last written is kept: it may be the only copy of a day."""
        raw = _as_csv(figures, self._separator)
        try:
            found = self._path.read_bytes() if self._path.exists() else None
            if found is not None and found not in self._ours:
                notice = template("{file} did not match the booth’s figures. It was set aside as {kept}.")
                self._tell(tr(notice, file=CSV, kept=move_aside(self._path, "earlier").name))
                found = None
            if figures.runs and found != raw:
                write_atomically(self._path, raw)
        except OSError as error:
            notice = template("{file} could not be written: {reason}. It catches up after a later run.")
            self._tell(tr(notice, file=CSV, reason=reason(error)))
        else:
            self._ours = {raw}


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula, and names come from level packs."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def _as_csv(figures: Figures, separator: str) -> bytes:
    sheet = io.StringIO()
    # Quoted, so that a spreadsheet cannot split a name and find a formula inside it.
    writer = csv.writer(sheet, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("started", "seconds", "level", "captain", "finished", "outcome", "score"))
    for run in figures.runs:
        words = (run.level, run.captain, "yes" if run.finished else "no", run.outcome)
        writer.writerow((f"{run.started:%Y-%m-%d %H:%M:%S}", run.seconds, *map(_as_text, words), run.score))
    return sheet.getvalue().encode("utf-8-sig")
