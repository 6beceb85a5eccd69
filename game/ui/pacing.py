"""When the next frame is due."""

import time

USUAL_RATE = 60
_SLOWEST_SHARE = 59


def frame_rate(refresh_rate: int) -> float:
    """A whole number of the display's refreshes to each frame, so that motion is even. Zero means unknown."""
    return refresh_rate / max(1, refresh_rate // _SLOWEST_SHARE) if refresh_rate > 0 else USUAL_RATE


class Pacer:
    """Keeps to a rate exactly. pygame's clock waits whole milliseconds, which makes 60 into 62.5."""

    def __init__(self) -> None:
        self._due = self._last = time.perf_counter()

    def wait(self, rate: float) -> float:
        """Sleeps until the next frame, and returns the seconds since the last. Lost time is not made up."""
        now = time.perf_counter()
        self._due = max(self._due + 1 / rate, now)
        time.sleep(self._due - now)
        before, self._last = self._last, time.perf_counter()
        return self._last - before
