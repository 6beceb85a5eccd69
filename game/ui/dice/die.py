"""What a die is, and where it stands in one frame."""

from dataclasses import dataclass
from pathlib import Path

from game.toss import SOLIDS, Floats

RGB = tuple[int, int, int]
BLANK = 0  # the face of a die that has not been thrown, and bears no values


@dataclass(frozen=True)
class Die:
    """`emblem` is a one-colour SVG or PNG; `half` is the die's side of a split tray, 0 being the left."""

    sides: int
    face: int
    body: RGB
    ink: RGB
    emblem: Path | None = None
    half: int = 0

    def __post_init__(self) -> None:
        if self.sides not in SOLIDS:
            raise ValueError(f"a die has 6 or 10 sides, not {self.sides}")
        if self.half not in (0, 1):
            raise ValueError(f"a tray's halves are 0 and 1, not {self.half}")


@dataclass(frozen=True, eq=False)
class Figure:
    """A die posed for drawing. `x`, `y` and `radius` are layout units; `lift` is in radii."""

    die: Die
    x: float
    y: float
    radius: float
    turn: Floats
    lift: float = 0.0
    alpha: float = 1.0
    dim: float = 0.0
    still: bool = False  # drawn in full detail, once
    settled: float = 1.0  # rises from 0 as the die comes to rest, and singles out its top face
