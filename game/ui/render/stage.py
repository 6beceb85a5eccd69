"""Composes a frame from the stack: the dimmed scene below an overlay, the top scene, chrome and fades."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.ui import theme
from game.ui.input.controls import Controls
from game.ui.layout import Rect
from game.ui.render.audit import DrawnText
from game.ui.render.canvas import Canvas
from game.ui.render.chrome import Chrome
from game.ui.render.frame_budget import SpentError, WaitingError, frame_budget
from game.ui.screen import Screen

FADE_SECONDS = 0.2
_DIM = 195
_MOST_TRIES, _DIP = 20, 10
"""A new screen may take this many frames to get ready, and the old one darkens by this much in each."""


def _around(whole: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(0, 0, whole.w, hole.y),
        pygame.Rect(0, hole.bottom, whole.w, whole.h - hole.bottom),
        pygame.Rect(0, hole.y, hole.x, hole.h),
        pygame.Rect(hole.right, hole.y, whole.w - hole.right, hole.h),
    ]


class Stage:
    def __init__(self, canvas: Canvas, chrome: Chrome) -> None:
        self.fade = 0.0
        self._chrome = chrome
        self.use(canvas)

    def forget(self) -> None:
        """What lies below the overlay, and any steady part, may look different now."""
        self._has_below = False
        self.canvas.forget_parts()

    def use(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._has_below = self._has_outgoing = self.unready = False
        self._tries_left = 0

    def preparations(self) -> list[Callable[[], object]]:
        """Work that the first change of screen would otherwise pay for."""
        return [partial(self._make_spare, use) for use in ("outgoing", "backdrop", "below")]

    def _make_spare(self, use: str) -> None:
        self.canvas.spare(use)  # Of the canvas in use by then, which is the window's.

    @property
    def _outgoing(self) -> pygame.Surface:
        return self.canvas.spare("outgoing")

    def begin_fade(self, seconds: float, painting: bool) -> None:
        self.fade = seconds
        self._has_outgoing, self._tries_left = painting, _MOST_TRIES if painting else 0
        if painting:
            self._outgoing.blit(self.canvas.surface)

    def update(self, dt: float) -> bool:
        fading = self.fade > 0
        if self.unready:
            return True
        self.fade = max(0.0, self.fade - dt)
        if not self.fade:
            self._has_outgoing, self._tries_left = False, 0
        return fading

    def lay_out(self, screen: Screen) -> None:
        """Register a screen's controls without painting."""
        self.canvas.painting = False
        self._draw(screen)

    def _draw(self, screen: Screen) -> bool:
        canvas = self.canvas
        canvas.begin(screen.controls)
        with canvas.shifted(screen.effects.offset):
            screen.draw(canvas)
        if self._chrome.toolbar:
            self._chrome.toolbar(canvas)
        return screen.controls.settle(screen.default_focus(), screen.players)

    def _paint_below(self, screens: Sequence[Screen], covered: Rect | None) -> None:
        canvas = self.canvas
        if self._has_below:
            whole = canvas.surface.get_rect()
            for part in _around(whole, canvas.px_rect(covered)) if covered else [whole]:
                canvas.surface.blit(canvas.spare("below"), part, part)
            return
        if all(screen.overlay for screen in screens):
            canvas.sky(0)
        first = max((index for index, screen in enumerate(screens) if not screen.overlay), default=0)
        for screen in screens[first:]:
            canvas.begin(Controls())
            screen.draw(canvas)
            canvas.veil(theme.INK, _DIM)
        canvas.spare("below").blit(canvas.surface)
        self._has_below = True

    def paint(self, screens: Sequence[Screen], ends: float | None = None) -> bool:
        """Paint a whole frame, and say whether it calls for another.

        If a screen that is fading in cannot be drawn by the time `ends`, the old one fades out a little.
        """
        self.canvas.painting = True
        try:
            with frame_budget.until(ends, strict=self._tries_left > 0):
                frame_budget.check()
                moved = self._compose(screens)
        except SpentError as spent:
            self.unready = True
            self._outgoing.set_alpha(None)
            if not isinstance(spent, WaitingError):  # Giving up on the thread would only mean waiting for it.
                self._tries_left -= 1
                with self.canvas.onto(self._outgoing):
                    self.canvas.veil(theme.INK, _DIP if self.fade else 0)
            self.canvas.surface.blit(self._outgoing)
            return True
        self.unready, self._tries_left = False, 0
        return moved

    def _compose(self, screens: Sequence[Screen]) -> bool:
        """Says whether the focus moved."""
        canvas, top = self.canvas, screens[-1]
        if top.overlay:
            self._paint_below(screens[:-1], top.covers)
        if canvas.audit:
            canvas.audit.clear()
        canvas.drifting = False
        moved = self._draw(top)
        top.effects.draw(canvas)
        self._chrome.draw(canvas, top.players)
        if self._has_outgoing and self.fade:
            # SDL blends ten times as slowly at exactly 255.
            self._outgoing.set_alpha(round(254 * self.fade / FADE_SECONDS))
            canvas.surface.blit(self._outgoing)
        return moved

    def audit(self, screens: Sequence[Screen], *, painted: bool) -> list[DrawnText]:
        """Paint a frame or just lay it out, and return every piece of text on its top screen."""
        texts: list[DrawnText] = []
        self.canvas.audit = texts
        try:
            if painted:
                self.paint(screens)
            else:
                self.lay_out(screens[-1])
        finally:
            self.canvas.audit = None
        return texts
