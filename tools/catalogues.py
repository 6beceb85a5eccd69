"""Brings the shipped PO files up to date with the source and the packs, and keeps their translations."""

import argparse
import ast
import sys
from collections.abc import Container, Iterator
from pathlib import Path
from typing import IO, Any

import polib
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural

from game.content.library import shipped
from game.content.pack_templates import Templates, entries_by_file
from game.paths import ASSETS, LEVELS
from game.text import po_files
from game.text.po_files import Key, forms_of, key_of

ROOT = ASSETS.parent
LANGUAGES = {"de": "Deutsch"}

_KEYWORDS = {
    "tr": None,
    "template": None,
    "tr_n": (1, 2),
    "template_n": (1, 2),
    "tr_in": ((1, "c"), 2),
    "template_in": ((1, "c"), 2),
}
# A source file belongs to the first subject that its path starts with.
_GAME_SUBJECTS = {
    "commands": ("cli/", "content/", "drivers/", "bots/", "text/po_files", "vocabulary/"),
    "menus": (
        "scenes/menus",
        "scenes/overlays",
        "scenes/dice_table",
        "scenes/duel",
        "booth/",
        "saves/",
        "ui/",
    ),
    "play": ("",),
}
_CORE_SUBJECTS = {
    "small_hours": ("sectors/small_hours",),
    "long_allotments": ("sectors/long_allotments",),
    "low_season": ("sectors/low_season",),
    "stories": ("encounters/stories", "encounters/contracts"),
    "encounters_1": ("encounters/cargo", "encounters/customs", "encounters/society"),
    "encounters_2": ("encounters/doldrums", "encounters/storm", "checks"),
    "encounters_3": ("encounters/",),
    "people": ("captains", "dealers", "lords", "pirates", "recruits", "weapons"),
    "pieces": ("builds/", "perks", "gear", "families", "deeds", "daily", "notoriety"),
    "world": ("",),
}


def _subject(path: str, subjects: dict[str, tuple[str, ...]]) -> str:
    return next(name for name, starts in subjects.items() if path.startswith(starts))


def game_templates() -> Templates:
    """A string that two subjects share goes to the later one."""
    found: dict[Key, polib.POEntry] = {}
    files: Templates = {subject: [] for subject in reversed(_GAME_SUBJECTS)}
    sources = sorted(path.relative_to(ROOT / "game").as_posix() for path in (ROOT / "game").rglob("*.py"))
    for subject, entries in files.items():
        for source in (source for source in sources if _subject(source, _GAME_SUBJECTS) == subject):
            for entry in _extracted(source):
                if found.setdefault(key_of(entry), entry) is entry:
                    entries.append(entry)
    return files


def _calls(file: IO[bytes], keywords: Container[str], *_: object, options: object) -> Iterator[Any]:
    """An extractor for Babel, whose own misses a call inside an f-string."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = tuple(given.value if isinstance(given, ast.Constant) else None for given in call.args)
            yield call.lineno, call.func.id, texts, []


def _extracted(source: str) -> Iterator[polib.POEntry]:
    for _, text, _, context in extract_from_file(_calls, ROOT / "game" / source, _KEYWORDS):  # type: ignore[arg-type]
        entry = polib.POEntry(msgctxt=context, occurrences=[(source, "")])
        entry.msgid, entry.msgid_plural = (text, "") if isinstance(text, str) else text
        yield entry


def pack_templates(pack: str) -> Templates:
    files: Templates = {}
    for source, entries in entries_by_file(shipped(pack)).items():
        files.setdefault(_subject(source, _CORE_SUBJECTS) if pack == "core" else pack, []).extend(entries)
    return files


def owners() -> dict[Path, str | None]:
    """Each `locale` folder, with the pack that it is for."""
    packs = sorted(folder.name for folder in LEVELS.iterdir() if folder.is_dir())
    return {ASSETS / "locale": None} | {LEVELS / pack / "locale": pack for pack in packs}


def templates(pack: str | None) -> Templates:
    return pack_templates(pack) if pack else game_templates()


def update(folder: Path, files: Templates, only: list[Path]) -> None:
    """A translation follows its string from file to file. One whose English has changed is marked fuzzy."""
    plural = get_plural(folder.name)
    old = [entry for path in sorted(folder.glob("*.po")) for entry in _parsed(path) if any(forms_of(entry))]
    known = {key_of(entry): entry for entry in sorted(old, key=lambda entry: not entry.fuzzy)}
    current = {key_of(entry) for entries in files.values() for entry in entries}
    reworded = {entry.msgctxt: entry for entry in old if entry.msgctxt and key_of(entry) not in current}
    folder.mkdir(parents=True, exist_ok=True)
    for name, entries in files.items():
        path = folder / f"{name}.po"
        if only and path not in only:
            continue
        for entry in entries:
            _fill(entry, known.get(key_of(entry)) or reworded.get(entry.msgctxt or ""), plural.num_plurals)
        catalogue = po_files.headed(entries, folder.name, LANGUAGES[folder.name], plural.plural_forms)
        path.write_bytes(str(catalogue).encode())
        left = sum(not entry.translated() for entry in entries)
        print(f"{path.relative_to(ROOT)}: {len(entries)} strings, {left} to translate")
        for problem in po_files.read(path.read_bytes()).problems:
            print(f"  {problem}")


def _parsed(path: Path) -> polib.POFile:
    try:
        return po_files.parse(path.read_bytes())
    except ValueError as error:
        sys.exit(f"{path}: {error}")


def _fill(entry: polib.POEntry, old: polib.POEntry | None, forms: int) -> None:
    had = forms_of(old) if old else []
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate([*had, *[""] * forms][:forms]))
    else:
        entry.msgstr = had[0] if had else ""
    changed = old and (old.fuzzy or (old.msgid, old.msgid_plural) != (entry.msgid, entry.msgid_plural))
    entry.flags = ["fuzzy"] if changed else []
    entry.tcomment = old.tcomment if old else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="update only these PO files")
    only = [path.resolve() for path in parser.parse_args().files]
    folders = {locale / language: pack for locale, pack in owners().items() for language in LANGUAGES}
    if strays := [path for path in only if path.parent not in folders]:
        parser.error(f"{strays[0]} is not one of the shipped catalogues")
    for folder, pack in folders.items():
        if not only or any(path.parent == folder for path in only):
            update(folder, templates(pack), only)


if __name__ == "__main__":
    main()
