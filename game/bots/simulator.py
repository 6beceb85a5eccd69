"""Plays many voyages with a bot, on every core."""

import multiprocessing
import os
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from game.bots import BOTS, Bot
from game.bots.report import Report, Result
from game.content.level import Level
from game.text.catalogue import tr
from game.vocabulary.fields import bare
from game.voyage import engine, summary
from game.voyage.commands import Command
from game.voyage.start import new_voyage, usual_difficulty
from game.voyage.state.phases import Ended
from game.voyage.state.position import Charter
from game.voyage.view import View

LevelSpec = Callable[[], Level]
"""Loads the level. It must pickle, since each process loads its own."""
Watcher = Callable[[View, Command, engine.Step, Counter[str]], None]
"""Is shown each command, with the view before it and the step it made, and counts what it likes."""

MOST_COMMANDS = 20_000
"""Many times what a voyage of nine sectors takes. One that goes on longer is endless."""
MOST_WORKERS = 60
"""Windows cannot wait on many more handles than this, and a larger pool hangs there."""
_BATCH = 10
_STOCKS = "coins", "pirate dice", "renown", "pirate dice for sale", "crates for sale"

_level: Level
"""A worker's own."""


class BrokenVoyageError(Exception):
    """The engine let a voyage into a state that should not exist."""


class WorkerLostError(Exception):
    """Something outside ended one of the processes, as a system short of memory does."""


def simulate(
    level_spec: LevelSpec,
    bot: str,
    runs: int,
    seed: int,
    captain: str | None = None,
    difficulty: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    *,
    notoriety: int = 0,
    watcher: Watcher | None = None,
    cores: int | None = None,
) -> Report:
    """Plays the seeds from `seed` up. `captain` and `difficulty` are full ids.

    With no captain, each seed takes the next on the roster. `progress` is told the runs done and the total.
    """
    if runs < 1:
        raise ValueError("the number of runs must be at least 1")
    if bot not in BOTS:
        raise ValueError(f"there is no bot '{bot}'; choose from {', '.join(BOTS)}")
    started, level = time.perf_counter(), level_spec()
    difficulty = difficulty or usual_difficulty(level)
    if not 0 <= notoriety <= len(level.manifest.notoriety):
        raise ValueError(f"{level.manifest.name} has no notoriety {notoriety}")
    job = partial(_play_in_worker, bot, captain, difficulty, watcher, Charter(notoriety))
    workers = min(cores or os.cpu_count() or 1, -(-runs // _BATCH), MOST_WORKERS)
    results: list[Result] = []
    others = set(multiprocessing.active_children())
    # Not a ProcessPoolExecutor: it wakes itself with empty messages, on which Wine's pipes can hang.
    with multiprocessing.get_context("spawn").Pool(workers, _load, (level_spec,)) as pool:
        hands = set(multiprocessing.active_children()) - others
        played = pool.imap(job, range(seed, seed + runs))
        while len(results) < runs:
            try:
                results.append(played.next(timeout=1))
            except multiprocessing.TimeoutError:
                # A pool replaces a worker that was killed, and then waits for its voyage for ever.
                if not all(hand.is_alive() for hand in hands):
                    raise WorkerLostError(
                        tr("a worker process was ended after {n} voyages", n=len(results))
                    ) from None
            else:
                if progress:
                    progress(len(results), runs)
    return Report(level.id, bot, bare(difficulty), results, time.perf_counter() - started, notoriety)


def _load(level_spec: LevelSpec) -> None:
    global _level
    _level = level_spec()


def _play_in_worker(
    bot: str, captain: str | None, difficulty: str, watcher: Watcher | None, charter: Charter, seed: int
) -> Result:
    captain = captain or _level.roster[seed % len(_level.roster)].id
    return play(_level, BOTS[bot](seed), seed, captain, difficulty, watcher, charter)


def play(
    level: Level,
    bot: Bot,
    seed: int,
    captain: str,
    difficulty: str | None = None,
    watcher: Watcher | None = None,
    charter: Charter | None = None,
) -> Result:
    """One voyage to its end. Whatever goes wrong in it is reported, not raised."""
    counts: Counter[str] = Counter()
    commands = 0
    try:
        voyage = new_voyage(level, seed, captain, difficulty, charter=charter)
        view = View(level, voyage.position)
        while not isinstance(view.phase, Ended):
            if commands == MOST_COMMANDS:
                raise BrokenVoyageError(f"no ending after {MOST_COMMANDS} commands")
            command = _ask(bot, view)
            step = engine.apply(level, voyage, command)
            if watcher:
                watcher(view, command, step, counts)
            if step.view.ship is not view.ship or step.view.position.harbour is not view.position.harbour:
                _audit(step.view)
            voyage, view, commands = step.voyage, step.view, commands + 1
    except Exception as error:
        told = f"{type(error).__name__}: {error}"
        return Result(seed, bare(captain), False, "error", 0, commands, told, counts)
    ending = f"{view.phase.fate} in sector {len(view.position.passed) + 1}"
    return Result(seed, bare(captain), summary.won(view), ending, summary.score(view), commands, None, counts)


def _ask(bot: Bot, view: View) -> Command:
    try:
        return bot.choose(view)
    except Exception:
        if not engine.legal(view):
            raise BrokenVoyageError(f"dead end while {view.phase.kind}") from None
        raise


def _audit(view: View) -> None:
    ship, harbour = view.ship, view.position.harbour
    crates = view.level.economy.stock + min(harbour.glut.values() or (0,))
    stocks = ship.coins, ship.pirate_dice, ship.renown, harbour.pirate_dice, crates
    if (least := min(stocks)) < 0:
        raise BrokenVoyageError(f"{least} {_STOCKS[stocks.index(least)]}")
