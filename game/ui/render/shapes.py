"""Antialiased rounded boxes and glows, in pixels."""

from typing import Any

import numpy as np
import pygame

from game.ui.render.sprites import Field, blend, centred_axes, cover, sprite, to_surface
from game.ui.theme import Colour

_SMALL, _LARGE, _WIDE, _BAND = 6_000, 120_000, 600, 16


def _depth(x: Field, y: Field, width: int, height: int, radius: float) -> Field:
    """How far inside a centred rounded box each point lies."""
    across, down = np.abs(x) - width / 2 + radius, np.abs(y) - height / 2 + radius
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    depth: Field = radius - outside - np.minimum(np.maximum(across, down), 0)
    return depth


def _stretch(tile: pygame.Surface, width: int, height: int) -> pygame.Surface:
    """Grow a tile by repeating its middle row and column."""
    pixels = np.frombuffer(tile.get_buffer().raw, np.uint32).reshape(tile.height, tile.width)
    for axis, length in ((1, width), (0, height)):
        repeats = np.ones(pixels.shape[axis], int)
        repeats[len(repeats) // 2] += length - len(repeats)
        pixels = pixels.repeat(repeats, axis)
    return pygame.image.frombytes(pixels.tobytes(), (width, height), "BGRA")


def _box(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    line: float,
    alpha: int,
    shadow: int,
) -> pygame.Surface:
    """The box, with a margin of `shadow` pixels all round. `alpha` is the fill's alone."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    corner = 2 * (max(radius, round(line)) + shadow) + 3
    width, height = min(size[0], corner), min(size[1], corner)
    x, y = centred_axes(width + 2 * shadow, height + 2 * shadow)
    depth = _depth(x, y, width, height, radius)
    rim = 1 - cover(depth - line) if border else np.zeros_like(depth)
    colour = np.full((*depth.shape, 3), fill or border or 0, np.float32)
    if border:
        colour = blend(colour, border, rim)
    solid = cover(depth) * (rim + (1 - rim) * (alpha / 255 if fill else 0))
    if shadow:
        soft = np.clip(_depth(x, y - shadow * 0.3, width, height, radius) / shadow + 0.7, 0, 1)
        total = solid + (1 - solid) * 0.6 * soft * soft
        colour *= (solid / np.maximum(total, 1e-6))[..., None]
        solid = total
    return _stretch(to_surface(colour, solid), size[0] + 2 * shadow, size[1] + 2 * shadow)


rounded_box = sprite(_box)


@sprite
def _coded_box(*look: Any) -> pygame.Surface:
    """Run-length coding skips what is clear and copies what is solid."""
    box = _box(*look)
    box.set_alpha(255, pygame.RLEACCEL)
    return box


def draw_box(
    surface: pygame.Surface,
    area: pygame.Rect,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    line: float,
    alpha: int,
    shadow: int,
) -> None:
    """A large box is put together from its edges, which saves making and blending its middle."""
    (x, y, width, height), inner = area, max(radius, round(line)) + shadow + 1
    least = 2 * inner + _BAND
    if width * height < _LARGE or min(width, height) <= least:
        # Only the window gains by runs: onto anything with alpha, they would be unpacked for each blit.
        in_runs = alpha == 255 and width * height > _SMALL and not surface.get_masks()[3]
        box = (_coded_box if in_runs else rounded_box)(
            (width, height), radius, fill, border, line, alpha, shadow
        )
        surface.blit(box, (x - shadow, y - shadow))
        return
    look = radius, fill, border, line, alpha, shadow
    whole = area.inflate(2 * shadow, 2 * shadow)
    wide, tall = rounded_box((area.w, least), *look), rounded_box((2 * inner + 1, area.h), *look)
    edge, middle = inner + shadow, area.inflate(-2 * inner, -2 * inner)
    surface.blit(wide, whole, (0, 0, whole.w, edge))
    surface.blit(wide, (whole.x, middle.bottom), (0, edge + _BAND, whole.w, edge))
    surface.blit(tall, (whole.x, middle.y), (0, edge, edge, middle.h))
    surface.blit(tall, middle.topright, (edge + 1, edge, edge, middle.h))
    if fill and alpha == 255 and middle.w > _WIDE:
        surface.fill(fill, middle.clip(surface.get_rect()))
    elif fill or shadow:
        for top in range(middle.top, middle.bottom, _BAND):
            surface.blit(wide, (middle.x, top), (edge, edge, middle.w, min(_BAND, middle.bottom - top)))


@sprite
def dashed_box(size: tuple[int, int], radius: int, colour: Colour, scale: float) -> pygame.Surface:
    box, dash = _box(size, radius, None, colour, 2 * scale, 255, 0), max(2, round(6 * scale))
    for x in range(radius, size[0] - radius, 2 * dash):
        box.fill((0, 0, 0, 0), (x, 0, dash, size[1]))
    for y in range(radius, size[1] - radius, 2 * dash):
        box.fill((0, 0, 0, 0), (0, y, size[0], dash))
    box.set_alpha(255, pygame.RLEACCEL)
    return box


@sprite
def disc(radius: float, colour: Colour) -> pygame.Surface:
    side = 2 * int(radius) + 3
    x, y = centred_axes(side, side)
    return to_surface(np.full((side, side, 3), colour, np.float32), cover(radius - np.hypot(x, y)))


@sprite
def glow(radius: int, colour: Colour) -> pygame.Surface:
    """A disc of light that fades to nothing at its edge."""
    x, y = centred_axes(96, 96)
    light = np.clip(1 - np.hypot(x, y) / 47, 0, 1) ** 2
    small = to_surface(np.full((96, 96, 3), colour, np.float32), light)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
