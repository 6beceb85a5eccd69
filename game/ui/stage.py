"""Composes a frame from the stack: the dimmed scene below an overlay, the top scene, chrome and fades."""

from collections.abc import Sequence

import pygame

from game.ui import theme
from game.ui.audit import Inked
from game.ui.canvas import Canvas
from game.ui.chrome import Chrome
from game.ui.controls import Controls
from game.ui.screen import Screen

FADE_SECONDS = 0.2
_DIM = 195


class Stage:
    def __init__(self, canvas: Canvas, chrome: Chrome) -> None:
        self.canvas = canvas
        self.fade = 0.0
        self._chrome = chrome
        self._below: pygame.Surface | None = None
        self._outgoing: pygame.Surface | None = None

    def forget(self) -> None:
        """What lies below the overlay may look different now."""
        self._below = None

    def use(self, canvas: Canvas) -> None:
        self.canvas, self._below, self._outgoing = canvas, None, None

    def begin_fade(self, seconds: float, painting: bool) -> None:
        self.fade = seconds
        self._outgoing = self.canvas.surface.copy() if painting else None

    def update(self, dt: float) -> bool:
        fading = self.fade > 0
        self.fade = max(0.0, self.fade - dt)
        if not self.fade:
            self._outgoing = None
        return fading

    def lay_out(self, screen: Screen) -> None:
        """Register a screen's controls without painting."""
        self.canvas.painting = False
        self._draw(screen)

    def _draw(self, screen: Screen) -> bool:
        canvas = self.canvas
        canvas.controls = screen.controls
        screen.controls.clear()
        with canvas.shifted(screen.effects.offset):
            screen.draw(canvas)
        return screen.controls.settle(screen.default_focus(), screen.players)

    def _paint_below(self, screens: Sequence[Screen]) -> None:
        canvas = self.canvas
        if self._below is not None:
            canvas.surface.blit(self._below)
            return
        if all(screen.overlay for screen in screens):
            canvas.sky(0)
        first = max((index for index, screen in enumerate(screens) if not screen.overlay), default=0)
        for screen in screens[first:]:
            canvas.controls = Controls()
            screen.draw(canvas)
            canvas.veil(theme.INK, _DIM)
        self._below = canvas.surface.copy()

    def paint(self, screens: Sequence[Screen]) -> bool:
        """Paint a whole frame, and say whether the focus moved, which calls for another."""
        canvas, top = self.canvas, screens[-1]
        canvas.painting = True
        if top.overlay:
            self._paint_below(screens[:-1])
        if canvas.audit:
            canvas.audit.clear()
        canvas.drifting = False
        moved = self._draw(top)
        top.effects.draw(canvas)
        self._chrome.draw(canvas, top.players)
        if self._outgoing is not None:
            self._outgoing.set_alpha(round(255 * self.fade / FADE_SECONDS))
            canvas.surface.blit(self._outgoing)
        return moved

    def audit(self, screens: Sequence[Screen], *, painted: bool) -> list[Inked]:
        """Paint a frame or just lay it out, and return every piece of text on its top screen."""
        texts: list[Inked] = []
        self.canvas.audit = texts
        try:
            if painted:
                self.paint(screens)
            else:
                self.lay_out(screens[-1])
        finally:
            self.canvas.audit = None
        return texts
