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
from game.text.catalogue import tr, tr_n
from game.text.terms import listed

_MANY_ENTRIES = 50
"""With fewer, `check` is done before anyone wonders whether it has hung."""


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
        raise StopError(
            tr("there is no bot '{bot}'; choose from {bots}", bot=asked.bot, bots=", ".join(BOTS))
        )
    level_spec = partial(open_level, asked.data_dir, asked.level, asked.packs)
    level, captain, difficulty = level_spec(), None, None
    try:
        if asked.captain is not None:
            captain = look_up(asked.captain, level.roster, "captain").id
        if asked.difficulty is not None:
            difficulty = look_up(asked.difficulty, in_play(level.difficulties), "difficulty").id
    except LookupError as error:
        raise StopError(error) from error
    if asked.notoriety > len(level.manifest.notoriety):
        raise StopError(
            tr("{name} has no notoriety {notoriety}", name=level.manifest.name, notoriety=asked.notoriety)
        )
    try:
        report = simulate(
            level_spec,
            asked.bot,
            asked.runs,
            asked.seed,
            captain,
            difficulty,
            _voyages_played,
            notoriety=asked.notoriety,
        )
    except WorkerLostError as error:
        raise StopError(error, FAILED) from error
    print(json.dumps(report.as_json(), indent=2) if asked.json else report.as_text())
    return FAILED if report.errors else 0


def _voyages_played(done: int, runs: int) -> None:
    _progress(done, runs, tr("{done} of {runs} voyages", done=done, runs=runs))


def _entries_tried(done: int, total: int) -> None:
    if total >= _MANY_ENTRIES:
        _progress(done, total, tr("{done} of {total} entries tried on screen", done=done, total=total))


def _progress(done: int, total: int, words: str) -> None:
    if sys.stderr and done * 10 // total > (done - 1) * 10 // total:
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(words, end=end, file=sys.stderr, flush=True)


def run_check(asked: argparse.Namespace) -> int:
    from game.content.examination import examine
    from game.content.faults import PackError
    from game.content.languages import locale_folders

    library = library_in(asked.data_dir)
    try:
        source, level, faults, warnings = examine(library, asked.path)
        if asked.packs and (level or not faults):
            others = [open_level(asked.data_dir, name) for name in asked.packs]
            library.together([*others, *filter(None, [level])])
    except PackError as error:
        faults = error.faults + faults
    except LookupError as error:
        raise StopError(error, FAILED) from error
    if faults:
        print(*faults, tr_n("{n} fault.", "{n} faults.", len(faults)), sep="\n")
        return FAILED
    from game.drivers.pack_check import pack_warnings, translation_warnings

    warnings += pack_warnings(level, _entries_tried) if level else []
    if source and locale_folders(source.folder):
        warnings += translation_warnings(source, [*library.levels(), *filter(None, [level])])
    for warning in warnings:
        print(tr("warning: {warning}", warning=warning))
    name = level.manifest.name if level else asked.path.name
    if level and level.manifest.credit:
        print(f"{name} · {level.manifest.credit}")
    if asked.packs:
        print(tr("No clash with {packs}.", packs=listed(other.manifest.name for other in others)))
    counted = tr_n(
        "{name}: no faults, {n} warning.", "{name}: no faults, {n} warnings.", len(warnings), name=name
    )
    print(counted if warnings else tr("{name}: no faults.", name=name))
    return 0


def run_preview(asked: argparse.Namespace) -> int:
    from game.cli.previewing import preview

    return preview(asked)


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
        raise StopError(
            tr("cannot write in {folder}: {error}", folder=folder, error=reason(error)), FAILED
        ) from error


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
        raise StopError(
            tr("cannot read {report}: {trouble}", report=asked.report, trouble=reason(trouble))
        ) from trouble
    except DamagedError as trouble:
        raise StopError(
            tr("{report} is not a fault report: {trouble}", report=asked.report, trouble=trouble)
        ) from trouble
    except NewerError as trouble:
        raise StopError(tr("{report} is from a newer Starhawker", report=asked.report)) from trouble
    print(
        tr(
            "Reported by Starhawker {release} on {system}:\n  {error}",
            release=report.release,
            system=report.system,
            error=report.error,
        )
    )
    if report.trail and report.trail.by_older_rules:
        print(tr("The rules have changed since, so its voyage was opened but its commands were left out."))
    if error is None:
        print(tr("The fault did not recur."))
        return 0
    print(
        tr("The fault recurs:") if error_summary(error) == report.error else tr("A different fault occurs:")
    )
    print("".join(traceback.format_exception(error)), end="")
    return FAILED
