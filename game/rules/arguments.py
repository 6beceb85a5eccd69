"""Checks on the arguments of the public functions."""

from collections.abc import Iterable
from numbers import Integral


def whole(name: str, value: int, least: int, most: int | None = None) -> int:
    is_whole = type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
    if not is_whole or value < least or (most is not None and value > most):
        span = f"of at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}")
    return int(value)


def wholes(name: str, values: Iterable[int], least: int, most: int) -> tuple[int, ...]:
    if not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list of whole numbers, not {values!r}")
    checked = tuple(whole(f"each of {name}", value, least, most) for value in values)
    if not checked:
        raise ValueError(f"{name} must not be empty")
    return checked
