"""A link as a QR code."""

import pygame
import segno

from game.ui import Box, Canvas, Rect, theme
from game.ui.render.sprites import sprite

_QUIET_ZONE = 4


def draw_code(canvas: Canvas, box: Box, link: str) -> None:
    if canvas.painting:
        canvas.box(box, theme.WHITE)
        canvas.stamp(_code(link, canvas.px_rect(box).w - round(6 * canvas.scale)), Rect(box).center)


@sprite
def _code(link: str, most_pixels: int) -> pygame.Surface:
    """Every module is the same whole number of pixels, which scanners need."""
    lines = list(segno.make_qr(link, error="m", encoding="utf-8").matrix_iter(border=_QUIET_ZONE))
    dots = b"".join(bytes(theme.INK if dark else theme.WHITE) for line in lines for dark in line)
    code = pygame.image.frombytes(dots, (len(lines), len(lines)), "RGB")
    return pygame.transform.scale_by(code, max(1, most_pixels // len(lines)))
