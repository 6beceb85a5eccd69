"""What becomes of each colour in the high-contrast mode."""

from functools import lru_cache

import pygame

from game.ui import theme
from game.ui.render.audit import contrast
from game.ui.theme import Colour, mix

BLACK = 0, 0, 0
_AIM = 8.0
"""Over the 7:1 that is promised, for the corner of a neighbouring shape."""
_CARD, _PANEL = (100, 54), (40, 36)
"""The least sizes. Anything smaller is a tag or a bar, which is told by its fill."""
_PALE = theme.CREAM, theme.SAND, mix(theme.SAND, theme.WHITE, 0.45)
_PALE_CORAL = mix(theme.CORAL, theme.WHITE, 0.3)
_ON_DARK = {
    theme.INK: theme.WHITE,
    theme.SLATE: theme.MIST,
    theme.DARK_BRASS: theme.BRASS,
    theme.DARK_TEAL: theme.TEAL,
    theme.DARK_CORAL: _PALE_CORAL,
    theme.CORAL: _PALE_CORAL,
}
_FILLS = _ON_DARK | {
    theme.INK: BLACK,
    theme.NIGHT: theme.INK,
    theme.SLATE: theme.SLATE,
    theme.SAND: theme.SLATE,
}
_WORDS = _ON_DARK | dict.fromkeys((theme.SLATE, theme.MIST), mix(theme.MIST, theme.WHITE, 0.5))
_BORDERS = _ON_DARK | {theme.INK: BLACK}


def box(
    size: tuple[float, float], fill: Colour | None, border: Colour | None, line: float, alpha: int
) -> tuple[Colour | None, Colour | None, float, int]:
    """Cards go dark, panels go solid, and both are outlined."""
    if fill in _PALE and size[0] >= _CARD[0] and size[1] >= _CARD[1]:
        if fill == theme.CREAM:
            return BLACK, _BORDERS.get(border, border) if border else theme.WHITE, max(4, line + 2), 255
        return theme.INK, theme.MIST, line, 255
    if fill in (theme.INK, theme.NIGHT) and size[0] >= _PANEL[0] and size[1] >= _PANEL[1]:
        border, alpha = border or theme.SLATE, 255
    return (
        fill and _FILLS.get(fill, fill),
        border and _BORDERS.get(border, border),
        line + 2 if line > 2 else 2,
        alpha,
    )


@lru_cache(maxsize=1024)
def ink(colour: Colour, ground: Colour) -> Colour | None:
    """The nearest colour that stands out on the ground, if any does."""
    dark = contrast(ground, theme.WHITE) > contrast(ground, BLACK)
    start, end = (_WORDS.get(colour, colour), theme.WHITE) if dark else (BLACK, BLACK)
    shades = (mix(start, end, step / 10) for step in range(11))
    return next((shade for shade in shades if contrast(shade, ground) >= _AIM), None)


def glyph(colour: Colour, ground: Colour | None) -> Colour:
    """An icon changes only where its card or bar has."""
    if ground in (BLACK, theme.INK, theme.SLATE):
        return _ON_DARK.get(colour, colour)
    return BLACK if ground in (theme.TEAL, _PALE_CORAL) else colour


def ground(surface: pygame.Surface, area: pygame.Rect) -> Colour | None:
    """The one colour behind an area, if it is plain. What is clear in a sprite will lie on the black sky."""
    area = area.clip(surface.get_rect())
    if not area:
        return BLACK
    spots = ((0.1, 0.3), (0.3, 0.7), (0.5, 0.5), (0.7, 0.3), (0.9, 0.7))
    found = {tuple(surface.get_at((area.x + area.w * x, area.y + area.h * y))) for x, y in spots}
    red, green, blue, alpha = found.pop()
    return None if found else (red, green, blue) if alpha > 127 else BLACK
