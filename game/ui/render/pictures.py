"""Pictures from files, at the size they are shown."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.text.catalogue import in_use
from game.ui.render import shapes
from game.ui.render.frame_budget import frame_budget
from game.ui.render.sprites import sprite
from game.ui.theme import MIST, Colour

log = logging.getLogger(__name__)

_LARGE = 60_000
"""In pixels. An SVG of this size can take longer than a frame, so a thread may draw it."""

HEAVY_BYTES, HEAVY_TAGS = 200_000, 1_500
_HEAVY_SIZE = (512, 512)
"""A heavy SVG is drawn once, at this size and by a thread that no frame waits for, and then scaled."""
_heavy_easel = ThreadPoolExecutor(1)
_awaited: set[Future[pygame.Surface]] = set()
_edition = 0


@lru_cache(maxsize=512)
def icon(name: str) -> Path:
    """The file of one of the game's own icons."""
    return ASSETS / "icons" / f"{name}.svg"


@lru_cache(maxsize=2048)
def lettered(path: Path, language: str | None) -> Path:
    """One of the game's own pictures that has words in it has a twin for each shipped language."""
    if language and path.is_relative_to(ASSETS):
        twin = ASSETS / "locale" / language / path.relative_to(ASSETS)
        if twin.is_file():
            return twin
    return path


@lru_cache(maxsize=512)
def _report_once(path: Path, reason: str) -> None:
    log.warning("Cannot show the picture %s: %s", path, reason)


@lru_cache(maxsize=1024)
def is_heavy(path: Path) -> bool:
    """Whether it is an SVG that would hold up a frame at any size. None of the game's own is."""
    if path.suffix.lower() != ".svg" or path.is_relative_to(ASSETS):
        return False
    try:
        raw = path.read_bytes()
    except OSError:
        return False
    return len(raw) > HEAVY_BYTES or raw.count(b"<") > HEAVY_TAGS


def read(path: Path, size: tuple[int, int]) -> pygame.Surface:
    """An SVG is drawn to fit `size`, and a PNG keeps its own. Raises pygame.error or OSError."""
    is_svg = path.suffix.lower() == ".svg"
    loaded = pygame.image.load_sized_svg(path, size) if is_svg else pygame.image.load(path)
    # Copying gives every kind of file the pixel format that blits fastest.
    copy = pygame.Surface(loaded.size, pygame.SRCALPHA)
    copy.blit(loaded)
    return copy


@lru_cache(maxsize=64)
def _begin_heavy(path: Path) -> Future[pygame.Surface]:
    return _heavy_easel.submit(read, path, _HEAVY_SIZE)


def edition() -> int:
    """It rises when a picture that was left out of a frame has been drawn, or when all are forgotten."""
    global _edition
    arrived = {drawing for drawing in _awaited if drawing.done()}
    _awaited.difference_update(arrived)
    _edition += bool(arrived)
    return _edition


def forget() -> None:
    """Files have changed, so each is read again when it is next shown."""
    global _edition
    _edition += 1
    sprite.clear()
    frame_budget.forget()
    for remembered in (_report_once, is_heavy, _begin_heavy):
        remembered.cache_clear()


@sprite
def _load(path: Path, size: tuple[int, int]) -> pygame.Surface:
    try:
        if is_heavy(path):
            loaded = _begin_heavy(path).result()
        elif path.suffix.lower() != ".svg":
            loaded = read(path, size)
        elif size[0] * size[1] > _LARGE:
            return frame_budget.aside(read, path, size)
        else:
            return read(path, size)
    except (pygame.error, OSError) as error:
        _report_once(path, str(error))
        side = min(size)
        return shapes.rounded_box((side, side), side // 4, None, MIST, max(1, side / 16), 255, 0)
    return pygame.transform.smoothscale(loaded, loaded.get_rect().fit((0, 0), size).size)


@sprite
def _posed(path: Path, size: tuple[int, int], tint: Colour | None, flip: bool, angle: int) -> pygame.Surface:
    shown = pygame.transform.flip(_load(path, size), flip, False)
    if tint:
        shown.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(shown, angle, 1) if angle else shown


def picture(path: Path, size: tuple[int, int], tint: Colour | None, flip: bool, angle: int) -> pygame.Surface:
    """The picture fitted inside `size`. One that cannot be read is an empty frame, and a heavy one late."""
    if is_heavy(path) and not (drawing := _begin_heavy(path)).done():
        _awaited.add(drawing)
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return _posed(lettered(path, in_use().info().get("language")), size, tint, flip, angle)
