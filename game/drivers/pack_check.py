"""The warnings of `check` that take the game's own typefaces, picture loader and screens to find."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.content.faults import Fault
from game.content.files import MANIFEST
from game.content.level import Level
from game.content.warnings import PackContents, values_in
from game.drivers.gallery import Gallery
from game.drivers.text_fit import SIZES, Setting, TextFitCheck
from game.ui.render import pictures
from game.ui.render.text import missing_letters

MOST_LAID_OUT = 1000
"""Entries. More would keep the author waiting for minutes."""

_TRIAL_SIZE = (64, 64)
_QUOTED = 3
_SCENERY = ("sector", "captain", "lord", "port")
"""These are on other entries' screens too. Each misfit is told once, so they are tried first."""


def pack_warnings(level: Level) -> list[Fault]:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pack = PackContents(level)
    found = [*pack.warnings(), *_of_letters(pack), *_of_screens(pack)]
    found += [pack.about(path, trouble) for path in pack.pictures if (trouble := _of_picture(path))]
    found.sort(key=lambda warning: (warning.file != MANIFEST, warning.file))
    return [warning.inside(level.source.inside) for warning in found]


def _of_picture(path: Path) -> str | None:
    if pictures.is_heavy(path):
        limits = f"{pictures.HEAVY_BYTES:,} bytes or {pictures.HEAVY_TAGS:,} tags"
        return f"is too heavy to draw at once (over {limits}), so it appears late; simplify it, or use a PNG"
    try:
        drawn = pictures.read(path, _TRIAL_SIZE)
    except (pygame.error, OSError) as error:
        return f"cannot be read, and shows as an empty frame: {error}"
    return None if drawn.get_bounding_rect().width else "draws nothing"


def _of_letters(pack: PackContents) -> Iterator[Fault]:
    def lacking(text: object) -> str | None:
        # An id may be in any script, since it is never shown.
        letters = missing_letters(text) if isinstance(text, str) and text not in ids else ""
        named = ", ".join(f"U+{ord(letter):04X}" for letter in letters[:_QUOTED])
        return f"the typefaces lack {named}{' and more' * (len(letters) > _QUOTED)}" if letters else None

    ids = {name for entries in pack.level.entries().values() for name in entries}
    for field in ("name", "text"):
        if message := lacking(getattr(pack.level.manifest, field)):
            yield Fault(MANIFEST, "", field, f"shows as a box: {message}")
    for table, entry in pack.entries:
        for field, value in values_in(entry):
            if message := lacking(value):
                yield table.fault(field, f"shows as a box: {message}")


def _of_screens(pack: PackContents) -> Iterator[Fault]:
    reader = TextFitCheck(pack.level, [Setting(SIZES[0], text_scale=100)], painted=False)
    gallery, told = Gallery(pack.level), set[str]()
    entries = [(table, entry) for table, entry in pack.entries if not entry.retired]
    entries.sort(key=lambda pair: (*_SCENERY, pair[0].kind).index(pair[0].kind))
    for table, entry in entries[:MOST_LAID_OUT]:
        try:
            found = [misfit.fault for shown in gallery.exhibits_of(entry) for misfit in reader.read(shown)]
        except Exception as error:  # The pack loads, so its author still gets every other warning.
            yield table.fault("", f"could not be tried on screen: {type(error).__name__}: {error}")
            continue
        if new := [fault for fault in dict.fromkeys(found) if fault not in told]:
            told.update(new)
            more = f"; and {len(new) - _QUOTED} more" * (len(new) > _QUOTED)
            yield table.fault("", f"cannot all be read on screen: {'; '.join(new[:_QUOTED])}{more}")
    for table, _ in entries[MOST_LAID_OUT:][:1]:
        yield table.fault("", f"only {MOST_LAID_OUT} entries are tried on screen, and this is the next")
