"""Checks on the arguments of the public functions."""

from collections.abc import Iterable
from itertools import islice
from numbers import Integral

LONGEST_LIST = 10_000


def whole(name: str, value: int, least: int, most: int | None = None) -> int:
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not is_whole or value < least or (most is not None and value > most):
        span = f"of at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}")
    return int(value)


def wholes(name: str, values: Iterable[int], least: int, most: int) -> tuple[int, ...]:
    if not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list of whole numbers, not {values!r}")
    checked = tuple(
        whole(f"each of {name}", value, least, most) for value in islice(values, LONGEST_LIST + 1)
    )
    if len(checked) > LONGEST_LIST:
        raise ValueError(f"{name} must hold at most {LONGEST_LIST:,} numbers")
    if not checked:
        raise ValueError(f"{name} must not be empty")
    return checked
