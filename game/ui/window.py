"""The real window: its size, fullscreen, and showing what was drawn."""

import math
import os

import pygame
from pygame._sdl2 import controller

from game.paths import ASSETS
from game.ui.layout import HEIGHT, WIDTH
from game.ui.render import pictures

# Past this many pixels to the unit, the game is drawn smaller and enlarged by a whole number.
MOST_SCALE = 2.25


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def start_video() -> None:
    """Safe to call again."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "starhawker"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"Starhawker cannot open a window: {error}.") from error


def drawn_size(size: tuple[int, int]) -> tuple[int, int]:
    """The size to draw at, for a window of that many pixels."""
    factor = math.ceil(min(size[0] / WIDTH, size[1] / HEIGHT) / MOST_SCALE)
    return size[0] // factor, size[1] // factor


class Window:
    def __init__(self) -> None:
        start_video()
        if pygame.display.get_driver() == "offscreen":
            raise NoDisplayError(
                "Starhawker found no display to open its window on. Start it from a desktop, "
                "or try `starhawker selftest`, which needs none."
            )
        controller.init()
        across, down = pygame.display.get_desktop_sizes()[0]
        scale = min(across * 0.95 / WIDTH, down * 0.9 / HEIGHT, max(1.0, down * 0.7 / HEIGHT))
        self._windowed_size = round(WIDTH * scale), round(HEIGHT * scale)
        self._window = pygame.Window("Starhawker", self._windowed_size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = WIDTH // 2, HEIGHT // 2
        self._window.set_icon(pictures.picture(ASSETS / "icon.svg", (256, 256), None, False, 0))
        self._fullscreen = False
        self._smaller = pygame.Surface((1, 1))

    @property
    def width(self) -> int:
        """In the coordinates that the mouse reports, which on a dense display are not pixels."""
        return self._window.size[0]

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
            self._window.size = self._windowed_size
        self._fullscreen = fullscreen

    def surface(self) -> pygame.Surface:
        """What to draw on, at the window's present size."""
        real = self._window.get_surface()
        size = drawn_size(real.size)
        if size == real.size:
            return real
        if self._smaller.size != size:
            self._smaller = pygame.Surface(size, 0, real)
        return self._smaller

    def show(self, drawn: pygame.Surface) -> None:
        real = self._window.get_surface()
        if drawn is self._smaller:
            pygame.transform.scale(drawn, real.size, real)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
