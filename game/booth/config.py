"""What the exhibitor may set in booth.toml."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StrictInt, ValidationError

from game.booth.initials import Refusals, bare
from game.content.explain import explain
from game.content.faults import PackError
from game.content.files import Document, folded_keys, parse_toml, read_inside
from game.content.languages import find_language
from game.content.level import Level
from game.content.library import SHORT_RUN, Library, is_zip
from game.content.pictures import Gallery
from game.scenes.overlays.name_entry import INITIALS
from game.text.catalogue import tr
from game.ui.render.text import missing_letters
from game.vocabulary.fields import Model, fits

FILE = "booth.toml"
SHORTEST_PIN, LONGEST_PIN = 4, 8
SEPARATORS = (",", ";")
_BARE_PIN = re.compile(rb"(?im)^((?:\xef\xbb\xbf)?[ \t]*pin[ \t]*=[ \t]*)(\d+)(?=[ \t]*(?:#|\r?$))")


def _address(link: str) -> str:
    scheme, _, rest = link.partition("://")
    if scheme.lower() not in ("http", "https") or not rest:
        raise ValueError(tr("should be a whole web address that starts with https://"))
    if any(map(str.isspace, link)):
        raise ValueError(tr("has a space in it; write that as %20"))
    return link


def _pin(written: object) -> str:
    digits = written.strip() if isinstance(written, str) else ""
    if not (digits.isascii() and digits.isdigit() and SHORTEST_PIN <= len(digits) <= LONGEST_PIN):
        raise ValueError(
            tr('should be {least} to {most} digits, as in pin = "0420"', least=SHORTEST_PIN, most=LONGEST_PIN)
        )
    return digits


def _initials(written: object) -> str:
    word = str(written) if type(written) is int else written
    if not (isinstance(word, str) and 0 < len(bare(word)) <= INITIALS):
        raise ValueError(tr('should be one to three letters or digits in quotes, as in ["ABC", "XY"]'))
    return word


def _language(written: str) -> str:
    try:
        return find_language(written)
    except LookupError as error:
        raise ValueError(str(error)) from error


def _separator(written: str) -> str:
    if written.strip() not in SEPARATORS:
        raise ValueError(tr('should be "," or, for a German spreadsheet, ";"'))
    return written.strip()


class Config(Model):
    idle_seconds: Annotated[StrictInt, Field(ge=15, le=3600)] = 90
    level: Annotated[str, fits(1000)] = SHORT_RUN
    message: Annotated[str, fits(120)] | None = None
    # Any longer, and the squares of its code are too small to scan from a step away.
    link: Annotated[str, fits(150), AfterValidator(_address)] | None = None
    language: Annotated[str, fits(40), AfterValidator(_language)] | None = None
    logo: Annotated[str, fits(200)] | None = None
    pin: Annotated[str | None, BeforeValidator(_pin)] = None
    refused_initials: Annotated[
        tuple[Annotated[str, BeforeValidator(_initials)], ...], Field(max_length=1000)
    ] = ()
    csv_separator: Annotated[str, AfterValidator(_separator)] = ","


@dataclass(frozen=True)
class Setup:
    config: Config
    level: Level
    logo: Path | None = None

    @property
    def message(self) -> str:
        return self.config.message or tr(
            "The full voyage has three sectors, and a pirate lord at the end of each."
        )

    @property
    def caution(self) -> str | None:
        """What is amiss, but no reason to keep the booth shut."""
        if not (letters := missing_letters(self.message)):
            return None
        return tr(
            "The message in {file} has a character ({code}) that the typefaces lack, and shows as a box.",
            file=FILE,
            code=f"U+{ord(letters[0]):04X}",
        )

    @cached_property
    def refused(self) -> Refusals:
        return Refusals(self.config.refused_initials)


class ConfigError(Exception):
    def __init__(self, path: Path, mistakes: list[str]) -> None:
        super().__init__(
            "\n  ".join((tr("the booth cannot open until {path} is mended:", path=path), *mistakes))
        )


def read_setup(data_folder: Path, library: Library, level: Level | None = None) -> Setup:
    """A `level` given here overrules the file's. Raises ConfigError with every mistake in the file."""
    path = _find(data_folder)
    document, mistakes = _document(path), []
    try:
        config = Config.model_validate(document)
    except ValidationError as error:
        mistakes = [": ".join(filter(None, fault)) for fault in explain(error, Config, half_read=False)]
    name = folded_keys(document).get("level", SHORT_RUN)
    if level is None and isinstance(name, str) and name.strip():
        try:
            beside = data_folder / name
            is_beside = os.path.exists(beside if is_zip(beside) else beside / "pack.toml")  # noqa: PTH110
            level = library.open(beside if is_beside else name)
        except PackError as error:
            mistakes += [f"level: {fault}" for fault in error.faults]
        except LookupError as error:
            mistakes.append(f"level: {error}")
    logo, name = None, folded_keys(document).get("logo")
    if isinstance(name, str) and name.strip():
        try:
            logo = _picture(data_folder, name)
        except ValueError as error:
            mistakes.append(f"logo: {error}")
    if mistakes or level is None:
        raise ConfigError(path, mistakes)
    return Setup(config, level, logo)


def _picture(data_folder: Path, name: str) -> Path:
    if "/" in name or "\\" in name:
        raise ValueError(tr("should be the name of a picture that lies beside this file, with no folder"))
    folder = data_folder.resolve()
    return Gallery(folder, folder.glob("*")).find(name)


def _find(data_folder: Path) -> Path:
    found = {path.name.lower(): path for path in data_folder.glob("*")}
    if FILE not in found and (disguised := found.get(f"{FILE}.txt")):
        raise ConfigError(disguised, [tr("its name ends in .txt; rename it {name}", name=FILE)])
    return found.get(FILE, data_folder / FILE)


def _document(path: Path) -> Document:
    if not os.path.lexists(path):
        return {}
    try:
        real = Path(os.path.realpath(path))
        # TOML has no number that starts with a zero, and a PIN may.
        return parse_toml(_BARE_PIN.sub(rb'\1"\2"', read_inside(real, real.parent)))
    except ValueError as error:
        raise ConfigError(path, [f"{path.name} {error}"]) from error
