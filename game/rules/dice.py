"""How a die is read, and how many successes and failures a pool of them gives."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from typing import NamedTuple


class Die(NamedTuple):
    sides: int
    succeeds_from: int
    top_counts_twice: bool = False

    def successes(self, face: int) -> int:
        return (face >= self.succeeds_from) + (self.top_counts_twice and face == self.sides)


D6 = Die(6, 4)  # A3
D10 = Die(10, 6)  # C2

Pool = tuple[Die, ...]


@cache
def plain_faces(die: Die, face: int) -> tuple[int, ...]:
    """The faces that ordinary dice would have to show to count the same as this one, which perks may bend."""
    return (die.sides,) * die.successes(face) or (face,)


@lru_cache(maxsize=4096)
def ways(pool: Pool) -> tuple[dict[tuple[int, int], int], int]:
    """In how many ways the pool gives each (successes, failures), and how many ways there are in all."""
    if not pool:
        return {(0, 0): 1}, 1
    (table, total), die = ways(pool[:-1]), pool[-1]
    readings = Counter(map(die.successes, range(1, die.sides + 1)))
    grown: defaultdict[tuple[int, int], int] = defaultdict(int)
    for (successes, failures), count in table.items():
        for scored, faces in readings.items():
            grown[successes + scored, failures + (not scored)] += count * faces
    return dict(grown), total * die.sides


@lru_cache(maxsize=4096)
def success_ways(pool: Pool) -> tuple[dict[int, int], int]:
    table, total = ways(pool)
    counts: Counter[int] = Counter()
    for (successes, _), count in table.items():
        counts[successes] += count
    return counts, total
