"""The language of a launch: that of --lang, or else the saved one, or else the system's."""

import argparse
import os
import re
import sys
from pathlib import Path

from game.cli.levels import library_in
from game.text.catalogue import in_use, template

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_ENGLISH = re.compile(r"((en|C|POSIX)([_.:].*)?)?")

ARGPARSE_MESSAGES = (
    template("usage: "),
    template("options"),
    template("positional arguments"),
    template("show this help message and exit"),
    template("%(prog)s: error: %(message)s\n"),
    template("argument %(argument_name)s: %(message)s"),
    template("unrecognized arguments: %s"),
    template("the following arguments are required: %s"),
    template("not allowed with argument %s"),
    template("expected one argument"),
    template("ignored explicit argument %r"),
    template("invalid choice: %(value)r (choose from %(choices)s)"),
)
"""Those that our flags can bring about. They are here to be extracted."""


def system_languages() -> list[str]:
    """Best first. A terminal's variables prevail, as in other programs, and Linux has nothing else."""
    given = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if given or sys.platform == "linux":
        return given.split(":")
    import pygame

    return [f"{one['language']}_{one['country'] or ''}" for one in pygame.system.get_pref_locales()]


def choose_language(data_folder: Path, language: str | None) -> None:
    """Call it again after opening a pack by its path, since that may bring catalogues."""
    from game.content.languages import look_in, speak

    look_in(library_in(data_folder).folders(), system_languages())
    speak(language)


def translate_arguments(data_folder: Path, language: str | None) -> None:
    """For the help and the mistakes. In English they are spared the wait for the packs."""
    if language or not _ENGLISH.fullmatch(":".join(system_languages())):
        choose_language(data_folder, language)
    # argparse asks this for each of its messages, and has no other way to be given a catalogue.
    vars(argparse).update(_=in_use().gettext)
