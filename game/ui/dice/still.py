"""Dice shown outside a tray: one standing still, and the flat strip of its faces."""

from collections.abc import Collection

import pygame
from pygame.typing import RectLike

from game.ui import theme
from game.ui.dice.die import Die, Figure, Point, upright
from game.ui.dice.marks import outlines
from game.ui.dice.painter import Painter
from game.ui.dice.stamps import Stamp, ink_on
from game.ui.render.sprites import sprite

GAP = 0.12  # between two faces of a strip, as a share of one
OVERSAMPLE = 4
_painter = Painter(kept=48)  # It outlives every screen, so it keeps little more than one's dice.


def draw_still_die(
    surface: pygame.Surface,
    scale: float,
    origin: Point,
    die: Die,
    centre: Point,
    radius: float,
    dim: float = 0,
    *,
    outlined: bool = False,
) -> None:
    """A die and its shadow. One whose face is `BLANK` shows its emblem."""
    figure = Figure(die, *centre, radius, upright(die), dim=dim, still=True)
    _painter.draw(surface, scale, origin, [figure], surface.get_rect(), outlined=outlined)


def face_boxes(sides: int, box: RectLike) -> list[pygame.FRect]:
    """The squares of a strip, from face 1 up: as large as fit, and centred in `box`."""
    area = pygame.FRect(box)
    span = sides + (sides - 1) * GAP
    side = min(area.height, area.width / span)
    left, top = area.centerx - side * span / 2, area.centery - side / 2
    return [pygame.FRect(left + place * side * (1 + GAP), top, side, side) for place in range(sides)]


def draw_face_strip(
    surface: pygame.Surface,
    scale: float,
    origin: Point,
    die: Die,
    box: RectLike,
    succeeding: Collection[int],
    alpha: int = 255,
) -> None:
    """Each face's stamps, or else its number. Failures are dark, hollow and cut off at a corner."""
    for face, square in enumerate(face_boxes(die.sides, box), 1):
        tile = _tile(face, die.body, die.stamps_on(face), face not in succeeding, round(square.width * scale))
        tile.set_alpha(alpha)
        surface.blit(tile, (round(origin[0] + square.x * scale), round(origin[1] + square.y * scale)))


@sprite
def _tile(face: int, body: theme.Colour, stamps: tuple[Stamp, ...], fails: bool, side: int) -> pygame.Surface:
    size = side * OVERSAMPLE
    edge = theme.mix(body, theme.INK, 0.4) if fails else body
    paper = theme.mix(body, theme.INK, 0.8) if fails else body
    tile = pygame.Surface((size, size), pygame.SRCALPHA)
    tile.fill((*edge, 0))
    pygame.draw.rect(tile, edge, tile.get_rect(), border_radius=size // 5)
    if fails:
        line = max(size // 18, OVERSAMPLE)
        pygame.draw.rect(tile, paper, tile.get_rect().inflate(-2 * line, -2 * line), border_radius=size // 6)
        for colour, cut in ((edge, size * 0.38 + line * 1.4), ((*edge, 0), size * 0.38)):
            pygame.draw.polygon(tile, colour, [(size - cut, size), (size, size), (size, size - cut)])
    # A harmful stamp keeps its dark seal; the others are bare, so that they can be larger.
    places = [(0.5, 0.5, 0.74)] if len(stamps) < 2 else [(0.3, 0.3, 0.5), (0.68, 0.68, 0.5)]
    for stamp, (x, y, span) in zip(stamps or [None], places, strict=True):
        ink, behind = theme.CREAM if fails else ink_on(body), paper
        if stamp is None:
            ink, span = theme.mix(paper, ink, 0.5 if fails else 0.62), 0.56 if face == 10 else 0.46
        elif stamp.ink == theme.CREAM:
            pygame.draw.circle(tile, stamp.colour, (x * size, y * size), span * size * 0.6)
            ink, behind, span = stamp.ink, stamp.colour, span * 0.92
        elif fails:
            ink, span = stamp.colour, span * 0.92
        for points, inked in outlines(stamp.icon if stamp else face):
            pygame.draw.polygon(tile, ink if inked else behind, ((points * span + (x, y)) * size).tolist())
    return pygame.transform.smoothscale(tile, (side, side))
