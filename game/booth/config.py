"""What the exhibitor may set in booth.toml."""

import os
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field, StrictInt, ValidationError

from game.content.explain import explain
from game.content.faults import PackError
from game.content.files import Document, folded_keys, parse_toml, read_inside
from game.content.level import Level
from game.content.library import SHORT_RUN, Library, is_zip
from game.vocabulary.fields import Model, fits

FILE = "booth.toml"


def _address(link: str) -> str:
    scheme, _, rest = link.partition("://")
    if scheme.lower() not in ("http", "https") or not rest:
        raise ValueError("should be a whole web address that starts with https://")
    if any(map(str.isspace, link)):
        raise ValueError("has a space in it; write that as %20")
    return link


class Config(Model):
    idle_seconds: Annotated[StrictInt, Field(ge=15, le=3600)] = 90
    level: Annotated[str, fits(1000)] = SHORT_RUN
    message: Annotated[str, fits(120)] = (
        "The full voyage has three sectors, and a pirate lord at the end of each."
    )
    # Any longer, and the squares of its code are too small to scan from a step away.
    link: Annotated[str, fits(150), AfterValidator(_address)] | None = None


class Setup(NamedTuple):
    config: Config
    level: Level


class ConfigError(Exception):
    def __init__(self, path: Path, mistakes: list[str]) -> None:
        super().__init__("\n  ".join((f"the booth cannot open until {path} is mended:", *mistakes)))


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
    if mistakes or level is None:
        raise ConfigError(path, mistakes)
    return Setup(config, level)


def _find(data_folder: Path) -> Path:
    found = {path.name.lower(): path for path in data_folder.glob("*")}
    if FILE not in found and (disguised := found.get(f"{FILE}.txt")):
        raise ConfigError(disguised, [f"its name ends in .txt; rename it {FILE}"])
    return found.get(FILE, data_folder / FILE)


def _document(path: Path) -> Document:
    if not os.path.lexists(path):
        return {}
    try:
        real = Path(os.path.realpath(path))
        return parse_toml(read_inside(real, real.parent))
    except ValueError as error:
        raise ConfigError(path, [f"it {error}"]) from error
