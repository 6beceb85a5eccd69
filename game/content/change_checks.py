"""What a pack's changes break in entries that it never mentions."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.content.changes import entry_name
from game.content.faults import Fault
from game.content.files import MANIFEST
from game.content.level import PLURALS, Level
from game.content.review import findings_in
from game.content.tables import Table
from game.text.catalogue import tr
from game.vocabulary.fields import Entry

_MOST_BLAMED = 20


def knock_on_faults(level: Level, base: Level, changed: list[tuple[Table, Entry]]) -> Iterator[Fault]:
    """Each is told at the change that caused it."""

    def undone(undo: list[tuple[Table, Entry]]) -> Level:
        content: dict[str, Any] = {
            PLURALS[table.kind]: dict(level.entries()[table.kind]) for table, _ in undo
        }
        for table, entry in undo:
            content[PLURALS[table.kind]][entry.id] = base.entries()[table.kind][entry.id]
        return replace(level, **content)

    if not (found := findings_in(level)):
        return
    anyway = findings_in(undone(changed))
    for finding in [finding for finding in found if finding not in anyway][:_MOST_BLAMED]:
        # The fewest changes, in the order written, that bring it about.
        count = bisect_left(
            range(len(changed)), True, key=lambda n: finding in findings_in(undone(changed[n:]))
        )
        kind, name, field, message = finding
        broken = (
            Fault("", entry_name(kind, name), field, message) if kind else Fault(MANIFEST, "", field, message)
        )
        yield changed[count - 1][0].fault("", tr("this change breaks {fault}", fault=broken))
