"""What `check` says of a pack's catalogues. None of it stops play, which leaves out what it cannot use."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

from game.content.faults import Fault
from game.content.languages import files_in, locale_folders
from game.content.level import Level
from game.content.pack_templates import most_characters
from game.content.passages import passages
from game.text.catalogue import tr
from game.text.po_files import is_from_a_pack, key_of


def catalogue_faults(pack: Path) -> list[Fault]:
    return [file.fault(problem) for file in files_in(pack) for problem in file.read().problems]


def catalogue_warnings(pack: Path, levels: Iterable[Level]) -> Iterator[Fault]:
    """Translations for a pack that is not among the `levels` are taken on trust."""
    files = files_in(pack)
    for path in sorted(path for locale in locale_folders(pack) for path in locale.rglob("*")):
        if ".po" in path.name.lower() and path.name[0] != "." and all(path != file.path for file in files):
            advice = tr("is not read; a catalogue's place is locale/CODE/NAME.po, as in locale/fr/game.po")
            yield Fault(path.relative_to(pack).as_posix(), "", "", advice)
    known = {level.id: level for level in levels} if files else {}
    limits = {(one.context, one.text): one.limit for level in known.values() for one in passages(level)}

    def trouble(entry: polib.POEntry) -> str | None:
        if key_of(entry) not in limits:
            owner = str(entry.msgctxt).split()[1].partition(":")[0]
            return tr("is never shown, because the original has changed or gone") if owner in known else None
        most = most_characters(limits[str(entry.msgctxt), entry.msgid])
        too_long = tr("has {count} characters, and {most} fit", count=len(entry.msgstr), most=most)
        return too_long if len(entry.msgstr) > most else None

    for file in files:
        for entry in filter(is_from_a_pack, file.read().entries):
            if message := trouble(entry):
                yield file.fault(message, entry)
