"""Paints in layout units onto a surface of any size."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVarTuple

import pygame

from game.ui import theme
from game.ui.layout import HEIGHT, WIDTH, Box, Point, Rect, boxes
from game.ui.layout.node import Squeeze
from game.ui.render import high_contrast, pictures, shapes, space
from game.ui.render.audit import DrawnText, colour_behind
from game.ui.render.sprites import sprite as cached
from game.ui.render.text import SHARE, Align, Block, VAlign, fit, headroom, inked, render
from game.ui.theme import Colour, Style

Args = TypeVarTuple("Args")

_SHADOW = 14
_SMALL_DISC = 24
_UNBOUNDED = 100_000
_SMALL_GLOW = 60


class Painter:
    """The 1280×720 layout sits in the middle of the surface, and `bounds` is the whole of it.

    While `painting` is off nothing is drawn, but text is still measured.
    """

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        width, height = surface.width / self.scale, surface.height / self.scale
        self.bounds = Rect((WIDTH - width) / 2, (HEIGHT - height) / 2, width, height)
        self.painting = True
        self.text_scale = 1.0
        self.squeeze = Squeeze.NONE
        self.high_contrast = False
        self.audit: list[DrawnText] | None = None
        self._left, self._top = self.bounds.topleft
        self.shift = 0, 0
        """In whole pixels, so that a part comes out the same wherever it is painted."""
        self._layer = 0

    def px(self, point: Point) -> tuple[int, int]:
        """Where a point of the layout falls on the surface."""
        scale, (across, down) = self.scale, self.shift
        return round((point[0] - self._left) * scale) + across, round((point[1] - self._top) * scale) + down

    def px_rect(self, box: Box) -> pygame.Rect:
        x, y, width, height = box
        return pygame.Rect(self.px((x, y)), self._px_size(width, height))

    def units(self, pixel: Point) -> Point:
        """The point of the layout at a pixel of the surface."""
        x, y = pixel[0] - self.shift[0], pixel[1] - self.shift[1]
        return x / self.scale + self._left, y / self.scale + self._top

    def _px_size(self, width: float, height: float) -> tuple[int, int]:
        return max(1, round(width * self.scale)), max(1, round(height * self.scale))

    @contextmanager
    def shifted(self, offset: Point) -> Iterator[None]:
        """Move what is painted inside the block. Controls stay where they are."""
        before = self.shift
        self.shift = before[0] + round(offset[0] * self.scale), before[1] + round(offset[1] * self.scale)
        try:
            yield
        finally:
            self.shift = before

    @contextmanager
    def onto(self, surface: pygame.Surface, corner: tuple[int, int] = (0, 0)) -> Iterator[None]:
        """Paint unshifted inside the block, on a surface that stands for the pixels from `corner` on."""
        before = self.surface, self.shift
        self.surface, self.shift = surface, (-corner[0], -corner[1])
        try:
            yield
        finally:
            self.surface, self.shift = before

    @contextmanager
    def text_scaled(self, scale: float, squeeze: Squeeze = Squeeze.NONE) -> Iterator[None]:
        """Measure and paint text at this multiple of its style's size inside the block."""
        before, self.text_scale, self.squeeze = (self.text_scale, self.squeeze), scale, squeeze
        try:
            yield
        finally:
            self.text_scale, self.squeeze = before

    def grown(self, usual: float, largest: float) -> float:
        return boxes.grown(usual, largest, self.text_scale)

    def grown_box(self, usual: Box, largest: Box) -> Rect:
        return boxes.grown_box(usual, largest, self.text_scale)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.px_rect(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def above(self) -> Iterator[None]:
        """Tell the audit that the block is meant to cover other text."""
        before, self._layer = self._layer, len(self.audit or ()) + 1
        try:
            yield
        finally:
            self._layer = before

    def _blit(self, sprite: pygame.Surface, at: tuple[int, int], alpha: int = 255) -> None:
        if alpha >= 255:
            self.surface.blit(sprite, at)
        elif alpha > 0:
            sprite.set_alpha(alpha)
            self.surface.blit(sprite, at)
            sprite.set_alpha(255)

    def stamp(self, sprite: pygame.Surface, centre: Point, alpha: int = 255) -> None:
        """Blit a sprite that is already in pixels."""
        x, y = self.px(centre)
        self._blit(sprite, (x - sprite.width // 2, y - sprite.height // 2), alpha)

    def still(self, box: Box, paint: "Callable[[Painter, Rect, *Args], None]", *facts: *Args) -> None:
        """Paint a busy but steady part as one sprite, which is made again only when its facts change."""
        if self.audit is not None:
            paint(self, Rect(box), *facts)
        elif self.painting:
            size = box[2], box[3]
            shown = _still(size, self.scale, self.text_scale, self.high_contrast, paint, facts)
            self.surface.blit(shown, self.px((box[0], box[1])))

    def sky(self, seed: space.Seed, colours: Sequence[Colour] = theme.NEBULA, box: Box | None = None) -> None:
        """Fill the whole window, or just `box`, with a nebula."""
        if self.painting and box is None and self.high_contrast:
            self.surface.fill(high_contrast.BLACK)
        elif self.painting and box is None:
            self.surface.blit(space.sky(self.surface.size, self.scale, seed, tuple(colours)))
        elif self.painting and box is not None:
            area = self.px_rect(box)
            self.surface.blit(space.patch_of_sky(area.size, self.scale, seed, tuple(colours)), area)

    def planet(
        self, centre: Point, radius: float, colour: Colour, seed: space.Seed = 0, ring: bool = False
    ) -> None:
        if self.painting:
            self.stamp(space.planet(max(2, round(radius * self.scale)), colour, seed, ring), centre)

    def box(
        self,
        box: Box,
        fill: Colour | None,
        border: Colour | None = None,
        *,
        radius: float = 10,
        line: float = 2,
        alpha: int = 255,
        shadow: bool = False,
    ) -> None:
        """A rounded box. `alpha` thins the fill alone."""
        if self.painting and box[2] > 0 and box[3] > 0:
            if self.high_contrast:
                fill, border, line, alpha = high_contrast.box((box[2], box[3]), fill, border, line, alpha)
            scale = self.scale
            margin = round(_SHADOW * scale) if shadow else 0
            area = self.px_rect(box)
            shapes.draw_box(
                self.surface, area, round(radius * scale), fill, border, line * scale, alpha, margin
            )

    def dashed(self, box: Box, colour: Colour, radius: float = 10) -> None:
        """A broken outline, which marks what cannot be used."""
        if self.painting:
            area = self.px_rect(box)
            colour = theme.MIST if self.high_contrast else colour
            self.surface.blit(
                shapes.dashed_box(area.size, round(radius * self.scale), colour, self.scale), area
            )

    def veil(self, colour: Colour, alpha: int) -> None:
        """Tint the whole window, to dim it or flash it."""
        if self.painting and alpha > 0:
            strip = shapes.rounded_box((self.surface.width, 32), 0, colour, None, 0, min(alpha, 255), 0)
            self.surface.fblits([(strip, (0, y)) for y in range(0, self.surface.height, 32)])

    def circle(self, centre: Point, radius: float, colour: Colour, line: float = 0) -> None:
        """A disc, or a ring when `line` is given."""
        if self.painting and not line and radius <= _SMALL_DISC:
            self.stamp(shapes.disc(round(radius * self.scale * 2) / 2, colour), centre)
        elif self.painting:
            width = math.ceil(line * self.scale)
            pygame.draw.aacircle(self.surface, colour, self.px(centre), radius * self.scale, width)

    def glow(self, centre: Point, radius: float, colour: Colour, alpha: int = 255) -> None:
        if self.painting and not (self.high_contrast and radius > _SMALL_GLOW):
            self.stamp(shapes.glow(max(1, round(radius * self.scale)), colour), centre, alpha)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 2) -> None:
        if self.painting:
            thick = max(1, round(width * self.scale))
            pygame.draw.aaline(self.surface, colour, self.px(start), self.px(end), thick)

    def dotted(self, start: Point, end: Point, colour: Colour, width: float = 4, gap: float = 12) -> None:
        if self.painting:
            size = self._px_size(width, width)
            dot = shapes.rounded_box(size, size[0], colour, None, 0, 255, 0)
            count = max(1, round(math.dist(start, end) / gap))
            x, y = self.px((start[0] - width / 2, start[1] - width / 2))
            across, down = ((b - a) * self.scale / count for a, b in zip(start, end, strict=True))
            self.surface.fblits([(dot, (x + across * step, y + down * step)) for step in range(count + 1)])

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        if self.painting:
            corners = [self.px(point) for point in points]
            pygame.draw.polygon(self.surface, colour, corners)
            pygame.draw.aalines(self.surface, colour, True, corners)

    def picture(
        self,
        path: Path,
        box: Box,
        tint: Colour | None = None,
        *,
        flip: bool = False,
        angle: float = 0,
        alpha: int = 255,
    ) -> None:
        """An SVG or PNG, fitted and centred in the box; `angle` is in degrees, anticlockwise."""
        if self.painting:
            x, y, width, height = box
            shown = pictures.picture(path, self._px_size(width, height), tint, flip, round(angle))
            self.stamp(shown, (x + width / 2, y + height / 2), alpha)

    def icon(self, icon: str | Path, centre: Point, size: float, colour: Colour = theme.CREAM) -> None:
        """A white glyph, tinted: one of the game's icons by name, or any file."""
        if self.painting:
            path = pictures.icon(icon) if isinstance(icon, str) else icon
            if self.high_contrast:
                ground = high_contrast.ground(self.surface, pygame.Rect(self.px(centre), (1, 1)))
                colour = high_contrast.glyph(colour, ground)
            self.stamp(pictures.picture(path, self._px_size(size, size), colour, False, 0), centre)

    def _fit(self, text: str, style: Style, width: float, height: float) -> Block:
        text_scale = self.text_scale
        if self.squeeze is Squeeze.HEADINGS and style.size > theme.BUTTON.size:
            text_scale = max(1, text_scale * theme.BUTTON.size / style.size)
        return fit(text, style, width, height, self.scale, text_scale)

    def measure(
        self, text: str, style: Style = theme.BODY, width: float = _UNBOUNDED, height: float = _UNBOUNDED
    ) -> Point:
        """The width and height that the text would take in a box of that size."""
        block = self._fit(text, style, width, height)
        return block.width / self.scale, block.height / self.scale

    def fits(self, text: str, style: Style, box: Box) -> bool:
        """Whether `text` would show all of it in that box, with no word broken."""
        block = self._fit(text, style, box[2], box[3])
        return not (block.cut or block.split)

    def text(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        colour: Colour = theme.CREAM,
        align: Align = "left",
        valign: VAlign = "middle",
        alpha: int = 255,
    ) -> Rect:
        """Wrap text in a box, shrinking it only as far as it must. Returns the part that it fills."""
        x, y, width, height = box
        block = self._fit(text, style, width, height)
        wide, tall = block.width / self.scale, block.height / self.scale
        x, y = x + (width - wide) * SHARE[align], y + (height - tall) * SHARE[valign]
        if wide and (self.painting or self.audit is not None):
            left, top = self.px((x, y))
            at = left, top - headroom(block)
            if not text.isascii():  # An accent on a capital can stand taller than the line.
                at = left, max(at[1], self.px((box[0], box[1]))[1] - inked(block, align).top)
            if self.high_contrast and self.painting and alpha > 0:
                colour = self._stand_out(colour, inked(block, align).move(at))
            if self.audit is not None and alpha >= 255 and (ink := inked(block, align).move(at)):
                seen = Rect(self.units(ink.topleft), (ink.w / self.scale, ink.h / self.scale))
                behind = colour_behind(self.surface, ink, colour) if self.painting else None
                size = block.pixels / self.scale
                self.audit.append(
                    DrawnText(text, seen, Rect(box), colour, behind, block.cut, self._layer, size)
                )
            if self.painting:
                self._blit(render(block, colour, align), at, alpha)
        return Rect(x, y, wide, tall)

    def _stand_out(self, colour: Colour, area: pygame.Rect) -> Colour:
        """The colour for text in that area, which is blacked out if no colour would read on it."""
        ground = high_contrast.ground(self.surface, area)
        if ink := ground and high_contrast.ink(colour, ground):
            return ink
        self.surface.fill(high_contrast.BLACK, area.inflate(4, 4).clip(self.surface.get_rect()))
        return high_contrast.ink(colour, high_contrast.BLACK) or theme.WHITE


@cached
def _still(
    size: Point,
    scale: float,
    text_scale: float,
    stark: bool,
    paint: Callable[..., None],
    facts: tuple[object, ...],
) -> pygame.Surface:
    painter = Painter(pygame.Surface((round(size[0] * scale), round(size[1] * scale)), pygame.SRCALPHA))
    painter.scale, painter.text_scale, painter._left, painter._top = scale, text_scale, 0, 0
    painter.high_contrast = stark
    paint(painter, Rect((0, 0), size), *facts)
    # Run-length coding skips what is clear and copies what is solid.
    painter.surface.set_alpha(255, pygame.RLEACCEL)
    return painter.surface
