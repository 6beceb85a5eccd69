"""What `check` says of a pack that loads but may not do what its author meant. Playing never asks for it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.content.faults import Fault
from game.content.files import read_files, read_inside
from game.content.level import PLURALS, Level
from game.content.manifest import KINDS
from game.content.pictures import ignored_parts
from game.content.tables import Table, entry_of, tables_in
from game.content.unused import Unused
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, Model, bare

_HEADING = re.compile(rf"^\W*\[\[\s*({'|'.join(KINDS)})\s*\]\]".encode(), re.IGNORECASE | re.MULTILINE)
_NOTES_AND_BACKUPS = re.compile(r"^readme|(\.md|\.bak|\.old|\.orig|~)$")


class PackContents:
    """A level's own files and entries, and those that it changes in the packs that it extends."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._files = read_files(level.folder)
        self.entries: list[tuple[Table, Entry]] = [
            (table, entry_of(table, level))
            for file, document in self._files.documents.items()
            for table in tables_in(file, document)[0]
        ]

    @cached_property
    def _named(self) -> set[Path]:
        models = (self.level.manifest, *(entry for _, entry in self.entries))
        return {value for model in models for _, value in values_in(model) if isinstance(value, Path)}

    @cached_property
    def pictures(self) -> list[Path]:
        """The pack's own that its entries name."""
        return [path for path in self._files.others if path in self._named and path.suffix.lower() != ".ogg"]

    def about(self, path: Path, message: str) -> Fault:
        return Fault(path.relative_to(self.level.folder).as_posix(), "", "", message)

    def warnings(self) -> Iterator[Fault]:
        """Those that can be found without drawing anything."""
        unused = Unused(self.level)
        for table, entry in self.entries:
            if not entry.retired and (reason := unused.reason(entry)):
                yield table.fault("", tr("can never turn up: {reason}", reason=reason))
        for path in self._files.others:
            if path not in self._named:
                if reason := self._why_unread(path):
                    yield self.about(path, reason)
            elif parts := ignored_parts(path):
                yield self.about(
                    path,
                    tr(
                        "the game leaves out its {parts}; "
                        "turn those parts into plain paths, or save the picture as a PNG",
                        parts=", ".join(parts),
                    ),
                )
        for parent, folders, _ in os.walk(self.level.folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            for link in filter(Path.is_symlink, (Path(parent, name) for name in folders)):
                yield self.about(link, tr("is a link to a folder, and is not read; copy the folder in"))

    def _why_unread(self, path: Path) -> str | None:
        name = path.name.lower()
        if _NOTES_AND_BACKUPS.search(name):
            return None
        if name.endswith((".svg", ".png")):
            return tr("is never shown, because no entry names it")
        if name.endswith(".ogg"):
            return tr("is never played, because no sector names it as its `music`")
        meant = ".toml" in name or name.partition(".")[0] in (*KINDS, *PLURALS.values())
        with suppress(ValueError):
            meant = meant or bool(_HEADING.search(read_inside(path, self.level.folder)))
        return tr("is not read, because its name does not end in .toml") if meant else None


def values_in(value: object, field: str = "") -> Iterator[tuple[str, object]]:
    """Every plain value inside a model, with its field as a fault would name it."""
    match value:
        case Model() | dict():
            for key, inner in dict(value).items():
                yield from values_in(inner, f"{field}.{bare(str(key))}".removeprefix("."))
        case tuple():
            for place, inner in enumerate(value, 1):
                yield from values_in(inner, f"{field}[{place}]")
        case _:
            yield field, value
