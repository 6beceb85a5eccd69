"""Empty catalogues, with notes for the translator."""

from collections.abc import Iterator
from pathlib import Path

import polib

from game.content.languages import LOCALE, files_in, inside
from game.content.level import Level
from game.content.passages import Passage, passages
from game.paths import ASSETS, LEVELS
from game.text import po_files

Templates = dict[str, list[polib.POEntry]]

_COMPLETE = "de"

_NAME = "It is put into sentences as it is, with no article and no ending."
_NOTES = {
    "name": _NAME,
    "tag": "A kind of approach, as in: Lends a d6 for calm.",
    "ending": "Shown when a voyage ends. Keep any {captain}, {lord} and {port}.",
    "signature": "The name of the lord's rule.",
    "ship_names": "A whole name for the player's ship.",
    "tags": "Why it helps in an encounter, shown beside its name.",
    "lines": "Why this good helps with this approach, shown beside its name.",
    "burn_line": "What burning a crate of it does in a fight.",
    "hail": "Said on meeting.",
    "gloat": "Said on beating the player.",
    "sulk": "Said on losing.",
    "yelp": "Said when a weapon is wrecked.",
    "won": "Shown when the player has won.",
    "lost": "Shown when the player has lost.",
}


def most_characters(limit: int) -> int:
    """A translation may be 40% longer than an original may."""
    return limit * 14 // 10


def entries_by_file(level: Level) -> Templates:
    """By the TOML file that they come from."""
    files: Templates = {}
    for passage in {(one.context, one.text): one for one in passages(level)}.values():
        entry = polib.POEntry(msgctxt=passage.context, msgid=passage.text, comment=_note(passage))
        files.setdefault(passage.file, []).append(entry)
    return files


def templates_of(level: Level) -> Templates:
    return {level.id: [entry for entries in entries_by_file(level).values() for entry in entries]}


def all_templates() -> Templates:
    """The game's own and its levels'. A bundle has no source to extract from, so German lends its list."""
    files: Templates = {}
    for file in (file for pack in (ASSETS, *inside(LEVELS)) for file in files_in(pack)):
        if file.language == _COMPLETE:
            owner = "game" if file.pack == ASSETS else file.pack.name
            files["-".join(dict.fromkeys((owner, file.path.stem)))] = [
                *map(_emptied, po_files.parse(file.raw()))
            ]
    return files


def _emptied(entry: polib.POEntry) -> polib.POEntry:
    entry.msgstr, entry.tcomment, entry.flags = "", "", []
    entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, "")
    return entry


def write_templates(files: Templates, pack: Path, language: str) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it is new. One that is there may hold a translator's work, and is kept."""
    folder = pack / LOCALE / language
    folder.mkdir(parents=True, exist_ok=True)
    for name, entries in files.items():
        path = folder / f"{name}.po"
        if is_new := not path.exists():
            path.write_bytes(str(po_files.headed(entries, language, language)).encode())
        yield path, is_new


def _note(passage: Passage) -> str:
    limit = passage.limit
    notes = [_NOTES[part] for part in passage.context.split()[-1].split(".") if part in _NOTES]
    return " ".join([*notes[:1], f"Aim for {limit} characters, {most_characters(limit)} at most."])
