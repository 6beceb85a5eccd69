"""What the exhibitor learns about the day: runs started and finished, their length, and where people left."""

import csv
import io
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from statistics import median
from typing import NamedTuple

from game.saves.format import Format

DUEL = "Duel"
"""Stands for the level, in the line of a duel."""
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True, slots=True)
class Run:
    started: datetime
    seconds: int
    """Up to the visitor's last press."""
    level: str
    captain: str
    finished: bool
    outcome: str
    """How it ended or, if it did not, the screen on which it was left."""
    score: int


@dataclass(frozen=True)
class Figures:
    runs: tuple[Run, ...] = ()


class Day(NamedTuple):
    started: int
    finished: int
    usual_seconds: int
    """The median of the finished runs."""
    duels: int
    exits: list[tuple[str, int]]
    """Where the others were left, commonest first."""


def summarise(figures: Figures, day: date) -> Day:
    visits = [run for run in figures.runs if run.started.date() == day]
    runs = [run for run in visits if run.level != DUEL]
    lengths = [run.seconds for run in runs if run.finished]
    exits = Counter(run.outcome for run in runs if not run.finished)
    return Day(
        len(runs), len(lengths), round(median(lengths or [0])), len(visits) - len(runs), exits.most_common()
    )


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula, and names come from level packs."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def as_csv(figures: Figures) -> bytes:
    sheet = io.StringIO()
    # Quoted, so that a spreadsheet which splits on semicolons cannot find a formula inside a name.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("started", "seconds", "level", "captain", "finished", "outcome", "score"))
    for run in figures.runs:
        words = (run.level, run.captain, "yes" if run.finished else "no", run.outcome)
        writer.writerow((f"{run.started:%Y-%m-%d %H:%M:%S}", run.seconds, *map(_as_text, words), run.score))
    return sheet.getvalue().encode("utf-8-sig")


FIGURES = Format("figures", "booth figures", Figures)
