"""The languages that the game and the packs have catalogues for, and the one that is spoken.

All the PO files of a language make one catalogue. The player's packs come last, and so prevail.
"""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import NamedTuple

import polib

from game.content.faults import Fault
from game.content.files import read_inside
from game.paths import ASSETS, LEVELS
from game.text import catalogue, po_files
from game.text.catalogue import tr
from game.text.prose import ANY_ENTRY

ENGLISH = "en"
LOCALE = "locale"
CODE = re.compile(r"[a-z]{2,3}(_[a-z0-9]{2,8})*")

_NAME = re.compile(rf'^\s*"{po_files.LANGUAGE_NAME}: *([^"\\]{{1,24}})\\n"'.encode(), re.MULTILINE)


class CatalogueFile(NamedTuple):
    language: str
    pack: Path
    path: Path

    def raw(self) -> bytes:
        return read_inside(self.path, self.pack)

    def read(self) -> po_files.Reading:
        try:
            return po_files.read(self.raw())
        except ValueError as error:
            return po_files.Reading(problems=[str(error)])

    def fault(self, message: str, entry: polib.POEntry | None = None) -> Fault:
        about = "" if entry is None else str(entry.msgctxt)
        return Fault(self.path.relative_to(self.pack).as_posix(), about, "", message)


_own_packs: tuple[Path, ...] = ()
_system = ENGLISH


def look_in(packs: Iterable[Path], preferred: Iterable[str] = ()) -> None:
    """Adds these packs' catalogues to the shipped ones. `preferred` are the system's, best first."""
    global _own_packs, _system
    _own_packs = tuple(packs)
    _system = next(filter(None, map(_nearest, preferred)), ENGLISH)


def forget() -> None:
    """The catalogues are read from disk again at the next `speak`."""
    for remembered in (_files, _names, _catalogue):
        remembered.cache_clear()


def languages() -> dict[str, str]:
    """Each code, with the language's name in itself. English is first."""
    return _names(_files(_own_packs))


def find_language(written: str) -> str:
    """The code for `de`, `DE` or `de-AT`. Raises LookupError with a message that lists those there are."""
    if code := _nearest(written):
        return code
    known = ", ".join(f"{code} ({name})" for code, name in languages().items())
    raise LookupError(tr("there is no language '{name}'; choose from {known}", name=written, known=known))


def speak(language: str | None) -> None:
    """From now on. With none, or one that is gone, it is the system's. Scenes must then be built anew."""
    code = _nearest(language or "") or _system
    catalogue.use(_catalogue(code, tuple(file for file in _files(_own_packs) if file.language == code)))


def spoken() -> str:
    return catalogue.in_use().info().get("language", ENGLISH)


def code_of(written: str) -> str:
    return written.strip().lower().replace("-", "_").partition(".")[0].partition("@")[0]


def _nearest(written: str) -> str | None:
    code, known = code_of(written), {ENGLISH, *(file.language for file in _files(_own_packs))}
    return next((one for one in (code, code.partition("_")[0]) if one in known), None)


def inside(folder: Path) -> list[Path]:
    """Nothing that is hidden, and nothing at all if it is no folder."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def locale_folders(pack: Path) -> list[Path]:
    return [folder for folder in inside(pack) if folder.name.lower() == LOCALE]


def only_translates(pack: Path) -> bool:
    """Whether it has catalogues and no level, for which it needs no pack.toml."""
    return bool(locale_folders(pack)) and not any(".toml" in path.name.lower() for path in inside(pack))


def files_in(pack: Path) -> list[CatalogueFile]:
    pack = pack.resolve()
    return [
        CatalogueFile(code_of(language.name), pack, path)
        for locale in locale_folders(pack)
        for language in inside(locale)
        if CODE.fullmatch(code_of(language.name))
        for path in inside(language)
        if path.suffix.lower() == ".po"
    ]


@cache
def _files(own_packs: tuple[Path, ...]) -> tuple[CatalogueFile, ...]:
    return tuple(file for pack in (ASSETS, *inside(LEVELS), *own_packs) for file in files_in(pack))


@cache
def _names(files: tuple[CatalogueFile, ...]) -> dict[str, str]:
    names = {ENGLISH: "English"}
    for file in files:
        if names.setdefault(file.language, file.language) == file.language:
            with suppress(ValueError):
                if (found := _NAME.search(file.raw())) and (name := found[1].decode().strip()).isprintable():
                    names[file.language] = name or file.language
    return names


@cache
def _catalogue(language: str, files: tuple[CatalogueFile, ...]) -> NullTranslations:
    """Whatever is faulty is left out, and so stays as it was written."""
    if not files:
        return catalogue.UNTRANSLATED
    entries, rule = {}, po_files.TWO_FORMS
    for reading in (file.read() for file in files):
        for entry in reading.entries:
            entries[po_files.key_of(entry)] = entry
            if entry.msgid_plural:
                rule = reading.plural_forms
            elif po_files.is_from_a_pack(entry) and str(entry.msgctxt).endswith((" name", " ship_names")):
                anywhere = polib.POEntry(msgctxt=ANY_ENTRY, msgid=entry.msgid, msgstr=entry.msgstr)
                entries[po_files.key_of(anywhere)] = anywhere
    merged = po_files.headed(entries.values(), language, language, rule)
    return GNUTranslations(io.BytesIO(merged.to_binary()))
