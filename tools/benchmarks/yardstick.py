"""A fixed frame of pygame work. Costs are quoted as multiples of it, so the work must never change."""

import math
import statistics
import time

import pygame


def yardstick_ms(frames: int = 120) -> float:
    """Median time of a 1080p backdrop plus 20 supersampled sprites of 40 triangles each."""
    screen = pygame.Surface((1920, 1080), depth=32)
    backdrop = screen.copy()
    canvas = pygame.Surface((240, 240), pygame.SRCALPHA)
    times = []
    for frame in range(frames):
        start = time.perf_counter()
        screen.blit(backdrop, (0, 0))
        for sprite in range(20):
            canvas.fill(0)
            for facet in range(40):
                angles = (frame * 0.1 + (facet + side) * math.tau / 40 for side in (0, 1))
                rim = [(120 + 100 * math.cos(a), 120 + 100 * math.sin(a)) for a in angles]
                pygame.draw.polygon(canvas, (6 * facet, 120, 200), [(120, 120), *rim])
            screen.blit(pygame.transform.smoothscale(canvas, (120, 120)), (90 * sprite, 400))
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
