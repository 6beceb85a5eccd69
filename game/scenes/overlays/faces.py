"""A past roll's dice, drawn small and flat."""

import math

from game.ui import Box, Canvas, Colour, Point, Rect, theme
from game.ui.layout import around
from game.voyage.state import Roll

_SIZE, _STEP, _LINE = 28, 35, 35
_KITE = ((0, -0.6), (0.58, -0.14), (0.58, 0.16), (0, 0.6), (-0.58, 0.16), (-0.58, -0.14))


def draw_faces(canvas: Canvas, box: Box, roll: Roll) -> None:
    """In at most two lines: yours and theirs, or one long pool. Successes come first, and bear a tick."""
    area = Rect(box)
    pools = [
        sorted(zip(scores, faces, strict=True), reverse=True)
        for scores, faces in zip(roll.scores, roll.faces, strict=True)
    ]
    lines = list(zip(pools, theme.PLAYER_COLOURS, strict=False))
    if len(pools) == 1 and len(pools[0]) * _STEP > area.w:
        half = math.ceil(len(pools[0]) / 2)
        lines = [(pools[0][:half], theme.TEAL), (pools[0][half:], theme.TEAL)]
    for row, (dice, colour) in enumerate(lines):
        y = area.centery + _LINE * (row - (len(lines) - 1) / 2)
        step = min(_STEP, area.w / max(1, len(dice)))
        for place, (score, face) in enumerate(dice):
            centre = area.x + step * (place + 0.5), y
            _draw_face(canvas, centre, min(_SIZE, step - 2), roll.sides, face, score, colour)


def _draw_face(
    canvas: Canvas, centre: Point, size: float, sides: int, face: int, score: int, colour: Colour
) -> None:
    x, y = centre
    fill = colour if score else theme.SLATE
    if sides == 6:
        canvas.box(around(centre, size), fill, radius=6)
    else:
        canvas.polygon([(x + across * size * 0.94, y + down * size * 0.94) for across, down in _KITE], fill)
    canvas.text(
        str(face), around(centre, 30, 21), theme.SMALL_STRONG, theme.INK if score else theme.CREAM, "centre"
    )
    for tick in range(score):
        corner = x + size * 0.46, y - size * 0.4 + 14 * tick
        canvas.box(around(corner, 14), theme.CREAM, radius=7)
        canvas.icon("tick", corner, 10, theme.INK)
