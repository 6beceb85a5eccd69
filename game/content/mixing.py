"""Several packs switched on together, as one level."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from pydantic import ValidationError

from game.content.changes import Change, entry_name, remade, with_value
from game.content.explain import explain
from game.content.faults import Fault, PackError
from game.content.files import MANIFEST
from game.content.level import PLURALS, Level
from game.content.manifest import Manifest
from game.content.pack import Pack
from game.content.review import findings_in
from game.content.tables import names_in
from game.text.catalogue import tr
from game.text.prose import Joined, original
from game.vocabulary.fields import Scope

JOIN = "+"
"""Between the ids of the packs, in the level's. No pack's own id can hold it."""
MAX_MIXED = 16
_LONGEST_NAME = 28

Made = tuple[Pack, Change]
Target = tuple[str, str]
_MANIFEST: Target = ("", "")


class ClashError(PackError):
    """Each pack is sound, but they cannot be played together."""


def mixed(levels: Sequence[Level]) -> Level:
    """The same level in whatever order they come. Raises ClashError."""
    extended = {base for level in levels for base in level.packs[-1].bases}
    by_id = {level.id: level for level in levels if level.id not in extended}
    heads = [by_id[name] for name in sorted(by_id)]
    if len(heads) == 1:
        return heads[0]
    if len(heads) > MAX_MIXED:
        raise ClashError([Fault("", "", "", tr("at most {most} packs can be on together", most=MAX_MIXED))])
    packs = tuple({pack.id: pack for level in heads for pack in level.packs}.values())
    made: dict[Target, list[Made]] = defaultdict(list)
    for pack in packs:
        for change in pack.changes:
            made[change.kind, change.entry].append((pack, change))
    if clashes := [clash for changes in made.values() for clash in _clashes(changes)]:
        raise ClashError(clashes)
    level = _with_changes(_gathered(heads, packs), made)
    level = replace(level, manifest=level.manifest.model_copy(update=_pooled(heads)))
    known = {finding for head in heads for finding in findings_in(head)}
    if new := [finding for finding in findings_in(level) if finding not in known]:
        raise ClashError([_together(heads, (kind, entry), *rest) for kind, entry, *rest in new])
    return level


def _clashes(made: list[Made]) -> Iterator[Fault]:
    standing = [
        (pack, change)
        for pack, change in made
        if not any(pack.id in later.bases and other.covers(change) for later, other in made)
    ]
    for (one, first), (other, second) in combinations(standing, 2):
        if one is other or one.id in other.bases or (first.keys, first.value) == (second.keys, second.value):
            continue
        if first.covers(second) or second.covers(first):
            message = tr(
                "is changed both by {one} ({one_file}) and by {other} ({other_file})",
                one=one.manifest.name,
                one_file=_file(one, first),
                other=other.manifest.name,
                other_file=_file(other, second),
            )
            inner = second if first.covers(second) else first
            yield replace(inner.fault(message), file="" if inner.kind else MANIFEST)


def _file(pack: Pack, change: Change) -> str:
    return f"{pack.source.inside or pack.source.path.name}/{change.file}"


def _gathered(heads: Sequence[Level], packs: tuple[Pack, ...]) -> Level:
    """Every pack's entries, as it wrote them."""
    content: dict[str, Any] = {plural: {} for plural in PLURALS.values()}
    for pack in packs:
        for kind, entry in pack.entries:
            content[PLURALS[kind]][entry.id] = entry
    return replace(heads[0], packs=packs, **content)


def _with_changes(level: Level, made: dict[Target, list[Made]]) -> Level:
    scope = replace(level.packs[-1].scope, names=names_in("", [], level))
    content: dict[str, Any] = {PLURALS[kind]: dict(entries) for kind, entries in level.entries().items()}
    for (kind, name), changes in made.items():
        if kind:
            content[PLURALS[kind]][name] = _changed(level, (kind, name), changes, scope)
    return replace(level, manifest=_changed(level, _MANIFEST, made[_MANIFEST], scope), **content)


def _changed(level: Level, target: Target, changes: list[Made], scope: Scope) -> Any:
    kind, name = target
    entry = level.entries()[kind][name] if kind else None
    values: object = entry or {"id": "mixed", "name": JOIN, "text": JOIN}
    for _, change in changes:
        values = with_value(values, change.keys, change.value)
    try:
        return remade(entry, values, scope) if entry else Manifest.model_validate(values, context=scope)
    except ValidationError as error:
        packs = dict.fromkeys(pack for pack, _ in changes)
        findings = explain(error, type(entry) if entry else Manifest, half_read=False)
        raise ClashError([_together([*packs], target, *finding) for finding in findings]) from error


def _pooled(heads: Sequence[Level]) -> dict[str, object]:
    """The keys of the manifest to which each pack adds, so that they cannot clash."""
    manifests = [head.manifest for head in heads]
    titles = [original(manifest.name) for manifest in manifests]
    names = f" {JOIN} ".join(titles)
    short = names if len(names) <= _LONGEST_NAME else f"{titles[0]} {JOIN}{len(heads) - 1}"
    # A pack that leaves the roster as it found it has no say in it.
    rosters = {
        pack.id: pack
        for head in heads
        for pack in head.packs
        if pack.manifest.captains != (head.packs[len(pack.bases) - 1].manifest.captains if pack.bases else ())
    }
    overruled = {base for pack in rosters.values() for base in pack.bases}
    lists = [pack.manifest.captains for name, pack in rosters.items() if name not in overruled]
    return {
        "id": JOIN.join(manifest.id for manifest in manifests),
        "name": Joined.of(short, len(short)),
        "text": Joined.of(names, len(names)),
        "first": tuple(dict.fromkeys(name for manifest in manifests for name in manifest.first)),
        "captains": tuple(dict.fromkeys(name for one in lists for name in one)) if all(lists) else (),
    }


def _together(packs: Sequence[Level | Pack], target: Target, field: str, fault: str) -> Fault:
    names = f" {JOIN} ".join(pack.manifest.name for pack in packs)
    message = tr("with {packs} on together, {fault}", packs=names, fault=fault)
    return (
        Fault("", entry_name(*target), field, message) if target[0] else Fault(MANIFEST, "", field, message)
    )
