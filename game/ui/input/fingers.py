"""Which finger on the screen is the one that plays."""

from typing import Literal

import pygame

_CLAIM = 2.0
"""For this many seconds after it lands, no other finger takes over. Later it may be a resting hand."""


class Fingers:
    def __init__(self) -> None:
        self._playing: tuple[int, int] | None = None
        self._down_for = 0.0

    def advance(self, dt: float) -> None:
        self._down_for += dt

    def follow(self, event: pygame.Event) -> Literal["move", "down", "up"] | None:
        """What the playing finger did, or None for any other."""
        finger = event.touch_id, event.finger_id
        if event.type == pygame.FINGERDOWN:
            if self._playing not in (None, finger) and self._down_for < _CLAIM:
                return None
            self._playing, self._down_for = finger, 0.0
            return "down"
        if finger != self._playing:
            return None
        if event.type == pygame.FINGERUP:
            self._playing = None
            return "up"
        return "move"
