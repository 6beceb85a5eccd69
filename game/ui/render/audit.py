"""Records the text in a frame, and finds what a player could not read."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.text.catalogue import tr
from game.ui.layout import Rect
from game.ui.theme import Colour

LEAST_CONTRAST, HIGH_CONTRAST = 4.5, 7.0
# Accents and rounding may stray this many units outside a box.
_SLACK = 2.5


@dataclass(frozen=True)
class DrawnText:
    """One piece of text as it was drawn, in layout units."""

    text: str
    ink: Rect
    box: Rect
    colour: Colour
    behind: Colour | None
    """None if the frame was only laid out."""
    cut: bool
    layer: int
    size: float
    """Of its type."""


def _luminance(colours: ArrayLike) -> NDArray[np.float64]:
    level = np.asarray(colours) / 255
    linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722))


def contrast(one: ArrayLike, other: ArrayLike) -> NDArray[np.float64]:
    """The WCAG contrast ratio between colours."""
    first, second = _luminance(one) + 0.05, _luminance(other) + 0.05
    return np.asarray(np.maximum(first, second) / np.minimum(first, second))


def colour_behind(surface: pygame.Surface, area: pygame.Rect, colour: Colour) -> Colour:
    """The ground that suits `colour` worst, once the worst tenth (stars, a thin line) is set aside."""
    area = area.clamp(surface.get_rect()).clip(surface.get_rect())
    pixels = pygame.surfarray.array3d(surface.subsurface(area))[::2, ::2].reshape(-1, 3)
    red, green, blue = pixels[np.argsort(contrast(pixels, colour))[len(pixels) // 10]].tolist()
    return red, green, blue


def text_faults(texts: list[DrawnText], window: Rect, least_contrast: float = LEAST_CONTRAST) -> list[str]:
    """A line for each clipped, overlapping or faint piece of text."""
    faults = []
    for piece in texts:
        if piece.cut or not piece.box.inflate(2 * _SLACK, 2 * _SLACK).contains(piece.ink):
            faults.append(
                tr(
                    "{text} does not fit its {w:.0f}×{h:.0f} box",
                    text=repr(piece.text),
                    w=piece.box.w,
                    h=piece.box.h,
                )
            )
        if not window.contains(piece.ink):
            faults.append(tr("{text} runs off the window", text=repr(piece.text)))
        if piece.behind and (ratio := float(contrast(piece.colour, piece.behind))) < least_contrast:
            faults.append(
                tr(
                    "{text} has contrast {ratio:.1f}: {colour} on {behind}",
                    text=repr(piece.text),
                    ratio=ratio,
                    colour=piece.colour,
                    behind=piece.behind,
                )
            )
    cores = [piece.ink.inflate(-1, -1) for piece in texts]
    for index, one in enumerate(texts):
        under = (texts[hit] for hit in cores[index].collidelistall(cores[:index]))
        faults += [
            tr("{text} overlaps {other_text}", text=repr(other.text), other_text=repr(one.text))
            for other in under
            if other.layer == one.layer
        ]
    return faults
