"""What one pack brings to a level."""

from dataclasses import dataclass

from game.content.changes import Change
from game.content.files import Source
from game.content.manifest import Manifest
from game.vocabulary.fields import Entry, Scope


@dataclass(frozen=True, eq=False)
class Pack:
    manifest: Manifest
    source: Source
    digest: str
    """A hash of its TOML."""
    bases: tuple[str, ...]
    """The ids of the pack that it extends, and of those that that one does."""
    entries: tuple[tuple[str, Entry], ...]
    """Its own, each with its kind."""
    changes: tuple[Change, ...]
    scope: Scope

    @property
    def id(self) -> str:
        return self.manifest.id
