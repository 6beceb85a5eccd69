"""Counter-based randomness: the nth draw of a named stream depends on the seed and nothing else."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Draws from one stream, keeping its count in `counters`, which is all that needs saving."""

    def __init__(self, seed: int, name: str, counters: dict[str, int] | None = None) -> None:
        self._prefix = f"{seed}/{name}/".encode()
        self._name = name
        self._counters = {} if counters is None else counters

    def below(self, bound: int) -> int:
        count = self._counters.get(self._name, 0)
        self._counters[self._name] = count + 1
        # With 128 bits, the bias of taking a remainder is below one part in 10^30.
        return int.from_bytes(blake2b(b"%b%d" % (self._prefix, count), digest_size=16).digest()) % bound

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def face(self, sides: int) -> int:
        return self.between(1, sides)

    def happens(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def some(self, options: Sequence[T], count: int) -> list[T]:
        """Up to `count` different options, in the order drawn."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        mark = self.below(sum(weights.values()))
        for option, weight in weights.items():
            if mark < weight:
                return option
            mark -= weight
        raise AssertionError("the mark lies below the sum of the weights")
