"""The levels that can be played: ours, and the player's own."""

import os
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from game.content.faults import Fault, PackError
from game.content.files import MANIFEST, declared_id
from game.content.level import Level
from game.content.loader import load_pack
from game.paths import LEVELS
from game.vocabulary.fields import did_you_mean, fold

FULL_VOYAGE = "core"
SHORT_RUN = "short"
EXAMPLE = "example"
MAX_EXTENSIONS = 8

_LISTED = (FULL_VOYAGE, SHORT_RUN)
_SHIPPED = {level_id: (LEVELS / level_id).resolve() for level_id in (*_LISTED, EXAMPLE)}


@cache
def shipped(level_id: str) -> Level:
    return load_pack(_SHIPPED[level_id], shipped)


def is_shipped(level: Level) -> bool:
    return _SHIPPED.get(level.id) == level.folder


class Library:
    """Nothing is read until it is asked for, and nothing twice."""

    def __init__(self, player_folder: Path | None) -> None:
        self._player_folder = player_folder
        self._loaded: dict[Path, Level | PackError] = {}
        self._loading: list[Path] = []

    def levels(self) -> list[Level]:
        """Ours, then every other pack that has no fault."""
        others = [level for _, level in self._others() if isinstance(level, Level)]
        return [*map(shipped, _LISTED), *others]

    def broken(self) -> list[tuple[Path, PackError]]:
        return [(folder, error) for folder, error in self._others() if isinstance(error, PackError)]

    def has_own(self, level_id: str) -> bool:
        """Whether a pack in the player's folder, or one opened by its path, claims this id."""
        return level_id in self._ids.values()

    def find(self, level_id: str) -> Level:
        """Raises LookupError if no pack has this id, and PackError if the one that has it is broken."""
        wanted = str(fold(level_id))
        if folder := self._home(wanted):
            return self._sound(folder)
        known = dict.fromkeys((*_SHIPPED, *self._ids.values()))
        hint = did_you_mean(wanted, known) or f"; choose from {', '.join(known)}"
        raise LookupError(f"there is no level '{level_id}'{hint}")

    def open(self, name_or_path: str | Path) -> Level:
        """By id, folder or pack.toml; from then on it is among the `levels`. Raises as `find` does."""
        name = str(name_or_path)
        folder = (isinstance(name_or_path, str) and self._home(str(fold(name)))) or _folder_at(name)
        if folder is None:
            if Path(name).name != name:
                raise LookupError(f"there is no folder '{name}'")
            return self.find(name)
        if folder not in (_SHIPPED[listed] for listed in _LISTED):
            self._ids.setdefault(folder, declared_id(folder))
        return self._sound(folder)

    @cached_property
    def _ids(self) -> dict[Path, str]:
        """The id that each folder claims. The first to claim one has it."""
        folders = []
        if self._player_folder:
            with suppress(OSError):  # Most players have no such folder.
                inside = sorted(self._player_folder.iterdir())
                folders = [path.resolve() for path in inside if path.name[0] not in "._" and _is_folder(path)]
        return {folder: declared_id(folder) for folder in folders}

    def _home(self, level_id: str) -> Path | None:
        if level_id in _LISTED:
            return _SHIPPED[level_id]
        # A copy of the example may keep its id.
        claims = (folder for folder, claimed in self._ids.items() if claimed == level_id)
        return next(claims, _SHIPPED.get(level_id))

    def _others(self) -> list[tuple[Path, Level | PackError]]:
        return [(folder, self._load(folder)) for folder in self._ids]

    def _sound(self, folder: Path) -> Level:
        level = self._load(folder)
        if isinstance(level, PackError):
            raise level
        return level

    def _load(self, folder: Path) -> Level | PackError:
        if folder.name in _SHIPPED and _SHIPPED[folder.name] == folder:
            return shipped(folder.name)
        if folder not in self._loaded:
            self._loaded[folder] = self._read(folder)
        return self._loaded[folder]

    def _read(self, folder: Path) -> Level | PackError:
        claimed, faults = self._ids[folder], []
        if (home := self._home(claimed)) != folder:
            faults.append(Fault(MANIFEST, "", "id", f"'{claimed}' is already the id of the pack in {home}"))
        self._loading.append(folder)
        try:
            level = load_pack(folder, self._base)
        except PackError as error:
            return PackError(faults + error.faults)
        finally:
            self._loading.pop()
        return PackError(faults) if faults else level

    def _base(self, level_id: str) -> Level:
        if self._home(level_id) in self._loading:
            circle = " extends ".join(f"'{name}'" for name in (*map(self._ids.get, self._loading), level_id))
            raise LookupError(f"the packs go round in a circle: {circle}")
        if len(self._loading) > MAX_EXTENSIONS:
            raise LookupError(f"more than {MAX_EXTENSIONS} packs extend one another")
        try:
            return self.find(level_id)
        except PackError as error:
            raise LookupError(f"the pack '{level_id}' has faults, starting with {error.faults[0]}") from error


# Unlike Path's own methods, these answer False for a name that is too long or a folder that is shut.
_is_folder, _is_file = os.path.isdir, os.path.isfile


def _folder_at(name: str) -> Path | None:
    path = Path(name)
    if _is_folder(path):
        return path.resolve()
    if not _is_file(path):
        return None
    if path.name.lower() != MANIFEST:
        raise LookupError(f"'{name}' is a file; name the pack's folder or its {MANIFEST}")
    return path.parent.resolve()
