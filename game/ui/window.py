"""The real window: its size and place, fullscreen, text input, and showing what was drawn."""

import math
import os
from collections.abc import Iterable

import pygame
from pygame._sdl2 import controller

from game.paths import ASSETS
from game.placement import Placement, fitted
from game.text.catalogue import tr
from game.ui.layout import HEIGHT, WIDTH
from game.ui.render import pictures

# Past this many pixels to the unit, the game is drawn smaller and enlarged by a whole number.
MOST_SCALE = 2.25
LEAST_SIZE = WIDTH // 2, HEIGHT // 2
SETTLING = 0.5
"""Seconds. A desktop may tell of a new size before it tells that the window was maximised."""
_STIRRED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def start_video() -> None:
    """Safe to call again."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")  # Wherever SDL shows a window through the graphics card.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "starhawker"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(tr("Starhawker cannot open a window: {error}.", error=error)) from error


def drawn_size(size: tuple[int, int]) -> tuple[int, int]:
    """The size to draw at, for a window of that many pixels."""
    factor = math.ceil(min(size[0] / WIDTH, size[1] / HEIGHT) / MOST_SCALE)
    return size[0] // factor, size[1] // factor


def _opening(saved: Placement | None) -> Placement:
    desktops = tuple(pygame.display.get_desktop_sizes())
    if saved:
        return fitted(saved, desktops, LEAST_SIZE)
    across, down = desktops[0]
    scale = min(across * 0.95 / WIDTH, down * 0.9 / HEIGHT, max(1.0, down * 0.7 / HEIGHT))
    return Placement(None, (round(WIDTH * scale), round(HEIGHT * scale)), False, desktops)


class Window:
    def __init__(self, saved: Placement | None = None) -> None:
        start_video()
        if pygame.display.get_driver() == "offscreen":
            raise NoDisplayError(
                tr(
                    "Starhawker found no display to open its window on. Start it from a desktop, "
                    "or try `starhawker selftest`, which needs none."
                )
            )
        controller.init()
        self._placement = opening = _opening(saved)
        position = opening.position or pygame.WINDOWPOS_CENTERED
        self._window = pygame.Window(
            "Starhawker", opening.size, position, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = LEAST_SIZE
        self._window.set_icon(pictures.picture(ASSETS / "icon.svg", (256, 256), None, False, 0))
        self._window.get_surface()  # SDL may make the window anew for this, and move it by its frame.
        self._put_back()
        self._maximised = opening.maximised
        self._maximised_size: tuple[int, int] | None = None
        self._fullscreen = self._minimised = self._typing = False
        pygame.key.stop_text_input()
        self._still_for = 0.0
        self._smaller = pygame.Surface((1, 1))
        self._display = 0
        self.refresh_rate = self._read_refresh_rate()

    @property
    def width(self) -> int:
        """In the coordinates that the mouse reports, which on a dense display are not pixels."""
        return self._window.size[0]

    def follow(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Take note of what the desktop has done to the window."""
        self._still_for += dt
        for event in events:
            if event.type in _STIRRED:
                self._still_for = 0
            match event.type:
                case pygame.WINDOWMINIMIZED:
                    self._minimised = True
                case pygame.WINDOWMAXIMIZED:
                    self._minimised, self._maximised, self._maximised_size = False, True, None
                case pygame.WINDOWRESTORED:
                    self._minimised = False
                case pygame.WINDOWDISPLAYCHANGED:
                    self._display = event.display_index
                    self.refresh_rate = self._read_refresh_rate()

    def new_placement(self, *, at_once: bool = False) -> Placement | None:
        """Where the window has come to rest, if that has changed since the last call."""
        if self._fullscreen or self._minimised or (self._still_for < SETTLING and not at_once):
            return None
        before = self._placement
        if self._maximised and self._still_for >= SETTLING:
            # By size, since SDL also calls a window "restored" when it is only uncovered.
            self._maximised_size = self._maximised_size or self._window.size
            self._maximised = self._window.size == self._maximised_size != before.size
        position, size = before[:2] if self._maximised else (self._window.position, self._window.size)
        self._placement = Placement(
            position, size, self._maximised, tuple(pygame.display.get_desktop_sizes())
        )
        return None if self._placement == before else self._placement

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen, self._still_for = fullscreen, 0
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._put_back()

    def _put_back(self) -> None:
        position, size, maximised, _ = self._placement
        self._window.size = size
        if position:
            self._window.position = position
        if maximised:
            self._window.maximize()

    def set_typing(self, typing: bool) -> None:
        """While text input is on, an input method takes the letter keys, and a tablet shows its keyboard."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _read_refresh_rate(self) -> int:
        return dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(self._display, 0)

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
