"""Boxes in layout units, and ways to cut them up."""

import pygame

WIDTH, HEIGHT = 1280, 720
SCREEN = (0, 0, WIDTH, HEIGHT)

Rect = pygame.FRect
Point = tuple[float, float]
Box = pygame.FRect | pygame.Rect | tuple[float, float, float, float]


def around(centre: Point, width: float, height: float | None = None) -> Rect:
    """The box of that size centred on a point; square unless a height is given."""
    height = width if height is None else height
    return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(box: Box, across: float, down: float | None = None) -> Rect:
    """The box with a margin taken off every side."""
    return Rect(box).inflate(-2 * across, -2 * (across if down is None else down))


def grown(usual: float, largest: float, text_scale: float) -> float:
    """A length that follows the text, from `usual` at 100% to `largest` at 150%."""
    return usual + (largest - usual) * max(0, text_scale - 1) * 2


def grown_box(usual: Box, largest: Box, text_scale: float) -> Rect:
    if text_scale <= 1:
        return Rect(usual)
    return Rect([grown(*sides, text_scale) for sides in zip(usual, largest, strict=True)])


def rows(box: Box, count: int, gap: float = 0) -> list[Rect]:
    """Equal rows that fill the box."""
    x, y, width, height = box
    step = (height + gap) / max(count, 1)
    return [Rect(x, y + step * index, width, step - gap) for index in range(count)]


def columns(box: Box, count: int, gap: float = 0) -> list[Rect]:
    """Equal columns that fill the box."""
    x, y, width, height = box
    step = (width + gap) / max(count, 1)
    return [Rect(x + step * index, y, step - gap, height) for index in range(count)]


def grid(box: Box, across: int, down: int, gap: float = 0) -> list[Rect]:
    """Equal cells that fill the box, in reading order."""
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]
