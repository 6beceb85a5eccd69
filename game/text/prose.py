"""A piece of a pack's text."""

from typing import Self


class Prose(str):
    """Text that knows how long it may be, which also tells it from an id or a keyword."""

    limit: int

    @classmethod
    def of(cls, text: str, limit: int) -> Self:
        prose = cls(text)
        prose.limit = limit
        return prose
