"""Every piece of text in a pack, and where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.files import MANIFEST, read_files
from game.content.level import Level
from game.content.tables import tables_in
from game.effects.kinds import Lend
from game.vocabulary.fields import prose_in

_TAG_LIMIT = 16


@dataclass(frozen=True)
class Passage:
    file: str
    context: str
    text: str
    limit: int


def passages(level: Level) -> Iterator[Passage]:
    """The pack's own, in the order written."""
    heading = _passages_of(MANIFEST, level.manifest)
    yield from (passage for passage in heading if passage.context.startswith(f"pack {level.id} "))
    entries = level.entries()
    for file, document in read_files(level.folder).documents.items():
        for table in tables_in(file, document)[0]:
            if not table.is_change:
                yield from _passages_of(file, entries[table.kind][f"{level.id}:{table.name}"])
    for change in level.packs[-1].changes:
        if change.kind:
            yield from _passages_of(change.file, change.value)


def _passages_of(file: str, model: object) -> Iterator[Passage]:
    for _, text in prose_in(model):
        yield Passage(file, text.context, text.original, text.limit)
    # A rule that lends a die is the one place where a tag is shown.
    for effect in getattr(model, "effects", ()):
        if isinstance(effect, Lend):
            yield from (Passage(file, "tag", tag, _TAG_LIMIT) for tag in effect.tags)
