"""Whether anyone is there: tells a visitor's hand from a shaken table, a drifting stick or a stuck key."""

import math
from collections.abc import Hashable

from game.ui import Point, Press
from game.ui.input.inputs import Pointer, Scroll, Signal

_SWEEP, _SWEEP_SECONDS = 60, 0.5
"""The mouse has been moved on purpose once it goes this many pixels in this long."""
_OPENING_SECONDS = 3
"""While the window grows to fill the screen, a mouse that lies still seems to jump."""
_DRIFT = "drift"
# For how many seconds one input is believed when no other is heard. One button can play a whole run.
BUTTON_BELIEVED, DRIFT_BELIEVED = 600, 60
_LONGEST_PRESS = 2
"""No press counts for more seconds than this, since a person who takes their time is no faulty button."""


class Presence:
    def __init__(self, forgiven_after: float) -> None:
        """An input that is no longer believed is trusted again once it has been quiet for that long."""
        self.now = 0.0
        self.last_seen = 0.0
        self._forgiven_after = forgiven_after
        self._anchor: Point = (0, 0)
        self._anchored = -math.inf
        self._source: Hashable = None
        self._heard_for = self._last_heard = 0.0

    @property
    def idle(self) -> float:
        return self.now - self.last_seen

    def advance(self, dt: float) -> None:
        self.now += dt

    def notice(self, signal: Signal) -> bool:
        """Whether a person did that."""
        source = self._source_of(signal)
        if source is None:
            return False
        gap, self._last_heard = self.now - self._last_heard, self.now
        if source != self._source or gap > self._forgiven_after:
            self._source, self._heard_for = source, 0
        else:
            self._heard_for += gap if source == _DRIFT else min(gap, _LONGEST_PRESS)
        if self._heard_for > (DRIFT_BELIEVED if source == _DRIFT else BUTTON_BELIEVED):
            return False
        self.last_seen = self.now
        return True

    def _source_of(self, signal: Signal) -> Hashable:
        match signal:
            case Press(name=name):
                return _DRIFT if name.startswith("stick ") else (signal.device, name)
            case Pointer(kind="down"):
                return signal
            case Pointer(kind="move", position=position) if self.now > _OPENING_SECONDS and self._swept_to(
                position
            ):
                return _DRIFT
            case Scroll():
                return Scroll
        # Typed text is left out because a key that is held down types for ever.
        return None

    def _swept_to(self, position: Point) -> bool:
        if self.now - self._anchored > _SWEEP_SECONDS:
            self._anchor, self._anchored = position, self.now
        return math.dist(self._anchor, position) > _SWEEP
