"""A die that has barely tipped since it was painted is shown by that picture, turned and scaled."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame

from game.toss import SOLIDS
from game.ui.dice.die import Figure
from game.ui.dice.sprites import CAMERA, HASTY, Detail, Sprite

_MOST_TIP, _MOST_YAW, _LEAST_YAW = 0.04, 0.25, 0.012  # radians
_MOST_GROWTH = 1.26  # A jump stays within it.
_SMALLEST_TURNED = 0.75  # Turning does not smooth what it shrinks.
_MOST_SETTLING = 0.15


class Painted(NamedTuple):
    figure: Figure
    scale: float
    detail: Detail
    body: Sprite
    shadow: Sprite


class Likeness(NamedTuple):
    source: Painted
    yaw: float
    growth: float

    def body(self, detail: Detail) -> Sprite:
        image, offset = self.source.body
        if abs(self.yaw) > _LEAST_YAW:
            shown = pygame.transform.rotozoom(image, -math.degrees(self.yaw), self.growth)
        elif abs(self.growth - 1) * image.width > 1:
            resize = pygame.transform.smoothscale_by if detail > HASTY else pygame.transform.scale_by
            shown = resize(image, self.growth)
        else:
            return self.source.body
        # It turns about its top face, which is what the eye follows.
        old, scale = self.source.figure, self.source.scale
        top = pygame.Vector2(CAMERA[:2, 2].tolist()) * SOLIDS[old.die.sides].inradius * old.seen_at[2] * scale
        x, y = ((pygame.Vector2(image.size) / 2 + offset - top).rotate_rad(self.yaw) + top) * self.growth
        return Sprite(shown, (x - shown.width / 2, y - shown.height / 2))


def likenesses(
    figures: Sequence[Figure], scale: float, detail: Detail, sources: Sequence[Painted]
) -> dict[Figure, Likeness]:
    """For each figure that has one, the first source that will do and has at least that detail."""
    found: dict[Figure, Likeness] = {}
    if not (figures and sources):
        return found
    # The last row of a turn says which way is up on the die, whatever its yaw.
    ups = np.array([figure.turn[2] for figure in figures])[:, None]
    tips = np.linalg.norm(ups - np.array([source.figure.turn[2] for source in sources]), axis=-1)
    for wanted, offered in np.argwhere(tips < _MOST_TIP).tolist():
        figure, source = figures[wanted], sources[offered]
        old = source.figure
        if figure in found or source.detail < detail or old.die != figure.die:
            continue
        (cos, _), (sin, _) = (figure.turn[:2] @ old.turn[:2].T).tolist()
        yaw, growth = math.atan2(sin, cos), figure.seen_at[2] * scale / (old.seen_at[2] * source.scale)
        most_yaw = _MOST_YAW if growth > _SMALLEST_TURNED else _LEAST_YAW
        if (
            abs(yaw) < most_yaw
            and growth < _MOST_GROWTH
            and abs(figure.settled - old.settled) < _MOST_SETTLING
        ):
            found[figure] = Likeness(source, yaw, growth)
    return found
