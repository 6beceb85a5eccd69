"""A past roll's dice, drawn small and flat."""

import math

import pygame

from game.text.catalogue import tr
from game.ui import Box, Canvas, Colour, Point, Rect, theme
from game.ui.layout import around
from game.ui.render.painter import Painter
from game.ui.render.sprites import sprite
from game.voyage.state.position import Roll

_SIZE, _STEP, _LINE, _TICK = 28, 35, 35, 14
_KITE = ((0.5, 0), (1, 0.36), (1, 0.64), (0.5, 1), (0, 0.64), (0, 0.36))


@sprite
def _kite(pixels: int, colour: Colour) -> pygame.Surface:
    large = pygame.Surface((4 * pixels, 4 * pixels), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, [(x * large.width, y * large.height) for x, y in _KITE])
    return pygame.transform.smoothscale(large, (pixels, pixels))


def draw_faces(canvas: Canvas, box: Box, roll: Roll) -> None:
    """In at most two lines: yours and theirs, or one long pool. Successes come first, and bear a tick."""
    canvas.still(box, _paint_faces, roll, (tr("You"), tr("They")))


def _paint_faces(canvas: Painter, box: Rect, roll: Roll, sides: tuple[str, str]) -> None:
    area = Rect(box.topleft, (box.w - _TICK / 2, box.h))
    pools = [
        sorted(zip(scores, faces, strict=True), reverse=True)
        for scores, faces in zip(roll.scores, roll.faces, strict=True)
    ]
    lines = list(zip(pools, theme.PLAYER_COLOURS, strict=False))
    if len(pools) > 1:
        names = max(canvas.measure(name, theme.SMALL)[0] for name in sides) + 8
        for name, y in zip(sides, (area.centery - _LINE, area.centery), strict=True):
            canvas.text(name, (area.x, y, names, _LINE), theme.SMALL, theme.MIST)
        area = Rect(area.x + names, area.y, area.w - names, area.h)
    elif len(pools[0]) * _STEP > area.w:
        half = math.ceil(len(pools[0]) / 2)
        lines = [(pools[0][:half], theme.TEAL), (pools[0][half:], theme.TEAL)]
    for row, (dice, colour) in enumerate(lines):
        y = area.centery + _LINE * (row - (len(lines) - 1) / 2)
        step = min(_STEP, area.w / max(1, len(dice)))
        for place, (score, face) in enumerate(dice):
            centre = area.x + step * (place + 0.5), y
            _draw_face(canvas, centre, min(_SIZE, step - 2), roll.sides, face, score, colour)


def _draw_face(
    canvas: Painter, centre: Point, size: float, sides: int, face: int, score: int, colour: Colour
) -> None:
    x, y = centre
    fill = colour if score else theme.SLATE
    if sides == 6:
        canvas.box(around(centre, size), fill, radius=6)
    elif canvas.painting:
        canvas.stamp(_kite(round(size * 1.14 * canvas.scale), fill), centre)
    canvas.text(
        str(face), around(centre, 30, 21), theme.SMALL_STRONG, theme.INK if score else theme.CREAM, "centre"
    )
    for tick in range(score):
        corner = x + size * 0.46, y - size * 0.44 + _TICK * tick
        canvas.box(around(corner, _TICK), theme.CREAM, radius=_TICK / 2)
        canvas.icon("tick", corner, 10, theme.INK)
