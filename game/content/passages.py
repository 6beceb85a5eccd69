"""Every piece of text in a pack, and where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from game.content.files import MANIFEST, read_files
from game.content.level import Level
from game.content.tables import tables_in
from game.text.prose import Prose


@dataclass(frozen=True)
class Passage:
    file: str
    kind: str
    entry: str
    field: str
    """Such as `charm.line`. A place in a list is left out, so that reordering loses no translation."""
    text: Prose

    @property
    def context(self) -> str:
        return f"{self.kind} {self.entry} {self.field}"


def passages(level: Level) -> Iterator[Passage]:
    """The pack's own, in the order written."""
    for field, text in prose_in(level.manifest):
        yield Passage(MANIFEST, "pack", level.id, field, text)
    entries = level.entries()
    for file, document in read_files(level.folder).documents.items():
        for table in tables_in(file, document)[0]:
            entry = entries[table.kind][f"{level.id}:{table.name}"]
            for field, text in prose_in(entry):
                yield Passage(file, table.kind, entry.id, field, text)


def prose_in(value: object, field: str = "") -> Iterator[tuple[str, Prose]]:
    if isinstance(value, Prose):
        yield field, value
    elif isinstance(value, BaseModel | dict):
        for key, inner in (value if isinstance(value, dict) else vars(value)).items():
            if isinstance(inner, Prose | BaseModel | dict | tuple):
                yield from prose_in(inner, f"{field}.{key}" if field else key)
    elif isinstance(value, tuple):
        for inner in value:
            yield from prose_in(inner, field)
