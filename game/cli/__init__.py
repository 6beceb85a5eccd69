"""Arguments and wiring. Each command imports what it needs, so that only those that draw load pygame."""

import argparse
import io
import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from game.cli.arguments import read_arguments
from game.cli.exits import FAILED, INTERRUPTED, MISUSED, PIPE_CLOSED, StopError
from game.text.catalogue import tr

# Ctrl-C reaches the simulator's workers too, even as they start up. It is for their parent to answer.
if "--multiprocessing-fork" in sys.orig_argv:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Or it reads every installed package to look for some.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    asked = read_arguments(argv) if sys.stderr else _read_without_console(argv)
    try:
        return int(asked.run(asked))
    except StopError as stop:
        _complain(asked, str(stop), stop.status)
        return stop.status
    except KeyboardInterrupt:
        _complain(asked, tr("interrupted"), INTERRUPTED)
        return INTERRUPTED
    except BrokenPipeError:
        # Or Python would fail again as it flushes on the way out.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return PIPE_CLOSED
    except Exception as error:
        _complain(asked, _reported(asked, error), FAILED)
        return FAILED


def _read_without_console(argv: Sequence[str] | None) -> argparse.Namespace:
    """The windowed program on Windows has nowhere to print a mistake, the help or the version."""
    said = io.StringIO()
    try:
        with redirect_stdout(said), redirect_stderr(said):
            return read_arguments(argv)
    except SystemExit as stop:
        _message_box(said.getvalue().strip(), error=bool(stop.code))
        raise


def _complain(asked: argparse.Namespace, message: str, status: int) -> None:
    if sys.stderr:
        print(f"starhawker: {message}", file=sys.stderr)
    elif status == MISUSED or not asked.command:
        _message_box(message, error=True)


def _message_box(message: str, *, error: bool) -> None:
    import pygame

    pygame.display.message_box("Starhawker", message, "error" if error else "info")


def _reported(asked: argparse.Namespace, error: Exception) -> str:
    from game.saves.disk import reason
    from game.saves.reports import error_summary, write_report

    told = tr("something went wrong ({error}).", error=error_summary(error))
    try:
        # Only playing touches the player's data.
        folder = Path(tempfile.mkdtemp(prefix="starhawker-")) if asked.command else asked.data_dir
        return tr("{told} The report is {file}", told=told, file=write_report(folder, error))
    except OSError as trouble:
        return tr("{told} No report could be written: {trouble}.", told=told, trouble=reason(trouble))
