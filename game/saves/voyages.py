"""The voyage in progress."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import with_config

from game.content.faults import PackError
from game.content.level import Level
from game.content.library import Library, is_shipped
from game.saves.format import EXACT, Format
from game.saves.level_changes import lacking, refitted
from game.saves.validation import validate_state
from game.voyage.state.position import Voyage


class UnplayableError(Exception):
    """The save is sound, but its level is not there to play it on. The message is for the player."""


@with_config(EXACT)
@dataclass(frozen=True)
class SavedVoyage:
    packs: dict[str, str]
    """The hash of each pack that it was played with. A different hash never blocks loading."""
    voyage: Voyage
    folder: str | None = None
    """Where the level was, unless it is one of ours."""


def snapshot(level: Level, voyage: Voyage) -> SavedVoyage:
    return SavedVoyage(dict(level.digests), voyage, None if is_shipped(level) else str(level.folder))


def resume(saved: SavedVoyage, library: Library) -> tuple[Level, Voyage, str | None]:
    """The level, the voyage and any notice for the player. Raises UnplayableError."""
    level = _level_of(saved, library)
    name = level.manifest.name
    if missing := lacking(level, saved.voyage):
        raise UnplayableError(f"The level '{name}' has changed, and no longer has {missing}. {_KEPT}")
    notice = f"The level '{name}' has changed since this voyage was saved. You sail on with the new one."
    return level, refitted(level, saved.voyage), None if saved.packs == level.digests else notice


def _level_of(saved: SavedVoyage, library: Library) -> Level:
    wanted = saved.voyage.position.level
    try:
        if saved.folder:
            with suppress(LookupError):  # It may have moved into the player's own folder.
                if (level := library.open(Path(saved.folder))).id == wanted:
                    return level
        return library.find(wanted)
    except LookupError as error:
        where = f" It was in {saved.folder}." if saved.folder else ""
        raise UnplayableError(f"This voyage's level, '{wanted}', is missing.{where} {_KEPT}") from error
    except PackError as error:
        fault = str(error.faults[0]).rstrip(".")
        raise UnplayableError(f"This voyage's level, '{wanted}', is broken: {fault}. {_KEPT}") from error


_KEPT = "Your voyage is kept, and will continue when the level is put right."

VOYAGE = Format("voyage", "voyage", SavedVoyage, validate_state=lambda saved: validate_state(saved.voyage))
