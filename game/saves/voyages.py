"""The voyage in progress."""

from dataclasses import dataclass

from game.content.level import Level
from game.saves.format import Format
from game.voyage.state import Voyage


@dataclass(frozen=True)
class SavedVoyage:
    packs: dict[str, str]
    """The hash of each pack that it was played with. A different hash never blocks loading."""
    voyage: Voyage


def snapshot(level: Level, voyage: Voyage) -> SavedVoyage:
    return SavedVoyage(dict(level.digests), voyage)


VOYAGE = Format("voyage", "voyage", SavedVoyage)
