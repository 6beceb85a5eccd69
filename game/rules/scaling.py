"""Percentages of whole numbers."""

from math import prod


def percent(amount: int, *rates: int) -> int:
    """Whole-number scaling, so that every machine rounds alike."""
    divisor: int = 100 ** len(rates)
    return (prod(rates, start=amount) + divisor // 2) // divisor
