"""Finding the level that the command line names."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.exits import StopError
from game.text.catalogue import tr

if TYPE_CHECKING:
    from game.content.level import Level
    from game.content.library import Library


@cache
def library_in(data_folder: Path) -> "Library":
    from game.content.library import Library

    return Library(data_folder / "levels")


def open_level(data_folder: Path, name: str | None, packs: Sequence[str] = ()) -> "Level":
    """The level, with the `packs` switched on."""
    from game.content.mixing import ClashError

    try:
        return library_in(data_folder).together(_open(data_folder, one) for one in (name, *packs))
    except ClashError as error:
        raise StopError(tr("these packs cannot be played together:\n{error}", error=error)) from error


def _open(data_folder: Path, name: str | None) -> "Level":
    from game.content.faults import PackError
    from game.content.library import FULL_VOYAGE

    try:
        return library_in(data_folder).open(FULL_VOYAGE if name is None else name)
    except PackError as error:
        raise StopError(
            tr("the level '{name}' cannot be played:\n{error}", name=name, error=error)
        ) from error
    except LookupError as error:
        raise StopError(error) from error
