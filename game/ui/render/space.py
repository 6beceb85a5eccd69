"""Skies and planets, generated from a seed, in pixels."""

import colorsys
import zlib
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.random import Generator, default_rng

from game.ui.render import shapes
from game.ui.render.frame_budget import frame_budget
from game.ui.render.sprites import Field, blend, centred_axes, cover, sprite, to_surface
from game.ui.theme import BRASS, CREAM, INK, MIST, WHITE, Colour, mix

Seed = int | str

_NEBULA_PIXELS = 60_000
_LARGEST_PLANET = 200
_RING_REACH = 1.75


def _stream(seed: Seed) -> Generator:
    return default_rng(zlib.crc32(str(seed).encode()))


def _clouds(rng: Generator, size: tuple[int, int], cells: int) -> Field:
    """Smooth noise of five octaves, with mean 0 and spread 1."""
    total = np.zeros(size[::-1], np.float32)
    for octave in range(5):
        down = cells * 2**octave
        across = max(2, down * size[0] // size[1])
        coarse = pygame.image.frombytes(rng.bytes(across * down * 4), (across, down), "BGRA")
        # Scaling up in two steps rounds off the creases that one step would leave.
        middling = pygame.transform.smoothscale(coarse, (across * 5 // 2, down * 5 // 2))
        fine = pygame.transform.smoothscale(middling, size)
        total += pygame.surfarray.pixels_red(fine).T * np.float32(0.52**octave)
    clouds: Field = (total - total.mean()) / (total.std() + 1e-6)
    return clouds


def _nebula(seed: Seed, size: tuple[int, int], colours: tuple[Colour, ...]) -> pygame.Surface:
    """Small, to be scaled up to `size`."""
    rng = _stream(seed)
    shrink = max(1.0, (size[0] * size[1] / _NEBULA_PIXELS) ** 0.5)
    small = max(4, round(size[0] / shrink)), max(4, round(size[1] / shrink))
    picture = np.full((small[1], small[0], 3), INK, np.float32)
    wisps = _clouds(rng, small, 5)
    for colour in colours:
        density = np.clip(_clouds(rng, small, 3) * 0.36 + wisps * 0.11 + 0.14, 0, 1)
        # Faint terraces give the clouds the stepped shade of a screen print.
        terraced = density - np.sin(density * (8 * np.pi)) * 0.03
        picture = blend(picture, colour, terraced * 0.78)
    x, y = centred_axes(*small)
    picture = blend(picture, INK, ((x / small[0]) ** 2 + (y / small[1]) ** 2) * 0.9)
    opaque = pygame.Surface(small, depth=32)
    pygame.surfarray.blit_array(opaque, picture.astype(np.uint8).swapaxes(0, 1))
    return opaque


@cache
def _grain() -> pygame.Surface:
    tile = pygame.Surface((256, 256), depth=32)
    pygame.surfarray.blit_array(tile, _stream("grain").integers(0, 6, (256, 256), np.uint32) * 0x010101)
    return tile


def _scatter_stars(sky: pygame.Surface, rng: Generator, scale: float) -> None:
    count = round(sky.width * sky.height / scale**2 / 2200)
    for index, (across, down, size) in enumerate(rng.random((count, 3)).tolist()):
        x, y = int(across * sky.width), int(down * sky.height)
        tint = (CREAM, MIST, MIST, WHITE)[index % 4]
        if index % 60 == 0:
            halo = shapes.glow(max(1, round(9 * scale)), MIST)
            sky.blit(halo, halo.get_rect(center=(x, y)))
            reach = (3 + 3 * size) * scale
            pygame.draw.line(sky, mix(INK, tint, 0.6), (x - reach, y), (x + reach, y))
            pygame.draw.line(sky, mix(INK, tint, 0.6), (x, y - reach), (x, y + reach))
            size = 1
        width = max(1, round((1 + 2 * size**5) * scale))
        star = shapes.rounded_box((width, width), width, tint, None, 0, 50 + 25 * round(size * 7), 0)
        sky.blit(star, (x - width // 2, y - width // 2))


def _starless(size: tuple[int, int], seed: Seed, colours: tuple[Colour, ...]) -> pygame.Surface:
    picture = pygame.transform.smoothscale(_nebula(seed, size, colours), size)
    tiles = [(_grain(), (x, y)) for x in range(0, size[0], 256) for y in range(0, size[1], 256)]
    picture.fblits(tiles, pygame.BLEND_RGB_ADD)
    return picture


def _sky(size: tuple[int, int], scale: float, seed: Seed, colours: tuple[Colour, ...]) -> pygame.Surface:
    """An opaque nebula in those colours, with stars and a little grain."""
    picture = frame_budget.aside(_starless, size, seed, colours)
    with frame_budget.until(None):  # Stopping for a star would throw the whole sky away.
        _scatter_stars(picture, _stream(seed), scale)
    return picture


# Skies that fill the window are too large to share the sprites' budget.
sky = lru_cache(maxsize=2)(_sky)
patch_of_sky = sprite(_sky)


def _shade(colour: Colour, turn: float, lighter: float) -> Colour:
    """A neighbouring colour that keeps its saturation, as mixing with white or black would not."""
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    red, green, blue = colorsys.hls_to_rgb(hue + turn, min(0.93, max(0.05, light + lighter)), saturation)
    return round(red * 255), round(green * 255), round(blue * 255)


def _globe(x: Field, y: Field, radius: int, colour: Colour, rng: Generator) -> Field:
    """Wavy bands on a sphere, under three steps of shade. `x` and `y` are in radii."""
    tilt, phases = rng.uniform(0.25, 0.7), rng.uniform(0, 6.3, 4).tolist()
    cos, sin = float(np.cos(tilt)), float(np.sin(tilt))
    along, up = x * cos - y * sin, x * sin + y * cos
    bulge = np.sqrt(np.clip(1.02 - x * x - y * y, 0, None))
    latitude = up - 0.22 * bulge
    latitude += 0.07 * np.sin(along * 4 + up * 3 + phases[0]) + 0.03 * np.sin(along * 9 - up * 7 + phases[1])
    bands = int(rng.integers(6, 10))
    wave = np.sin(latitude * bands + phases[2]) + 0.5 * np.sin(latitude * 12 + along * 2 + phases[3])
    sharp = radius / (bands + 3)
    picture = np.full((*wave.shape, 3), colour, np.float32)
    picture = blend(picture, _shade(colour, 0.025, 0.2), cover((wave - 0.4) * sharp))
    picture = blend(picture, _shade(colour, -0.015, -0.12), cover((-wave - 0.65) * sharp))
    from_light = np.hypot(x + 0.38, y + 0.38)
    shade = sum(cover((from_light - edge) * radius) for edge in (0.82, 1.06, 1.3))
    return blend(picture, INK, np.asarray(shade) * 0.2)


@sprite
def planet(radius: int, colour: Colour, seed: Seed, ring: bool) -> pygame.Surface:
    """A banded planet in the middle of its sprite."""
    if radius > _LARGEST_PLANET:
        small = planet(_LARGEST_PLANET, colour, seed, ring)
        return pygame.transform.smoothscale_by(small, radius / _LARGEST_PLANET)
    rng = _stream(seed)
    x, y = centred_axes(2 * round(radius * (_RING_REACH if ring else 1)) + 2, 2 * radius + 2)
    x, y = x / radius, y / radius
    margin = (x.size - y.size) // 2
    picture = np.pad(_globe(y.T, y, radius, colour, rng), ((0, 0), (margin, margin), (0, 0)))
    solid = cover((1 - np.hypot(x, y)) * radius)
    if ring:
        along, up = x * 0.95 - y * 0.31, (x * 0.31 + y * 0.95) / 0.28
        reach = np.hypot(along, up) + 1e-6
        pixels = radius * reach / (np.hypot(along, up / 0.28) + 1e-6)
        band = cover((0.15 - np.abs(reach - 1.56)) * pixels) * np.where(up > 0, 1, 1 - solid)
        total = solid + band * (1 - solid)
        picture = blend(picture, mix(CREAM, BRASS, rng.random()), band / np.maximum(total, 1e-6))
        solid = total
    return to_surface(picture, solid)
