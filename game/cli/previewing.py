"""Opening a window on a pack that is being written."""

import argparse
import os
from functools import partial

from game import loop
from game.cli.exits import FAILED, StopError
from game.cli.language import system_languages
from game.content.library import Library
from game.preview.host import PreviewHost
from game.preview.reading import Reading
from game.preview.subjects import find_subject
from game.saves.settings import SETTINGS, Settings
from game.saves.slot import Slot
from game.saves.store import Store
from game.ui.window import NoDisplayError


def preview(asked: argparse.Namespace) -> int:
    store, host = prepare(asked)
    try:
        loop.run(store, host.first_scene, host.supervise)
    except NoDisplayError as error:
        raise StopError(error, FAILED) from error
    return 0


def prepare(asked: argparse.Namespace) -> tuple[Store, PreviewHost]:
    """The store is in memory, with a copy of the player's settings. The data folder is only read."""
    store, levels = Store(None), asked.data_dir / "levels"
    saved = Slot(SETTINGS, SETTINGS.name, asked.data_dir, lambda _: None, owned=False, quick=False).value
    beside_an_editor = {"fullscreen": False, "window": None, "hints": False}
    store.save_settings((saved or Settings()).model_copy(update=beside_an_editor))
    try:
        path = Library(levels).path_of(os.path.expanduser(asked.pack))  # noqa: PTH111 (as in `arguments`)
        read = partial(Reading, path, levels, asked.lang or store.settings.language, system_languages())
        host = PreviewHost(read, [path, levels], asked.entry)
        if host.reading.level and asked.entry is not None:
            find_subject(host.reading.level, asked.entry)
    except LookupError as error:
        raise StopError(error) from error
    return store, host
