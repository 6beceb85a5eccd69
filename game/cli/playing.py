"""Opening the game in a window, at home or at a booth."""

import argparse
import os
import sys
from contextlib import closing

from game import loop
from game.booth.books import BoothFiles
from game.booth.config import ConfigError, read_setup
from game.booth.host import BoothHost
from game.cli.exits import FAILED, StopError
from game.cli.language import choose_language
from game.cli.levels import library_in, open_level
from game.content.languages import speak
from game.content.level import Level
from game.saves.launch import LaunchStore
from game.saves.store import Store
from game.scenes.fault import Guard
from game.scenes.home import Home
from game.text.catalogue import tr
from game.ui.window import NoDisplayError


def play(asked: argparse.Namespace) -> int:
    level = None if asked.level is None else open_level(asked.data_dir, asked.level)
    with_packs = open_level(asked.data_dir, asked.level, asked.packs) if asked.packs else None
    choose_language(asked.data_dir, asked.lang)
    if asked.daily and level and not level.manifest.daily:
        raise StopError(tr("the level '{id}' has no daily voyage", id=level.id))
    try:
        if asked.booth:
            _play_at_booth(asked, level)
        else:
            _play_at_home(asked, level, with_packs)
    except NoDisplayError as error:
        raise StopError(error, FAILED) from error
    return 0


def _play_at_home(asked: argparse.Namespace, level: Level | None, with_packs: Level | None) -> None:
    library = library_in(asked.data_dir)
    guard = Guard(
        lambda context: Home(
            context, library, asked.seed, level, opens_on_daily=asked.daily, with_packs=with_packs
        )
    )
    with closing(LaunchStore(asked.data_dir, asked.fullscreen)) as store:
        speak(asked.lang or store.settings.language)
        loop.run(store, guard.title, guard.supervise)


def _play_at_booth(asked: argparse.Namespace, level: Level | None) -> None:
    try:
        setup = read_setup(asked.data_dir, library_in(asked.data_dir), level)
    except ConfigError as error:
        raise StopError(error) from error
    choose_language(asked.data_dir, asked.lang or setup.config.language)  # Its level may bring catalogues.
    # Or SDL would pass off the system's order to stop as a window close, which the booth ignores.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    with closing(BoothFiles(asked.data_dir, setup.config.csv_separator)) as books:
        if caution := setup.caution:
            books.tell(caution)
        for notice in books.notices():
            print(f"starhawker: {notice}", file=sys.stderr)  # A message box would wait for a person.
        host = BoothHost(books, setup, fullscreen=asked.fullscreen is not False, language=asked.lang)
        loop.run(Store(None), host.first_scene, host.supervise, keep_awake=True)
