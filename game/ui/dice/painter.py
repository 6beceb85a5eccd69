"""Puts posed dice on the screen, spending detail where the eye can see it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame

from game.ui.dice.die import SWELL, Die, Figure, Point
from game.ui.dice.shadows import cast, stock
from game.ui.dice.sprites import BLURRED, BRISK, FULL, HASTY, QUICK, SMOOTH, Detail, Sprite, paint
from game.ui.render.frame_budget import frame_budget

Pair = tuple[Sprite, Sprite]  # a die and its shadow
Key = tuple[Die, bytes, float, float]

FEW = 6  # this many dice can all be drawn smooth while they move
# For a larger pool, by the most dice that move: each step costs about the same at its fullest.
DETAILS = ((2, SMOOTH), (11, BRISK), (15, QUICK), (22, HASTY), (math.inf, BLURRED))
KEPT = 96  # portraits of still dice
PORTRAITS_A_FRAME = 1


class Painter:
    def __init__(self, kept: int = KEPT) -> None:
        self._kept = kept
        self._portraits: dict[Key, Pair] = {}
        self.owing = False
        """Some still die was last drawn as if it moved."""

    def draw(
        self,
        surface: pygame.Surface,
        scale: float,
        origin: Point,
        figures: Sequence[Figure],
        felt: pygame.Rect,
        *,
        outlined: bool = False,
    ) -> None:
        """All the shadows, kept to the pixels of `felt`, then the dice from far to near.

        Only dice at rest are `outlined`.
        """
        figures = sorted(figures, key=lambda figure: figure.y + figure.lift * figure.radius * 3)
        pairs = self._pairs(figures, scale)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(felt))
        for figure in figures:
            spot = origin[0] + figure.x * scale, origin[1] + figure.y * scale
            _blit(surface, pairs[figure][1], spot, figure.alpha * (1 - figure.dim / 2), still=figure.still)
        surface.set_clip(clip)
        for figure in figures:
            x, y, _ = figure.seen_at
            spot = origin[0] + x * scale, origin[1] + y * scale
            if outlined and figure.still:
                _blit(surface, _outline(pairs[figure][0], max(2, round(3 * scale))), spot, figure.alpha)
            _blit(surface, pairs[figure][0], spot, figure.alpha, figure.dim, still=figure.still)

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
        # Dice wait their turn for a portrait while others move or time is short, so no frame pays for many.
        moving = [figure for figure in figures if not figure.still]
        turns = PORTRAITS_A_FRAME if moving else len(figures)
        pairs, self.owing = {}, False
        for figure in (figure for figure in figures if figure.still):
            if _key(figure, scale) not in self._portraits:
                if turns == 0:
                    moving.append(figure)
                    self.owing = True
                    continue
                turns = 0 if frame_budget.spent else turns - 1
            pairs[figure] = self._portrait(figure, scale)
        detail = next(detail for most, detail in DETAILS if len(moving) <= most)
        if len(figures) <= FEW:
            detail = SMOOTH
        batches = defaultdict(list)
        for figure in moving:
            batches[figure.die.sides].append(figure)
        for batch in batches.values():
            pairs.update(zip(batch, _render(batch, scale, detail), strict=True))
        return pairs

    def _portrait(self, figure: Figure, scale: float) -> Pair:
        key = _key(figure, scale)
        # Taken out and put back, so that the first key is always the one longest unused.
        pair = self._portraits.pop(key, None) or _render([figure], scale, FULL)[0]
        self._portraits[key] = pair
        if len(self._portraits) > self._kept:
            del self._portraits[next(iter(self._portraits))]
        return pair


def _key(figure: Figure, scale: float) -> Key:
    return figure.die, figure.turn.tobytes(), figure.radius * scale, figure.lift


def _render(figures: Sequence[Figure], scale: float, detail: Detail) -> list[Pair]:
    sides = figures[0].die.sides
    turns = np.array([figure.turn for figure in figures])
    radii = np.array([figure.radius * scale for figure in figures])
    lifts = np.array([figure.lift for figure in figures])
    bodies = paint(figures, turns, radii * (1 + SWELL * lifts), detail)
    if detail.fine:
        shadows = cast(sides, turns, radii, lifts)
    else:
        shadows = [stock(sides, round(figure.radius * scale), round(figure.lift * 4)) for figure in figures]
    return list(zip(bodies, shadows, strict=True))


@lru_cache(maxsize=48)
def _outline(sprite: Sprite, width: int) -> Sprite:
    """The die's shape in white, wider all round."""
    shape = pygame.mask.from_surface(sprite.image).to_surface(unsetcolor=(0, 0, 0, 0))
    image = pygame.Surface(shape.get_rect().inflate(2 * width, 2 * width).size, pygame.SRCALPHA)
    ring = (pygame.Vector2(width, 0).rotate(angle) + (width + 0.5,) * 2 for angle in range(0, 360, 30))
    image.fblits([(shape, spot) for spot in ring])
    return Sprite(image, (sprite.offset[0] - width, sprite.offset[1] - width))


def _faded(image: pygame.Surface, alpha: float, dim: float) -> pygame.Surface:
    tint = pygame.Surface(image.size, pygame.SRCALPHA)
    tint.fill([round(255 * alpha * (1 - dim * loss)) for loss in (0.66, 0.6, 0.52, 0)])
    tint.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return tint


_kept_faded = lru_cache(maxsize=48)(_faded)


def _blit(
    surface: pygame.Surface,
    sprite: Sprite,
    spot: Point,
    alpha: float,
    dim: float = 0.0,
    *,
    still: bool = False,
) -> None:
    image, (left, top) = sprite
    if alpha < 1 or dim > 0:
        image = (_kept_faded if still else _faded)(image, alpha, dim)
    surface.blit(image, (round(spot[0] + left), round(spot[1] + top)), None, pygame.BLEND_PREMULTIPLIED)
