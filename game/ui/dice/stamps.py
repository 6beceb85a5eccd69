"""The stamps that a face may carry."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS
from game.ui import theme

MOST_STAMPS = 2  # on one face
# The two that do harm are dark, so that they stand apart in greyscale too.
STAMP_COLOURS = {
    "twice": theme.WHITE,
    "padded": theme.rgb("#bfe4ff"),
    "spark": theme.rgb("#fff07a"),
    "coin": theme.rgb("#ffc94a"),
    "crate": theme.rgb("#f5dcae"),
    "charge": theme.rgb("#96f5d2"),
    "spill": theme.rgb("#8c1c14"),
    "seized": theme.rgb("#1c2450"),
}


class Stamp(NamedTuple):
    """A round seal of `colour`, bearing a one-colour SVG or PNG."""

    icon: Path
    colour: theme.Colour

    @property
    def ink(self) -> theme.Colour:
        """Of the icon and the seal's rim."""
        return ink_on(self.colour)


def ink_on(colour: theme.Colour) -> theme.Colour:
    red, green, blue = colour
    return theme.INK if 0.3 * red + 0.59 * green + 0.11 * blue > 115 else theme.CREAM


@cache
def stamp(name: str) -> Stamp:
    """One of the game's own stamps."""
    if name not in STAMP_COLOURS:
        raise ValueError(f"there is no stamp called {name!r}; there are {', '.join(STAMP_COLOURS)}")
    return Stamp(ASSETS / "stamps" / f"{name}.svg", STAMP_COLOURS[name])
