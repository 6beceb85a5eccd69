"""Changed copies of frozen records. A voyage makes thousands."""

from typing import Any, TypeVar

R = TypeVar("R")


def changed(record: R, **changes: Any) -> R:
    """`dataclasses.replace`, several times as fast, for a record that has no slots."""
    copy = object.__new__(record.__class__)
    fields = record.__dict__ | changes
    assert len(fields) == len(record.__dict__), f"no such field among {list(changes)}"
    object.__setattr__(copy, "__dict__", fields)
    return copy
