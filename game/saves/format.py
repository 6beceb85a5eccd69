"""Versioned JSON: how a kind of saved file is written, and how its older versions are brought up to date."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from game.text.catalogue import tr

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]

EXACT = ConfigDict(extra="forbid", allow_inf_nan=False)
"""For a saved dataclass and all inside it. A key that is ignored would be lost on the next save."""


class DamagedError(Exception):
    """The text is not what this format holds. The message is a sentence for the player."""


class NewerError(Exception):
    """The text was written by a later release."""


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    """The file's name, without `.json`."""
    shape: type[T]
    migrations: tuple[Migration, ...] = ()
    """The first turns version 1 into 2, and so on. A change of `shape` adds one."""
    validate_state: Callable[[T], str | None] = lambda _: None
    """What is wrong with a value that has the right shape, if anything, as a sentence."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def encode(self, value: T) -> bytes:
        return b'{"version":%d,"data":%s}\n' % (self.version, self.adapter.dump_json(value))

    def decode(self, raw: bytes) -> T:
        try:
            document = json.loads(raw)
        except (ValueError, RecursionError) as error:
            raise DamagedError(
                tr("It is cut short or is not JSON.") if raw.strip() else tr("It is empty.")
            ) from error
        match document:
            case {"version": int(version)} if version > self.version:
                raise NewerError
            case {"version": int(version), "data": dict(data)} if version >= 1:
                return self._read(data, version)
        raise DamagedError(tr("It is not a Starhawker file."))

    def _read(self, data: dict[str, Any], version: int) -> T:
        try:
            for migrate in self.migrations[version - 1 :]:
                data = migrate(data)
            value = self.adapter.validate_python(data)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"][:4]))
            raise DamagedError(tr("Its '{field}' makes no sense.", field=field)) from error
        except (LookupError, TypeError, AttributeError) as error:
            raise DamagedError(tr("A part of it is missing.")) from error
        if problem := self.validate_state(value):
            raise DamagedError(problem)
        return value
