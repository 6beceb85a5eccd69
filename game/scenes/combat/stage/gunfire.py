"""Shots, blasts, smoke and flames."""

import math

from game.ui import Canvas, Colour, Point, theme
from game.ui.layout import around
from game.ui.motion import between

_SMOKE = theme.rgb("#9aa0b8")


def draw_shot(canvas: Canvas, start: Point, end: Point, share: float, colour: Colour) -> None:
    head, tail = between(start, end, share), between(start, end, max(0.0, share - 0.4))
    canvas.glow(head, 44, colour)
    canvas.line(tail, head, colour, 10)
    canvas.line(between(tail, head, 0.4), head, theme.WHITE, 4)
    canvas.circle(head, 8, theme.WHITE)
    if share < 0.5:
        draw_blast(canvas, start, 26 * (1 - share))


def draw_blast(canvas: Canvas, centre: Point, radius: float) -> None:
    for colour, size in ((theme.CORAL, 1.0), (theme.BRASS, 0.72)):
        spikes = [(n * math.tau / 18, radius * size * (0.48 if n % 2 else 1)) for n in range(18)]
        canvas.polygon(
            [(centre[0] + r * math.cos(a), centre[1] + r * math.sin(a)) for a, r in spikes], colour
        )
    canvas.circle(centre, radius * 0.25, theme.CREAM)


def draw_smoke(canvas: Canvas, hole: Point, astern: int, puffs: int, time: float) -> None:
    for puff in range(puffs):
        age = (time * 0.45 + puff * 0.382 + hole[0] // 40 * 0.17) % 1
        size = 4 * round((16 + 32 * age) / 4)
        puffed = around((hole[0] + astern * 56 * age**2, hole[1] - 12 - 60 * age), size)
        canvas.box(puffed, _SMOKE, radius=size / 2, alpha=28 * round(8 * (1 - age**2)))


def draw_flame(canvas: Canvas, at: Point, size: float, time: float) -> None:
    canvas.glow(at, size, theme.CORAL, 160)
    canvas.icon("flame", at, size + 2 * round(1.5 * math.sin(time * 9 + at[0] // 40)), theme.CORAL)
    canvas.icon("flame", (at[0], at[1] + size / 7), size * 0.58, theme.BRASS)


def draw_crosshair(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.circle(at, radius, theme.BRASS, 3)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        ends = ((at[0] + x * reach, at[1] + y * reach) for reach in (radius - 11, radius + 9))
        canvas.line(next(ends), next(ends), theme.BRASS, 3)
