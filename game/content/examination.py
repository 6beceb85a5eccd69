"""A pack as its author needs to see it: the level if there is one, and all that is wrong."""

from pathlib import Path
from typing import NamedTuple

from game.content.catalogue_checks import catalogue_faults
from game.content.faults import Fault, PackError
from game.content.files import Source
from game.content.languages import only_translates
from game.content.level import Level
from game.content.library import Library, SpareZipError


class Examination(NamedTuple):
    source: Source | None
    level: Level | None
    """None if its TOML has faults, or if it only translates."""
    faults: list[Fault]
    warnings: list[Fault]
    """Those found in opening it. The rest take longer to find."""


def examine(library: Library, path: Path) -> Examination:
    """Raises LookupError if there is no folder or zip there."""
    source, level, faults, warnings = library.source_at(path), None, [], []
    if not (source and only_translates(source.folder)):
        try:
            level = library.open(path)
        except SpareZipError as spare:  # An author checks the zip of their own folder.
            level, warnings = spare.level, [*spare.faults]
        except PackError as error:
            faults = [*error.faults]
    if source:
        faults += [fault.inside(source.inside) for fault in catalogue_faults(source.folder)]
    return Examination(source, level, faults, warnings)
