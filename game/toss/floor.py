"""Where dice may lie: the pens, the strip that is kept clear, and how big the dice can be."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.toss.solids import Floats, unit

LARGEST_RADIUS = 56.0
CROWDING = 0.44  # the share of a pen's floor that dice may cover and still tumble freely
PACKING = 0.55  # the share that they may cover at rest, before they all shrink
SPARE_DICE = 2  # a throw leaves room for at least this many more in each pen
_CANDIDATES = 120


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True, eq=False)
class Pen:
    """One pen from 0 to `size`, measured in radii."""

    corner: Floats  # its top left, on the floor
    size: Floats
    notch: tuple[float, float, float] | None  # left, right and bottom of what is kept clear at the top

    def admits(self, x: float, y: float) -> bool:
        width, height = self.size.tolist()
        if not (1 <= x <= width - 1 and 1 <= y <= height - 1):
            return False
        if self.notch is None:
            return True
        left, right, bottom = self.notch
        return math.hypot(max(left - x, x - right, 0), max(y - bottom, 0)) >= 1

    def clearance(self, points: Floats) -> Floats:
        """From each die to the nearest wall; negative outside the pen."""
        gaps: Floats = np.minimum(points, self.size - points).min(axis=-1) - 1
        return gaps

    def confine(self, points: Floats, margin: float = 1.0) -> Floats:
        """The points, moved to at least `margin` from the walls and the notch."""
        points = np.minimum(np.maximum(points, margin), self.size - margin)
        if self.notch:
            left, right, bottom = self.notch
            nearest = np.minimum(np.maximum(points, (left, 0)), (right, bottom))
            gaps = np.hypot(*(points - nearest).T)
            for index in np.flatnonzero(gaps < margin - 1e-9):
                beside = nearest[index] + unit(points[index] - nearest[index]) * margin
                fits = gaps[index] > 0 and margin <= beside[0] <= self.size[0] - margin
                points[index] = beside if fits else (points[index, 0], bottom + margin)
        return points

    def free_spot(self, others: Floats, near: Floats, reach: float, rng: np.random.Generator) -> Floats:
        """A spot about `reach` from `near`, clear of the `others` if there is such a spot."""
        anywhere = rng.uniform(1, self.size - 1, (_CANDIDATES, 2))
        close = near + unit(rng.normal(size=(_CANDIDATES // 4, 2))) * max(reach, 2.1)
        spots = self.confine(np.vstack([near, close, anywhere]))
        gaps = np.linalg.norm(spots[:, None] - others, axis=-1).min(axis=1, initial=2.0 + reach / 3)
        room = 30 * np.minimum(gaps, 2) + 3 * gaps  # a die that is thrown likes some more, to roll in
        best: Floats = spots[np.argmax(room - np.abs(np.linalg.norm(spots - near, axis=-1) - reach))]
        return best

    def part(self, points: Floats) -> Floats:
        """The points, moved as little as leaves the dice apart and inside."""
        points = self.confine(points)
        for _ in range(80):  # a few rounds, unless a line of dice is wedged from wall to wall
            places = points @ np.array([1, 1j])
            between = places[:, None] - places
            gaps = np.abs(between)
            np.fill_diagonal(gaps, 2)
            if gaps.min(initial=2) >= 2 - 1e-9:
                return points
            push = (between * np.where(gaps < 2 - 1e-9, (1.215 - 0.6 * gaps) / (gaps + 1e-9), 0)).sum(axis=1)
            points = self.confine(points + np.stack([push.real, push.imag], axis=1))
        return self._in_rows(points)

    def rows(self) -> list[tuple[float, float]]:
        """Places for as many dice as the pen is sure to hold."""
        columns, rows = (np.linspace(1, length - 1, int(length / 2)).tolist() for length in self.size)
        return [(x, y) for y in rows for x in columns if self.admits(x, y)]

    def _in_rows(self, points: Floats) -> Floats:
        places = self.rows()
        chosen = []
        for point in points.tolist():
            chosen.append(places.pop(int(np.argmin([math.dist(point, place) for place in places]))))
        return np.array(chosen)


@dataclass(frozen=True)
class Floor:
    """One pen, or two side by side. `keep_clear` hangs over their top edge."""

    pens: Sequence[Box]
    keep_clear: Box | None = None

    def __post_init__(self) -> None:
        if any(self._covered(box)[1] > box.height / 2 for box in self.pens):
            raise ValueError("what is kept clear may reach at most half way down the tray")

    def pen(self, index: int, radius: float) -> Pen:
        box, notch = self.pens[index], None
        if self.keep_clear and all(self._covered(box)):
            left, top, width, height = self.keep_clear
            left, bottom = left - box.left, top + height - box.top
            notch = left / radius, (left + width) / radius, bottom / radius
        return Pen(np.array(box[:2]) / radius, np.array(box[2:]) / radius, notch)

    def below_clearing(self, box: Box) -> Box:
        """The part of a pen that is lower than what is kept clear."""
        depth = self._covered(box)[1]
        return box._replace(top=box.top + depth, height=box.height - depth)

    def across(self, x: Floats) -> Floats:
        """From 0 at the left wall to 1 at the right."""
        left, right = self.pens[0].left, self.pens[-1].left + self.pens[-1].width
        return np.clip((x - left) / (right - left), 0, 1)

    def die_radius(self, homes: Iterable[int]) -> float:
        """One size for all the dice of a throw, given the pen of each: big when they are few."""
        counts, radius = Counter(homes), LARGEST_RADIUS
        for index, count in counts.items():
            box = self.pens[index]
            share = min(CROWDING / count, PACKING / (count + SPARE_DICE))
            narrowest = min(box.width / 4.6, box.height / 4.6, (box.height - self._covered(box)[1]) / 3.2)
            radius = min(radius, math.sqrt(share * self._area(box) / math.pi), narrowest)
        while not self._holds(counts, radius):
            radius *= 0.97
        return radius

    def refit(self, radius: float, homes: Sequence[int]) -> float:
        """The same radius while these dice still fit, and then a smaller one with room to spare."""
        return radius if self._holds(Counter(homes), radius) else min(radius, self.die_radius(homes))

    def _holds(self, counts: Counter[int], radius: float) -> bool:
        return all(
            count * math.pi * radius**2 <= PACKING * self._area(self.pens[index]) + 1e-6
            and count <= len(self.pen(index, radius).rows())
            for index, count in counts.items()
        )

    def _area(self, box: Box) -> float:
        return box.width * box.height - math.prod(self._covered(box))

    def _covered(self, box: Box) -> tuple[float, float]:
        """The width and depth of what is kept clear in one pen."""
        if self.keep_clear is None:
            return 0, 0
        left, top, width, height = self.keep_clear
        wide = min(left + width, box.left + box.width) - max(left, box.left)
        return (wide, max(top + height - box.top, 0)) if wide > 0 else (0, 0)
