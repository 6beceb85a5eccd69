"""The palette and the named text styles."""

from functools import lru_cache
from typing import Literal, NamedTuple

Colour = tuple[int, int, int]
Face = Literal["heading", "regular", "semibold", "italic"]


def rgb(code: str) -> Colour:
    """The colour written as `#rrggbb`."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


@lru_cache(maxsize=512)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour `share` of the way from `start` to `end`."""
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


INK = rgb("#0e1428")
NIGHT = rgb("#1a2444")
SLATE = rgb("#33416b")
MIST = rgb("#a9b6d6")
CREAM = rgb("#f4e9d0")
BRASS = rgb("#f0b03c")
TEAL = rgb("#3fc1b0")
CORAL = rgb("#f0644c")
WHITE = rgb("#ffffff")
SAND = rgb("#e4d5b0")
# For text on cream or sand, where the bright three are too pale to read.
DARK_BRASS = rgb("#7a4e08")
DARK_TEAL = rgb("#0b645a")
DARK_CORAL = rgb("#a62c1c")

NEBULA = (rgb("#33427e"), rgb("#6a2468"), rgb("#12506a"))
PLAYER_COLOURS = (TEAL, CORAL)

SMALLEST_TEXT = 17


class Style(NamedTuple):
    """A typeface at a size in layout units."""

    face: Face
    size: int
    upper: bool = False

    def sized(self, size: int) -> "Style":
        return Style(self.face, size, self.upper)


HUGE = Style("heading", 64, upper=True)
TITLE = Style("heading", 40, upper=True)
HEADING = Style("heading", 27, upper=True)
BUTTON = Style("heading", 22, upper=True)
LABEL = Style("heading", 18, upper=True)
NUMBER = Style("heading", 21)
BODY = Style("regular", 19)
STRONG = Style("semibold", 19)
FLAVOUR = Style("italic", 19)
SMALL = Style("regular", 17)
SMALL_STRONG = Style("semibold", 17)
SMALL_FLAVOUR = Style("italic", 17)
SMALLEST = Style("regular", 0)
"""Stays at `SMALLEST_TEXT` even when text is large, for measuring what must fit."""
