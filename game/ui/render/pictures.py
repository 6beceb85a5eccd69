"""Pictures from files, at the size they are shown."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.ui.render import shapes
from game.ui.render.frame_budget import frame_budget
from game.ui.render.sprites import sprite
from game.ui.theme import MIST, Colour

log = logging.getLogger(__name__)

_LARGE = 250_000
"""In pixels. An SVG of this size can take longer than a frame, so a thread draws it."""
_easel = ThreadPoolExecutor(1)


@lru_cache(maxsize=512)
def icon(name: str) -> Path:
    """The file of one of the game's own icons."""
    return ASSETS / "icons" / f"{name}.svg"


@lru_cache(maxsize=512)
def _report_once(path: Path, reason: str) -> None:
    log.warning("Cannot show the picture %s: %s", path, reason)


@lru_cache(maxsize=1)
def _begin_drawing(path: Path, size: tuple[int, int]) -> Future[pygame.Surface]:
    return _easel.submit(pygame.image.load_sized_svg, path, size)


@sprite
def _load(path: Path, size: tuple[int, int]) -> pygame.Surface:
    try:
        is_svg = path.suffix.lower() == ".svg"
        if not is_svg:
            loaded = pygame.image.load(path)
        elif size[0] * size[1] > _LARGE:
            loaded = frame_budget.wait_for(_begin_drawing(path, size))
        else:
            loaded = pygame.image.load_sized_svg(path, size)
    except (pygame.error, OSError) as error:
        _report_once(path, str(error))
        side = min(size)
        return shapes.rounded_box((side, side), side // 4, None, MIST, max(1, side / 16), 255, 0)
    # Copying gives every kind of file the pixel format that blits fastest.
    copy = pygame.Surface(loaded.size, pygame.SRCALPHA)
    copy.blit(loaded)
    return copy if is_svg else pygame.transform.smoothscale(copy, copy.get_rect().fit((0, 0), size).size)


@sprite
def picture(path: Path, size: tuple[int, int], tint: Colour | None, flip: bool, angle: int) -> pygame.Surface:
    """The picture fitted inside `size`. One that cannot be read becomes an empty frame."""
    shown = pygame.transform.flip(_load(path, size), flip, False)
    if tint:
        shown.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(shown, angle, 1) if angle else shown
