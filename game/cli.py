"""Arguments and wiring. Imports wait until they are needed, so that only what draws loads pygame."""

import argparse
import gc
import io
import json
import multiprocessing
import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from game import __version__

if TYPE_CHECKING:
    from game.content.level import Level
    from game.content.library import Library

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141
MOST_SEED, MOST_RUNS = 2**63 - 1, 1_000_000
GC_THRESHOLD = 20_000
"""Starting up makes a great many objects, and hardly any garbage."""

# Ctrl-C reaches the simulator's workers too, even as they start up. It is for their parent to answer.
if "--multiprocessing-fork" in sys.orig_argv:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class StopError(Exception):
    """Ends the program with a message for whoever ran it."""

    def __init__(self, message: object, status: int = MISUSED) -> None:
        super().__init__(str(message))
        self.status = status


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    gc.set_threshold(GC_THRESHOLD)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    asked = _read(argv)
    try:
        return int(asked.run(asked))
    except StopError as stop:
        _complain(asked, str(stop))
        return stop.status
    except KeyboardInterrupt:
        _complain(asked, "interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        # Or Python would fail again as it flushes on the way out.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return PIPE_CLOSED
    except Exception as error:
        _complain(asked, _reported(asked, error))
        return FAILED


def _read(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "starhawker",
        description="A dice game about a space merchant. With no command, it opens the game.",
        allow_abbrev=False,
    )
    seed = partial(_whole, 0, MOST_SEED)
    level = "a level's name, or the folder of a level pack"
    parser.add_argument("--seed", type=seed, metavar="N", help="the seed of new voyages")
    parser.add_argument("--level", metavar="L", help=level)
    parser.add_argument(
        "--data-dir",
        type=_path,
        default=platformdirs.user_data_path("starhawker", appauthor=False),
        metavar="D",
        help="where saves, settings and your own levels are kept (default: %(default)s)",
    )
    screen = parser.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_const", const=True, help="fill the screen, this time")
    screen.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help="use a window, this time"
    )
    parser.add_argument("--booth", action="store_true", help="run unattended at an exhibition")
    parser.add_argument("--version", action="version", version=f"starhawker {__version__}")
    parser.set_defaults(run=_play)
    # A command's --seed and --level may also stand before it.
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], int], purpose: str) -> Callable[..., object]:
        added = commands.add_parser(
            run.__name__.lstrip("_"), help=purpose, description=purpose, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added.add_argument

    add = command(_selftest, "have a bot play through the real screens, with no display")
    add("--seed", type=seed, default=argparse.SUPPRESS, metavar="N", help="the voyage's seed")
    add("--level", default=argparse.SUPPRESS, metavar="L", help=level)
    add("--shots", type=_path, metavar="DIR", help="write a picture of each kind of screen here")
    add("--input", choices=("mouse", "keyboard", "gamepad"), default="mouse", help="what the bot plays with")

    add = command(_simulate, "have a bot play many voyages, with no screens")
    add("--bot", required=True, metavar="NAME", help="random, novice or skilled")
    add("--runs", type=partial(_whole, 1, MOST_RUNS), required=True, metavar="N", help="how many voyages")
    add("--seed", type=seed, required=True, metavar="N", help="the first voyage's seed")
    add("--level", default=argparse.SUPPRESS, metavar="L", help=level)
    add("--captain", metavar="C", help="by default, each in turn")
    add("--difficulty", metavar="D", help="by default, normal")
    add("--json", action="store_true", help="print JSON instead of text")

    add = command(_check, "list every fault in a level pack")
    add("path", type=_path, metavar="PATH", help="the pack's folder")

    add = command(_schema, "write the level format as JSON Schema, for editors")
    add("folder", type=_path, nargs="?", default="schema", metavar="DIR", help="default: %(default)s")

    add = command(_replay, "make the fault in a report happen again")
    add("report", type=_path, metavar="REPORT", help="a file from the data folder's reports/")

    asked = parser.parse_args(argv)
    given = {
        "--seed": asked.seed is not None and (asked.booth or asked.run in (_check, _schema, _replay)),
        "--level": asked.level is not None and asked.run in (_check, _schema, _replay),
        "--fullscreen" if asked.fullscreen else "--windowed": asked.fullscreen is not None and asked.command,
        "--booth": asked.booth and asked.command,
    }
    if stray := [flag for flag, unused in given.items() if unused]:
        parser.error(f"{stray[-1]} does not go with {asked.command or '--booth'}")
    return asked


def _whole(least: int, most: int, text: str) -> int:
    if text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most:
        return int(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most:,}")


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (pathlib's raises on an unknown user)


def _complain(asked: argparse.Namespace, message: str) -> None:
    if sys.stderr:
        print(f"starhawker: {message}", file=sys.stderr)
    elif not asked.command:  # The windowed program on Windows has no console to print on.
        import pygame

        pygame.display.message_box("Starhawker", message, "error")


def _reported(asked: argparse.Namespace, error: Exception) -> str:
    from game.saves.disk import reason
    from game.saves.reports import headline, write_report

    told = f"something went wrong ({headline(error)})."
    try:
        # Only playing touches the player's data.
        folder = Path(tempfile.mkdtemp(prefix="starhawker-")) if asked.command else asked.data_dir
        return f"{told} The report is {write_report(folder, error)}"
    except OSError as trouble:
        return f"{told} No report could be written: {reason(trouble)}."


@cache
def _library(data_folder: Path) -> "Library":
    from game.content.library import Library

    return Library(data_folder / "levels")


def _open(data_folder: Path, name: str | None) -> "Level":
    from game.content.faults import PackError
    from game.content.library import FULL_VOYAGE

    try:
        return _library(data_folder).open(FULL_VOYAGE if name is None else name)
    except PackError as error:
        raise StopError(f"the level '{name}' cannot be played:\n{error}") from error
    except LookupError as error:
        raise StopError(error) from error


def _play(asked: argparse.Namespace) -> int:
    level = None if asked.level is None else _open(asked.data_dir, asked.level)

    from game.ui.window import NoDisplayError

    try:
        (_play_at_booth if asked.booth else _play_at_home)(asked, _library(asked.data_dir), level)
    except NoDisplayError as error:
        raise StopError(error, FAILED) from error
    return 0


def _play_at_home(asked: argparse.Namespace, library: "Library", level: "Level | None") -> None:
    from game.app import run
    from game.saves.launch import LaunchStore
    from game.scenes.fault import Guard
    from game.scenes.home import Home

    guard = Guard(lambda context: Home(context, library, asked.seed, level))
    with closing(LaunchStore(asked.data_dir, asked.fullscreen)) as store:
        run(store, guard.title, guard.mind)


def _play_at_booth(asked: argparse.Namespace, library: "Library", level: "Level | None") -> None:
    from game.app import run
    from game.booth.books import Books
    from game.booth.config import ConfigError, read_setup
    from game.booth.stand import Stand
    from game.saves.store import Store

    try:
        setup = read_setup(asked.data_dir, library, level)
    except ConfigError as error:
        raise StopError(error) from error
    # Or SDL would pass off the system's order to stop as a window close, which the booth ignores.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    with closing(Books(asked.data_dir)) as books:
        for notice in books.notices():
            print(f"starhawker: {notice}", file=sys.stderr)  # A message box would wait for a person.
        stand = Stand(books, setup, fullscreen=asked.fullscreen is not False)
        run(Store(None), stand.first_scene, stand.mind)


def _selftest(asked: argparse.Namespace) -> int:
    from game.drivers.selftest import selftest
    from game.ui import Device

    level = None if asked.level is None else _open(asked.data_dir, asked.level)
    if asked.shots:
        with _writing_in(asked.shots):
            asked.shots.mkdir(parents=True, exist_ok=True)
            (asked.shots / ".probe").touch()
            (asked.shots / ".probe").unlink()
    return selftest(level, asked.seed, Device[asked.input.upper()], asked.shots)


def _simulate(asked: argparse.Namespace) -> int:
    from game.bots import BOTS
    from game.bots.simulator import simulate
    from game.content.level import in_play, look_up

    if asked.bot not in BOTS:
        raise StopError(f"there is no bot '{asked.bot}'; choose from {', '.join(BOTS)}")
    level_spec = partial(_open, asked.data_dir, asked.level)
    level, captain, difficulty = level_spec(), None, None
    try:
        if asked.captain is not None:
            captain = look_up(asked.captain, level.roster, "captain").id
        if asked.difficulty is not None:
            difficulty = look_up(asked.difficulty, in_play(level.difficulties), "difficulty").id
    except LookupError as error:
        raise StopError(error) from error
    report = simulate(level_spec, asked.bot, asked.runs, asked.seed, captain, difficulty, _progress)
    print(json.dumps(report.as_json(), indent=2) if asked.json else report.as_text())
    return FAILED if report.errors else 0


def _progress(done: int, runs: int) -> None:
    if sys.stderr and done * 10 // runs > (done - 1) * 10 // runs:
        end = "\r" if sys.stderr.isatty() and done < runs else "\n"
        print(f"{done} of {runs} voyages", end=end, file=sys.stderr, flush=True)


def _check(asked: argparse.Namespace) -> int:
    from game.content.faults import PackError

    try:
        level = _library(asked.data_dir).open(asked.path)
    except PackError as error:
        print(error)
        print(f"{len(error.faults)} {'fault' if len(error.faults) == 1 else 'faults'}.")
        return FAILED
    except LookupError as error:
        raise StopError(error, FAILED) from error
    print(f"{level.manifest.name}: no faults.")
    return 0


def _schema(asked: argparse.Namespace) -> int:
    from game.content.schema import write_schemas

    with _writing_in(asked.folder):
        written = write_schemas(asked.folder)
    print(*written, sep="\n")
    return 0


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    from game.saves.disk import reason

    try:
        yield
    except OSError as error:
        raise StopError(f"cannot write in {folder}: {reason(error)}", FAILED) from error


def _replay(asked: argparse.Namespace) -> int:
    from game.drivers.replay import replay
    from game.saves.disk import reason
    from game.saves.format import DamagedError, NewerError
    from game.saves.reports import REPORT, headline

    try:
        report = REPORT.decode(asked.report.read_bytes())
        level = _open(asked.data_dir, report.trail.level) if report.trail else None
        error = replay(report, _library(asked.data_dir), level)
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
    print("The fault recurs:" if headline(error) == report.error else "A different fault occurs:")
    print("".join(traceback.format_exception(error)), end="")
    return FAILED
