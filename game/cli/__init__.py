"""Arguments and wiring. Imports wait until they are needed, so that only what draws loads pygame."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.arguments import read_arguments
from game.cli.exits import FAILED, INTERRUPTED, PIPE_CLOSED, StopError

# Ctrl-C reaches the simulator's workers too, even as they start up. It is for their parent to answer.
if "--multiprocessing-fork" in sys.orig_argv:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Or it reads every installed package to look for some.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    asked = read_arguments(argv)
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


def _complain(asked: argparse.Namespace, message: str) -> None:
    if sys.stderr:
        print(f"starhawker: {message}", file=sys.stderr)
    elif not asked.command:  # The windowed program on Windows has no console to print on.
        import pygame

        pygame.display.message_box("Starhawker", message, "error")


def _reported(asked: argparse.Namespace, error: Exception) -> str:
    import tempfile

    from game.saves.disk import reason
    from game.saves.reports import error_summary, write_report

    told = f"something went wrong ({error_summary(error)})."
    try:
        # Only playing touches the player's data.
        folder = Path(tempfile.mkdtemp(prefix="starhawker-")) if asked.command else asked.data_dir
        return f"{told} The report is {write_report(folder, error)}"
    except OSError as trouble:
        return f"{told} No report could be written: {reason(trouble)}."
