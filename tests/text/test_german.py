"""The shipped German is complete. `python tools/catalogues.py` brings its files up to date."""

import pygame
import pytest

from game.content.catalogue_checks import catalogue_faults, catalogue_warnings
from game.content.languages import files_in, speak
from game.content.library import shipped
from game.paths import ASSETS
from game.text import po_files
from game.ui.render import pictures, text
from tools import catalogues

OWNERS = {pack or "game": (locale.parent, pack) for locale, pack in catalogues.owners().items()}


def identity(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


@pytest.mark.parametrize("owner", OWNERS)
def test_every_string_has_a_translation_and_none_is_stale(owner):
    folder, pack = OWNERS[owner]
    wanted = {identity(entry) for entries in catalogues.templates(pack).values() for entry in entries}
    found = [
        entry for file in files_in(folder) if file.language == "de" for entry in po_files.parse(file.raw())
    ]
    have = {identity(entry) for entry in found}
    troubles = [
        *(f"missing: {key}" for key in wanted - have),
        *(f"stale: {key}" for key in have - wanted),
        *(f"untranslated or fuzzy: {identity(entry)}" for entry in found if not entry.translated()),
    ]
    assert not troubles, f"{len(troubles)} in all:\n" + "\n".join(troubles[:30])


@pytest.mark.parametrize("owner", OWNERS)
def test_blanks_match_and_lengths_keep_their_limits(owner):
    folder, pack = OWNERS[owner]
    assert catalogue_faults(folder) == []
    assert [*map(str, catalogue_warnings(folder, [shipped(pack)] if pack else []))] == []


def test_the_typefaces_have_every_letter():
    readings = (file.read() for folder, _ in OWNERS.values() for file in files_in(folder))
    forms = (form for reading in readings for entry in reading.entries for form in po_files.forms_of(entry))
    assert text.missing_letters("".join(forms)) == ""
    for face in ("heading", "regular", "semibold", "italic"):
        assert all(text._has_glyph(face, letter) for letter in "ÄÖÜäöüß„“")


def test_pictures_with_words_in_them_follow_the_language():
    def shown(path, language):
        speak(language)
        return pygame.image.tobytes(pictures.picture(path, (240, 160), None, False, 0), "RGBA")

    twins = sorted((ASSETS / "locale" / "de").glob("*/*.svg"))
    assert twins
    for twin in twins:
        path = ASSETS / twin.parent.name / twin.name
        assert path.is_file(), twin
        assert shown(twin, "de") == shown(path, "de") != shown(path, "en"), twin
