"""Reads a pack's folder into a `Level`, or raises `PackError` with every fault found."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from game.content.change_checks import knock_on_faults
from game.content.changes import CHANGES, Change, differences, overlaid, remade
from game.content.explain import explain
from game.content.faults import Fault, PackError
from game.content.files import MANIFEST, Document, Source, declared_id, folded_keys, read_files
from game.content.level import PLURALS, Level
from game.content.manifest import FORMAT, KINDS, Manifest
from game.content.music import Repertoire
from game.content.pack import Pack
from game.content.pictures import Gallery
from game.content.review import Review
from game.content.tables import Table, names_in, tables_in
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, Scope, did_you_mean, fold

MAX_ENTRIES = 20_000
MAX_FAULTS = 500
_NOT_INHERITED = ("format", "author", "version", "first")
_NEVER_CLASH = ("id", "name", "text", "extends", "captains", *_NOT_INHERITED)


def load_pack(source: Source, base_of: Callable[[str], Level]) -> Level:
    """`base_of` gives the level that the pack `extends`, or raises LookupError with the reason."""
    try:
        return _Loading(source, base_of).level()
    except PackError as error:
        raise PackError([fault.inside(source.inside) for fault in error.faults]) from error


class _Loading:
    """Carries on past each fault, keeping quiet about whatever may only be the echo of an earlier one."""

    def __init__(self, source: Source, base_of: Callable[[str], Level]) -> None:
        self._source, folder = source, source.folder
        self._files = read_files(folder)
        _refuse_later_format(self._files.heading or {})
        self._faults = self._files.faults
        self._base = self._find_base(base_of)
        self._tables: list[Table] = []
        for file, document in self._files.documents.items():
            tables, faults = tables_in(file, document)
            self._tables += tables
            self._faults += faults
        self._heading = self._without_tables(self._files.heading or {})
        if len(self._tables) > MAX_ENTRIES:
            refusal = tr("the pack has more than the limit of {most:,} entries", most=MAX_ENTRIES)
            raise PackError([Fault("", "", "", refusal)])
        self._half_read = bool(self._faults)
        self._doubtful = set(KINDS) if self._half_read else set()
        pack = declared_id(folder) or str(fold(source.path.name))
        gallery, repertoire = Gallery(folder, self._files.others), Repertoire(folder, self._files.others)
        self._scope = Scope(pack, gallery.find, repertoire.find, names_in(pack, self._tables, self._base))

    def level(self) -> Level:
        base, pack = self._base, self._scope.pack
        manifest, own, changed = self._manifest(), self._entries(), self._changed_entries()
        content: dict[str, Any] = {plural: dict(getattr(base, plural, {})) for plural in PLURALS.values()}
        for table, entry in (*own, *changed):
            content[PLURALS[table.kind]][entry.id] = entry
        heading = manifest or Manifest.model_construct(id=pack, name=pack, text=pack)
        bases = base.packs if base else ()
        brought = Pack(
            heading,
            self._source,
            self._files.digest,
            tuple(one.id for one in bases),
            tuple((table.kind, entry) for table, entry in own),
            tuple(self._changes(heading, changed)),
            self._scope,
        )
        level = Level(heading, (*bases, brought), **content)
        if not manifest:
            self._doubtful.add("encounter")  # Its `first` may lead to a sequel.
        review = Review(level, self._doubtful)
        if manifest and not self._half_read:
            self._faults += [Fault(MANIFEST, "", *finding) for finding in review.of_manifest()]
        for table, entry in (*own, *changed):
            self._faults += [table.fault(*finding) for finding in review.of_entry(table.kind, entry)]
        if base and changed and not self._faults:
            self._faults += knock_on_faults(level, base, changed)
        if self._faults:
            raise PackError(sorted(self._faults, key=lambda fault: (fault.file != MANIFEST, fault.file)))
        return level

    def _find_base(self, base_of: Callable[[str], Level]) -> Level | None:
        if self._files.heading is None:
            return None
        heading = folded_keys(self._files.heading)
        extends = heading.get("extends")
        mistyped = did_you_mean("extends", heading.keys() - Manifest.model_fields.keys())
        if extends is None and (mistyped or "sectors" not in heading):
            advice = tr('is missing; name a pack to build on, such as "short", or list your own `sectors`')
            self._faults.append(Fault(MANIFEST, "", "extends", advice))
        try:
            return base_of(str(fold(extends))) if isinstance(extends, str) else None
        except LookupError as error:
            self._faults.append(Fault(MANIFEST, "", "extends", str(error)))
            return None

    def _without_tables(self, heading: Document) -> Document:
        strays = [key for key, value in heading.items() if fold(key) in KINDS and _holds_tables(value)]
        self._faults += [
            Fault(MANIFEST, "", key, tr("belongs in another .toml file of the pack")) for key in strays
        ]
        return {key: value for key, value in heading.items() if key not in strays}

    def _manifest(self) -> Manifest | None:
        if self._files.heading is None:
            return None
        try:
            own = Manifest.model_validate(self._heading, context=self._scope)
        except ValidationError as error:
            findings = explain(error, Manifest, half_read=self._half_read)
            self._faults += [Fault(MANIFEST, "", *finding) for finding in findings]
            return None
        return _inherit(own, self._base.manifest) if self._base else own

    def _entries(self) -> list[tuple[Table, Entry]]:
        entries = []
        first_use: dict[tuple[str, str], Table] = {}
        for table in self._each_table(changes=False):
            if table.name and (first := first_use.setdefault((table.kind, table.name), table)) is not table:
                self._faults.append(
                    table.fault("id", tr("is used twice; the first is in {file}", file=first.file))
                )
                self._doubtful.add(table.kind)
            model = KINDS[table.kind]
            try:
                entries.append((table, model.model_validate(table.values, context=self._scope)))
            except ValidationError as error:
                findings = explain(error, model, half_read=self._half_read)
                self._faults += [table.fault(*finding) for finding in findings]
                self._doubtful.add(table.kind)
        return entries

    def _each_table(self, *, changes: bool) -> Iterator[Table]:
        for table in self._tables:
            if len(self._faults) >= MAX_FAULTS:
                raise PackError([*self._faults, Fault("", "", "", tr("there may be more; mend these first"))])
            if table.is_change == changes:
                yield table

    def _changed_entries(self) -> list[tuple[Table, Entry]]:
        changed = []
        first_use: dict[tuple[str, str], Table] = {}
        for table in self._each_table(changes=True):
            if not (old := self._entry_to_change(table)):
                continue
            if (first := first_use.setdefault((table.kind, old.id), table)) is not table:
                twice = tr("this entry is changed twice; the first time is in {file}", file=first.file)
                self._faults.append(table.fault(CHANGES, twice))
            written = {key: value for key, value in table.values.items() if fold(key) != CHANGES}
            if not written:
                self._faults.append(table.fault(CHANGES, tr("needs at least one key with its new value")))
                continue
            try:
                changed.append((table, remade(old, overlaid(old, written), self._scope)))
            except ValidationError as error:
                findings = explain(error, type(old), half_read=self._half_read)
                self._faults += [table.fault(*finding) for finding in findings]
                self._doubtful.add(table.kind)
        return changed

    @cached_property
    def _inherited_names(self) -> dict[str, dict[str, str]]:
        return names_in("", [], self._base)

    def _entry_to_change(self, table: Table) -> Entry | None:
        known = self._inherited_names[table.kind]
        if "id" in table.folded:
            fault = tr("cannot stand beside `id`; keep `id` for a new entry, or `changes` for an old one")
        elif table.name is None:
            fault = tr("should be the id of an entry, in quotes")
        elif self._base and table.name in known:
            return self._base.entries()[table.kind][known[table.name]]
        elif self._half_read and not self._base:
            return None
        else:
            fault = tr(
                "no pack that this one extends has a [[{table}]] '{id}'{hint}",
                table=table.kind,
                id=table.name,
                hint=did_you_mean(table.name, known),
            )
        self._faults.append(table.fault(CHANGES, fault))
        return None

    def _changes(self, manifest: Manifest, changed: list[tuple[Table, Entry]]) -> Iterator[Change]:
        before = self._base.manifest if self._base else Manifest.model_construct(id="", name="", text="")
        for keys, value in differences(before, manifest):
            if keys[0] not in _NEVER_CLASH:
                yield Change(MANIFEST, "", "", keys, value)
        inherited = self._base.entries() if self._base else {}
        for table, entry in changed:
            for keys, value in differences(inherited[table.kind][entry.id], entry):
                yield Change(table.file, table.kind, entry.id, keys, value)


def _refuse_later_format(heading: Document) -> None:
    """With this fault alone, since whatever is new in the pack would read as mistakes."""
    given = folded_keys(heading).get("format")
    if isinstance(given, int) and given > FORMAT:
        advice = tr("this pack needs a newer Starhawker; this one reads formats up to {most}", most=FORMAT)
        raise PackError([Fault(MANIFEST, "", "format", advice)])


def _holds_tables(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(v, dict) for v in value))


def _inherit(own: Manifest, base: Manifest) -> Manifest:
    economy = base.economy.model_copy(update=own.economy.model_dump(exclude_unset=True))
    given = {key: getattr(own, key) for key in (*own.model_fields_set, *_NOT_INHERITED)}
    ending = base.ending.model_copy(update={fate: epilogue for fate, epilogue in own.ending if epilogue})
    merged = {"economy": economy, "ending": ending, "crew": base.crew | own.crew}
    return base.model_copy(update=given | merged)
