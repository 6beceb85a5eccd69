"""How a pack changes an entry of one that it extends: key by key, leaving the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from game.content.endings import Epilogue
from game.content.faults import Fault
from game.effects.twists import BaseTwist
from game.vocabulary.fields import Entry, Model, Scope, bare, fold
from game.vocabulary.outcome import Outcome

E = TypeVar("E", bound=Entry)
Keys = tuple[Any, ...]

CHANGES = "changes"
"""The key that stands in place of `id`."""

_WHOLE = (Outcome, BaseTwist, Epilogue)
"""Half of an old one and half of a new would be a surprise, so these are replaced as a list is."""


@dataclass(frozen=True)
class Change:
    file: str
    kind: str
    entry: str
    """With `kind`, empty for a key of the manifest."""
    keys: Keys
    value: object

    def covers(self, other: "Change") -> bool:
        """Whether it sets the same key, or a table that holds it."""
        return (self.kind, self.entry, self.keys) == (other.kind, other.entry, other.keys[: len(self.keys)])

    def fault(self, message: str) -> Fault:
        field = ".".join(bare(str(key)) for key in self.keys)
        return Fault(self.file, self.kind and entry_name(self.kind, self.entry), field, message)


def entry_name(kind: str, entry: str) -> str:
    return f"{kind} '{bare(entry)}'"


def _parts(value: object) -> dict[Any, object] | None:
    """Those of a table that can be changed key by key."""
    if isinstance(value, Model) and not isinstance(value, _WHOLE):
        return {key: inner for key, inner in value if key in value.model_fields_set}
    return dict(value) if isinstance(value, dict) else None


def overlaid(old: object, written: object) -> object:
    """A loaded value, with what a pack has written laid over it. An empty table clears it."""
    parts = _parts(old)
    if parts is None or not (isinstance(written, dict) and written):
        return written
    return parts | {fold(key): overlaid(parts.get(fold(key)), value) for key, value in written.items()}


def with_value(old: object, keys: Keys, value: object) -> object:
    if not keys:
        return value
    parts = _parts(old) or {}
    return parts | {keys[0]: with_value(parts.get(keys[0]), keys[1:], value)}


def differences(old: object, new: object, keys: Keys = ()) -> Iterator[tuple[Keys, object]]:
    """What `with_value` must be given to make the one into the other."""
    if _parts(old) is not None and _parts(new) is not None:
        before, after = (one if isinstance(one, dict) else vars(one) for one in (old, new))
        if before.keys() <= after.keys():
            for key, value in after.items():
                yield from differences(before.get(key), value, (*keys, key))
            return
    if old != new:
        yield keys, new


def remade(entry: E, values: object, scope: Scope) -> E:
    """The entry from new values, which may mix the loaded with the written. Raises ValidationError."""
    assert isinstance(values, Mapping)
    owner, _, name = entry.id.partition(":")
    return type(entry).model_validate({**values, "id": name}, context=replace(scope, pack=owner))
