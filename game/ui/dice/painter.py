"""Puts posed dice on the screen, spending detail where the eye can see it."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import pygame

from game.ui.dice.die import Die, Figure, Point
from game.ui.dice.likeness import Painted, likenesses
from game.ui.dice.shadows import cast, stock
from game.ui.dice.sprites import BLURRED, BRISK, FULL, HASTY, QUICK, SMOOTH, Detail, Sprite, paint
from game.ui.render.frame_budget import frame_budget

Pair = tuple[Sprite, Sprite]  # a die and its shadow
Key = tuple[Die, bytes, float, float]

FEW = 6  # this many dice can all be drawn smooth while they move
# For a larger pool, by the most dice that move: each step costs about the same at its fullest.
DETAILS = ((2, SMOOTH), (11, BRISK), (15, QUICK), (22, HASTY), (math.inf, BLURRED))
KEPT = 96  # portraits of still dice
RECENT = 24  # pictures of moving dice
PORTRAIT_SECONDS = 0.004  # what one needs of a frame, with the drawing that follows it
MOVING_SECONDS = 0.0002  # and what a tumbling die needs


class Painter:
    def __init__(self, kept: int = KEPT) -> None:
        self._kept = kept
        self._portraits: dict[Key, Painted] = {}
        self._recent = deque[Painted](maxlen=RECENT)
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
        image, (left, top) = self._portrait(figure, scale * kept).body
        shrink = size / kept
        if shrink < 1:
            image = pygame.transform.smoothscale_by(image, shrink)
        spot = origin[0] + figure.x * scale, origin[1] + figure.y * scale
        _blit(surface, Sprite(image, (left * shrink, top * shrink)), spot, figure.alpha, figure.dim)

    def _pairs(self, figures: Sequence[Figure], scale: float) -> dict[Figure, Pair]:
        # Dice wait their turn for a portrait while others move or time is short, so no frame pays for many.
        moving = [figure for figure in figures if not figure.still]
        may_paint = not moving or frame_budget.has(PORTRAIT_SECONDS + MOVING_SECONDS * len(moving))
        only_one = bool(moving)
        pairs, self.owing = {}, False
        for figure in (figure for figure in figures if figure.still):
            is_new = _key(figure, scale) not in self._portraits
            if is_new and not may_paint:
                moving.append(figure)
                self.owing = True
                continue
            portrait = self._portrait(figure, scale)
            pairs[figure] = portrait.body, portrait.shadow
            if is_new:
                may_paint = not only_one and frame_budget.has(PORTRAIT_SECONDS)
        if not moving:
            return pairs
        detail = next(detail for most, detail in DETAILS if len(moving) <= most)
        if len(figures) <= FEW:
            detail = SMOOTH
        alike = likenesses(moving, scale, detail, [*self._portraits.values(), *self._recent])
        for batch in _by_sides(alike):
            for figure, shadow in zip(batch, _shadows(batch, scale, detail), strict=True):
                pairs[figure] = alike[figure].body(detail), shadow
        for batch in _by_sides(figure for figure in moving if figure not in alike):
            for figure, pair in zip(batch, _render(batch, scale, detail), strict=True):
                pairs[figure] = pair
                self._recent.appendleft(Painted(figure, scale, detail, *pair))
        return pairs

    def _portrait(self, figure: Figure, scale: float) -> Painted:
        key = _key(figure, scale)
        # Taken out and put back, so that the first key is always the one longest unused.
        portrait = self._portraits.pop(key, None)
        portrait = portrait or Painted(figure, scale, FULL, *_render([figure], scale, FULL)[0])
        self._portraits[key] = portrait
        if len(self._portraits) > self._kept:
            del self._portraits[next(iter(self._portraits))]
        return portrait


def _key(figure: Figure, scale: float) -> Key:
    return figure.die, figure.turn.tobytes(), figure.radius * scale, figure.lift


def _by_sides(figures: Iterable[Figure]) -> Iterable[list[Figure]]:
    batches = defaultdict(list)
    for figure in figures:
        batches[figure.die.sides].append(figure)
    return batches.values()


def _render(figures: Sequence[Figure], scale: float, detail: Detail) -> list[Pair]:
    turns = np.array([figure.turn for figure in figures])
    bodies = paint(figures, turns, np.array([figure.seen_at[2] * scale for figure in figures]), detail)
    return list(zip(bodies, _shadows(figures, scale, detail), strict=True))


def _shadows(figures: Sequence[Figure], scale: float, detail: Detail) -> list[Sprite]:
    sides = figures[0].die.sides
    if not detail.fine:
        return [stock(sides, 2 * math.ceil(one.radius * scale / 2), round(one.lift * 4)) for one in figures]
    turns = np.array([figure.turn for figure in figures])
    radii = np.array([figure.radius * scale for figure in figures])
    return cast(sides, turns, radii, np.array([figure.lift for figure in figures]))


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
