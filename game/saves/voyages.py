"""The voyage in progress."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import with_config

from game.content.faults import PackError
from game.content.level import Level
from game.content.library import Library, is_shipped
from game.content.mixing import JOIN, ClashError
from game.saves import voyage_v1
from game.saves.format import EXACT, Format
from game.saves.level_changes import fit_to_level, missing_content
from game.saves.validation import validate_state
from game.text.catalogue import template, tr
from game.voyage.engine import legal
from game.voyage.state.phases import Ended
from game.voyage.state.position import Voyage
from game.voyage.view import View


class UnplayableError(Exception):
    """The save is sound, but its level is not there to play it on. The message is for the player."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            tr("{cause} Your voyage is kept, and will continue when the level is put right.", cause=cause)
        )


@with_config(EXACT)
@dataclass(frozen=True)
class SavedVoyage:
    packs: dict[str, str]
    """The hash of each pack that it was played with. A different hash never blocks loading."""
    voyage: Voyage
    folder: str | None = None
    """Where the level was, unless it is one of ours."""
    folders: dict[str, str] = field(default_factory=dict)
    """In place of `folder`, where each was of several packs that were switched on together."""


def snapshot(level: Level, voyage: Voyage) -> SavedVoyage:
    if len(level.heads) > 1:
        folders = {pack.id: str(pack.source.path) for pack in level.heads if not is_shipped(pack)}
        return SavedVoyage(dict(level.digests), voyage, folders=folders)
    return SavedVoyage(dict(level.digests), voyage, None if is_shipped(level) else str(level.source.path))


def resume(saved: SavedVoyage, library: Library) -> tuple[Level, Voyage, str | None]:
    """The level, the voyage and any notice for the player. Raises UnplayableError."""
    level = _level_of(saved, library)
    name = level.manifest.name
    if missing := missing_content(level, saved.voyage):
        raise UnplayableError(missing)
    voyage = fit_to_level(level, saved.voyage)
    if not isinstance(voyage.position.phase, Ended) and not legal(View(level, voyage.position)):
        raise UnplayableError(tr("The level '{level}' leaves this voyage with no move to make.", level=name))
    if saved.packs == level.digests:
        return level, voyage, None
    notice = template(
        "The level '{level}' has changed since this voyage was saved. You sail on with the new one."
    )
    return level, voyage, tr(notice, level=name)


def _level_of(saved: SavedVoyage, library: Library) -> Level:
    names = saved.voyage.position.level.split(JOIN)
    parts = [_find(name, saved.folders.get(name, saved.folder), library) for name in names]
    try:
        return library.together(parts)
    except ClashError as error:
        raise UnplayableError(
            tr("This voyage’s packs now clash ({fault}).", fault=error.faults[0])
        ) from error


def _find(wanted: str, folder: str | None, library: Library) -> Level:
    try:
        # The player's own pack comes first: in a copied data folder, the saved path leads to the original.
        if folder and not library.has_own(wanted):
            with suppress(LookupError):
                if (level := library.open(Path(folder))).id == wanted:
                    return level
        return library.find(wanted)
    except LookupError as error:
        if folder:
            missing = template("This voyage’s level, '{level}', is missing. It was in {folder}.")
        else:
            missing = template("This voyage’s level, '{level}', is missing.")
        raise UnplayableError(tr(missing, level=wanted, folder=folder)) from error
    except PackError as error:
        broken = template("This voyage’s level, '{level}', is broken ({fault}).")
        raise UnplayableError(tr(broken, level=wanted, fault=error.faults[0])) from error


VOYAGE = Format(
    "voyage", SavedVoyage, (voyage_v1.migrate,), validate_state=lambda saved: validate_state(saved.voyage)
)
