"""On a busy machine the wall clock mostly times the other programs, so processor time can stand in for it."""

import argparse
import time
from contextlib import AbstractContextManager, nullcontext
from unittest.mock import patch


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")


def chosen(cpu: bool) -> AbstractContextManager[object]:
    """The game budgets its frames by this clock too, so it puts off as much work as on a quiet machine."""
    return patch("time.perf_counter", time.thread_time) if cpu else nullcontext()
