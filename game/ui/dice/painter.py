"""Puts posed dice on the screen, spending detail where the eye can see it."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pygame

from game.ui.dice.die import Die, Figure
from game.ui.dice.shadows import cast
from game.ui.dice.sprites import BLURRED, BRISK, FULL, SMOOTH, Detail, Sprite, paint

Point = tuple[float, float]
Pair = tuple[Sprite, Sprite]  # a die and its shadow
FEW = 7  # this many moving dice can all be drawn smooth
RISE = 0.26  # up the screen, for each unit of height
SWELL = 0.085  # nearer the eye, for each radius of height
KEPT = 96  # portraits of still dice


class Painter:
    def __init__(self) -> None:
        self._portraits: dict[tuple[Die, bytes, float], Pair] = {}

    def draw(
        self,
        surface: pygame.Surface,
        scale: float,
        origin: Point,
        figures: Sequence[Figure],
        felt: pygame.Rect,
    ) -> None:
        """All the shadows, kept to the pixels of `felt`, then the dice from far to near."""
        figures = sorted(figures, key=lambda figure: figure.y + figure.lift * figure.radius * 3)
        pairs = self._pairs(figures, scale)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(felt))
        for figure in figures:
            spot = origin[0] + figure.x * scale, origin[1] + figure.y * scale
            _blit(surface, pairs[figure][1], spot, figure.alpha * (1 - figure.dim / 2))
        surface.set_clip(clip)
        for figure in figures:
            y = figure.y - figure.lift * figure.radius * RISE
            spot = origin[0] + figure.x * scale, origin[1] + y * scale
            _blit(surface, pairs[figure][0], spot, figure.alpha, figure.dim)

    def draw_alone(
        self, surface: pygame.Surface, scale: float, origin: Point, figure: Figure, size: float
    ) -> None:
        """One still die with no shadow. It is scaled down from a few kept sizes, so it may grow smoothly."""
        kept = max(math.ceil(size * 2) / 2, 1)
        image, (left, top) = self._portrait(figure, scale * kept)[0]
        shrink = size / kept
        if shrink < 1:
            image = pygame.transform.smoothscale_by(image, shrink)
        spot = origin[0] + figure.x * scale, origin[1] + figure.y * scale
        _blit(surface, Sprite(image, (left * shrink, top * shrink)), spot, figure.alpha, figure.dim)

    def _pairs(self, figures: Sequence[Figure], scale: float) -> dict[Figure, Pair]:
        pairs = {figure: self._portrait(figure, scale) for figure in figures if figure.still}
        crowd = len(figures) - len(pairs) > FEW
        batches = defaultdict(list)
        for figure in figures:
            if not figure.still:
                detail = (BLURRED if figure.fast else BRISK) if crowd else SMOOTH
                batches[figure.die.sides, detail].append(figure)
        for (_, detail), batch in batches.items():
            pairs.update(zip(batch, _render(batch, scale, detail), strict=True))
        return pairs

    def _portrait(self, figure: Figure, scale: float) -> Pair:
        key = figure.die, figure.turn.tobytes(), figure.radius * scale
        # Taken out and put back, so that the first key is always the one longest unused.
        pair = self._portraits.pop(key, None) or _render([figure], scale, FULL)[0]
        self._portraits[key] = pair
        if len(self._portraits) > KEPT:
            del self._portraits[next(iter(self._portraits))]
        return pair


def _render(figures: Sequence[Figure], scale: float, detail: Detail) -> list[Pair]:
    dice = [figure.die for figure in figures]
    turns = np.array([figure.turn for figure in figures])
    radii = np.array([figure.radius * scale for figure in figures])
    lifts = np.array([figure.lift for figure in figures])
    bodies = paint(dice, turns, radii * (1 + SWELL * lifts), detail)
    return list(zip(bodies, cast(dice[0].sides, turns, radii, lifts), strict=True))


def _blit(surface: pygame.Surface, sprite: Sprite, spot: Point, alpha: float, dim: float = 0.0) -> None:
    image, (left, top) = sprite
    if alpha < 1 or dim > 0:
        tint = pygame.Surface(image.size, pygame.SRCALPHA)
        tint.fill([round(255 * alpha * (1 - dim * loss)) for loss in (0.66, 0.6, 0.52, 0)])
        tint.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
        image = tint
    surface.blit(image, (round(spot[0] + left), round(spot[1] + top)), None, pygame.BLEND_PREMULTIPLIED)
