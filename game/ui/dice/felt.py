"""The empty tray: a brass and walnut rim around blue felt."""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.render.frame_budget import frame_budget

RIM = 10.0
CORNER = 22.0
SHADED = 44.0  # how far in from the outside the rim's shade reaches
# Colours by depth from the outside edge, in layout units.
_SECTION = {
    0.0: (150, 98, 28),
    1.2: (240, 182, 72),
    3.0: (186, 126, 36),
    3.8: (66, 42, 18),
    6.0: (104, 68, 30),
    RIM - 0.8: (78, 50, 22),
    RIM: (10, 18, 36),
    RIM + 5: (20, 38, 62),
    RIM + 15: (27, 53, 80),
    SHADED: (31, 61, 89),
}


def draw_felt(surface: pygame.Surface, area: pygame.Rect, scale: float, split: bool) -> None:
    """Fill `area`, in pixels, with the tray."""
    for piece, top in _pieces(area.size, scale, split):
        surface.blit(piece, (area.left, area.top + top))


@lru_cache(maxsize=3)
def _pieces(size: tuple[int, int], scale: float, split: bool) -> list[tuple[pygame.Surface, int]]:
    return frame_budget.aside(_strips, size, scale, split)


def _strips(size: tuple[int, int], scale: float, split: bool) -> list[tuple[pygame.Surface, int]]:
    """Strips and their tops: only the two with round corners need blending."""
    width, height = size
    tray = _rimmed(size, scale)
    _light_felt(tray.subsurface(tray.get_rect().inflate(-2 * RIM * scale, -2 * RIM * scale)))
    if split:
        line = pygame.Rect(0, 0, max(2, round(2 * scale)), height - 2 * (RIM + 12) * scale)
        line.center = tray.get_rect().center
        tray.fill((18, 34, 58), line.move(line.width, 0))
        tray.fill((84, 108, 146), line)
    cap = min(round(CORNER * scale), height // 2)
    middle = pygame.Surface((width, height - 2 * cap), depth=32)
    middle.blit(tray, (0, -cap))
    ends = [(tray.subsurface(0, top, width, cap).copy(), top) for top in (0, height - cap)]
    return [(middle, cap), *ends]


def _rimmed(size: tuple[int, int], scale: float) -> pygame.Surface:
    """One corner is shaded pixel by pixel; the rest of the tray repeats and mirrors it."""
    reach = round(SHADED * scale) + 1
    inward = (np.arange(reach) + 0.5) / scale - CORNER
    x, y = np.meshgrid(inward, inward)
    depth = CORNER - np.hypot(np.minimum(x, 0), np.minimum(y, 0)) + np.maximum(np.minimum(x, y), 0)
    red, green, blue = (np.interp(depth, list(_SECTION), tones) for tones in np.array([*_SECTION.values()]).T)
    alpha = np.clip(depth * scale + 0.5, 0, 1) * 255
    corner = np.stack([blue, green, red, alpha], axis=-1).astype(np.uint8).view(np.uint32)[..., 0]
    columns, rows = (np.minimum(np.arange(n), np.arange(n)[::-1]).clip(max=reach - 1) for n in size)
    return pygame.image.frombytes(corner[:, columns][rows].tobytes(), size, "BGRA")


def _light_felt(felt: pygame.Surface) -> None:
    """A pool of lamplight, and the nap of the cloth."""
    x, y = np.mgrid[-1:1:24j, -1:1:24j]
    pool = np.clip(1 - np.hypot(x * 0.95, y * 0.9), 0, 1)
    lamp, nap = pygame.Surface((24, 24), pygame.SRCALPHA), pygame.Surface((128, 128), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(lamp)[:] = (pool * pool * (3 - 2 * pool))[..., None] * (8, 17, 20)
    pygame.surfarray.pixels3d(nap)[:] = np.random.default_rng(0).integers(0, 5, (128, 128, 1))
    felt.blit(pygame.transform.smoothscale(lamp, felt.size), special_flags=pygame.BLEND_RGB_ADD)
    spots = [(left, top) for left in range(0, felt.width, 128) for top in range(0, felt.height, 128)]
    felt.fblits([(nap, spot) for spot in spots], pygame.BLEND_RGB_ADD)
