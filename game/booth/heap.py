"""Hands freed memory back to the system, which the C library of most Linux systems does only when asked."""

import ctypes
import sys


def trim() -> None:
    """Pictures of every size come and go, and over a day the gaps between them add up to tens of MB."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(ctypes.c_size_t(0))
