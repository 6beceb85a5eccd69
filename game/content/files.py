"""Finds a pack's TOML files and parses them, within limits and without leaving its folder."""

import hashlib
import os
import re
import tomllib
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from game.content.faults import Fault, PackError
from game.text.catalogue import tr
from game.vocabulary.fields import fold

MANIFEST = "pack.toml"
MAX_FILES = 5_000
MAX_FILE_BYTES = 4_000_000
MAX_PACK_BYTES = 16_000_000
_CURLY_QUOTES = frozenset("“”„‘’«»")

Document = dict[str, Any]


@dataclass(frozen=True)
class Source:
    """Where a pack is."""

    path: Path
    """Its folder or zip, as the player knows it."""
    folder: Path
    """Where its files can be read."""
    inside: str = ""
    """For a zip, its name and any top folder, which faults put before a file's name."""

    @classmethod
    def of_folder(cls, folder: Path) -> "Source":
        return cls(folder.resolve(), folder.resolve())


@dataclass
class Files:
    heading: Document | None = None
    """The manifest, if it could be read."""
    documents: dict[str, Document] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    digest: str = ""
    others: list[Path] = field(default_factory=list)
    """Every file that is not TOML."""


def read_files(folder: Path) -> Files:
    """Raises PackError if the folder is no pack, or is past a limit."""
    manifest = _manifest_in(folder)
    everything = list(islice(files_under(folder), MAX_FILES + 1))
    if len(everything) > MAX_FILES:
        raise _refusal(tr("the folder holds more than the limit of {most:,} files", most=MAX_FILES))
    files, digest, size = Files(), hashlib.sha256(), 0
    for path in sorted(everything, key=lambda path: path.parts):
        name = path.relative_to(folder).as_posix()
        if name.lower().endswith(".toml.txt"):
            advice = tr("is not read, because its name ends in .txt; rename it")
            files.faults.append(Fault(name, "", "", advice))
        elif path.suffix.lower() == ".toml":
            try:
                raw = read_inside(path, folder)
                if (size := size + len(raw)) > MAX_PACK_BYTES:
                    raise _refusal(
                        tr("the TOML files together pass the limit of {most:,} bytes", most=MAX_PACK_BYTES)
                    )
                document = parse_toml(raw)
            except ValueError as error:
                files.faults.append(Fault(name, "", "", str(error)))
                continue
            digest.update(raw.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n"))
            if path == manifest:
                files.heading = document
            else:
                files.documents[name] = document
        else:
            files.others.append(path)
    files.digest = digest.hexdigest()[:16]
    return files


def declared_id(folder: Path) -> str | None:
    """The id in the manifest, if that can be read."""
    with suppress(PackError, ValueError):
        heading = parse_toml(read_inside(_manifest_in(folder), folder))
        if isinstance(given := folded_keys(heading).get("id"), str):
            return str(fold(given))
    return None


def folded_keys(table: Document) -> Document:
    return {str(fold(key)): value for key, value in table.items()}


def _refusal(message: str) -> PackError:
    return PackError([Fault("", "", "", message)])


def _manifest_in(folder: Path) -> Path:
    try:
        found = {path.name.lower(): path for path in folder.iterdir()}
    except OSError as error:
        raise _refusal(tr("the folder cannot be read: {reason}", reason=error.strerror)) from error
    if MANIFEST in found and not os.path.isdir(found[MANIFEST]):  # noqa: PTH112
        return found[MANIFEST]
    nested = [path.name for path in found.values() if os.path.isfile(path / MANIFEST)]  # noqa: PTH113
    hint = tr("is missing; every pack needs one, with its `id`, `name` and `text`")
    if f"{MANIFEST}.txt" in found:
        hint = tr("is missing; rename {file}", file=f"{MANIFEST}.txt")
    elif nested:
        hint = tr(
            "is missing; there is one in the folder '{folder}', so that is the pack", folder=min(nested)
        )
    raise PackError([Fault(MANIFEST, "", "", hint)])


def files_under(folder: Path) -> Iterator[Path]:
    """Hidden files are left out, and links to folders are not followed."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def read_inside(path: Path, folder: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Raises ValueError with the reason, worded to follow the file's name."""
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(folder):
        raise ValueError(tr("is a link to a file outside the pack's folder"))
    try:
        if not real.is_file():
            raise ValueError(tr("is not an ordinary file"))
        if real.stat().st_size > limit:
            raise ValueError(tr("is larger than the limit of {most:,} bytes", most=limit))
        return real.read_bytes()
    except OSError as error:
        raise ValueError(tr("cannot be read: {reason}", reason=error.strerror)) from error


def parse_toml(raw: bytes) -> Document:
    try:
        text = re.sub("\r(?!\n)", "\n", raw.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        advice = tr("is not UTF-8 text (line {line}); save it again with the encoding UTF-8", line=line)
        raise ValueError(advice) from error
    if "\0" in text:
        raise ValueError(tr("is not UTF-8 text; save it again with the encoding UTF-8"))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason = f"{error}{_quoted_line(text, str(error))}"
        raise ValueError(tr("is not valid TOML: {reason}", reason=reason)) from error


def _quoted_line(text: str, complaint: str) -> str:
    """The cause is often something that is hard to see, which a web page or a word processor put in."""
    if not (place := re.search(r"at line (\d+), column (\d+)", complaint)):
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    quoted, culprit = line.strip(" \r")[:80], line[int(place[2]) - 1 :][:1]
    if culprit == "\u00a0":
        quoted = tr("{line}; that is a no-break space, so type an ordinary one in its place", line=quoted)
    elif culprit in _CURLY_QUOTES:
        quoted = tr('{line}; write the quotes around a text straight, as in "this"', line=quoted)
    return f": {quoted}"
