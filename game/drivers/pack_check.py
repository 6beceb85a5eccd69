"""The warnings of `check` that take the game's own typefaces, picture loader and screens to find."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from game.content.catalogue_checks import catalogue_warnings
from game.content.faults import Fault
from game.content.files import MANIFEST, Source
from game.content.languages import files_in
from game.content.level import Level
from game.content.tables import Table
from game.content.warnings import PackContents, values_in
from game.drivers.gallery import Gallery
from game.drivers.poses import Exhibit
from game.drivers.text_fit import SIZES, Setting, TextFitCheck
from game.text.catalogue import tr
from game.text.po_files import forms_of
from game.ui.render import pictures
from game.ui.render.text import missing_letters
from game.vocabulary.fields import Entry
from game.voyage.state.phases import Fate

MOST_LAID_OUT = 1000
"""Entries. More would keep the author waiting for minutes."""

_TRIAL_SIZE = (64, 64)
_QUOTED = 3
_SCENERY = ("sector", "captain", "lord", "port")
"""These are on other entries' screens too. Each misfit is told once, so they are tried first."""


def pack_warnings(level: Level, progress: Callable[[int, int], object] = lambda *_: None) -> list[Fault]:
    """`progress` is told how many entries have been laid out, and of how many."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pack = PackContents(level)
    found = [*file_warnings(pack), *filter(None, _of_screens(pack, progress))]
    manifest = Fault(MANIFEST, "", "", "").inside(level.source.inside).file
    return sorted(found, key=lambda warning: (warning.file != manifest, warning.file))


def file_warnings(pack: PackContents) -> list[Fault]:
    """Those that need no screen laid out."""
    found = [*pack.warnings(), *_of_letters(pack)]
    found += [pack.about(path, trouble) for path in pack.pictures if (trouble := _of_picture(path))]
    return [warning.inside(pack.level.source.inside) for warning in found]


def translation_warnings(source: Source, levels: list[Level]) -> list[Fault]:
    found = [*catalogue_warnings(source.folder, levels)]
    for file in files_in(source.folder):
        letters = "".join(form for entry in file.read().entries for form in forms_of(entry))
        if message := _lacking(letters):
            found.append(file.fault(message))
    return [warning.inside(source.inside) for warning in found]


def _of_picture(path: Path) -> str | None:
    if pictures.is_heavy(path):
        return tr(
            "is too heavy to draw at once (over {size:,} bytes or {tags:,} tags), "
            "so it appears late; simplify it, or use a PNG",
            size=pictures.HEAVY_BYTES,
            tags=pictures.HEAVY_TAGS,
        )
    try:
        drawn = pictures.read(path, _TRIAL_SIZE)
    except (pygame.error, OSError) as error:
        return tr("cannot be read, and shows as an empty frame: {error}", error=error)
    return None if drawn.get_bounding_rect().width else tr("draws nothing")


def _lacking(text: str) -> str | None:
    letters = missing_letters(text)
    named = ", ".join(f"U+{ord(letter):04X}" for letter in letters[:_QUOTED])
    if len(letters) > _QUOTED:
        return tr("shows as a box: the typefaces lack {letters} and more", letters=named)
    return tr("shows as a box: the typefaces lack {letters}", letters=named) if letters else None


def _of_letters(pack: PackContents) -> Iterator[Fault]:
    def lacking(text: object) -> str | None:
        # An id may be in any script, since it is never shown.
        return _lacking(text) if isinstance(text, str) and text not in ids else None

    ids = {name for entries in pack.level.entries().values() for name in entries}
    for field, value in values_in(pack.level.manifest):
        if field not in ("id", "extends") and (message := lacking(value)):
            yield Fault(MANIFEST, "", field, message)
    for table, entry in pack.entries:
        for field, value in values_in(entry):
            if message := lacking(value):
                yield table.fault(field, message)


def _of_screens(pack: PackContents, progress: Callable[[int, int], object]) -> Iterator[Fault | None]:
    trial = ScreenTrial(pack.level)
    entries = [(table, entry) for table, entry in pack.entries if not entry.retired]
    entries.sort(key=lambda pair: (*_SCENERY, pair[0].kind).index(pair[0].kind))
    tried = entries[:MOST_LAID_OUT]
    for done, (table, entry) in enumerate(tried, 1):
        yield from trial.of_entry(table, entry)
        progress(done, len(tried))
    for fate in pack.level.own_endings:
        yield from trial.of_ending(fate)
    for table, _ in entries[MOST_LAID_OUT:][:1]:
        advice = tr("only {most} entries are tried on screen, and this is the next", most=MOST_LAID_OUT)
        yield table.fault("", advice).inside(pack.level.source.inside)


class ScreenTrial:
    """Lays out screens, and tells of each misfit once. A None between two is a chance to pause."""

    def __init__(self, level: Level) -> None:
        self._inside = level.source.inside
        self._reader = TextFitCheck(level, [Setting(SIZES[0], text_scale=100)], painted=False)
        self._gallery = Gallery(level)
        self._told: set[str] = set()

    def of_entry(self, table: Table, entry: Entry) -> Iterator[Fault | None]:
        return self._of(self._gallery.exhibits_of(entry), table.fault("", ""))

    def of_ending(self, fate: str) -> Iterator[Fault | None]:
        return self._of(self._gallery.endings(Fate(fate)), Fault(MANIFEST, "", f"ending.{fate}", ""))

    def _of(self, exhibits: Iterator[Exhibit], place: Fault) -> Iterator[Fault | None]:
        place, found = place.inside(self._inside), list[str]()
        try:
            for exhibit in exhibits:
                found += [misfit.fault for misfit in self._reader.read(exhibit)]
                yield None
        except Exception as error:  # The pack loads, so its author still gets every other warning.
            cause = tr("could not be tried on screen: {error}", error=f"{type(error).__name__}: {error}")
            yield replace(place, message=cause)
            return
        if new := [fault for fault in dict.fromkeys(found) if fault not in self._told]:
            self._told.update(new)
            more = tr("; and {n} more", n=len(new) - _QUOTED) * (len(new) > _QUOTED)
            misfits = "; ".join(new[:_QUOTED])
            yield replace(
                place, message=tr("cannot all be read on screen: {misfits}{more}", misfits=misfits, more=more)
            )
