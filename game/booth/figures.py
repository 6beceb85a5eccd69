"""What the exhibitor learns about the day: runs started and finished, their length, and where people left."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from statistics import median
from typing import NamedTuple

from game.saves.format import Format

DUEL = "Duel"
"""Stands for the level, in the line of a duel."""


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


FIGURES = Format("figures", Figures)
