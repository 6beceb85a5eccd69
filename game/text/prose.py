"""A pack's text, which is translated each time it is read.

So one loaded level serves every language. What is stored or compared must be the `original`.
"""

import re
from typing import Any, Self

from game.text.catalogue import UNTRANSLATED, in_use

ANY_ENTRY = "any entry"
"""The context under which a pack's text is also filed, for when its entry is not known."""
_JOINT = re.compile(r"( \+ | \+\d+$)")


class Prose(str):
    original: str
    limit: int
    context = ""
    """Its `msgctxt`, such as `good core:tea name`. The level sets it."""

    @classmethod
    def of(cls, text: str, limit: int) -> Self:
        prose = cls(text)
        prose.original, prose.limit = str(text), limit
        return prose

    def translated(self) -> "Prose":
        if not self.context:
            return self
        prose = Prose(in_use().pgettext(self.context, self.original))
        vars(prose).update(vars(self))
        return prose


class Joined(Prose):
    """The name of several packs together, such as `Tea + Buns` or `Tea +2`, which no catalogue has."""

    def translated(self) -> "Joined":
        joined = Joined(recalled(self.original))
        vars(joined).update(vars(self))
        return joined


def original(text: str) -> str:
    """As the pack's author wrote it."""
    return text.original if isinstance(text, Prose) else text


def recalled(stored: str) -> str:
    """An `original` from a record, in the player's language. A `Joined` one goes name by name."""
    whole = in_use().pgettext(ANY_ENTRY, stored)
    if whole != stored:
        return whole
    return "".join(in_use().pgettext(ANY_ENTRY, part) for part in _JOINT.split(stored))


class ProseField:
    """Stands in a model's class for a field that holds text, or a table or list of it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, model: object, _: type) -> Any:
        if model is None:
            raise AttributeError(self._name)  # Or pydantic would take this for a subclass's default.
        value = model.__dict__[self._name]
        if isinstance(value, Prose):
            return value if in_use() is UNTRANSLATED and value == value.original else value.translated()
        if in_use() is UNTRANSLATED:
            return value
        if isinstance(value, dict):
            return {key: _translated(text) for key, text in value.items()}
        return tuple(map(_translated, value)) if isinstance(value, tuple) else value

    def __set__(self, model: object, value: object) -> None:
        """Never called, since models are frozen. Without it, Python would not ask `__get__`."""
        raise AttributeError(self._name)


def _translated(text: str) -> str:
    return text.translated() if isinstance(text, Prose) else text
