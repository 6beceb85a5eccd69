"""Every flag and command. Each is a promise to later releases, so there are few."""

import argparse
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from game import __version__
from game.cli.commands import (
    run_check,
    run_preview,
    run_replay,
    run_schema,
    run_selftest,
    run_simulate,
    run_template,
)
from game.cli.exits import StopError
from game.cli.language import choose_language, translate_arguments
from game.cli.levels import open_level
from game.text.catalogue import tr

MOST_SEED, MOST_RUNS = 2**63 - 1, 1_000_000


class _Help(argparse.HelpFormatter):
    def _get_help_string(self, action: argparse.Action) -> str:
        """A % in a translation or a path is not one of argparse's blanks."""
        return (action.help or "").replace("%", "%%")


def read_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    data_folder = platformdirs.user_data_path("starhawker", appauthor=False)
    translate_arguments(*_folder_and_language(argv, data_folder))
    parser = argparse.ArgumentParser(
        "starhawker",
        description=tr("A dice game about a space merchant. With no command, it opens the game."),
        allow_abbrev=False,
        formatter_class=_Help,
    )
    seed = partial(_whole, 0, MOST_SEED)
    level = tr("a level's name, or the folder or zip of a level pack")
    pack = tr("switch this pack on too; may be given several times")
    parser.add_argument("--seed", type=seed, metavar="N", help=tr("the seed of new voyages"))
    parser.add_argument("--level", metavar="L", help=level)
    parser.add_argument("--with", action="append", default=[], dest="packs", metavar="PACK", help=pack)
    parser.add_argument(
        "--data-dir",
        type=_path,
        default=data_folder,
        metavar="D",
        help=tr(
            "where saves, settings and your own levels are kept (default: {default})", default=data_folder
        ),
    )
    screen = parser.add_mutually_exclusive_group()
    screen.add_argument(
        "--fullscreen", action="store_const", const=True, help=tr("fill the screen, this time")
    )
    screen.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help=tr("use a window, this time")
    )
    parser.add_argument("--daily", action="store_true", help=tr("open on today's daily voyage"))
    parser.add_argument("--booth", action="store_true", help=tr("run unattended at an exhibition"))
    language = tr("the language, such as en or de")
    parser.add_argument("--lang", metavar="CODE", help=language)
    version = tr("show program's version number and exit")
    parser.add_argument("--version", action="version", version=f"starhawker {__version__}", help=version)
    parser.set_defaults(run=_play, more_packs=[])
    # A command's --seed, --level, --with and --lang may also stand before it.
    commands = parser.add_subparsers(title=tr("commands"), dest="command", metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], int], purpose: str) -> Callable[..., object]:
        added = commands.add_parser(
            run.__name__.removeprefix("run_"),
            help=purpose,
            description=purpose,
            allow_abbrev=False,
            formatter_class=_Help,
        )
        added.set_defaults(run=run)
        added.add_argument("--lang", default=argparse.SUPPRESS, metavar="CODE", help=language)
        return added.add_argument

    add = command(run_selftest, tr("have a bot play through the real screens, with no display"))
    add("--seed", type=seed, default=argparse.SUPPRESS, metavar="N", help=tr("the voyage's seed"))
    add("--level", default=argparse.SUPPRESS, metavar="L", help=level)
    add("--shots", type=_path, metavar="DIR", help=tr("write a picture of each kind of screen here"))
    add(
        "--input",
        choices=("mouse", "keyboard", "gamepad", "touch"),
        default="mouse",
        help=tr("what the bot plays with"),
    )

    add = command(run_simulate, tr("have a bot play many voyages, with no screens"))
    add("--bot", required=True, metavar="NAME", help=tr("such as random, novice or skilled"))
    add("--runs", type=partial(_whole, 1, MOST_RUNS), required=True, metavar="N", help=tr("how many voyages"))
    add("--seed", type=seed, required=True, metavar="N", help=tr("the first voyage's seed"))
    add("--level", default=argparse.SUPPRESS, metavar="L", help=level)
    add("--with", action="append", default=[], dest="more_packs", metavar="PACK", help=pack)
    add("--captain", metavar="C", help=tr("by default, each in turn"))
    add("--difficulty", metavar="D", help=tr("by default, normal"))
    add("--notoriety", type=partial(_whole, 0, 10), default=0, metavar="N", help=tr("by default, 0"))
    add("--json", action="store_true", help=tr("print JSON instead of text"))

    add = command(run_check, tr("list a level pack's faults and warnings"))
    add("path", type=_path, metavar="PATH", help=tr("the pack's folder or zip"))
    add("--with", action="append", default=[], dest="more_packs", metavar="PACK", help=pack)

    add = command(run_preview, tr("play one entry of a level pack, and reload it when a file is saved"))
    add("pack", metavar="PACK", help=level)
    add("entry", nargs="?", metavar="ID", help=tr("such as an encounter's id; by default, pick from a list"))

    add = command(run_schema, tr("write the level format as JSON Schema, for editors"))
    add(
        "folder",
        type=_path,
        nargs="?",
        default="schema",
        metavar="DIR",
        help=tr("default: {default}", default="schema"),
    )

    add = command(run_template, tr("write empty catalogues, for a translator"))
    add("language", type=_code, metavar="CODE", help=tr("the new language, such as fr or pt_BR"))
    add("folder", type=_path, metavar="DIR", help=tr("the pack to write them in"))
    add("--level", default=argparse.SUPPRESS, metavar="L", help=tr("by default, the game and all its levels"))

    add = command(run_replay, tr("make the fault in a report happen again"))
    add("report", type=_path, metavar="REPORT", help=tr("a file from the data folder's reports/"))

    asked = parser.parse_args(argv)
    asked.packs = [*asked.packs, *asked.more_packs]
    given = {
        "--with": asked.packs and (asked.booth or asked.run not in (_play, run_simulate, run_check)),
        "--seed": asked.seed is not None
        and (asked.booth or asked.run in (run_check, run_preview, run_schema, run_template, run_replay)),
        "--level": asked.level is not None and asked.run in (run_check, run_preview, run_schema, run_replay),
        "--fullscreen" if asked.fullscreen else "--windowed": asked.fullscreen is not None and asked.command,
        "--booth": asked.booth and asked.command,
        "--daily": asked.daily and (asked.booth or asked.command),
    }
    if stray := [flag for flag, unused in given.items() if unused]:
        parser.error(tr("{flag} does not go with {other}", flag=stray[-1], other=asked.command or "--booth"))
    if asked.daily and asked.seed is not None:
        parser.error(tr("{flag} does not go with {other}", flag="--seed", other="--daily"))
    if asked.daily and asked.packs:
        parser.error(tr("{flag} does not go with {other}", flag="--with", other="--daily"))
    if asked.lang is not None:
        _vet_language(parser, asked)
    return asked


def _folder_and_language(argv: Sequence[str] | None, usual: Path) -> tuple[Path, str | None]:
    """Read ahead of the rest, whose help and mistakes are in that language."""
    ahead = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    ahead.add_argument("--data-dir", nargs="?")
    ahead.add_argument("--lang", nargs="?")
    asked = ahead.parse_known_args(argv)[0]
    return _path(asked.data_dir) if asked.data_dir else usual, asked.lang


def _vet_language(parser: argparse.ArgumentParser, asked: argparse.Namespace) -> None:
    from game.content.languages import find_language

    name = asked.pack if asked.run is run_preview else asked.level
    if name is not None or asked.packs:
        with suppress(StopError):  # The command says what is wrong with it.
            open_level(asked.data_dir, name, asked.packs)
        choose_language(asked.data_dir, asked.lang)
    try:
        asked.lang = find_language(asked.lang)
    except LookupError as error:
        parser.error(str(error))


def _play(asked: argparse.Namespace) -> int:
    from game.cli.playing import play  # It loads pygame, which some commands must do without.

    return play(asked)


def _whole(least: int, most: int, text: str) -> int:
    if text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most:
        return int(text)
    raise argparse.ArgumentTypeError(
        tr("'{text}' is not a whole number from {least} to {most:,}", text=text, least=least, most=most)
    )


def _code(text: str) -> str:
    from game.content.languages import CODE, code_of

    if not CODE.fullmatch(code_of(text)):
        raise argparse.ArgumentTypeError(
            tr("'{text}' is not a language's code, such as fr or pt_BR", text=text)
        )
    return code_of(text)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError(tr("the path is empty"))
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (pathlib's raises on an unknown user)
