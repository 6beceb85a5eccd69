"""Runs the booth for hours of game time, fast and with no display, under a crowd of simulated visitors."""

import argparse
import gc
import math
import os
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import psutil

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
# Or SDL would pass off an order to stop as a window close, which the booth ignores.
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"

from game.booth.books import BoothFiles
from game.booth.config import Config, Setup
from game.content.library import SHORT_RUN, shipped
from game.drivers.visitors import Crowd

HOUR = 3600
MOST_GROWTH = 0.10


def _hours(text: str) -> float:
    try:
        if 0 < (hours := float(text)) < math.inf:
            return hours
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' is not a number of hours above 0")


def _megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common()) or "none"


def soak(books: BoothFiles, hours: float, seed: int) -> list[str]:
    """Prints what happened, and returns what went wrong."""
    config = Config(link="https://example.org/starhawker", pin="0420")
    crowd = Crowd(books, Setup(config, shipped(SHORT_RUN)), seed)
    app, warm_up = crowd.app, min(1, hours / 2)
    app.context.audio.open()
    gc.freeze()  # As the real loop does.
    memory = []
    with closing(app.context.audio):
        for mark in sorted({warm_up, *range(1, math.ceil(hours)), hours}):
            while app.seconds < mark * HOUR:
                crowd.visit()
            if mark in (warm_up, hours):
                memory.append((app.seconds / HOUR, _megabytes()))
            print(f"{app.seconds / HOUR:5.2f} h  {_megabytes():4.0f} MB  {app.frames:,} frames", flush=True)
    (warmed, before), (_, after) = memory
    runs = books.figures.runs
    print(f"Visitors: {_listed(crowd.visits)}")
    print(f"Players who switched language: {crowd.switches}")
    print(f"Runs: {len(runs)} started, {sum(run.finished for run in runs)} finished")
    print(f"Walked away on: {_listed(crowd.abandoned)}")
    print(f"Seen but never left on: {', '.join(sorted(crowd.seen - set(crowd.abandoned))) or 'none'}")
    print(f"Memory: {after / before - 1:+.1%} since the warm-up of {warmed:.2f} h")
    troubles = [f"Stuck at {where}" for where in crowd.stuck] + books.notices()
    if books.faults:
        troubles.append(f"{books.faults} errors were logged; see {books.folder / 'reports'}")
    if after > before * (1 + MOST_GROWTH):
        troubles.append(f"Memory grew by more than {MOST_GROWTH:.0%}, from {before:.0f} to {after:.0f} MB")
    return troubles


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="It fails on a logged error, a stuck screen, or memory that grows by more than a tenth "
        "after the warm-up: the first hour, or the first half of a run under two hours.",
    )
    parser.add_argument("--hours", type=_hours, required=True, metavar="H", help="of game time")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    asked = parser.parse_args()
    folder, began = Path(tempfile.mkdtemp(prefix="starhawker-soak-")), time.monotonic()
    with closing(BoothFiles(folder)) as books:
        troubles = soak(books, asked.hours, asked.seed)
    print(*troubles, f"{'Failed' if troubles else 'Passed'} in {time.monotonic() - began:.0f} s.", sep="\n")
    if not books.faults:
        shutil.rmtree(folder)
    return bool(troubles)


if __name__ == "__main__":
    sys.exit(main())
