"""Reads a pack's folder into a `Level`, or raises `PackError` with every fault found."""

import hashlib
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.effects import Lend
from game.content.faults import Fault, PackError, explain
from game.content.fields import Entry, Scope, bare, fold
from game.content.level import PLURALS, Level
from game.content.manifest import KINDS, Economy, Manifest

MANIFEST = "pack.toml"


@dataclass(frozen=True)
class _Table:
    file: str
    kind: str
    values: dict[str, Any]


def load_pack(folder: Path, base_of: Callable[[str], Level]) -> Level:
    """`base_of` gives the level that the pack `extends`."""
    faults: list[Fault] = []
    texts = {
        path.relative_to(folder).as_posix(): path.read_text("utf-8-sig")
        for path in sorted(folder.rglob("*.toml"))
    }
    documents = {}
    for file, text in texts.items():
        try:
            documents[file] = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            faults.append(Fault(file, "", "", str(error)))
    heading = documents.pop(MANIFEST)
    base = base_of(str(fold(heading["extends"]))) if "extends" in heading else None
    tables = [
        _Table(file, kind, values)
        for file, document in documents.items()
        for kind, listed in document.items()
        for values in listed
    ]
    scope = _scope(str(fold(heading["id"])), folder, tables, base)

    entries: dict[str, dict[str, Entry]] = {
        kind: dict(base.entries()[kind]) if base else {} for kind in KINDS
    }
    for table in tables:
        label = f"{table.kind} '{table.values.get('id')}'"
        try:
            entry = KINDS[table.kind].model_validate(table.values, context=scope)
        except ValidationError as error:
            faults += explain(error, table.file, label)
            continue
        if entry.id in entries[table.kind]:
            faults.append(Fault(table.file, label, "id", "is used twice"))
        entries[table.kind][entry.id] = entry
    try:
        manifest = Manifest.model_validate(heading, context=scope)
    except ValidationError as error:
        faults += explain(error, MANIFEST, "")
    if faults:
        raise PackError(faults)

    digest = hashlib.sha256("".join(texts.values()).encode()).hexdigest()[:16]
    content: dict[str, Any] = {PLURALS[kind]: found for kind, found in entries.items()}
    return Level(
        _inherit(manifest, base.manifest) if base else manifest,
        folder,
        {**(base.digests if base else {}), manifest.id: digest},
        **content,
    )


def _scope(pack: str, folder: Path, tables: list[_Table], base: Level | None) -> Scope:
    """Collects ids and tags before validation, so that an entry may refer to one further on."""
    names: dict[str, dict[str, str]] = {kind: {} for kind in (*KINDS, "tag")}
    known = [(kind, full) for kind, found in base.entries().items() for full in found] if base else []
    known += [(table.kind, f"{pack}:{fold(table.values.get('id'))}") for table in tables]
    for kind, full in known:
        names[kind][full] = names[kind][bare(full)] = full
    tags = [tag for table in tables if table.kind == "good" for tag in table.values.get("tags", ())]
    if base:
        tags += [tag for good in base.goods.values() for tag in good.tags]
        tags += [
            t for perk in base.perks.values() for e in perk.effects if isinstance(e, Lend) for t in e.tags
        ]
    names["tag"] = {str(fold(tag)): str(fold(tag)) for tag in tags}
    return Scope(pack, folder, names)


def _inherit(own: Manifest, base: Manifest) -> Manifest:
    economy: Economy = base.economy.model_copy(update=own.economy.model_dump(exclude_unset=True))
    given = {key: getattr(own, key) for key in own.model_fields_set}
    return base.model_copy(update={**given, "economy": economy, "crew": base.crew | own.crew})
