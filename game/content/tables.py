"""A pack's `[[tables]]` before they are validated, and the names that they bring into scope."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.content.changes import CHANGES
from game.content.faults import Fault
from game.content.files import MANIFEST, Document, folded_keys
from game.content.level import PLURALS, Level
from game.content.manifest import KINDS, Manifest
from game.effects.kinds import Lend
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, bare, choose_from, did_you_mean, fold


@dataclass(frozen=True)
class Table:
    file: str
    kind: str
    number: int
    """Its place among those of its kind in the file."""
    values: Document

    @cached_property
    def folded(self) -> Document:
        return folded_keys(self.values)

    @property
    def is_change(self) -> bool:
        return CHANGES in self.folded

    @cached_property
    def name(self) -> str | None:
        """Its id, or that of the entry that it changes."""
        given = self.folded.get(CHANGES if self.is_change else "id")
        return str(fold(given)) if isinstance(given, str) else None

    def fault(self, field: str, message: str) -> Fault:
        entry = (
            f"{self.kind} '{self.name}'"
            if self.name
            else tr("{kind} number {number}", kind=self.kind, number=self.number)
        )
        return Fault(self.file, entry, field, message)


def tables_in(file: str, document: Document) -> tuple[list[Table], list[Fault]]:
    tables, faults = [], []
    for written, listed in document.items():
        kind = str(fold(written))
        if kind not in KINDS:
            faults.append(Fault(file, "", written, _no_such_table(kind)))
            continue
        if not (isinstance(listed, list) and all(isinstance(values, dict) for values in listed)):
            faults.append(
                Fault(
                    file, "", written, tr("start each entry with [[{kind}]], in double brackets", kind=kind)
                )
            )
            listed = [listed] if isinstance(listed, dict) else []
        tables += [Table(file, kind, number, values) for number, values in enumerate(listed, 1)]
    return tables, faults


def _no_such_table(kind: str) -> str:
    if kind in Manifest.model_fields and kind not in PLURALS.values():
        return tr("belongs in {manifest}, or under a heading such as [[encounter]]", manifest=MANIFEST)
    return tr("there is no such table{hint}", hint=did_you_mean(kind, KINDS) or choose_from(KINDS))


def names_in(pack: str, tables: list[Table], base: Level | None) -> dict[str, dict[str, str]]:
    """Ids and tags, collected before validation so that an entry may refer to one further on."""
    names: dict[str, dict[str, str]] = {kind: {} for kind in KINDS}
    known = [(kind, full) for kind, found in base.entries().items() for full in found] if base else []
    known += [(table.kind, f"{pack}:{table.name}") for table in tables if table.name and not table.is_change]
    for kind, full in known:
        names[kind][full] = names[kind][bare(full)] = full
    tags = [str(fold(tag)) for table in tables for tag in _tags_of(table)]
    if base:
        effects = (effect for perk in base.perks.values() for effect in perk.effects)
        lenders = (
            *(effect.tags for effect in effects if isinstance(effect, Lend)),
            *(good.tags for good in base.goods.values()),
        )
        tags += [tag for lender in lenders for tag in lender]
    return names | {"tag": {tag: tag for tag in tags}}


def entry_of(table: Table, level: Level) -> Entry:
    """What a table of the level's own pack became."""
    entries = level.entries()[table.kind]
    if not table.is_change:
        return entries[f"{level.id}:{table.name}"]
    inherited = (name for name in reversed([*entries]) if not name.startswith(f"{level.id}:"))
    return entries[next(name for name in inherited if table.name in (name, bare(name)))]


def _tags_of(table: Table) -> Iterator[str]:
    """Those of a good, or of an effect that lends."""
    effects = table.folded.get("effects")
    lenders: list[Any] = (
        [table.values] if table.kind == "good" else effects if isinstance(effects, list) else []
    )
    for lender in lenders:
        if isinstance(lender, dict) and isinstance(tags := folded_keys(lender).get("tags"), dict | list):
            yield from tags
