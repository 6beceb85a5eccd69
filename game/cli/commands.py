"""The commands that need no window. Each returns the exit status."""

import argparse
import json
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.cli.exits import FAILED, StopError
from game.cli.language import choose_language
from game.cli.levels import library_in, open_level
from game.text.catalogue import tr


def run_selftest(asked: argparse.Namespace) -> int:
    from game.drivers.selftest import selftest
    from game.ui import Device

    level = None if asked.level is None else open_level(asked.data_dir, asked.level)
    choose_language(asked.data_dir, asked.lang)
    if asked.shots:
        with _writing_in(asked.shots):
            asked.shots.mkdir(parents=True, exist_ok=True)
            (asked.shots / ".probe").touch()
            (asked.shots / ".probe").unlink()
    return selftest(level, asked.seed, Device[asked.input.upper()], asked.shots)


def run_simulate(asked: argparse.Namespace) -> int:
    from game.bots import BOTS
    from game.bots.simulator import WorkerLostError, simulate
    from game.content.level import in_play, look_up

    if asked.bot not in BOTS:
        raise StopError(f"there is no bot '{asked.bot}'; choose from {', '.join(BOTS)}")
    level_spec = partial(open_level, asked.data_dir, asked.level)
    level, captain, difficulty = level_spec(), None, None
    try:
        if asked.captain is not None:
            captain = look_up(asked.captain, level.roster, "captain").id
        if asked.difficulty is not None:
            difficulty = look_up(asked.difficulty, in_play(level.difficulties), "difficulty").id
    except LookupError as error:
        raise StopError(error) from error
    if asked.notoriety > len(level.manifest.notoriety):
        raise StopError(f"{level.manifest.name} has no notoriety {asked.notoriety}")
    try:
        report = simulate(
            level_spec,
            asked.bot,
            asked.runs,
            asked.seed,
            captain,
            difficulty,
            _progress,
            notoriety=asked.notoriety,
        )
    except WorkerLostError as error:
        raise StopError(error, FAILED) from error
    print(json.dumps(report.as_json(), indent=2) if asked.json else report.as_text())
    return FAILED if report.errors else 0


def _progress(done: int, runs: int) -> None:
    if sys.stderr and done * 10 // runs > (done - 1) * 10 // runs:
        end = "\r" if sys.stderr.isatty() and done < runs else "\n"
        print(f"{done} of {runs} voyages", end=end, file=sys.stderr, flush=True)


def run_check(asked: argparse.Namespace) -> int:
    from game.content.faults import PackError

    try:
        level = library_in(asked.data_dir).open(asked.path)
    except PackError as error:
        print(error)
        print(f"{len(error.faults)} {'fault' if len(error.faults) == 1 else 'faults'}.")
        return FAILED
    except LookupError as error:
        raise StopError(error, FAILED) from error
    from game.drivers.pack_check import pack_warnings

    warnings = pack_warnings(level)
    for warning in warnings:
        print(f"warning: {warning}")
    counted = f", {len(warnings)} {'warning' if len(warnings) == 1 else 'warnings'}" if warnings else ""
    print(f"{level.manifest.name}: no faults{counted}.")
    return 0


def run_schema(asked: argparse.Namespace) -> int:
    from game.content.schema import write_schemas

    with _writing_in(asked.folder):
        written = write_schemas(asked.folder)
    print(*written, sep="\n")
    return 0


def run_template(asked: argparse.Namespace) -> int:
    from game.content.pack_templates import all_templates, templates_of, write_templates

    files = all_templates() if asked.level is None else templates_of(open_level(asked.data_dir, asked.level))
    with _writing_in(asked.folder):
        for path, is_new in write_templates(files, asked.folder, asked.language):
            print(path if is_new else tr("{file} is already there, and is left as it is", file=path))
    return 0


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    from game.saves.disk import reason

    try:
        yield
    except OSError as error:
        raise StopError(f"cannot write in {folder}: {reason(error)}", FAILED) from error


def run_replay(asked: argparse.Namespace) -> int:
    from game.drivers.replay import replay
    from game.saves.disk import reason
    from game.saves.format import DamagedError, NewerError
    from game.saves.reports import REPORT, error_summary

    try:
        report = REPORT.decode(asked.report.read_bytes())
        level = open_level(asked.data_dir, report.trail.level) if report.trail else None
        error = replay(report, library_in(asked.data_dir), level)
    except OSError as trouble:
        raise StopError(f"cannot read {asked.report}: {reason(trouble)}") from trouble
    except DamagedError as trouble:
        raise StopError(f"{asked.report} is not a fault report: {trouble}") from trouble
    except NewerError as trouble:
        raise StopError(f"{asked.report} is from a newer Starhawker") from trouble
    print(f"Reported by Starhawker {report.release} on {report.system}:\n  {report.error}")
    if error is None:
        print("The fault did not recur.")
        return 0
    print("The fault recurs:" if error_summary(error) == report.error else "A different fault occurs:")
    print("".join(traceback.format_exception(error)), end="")
    return FAILED
