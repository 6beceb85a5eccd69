"""What a die is, and where it stands in one frame."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from game.toss import SOLIDS, Floats
from game.ui.dice.stamps import MOST_STAMPS, Stamp

RGB = tuple[int, int, int]
Point = tuple[float, float]
RISE = 0.26  # up the screen, for each unit of height
SWELL = 0.085  # nearer the eye, for each radius of height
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
    stamps: tuple[tuple[Stamp, ...], ...] = ()
    """Those of each face from 1 up, or nothing for a plain die."""

    def __post_init__(self) -> None:
        if self.sides not in SOLIDS:
            raise ValueError(f"a die has 6 or 10 sides, not {self.sides}")
        if self.half not in (0, 1):
            raise ValueError(f"a tray's halves are 0 and 1, not {self.half}")
        if len(self.stamps) not in (0, self.sides):
            raise ValueError(f"a d{self.sides} needs stamps for {self.sides} faces, not {len(self.stamps)}")
        if (most := max(map(len, self.stamps), default=0)) > MOST_STAMPS:
            raise ValueError(f"a face has room for {MOST_STAMPS} stamps, not {most}")

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Every frame looks up every die, and its stamps are slow to hash."""
        return hash((self.sides, self.face, self.body, self.ink, self.emblem, self.half, self.stamps))

    def stamps_on(self, face: int) -> tuple[Stamp, ...]:
        return self.stamps[face - 1] if self.stamps else ()


def upright(die: Die) -> Floats:
    """The turn of a die that was put down, not thrown."""
    return _upright(die.sides, die.face or 1)


@cache
def _upright(sides: int, face: int) -> Floats:
    return SOLIDS[sides].showing(face, -0.12 if sides == 6 else 0)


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

    @property
    def visible(self) -> bool:
        return self.radius > 2 and self.alpha > 0

    @property
    def seen_at(self) -> tuple[float, float, float]:
        """Its centre and radius on the screen, which its lift changes."""
        return self.x, self.y - self.lift * self.radius * RISE, self.radius * (1 + SWELL * self.lift)
