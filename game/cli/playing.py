"""Opening the game in a window, at home or at a booth."""

import argparse
import gc
import os
import sys
from contextlib import closing
from typing import TYPE_CHECKING

from game.cli.exits import FAILED, StopError
from game.cli.levels import library_in, open_level

if TYPE_CHECKING:
    from game.content.level import Level


def play(asked: argparse.Namespace) -> int:
    level = None if asked.level is None else open_level(asked.data_dir, asked.level)

    from game.ui.window import NoDisplayError

    try:
        (_play_at_booth if asked.booth else _play_at_home)(asked, level)
    except NoDisplayError as error:
        raise StopError(error, FAILED) from error
    return 0


def _play_at_home(asked: argparse.Namespace, level: "Level | None") -> None:
    gc.disable()  # Until the first scene is built: all that is made before it stays.
    from game.scenes.menus.vista import greet
    from game.ui.window import Window

    window = Window()
    greet(window)

    from game.app import run
    from game.saves.launch import LaunchStore
    from game.scenes.fault import Guard
    from game.scenes.home import Home

    library = library_in(asked.data_dir)
    guard = Guard(lambda context: Home(context, library, asked.seed, level))
    with closing(LaunchStore(asked.data_dir, asked.fullscreen)) as store:
        run(store, guard.title, guard.supervise, window)


def _play_at_booth(asked: argparse.Namespace, level: "Level | None") -> None:
    from game.app import run
    from game.booth.books import Books
    from game.booth.config import ConfigError, read_setup
    from game.booth.host import BoothHost
    from game.saves.store import Store

    try:
        setup = read_setup(asked.data_dir, library_in(asked.data_dir), level)
    except ConfigError as error:
        raise StopError(error) from error
    # Or SDL would pass off the system's order to stop as a window close, which the booth ignores.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    with closing(Books(asked.data_dir)) as books:
        for notice in books.notices():
            print(f"starhawker: {notice}", file=sys.stderr)  # A message box would wait for a person.
        stand = BoothHost(books, setup, fullscreen=asked.fullscreen is not False)
        run(Store(None), stand.first_scene, stand.supervise)
