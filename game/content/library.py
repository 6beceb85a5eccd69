"""The levels that can be played: ours, and the player's own."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from game.content.faults import Fault, PackError
from game.content.files import MANIFEST, Source, declared_id
from game.content.languages import only_translates
from game.content.level import Level
from game.content.loader import load_pack
from game.content.mixing import JOIN, mixed
from game.content.pack import Pack
from game.paths import LEVELS
from game.text.catalogue import tr
from game.vocabulary.fields import did_you_mean, fold

FULL_VOYAGE = "core"
SHORT_RUN = "short"
EXAMPLE = "example"
MAX_EXTENSIONS = 8

_LISTED = (FULL_VOYAGE, SHORT_RUN)
_SHIPPED = {level_id: (LEVELS / level_id).resolve() for level_id in (*_LISTED, EXAMPLE)}


@cache
def shipped(level_id: str) -> Level:
    return load_pack(Source.of_folder(_SHIPPED[level_id]), shipped)


def is_shipped(level: Level | Pack) -> bool:
    return _SHIPPED.get(level.id) == level.source.path


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not _is_folder(path)


class SpareZipError(PackError):
    """A sound zip that is passed over for a folder with the same id, which is usually itself unpacked."""

    def __init__(self, level: Level, folder: Path) -> None:
        advice = tr(
            "is not played, because the folder {folder} has the same id, '{id}', and comes first; "
            "to play the zip, move the folder away",
            folder=folder,
            id=level.id,
        )
        super().__init__([Fault(level.source.path.name, "", "", advice)])
        self.level, self.folder = level, folder


class Library:
    """Nothing is read until it is asked for, and nothing twice."""

    def __init__(self, player_folder: Path | None) -> None:
        self._player_folder = player_folder
        self._loaded: dict[Path, Level | PackError] = {}
        self._loading: list[Path] = []
        self._opened: set[Path] = set()
        self._mixed: dict[frozenset[Level], Level] = {}
        self._sources: dict[Path, Source | PackError] = {}

    def levels(self) -> list[Level]:
        """Ours, then every other pack that has no fault."""
        others = [level for _, level in self._others() if isinstance(level, Level)]
        return [*map(shipped, _LISTED), *others]

    def broken(self) -> list[tuple[Path, PackError]]:
        return [(path, error) for path, error in self._others() if isinstance(error, PackError)]

    def folders(self) -> list[Path]:
        """Where the files of the player's packs are, whether or not they can be played."""
        # Later catalogues prevail, and so must a folder over its own zip.
        sources = map(self._source, sorted(self._ids, key=lambda path: not is_zip(path)))
        return [source.folder for source in sources if isinstance(source, Source)]

    def source_at(self, path: Path) -> Source | None:
        """Given a pack's folder, zip or pack.toml. Raises LookupError for any other file."""
        source = self._source(found) if (found := _pack_at(str(path))) else None
        return source if isinstance(source, Source) else None

    def path_of(self, name: str) -> Path:
        """The folder or zip of this name, or else of the pack with this id. Raises LookupError."""
        if path := (name and _pack_at(name)) or self._home(str(fold(name))):
            return path
        if is_zip(Path(name)):
            raise LookupError(tr("there is no zip '{name}'", name=name))
        hint = did_you_mean(str(fold(name)), (*_SHIPPED, *self._ids.values()))
        raise LookupError(tr("there is no folder or level '{name}'{hint}", name=name, hint=hint))

    def tidy_up(self) -> None:
        """Deletes what its zips were unpacked to, after which their levels cannot be shown."""
        for source in self._sources.values():
            if isinstance(source, Source):
                shutil.rmtree(source.folder, ignore_errors=True)

    def is_installed(self, level: Level) -> bool:
        """Whether it is in the player's folder, and so will be found at the next launch too."""
        return level.source.path in self._ids.keys() - self._opened

    def has_own(self, level_id: str) -> bool:
        """Whether a pack in the player's folder, or one opened by its path, claims this id."""
        return level_id in self._ids.values()

    def find(self, level_id: str) -> Level:
        """Raises LookupError if no pack has this id, and PackError if the one that has it is broken."""
        wanted = str(fold(level_id))
        if path := self._home(wanted):
            return self._sound(path)
        if JOIN in wanted:
            return self.together(map(self.find, wanted.split(JOIN)))
        own = (claimed for path, claimed in self._ids.items() if not self._is_translation(path))
        known = dict.fromkeys((*_SHIPPED, *own))
        if hint := did_you_mean(wanted, known):
            raise LookupError(tr("there is no level '{id}'{hint}", id=level_id, hint=hint))
        raise LookupError(
            tr("there is no level '{id}'; choose from {ids}", id=level_id, ids=", ".join(known))
        )

    def together(self, levels: Iterable[Level]) -> Level:
        """Raises ClashError."""
        parts = frozenset(
            self.find(pack.id) if len(one.heads) > 1 else one for one in levels for pack in one.heads
        )
        if parts not in self._mixed:
            self._mixed[parts] = mixed([*parts])
        return self._mixed[parts]

    def open(self, name_or_path: str | Path) -> Level:
        """By id, folder, zip or pack.toml; from then on it is among the `levels`. Raises as `find` does."""
        name = str(name_or_path)
        path = (isinstance(name_or_path, str) and self._home(str(fold(name)))) or _pack_at(name)
        if path is None:
            if is_zip(Path(name)):
                raise LookupError(tr("there is no zip '{name}'", name=name))
            if Path(name).name != name:
                raise LookupError(tr("there is no folder '{name}'", name=name))
            return self.find(name)
        if path not in (_SHIPPED[listed] for listed in _LISTED) and path not in self._ids:
            self._admit(path)
        return self._sound(path)

    def _admit(self, path: Path) -> None:
        """It comes before an installed zip with its id, which is usually its author's last release."""
        claimed = self._ids[path] = self._declared_id(path) or _id_by_name(path)
        self._opened.add(path)
        for other in [other for other in self._ids if is_zip(other) and other not in self._opened]:
            if self._ids[other] == claimed:
                self._ids[other] = self._ids.pop(other)
                self._loaded.pop(other, None)

    @cached_property
    def _ids(self) -> dict[Path, str]:
        """The id that each folder or zip claims. The first to claim one has it."""
        paths = []
        if self._player_folder:
            with suppress(OSError):  # Most players have no such folder.
                inside = (path for path in sorted(self._player_folder.iterdir()) if path.name[0] not in "._")
                paths = [path.resolve() for path in inside if _is_folder(path) or _is_zip_file(path)]
        declared = {path: self._declared_id(path) for path in paths}
        paths.sort(key=lambda path: (not declared[path], is_zip(path)))
        return {path: declared[path] or _id_by_name(path) for path in paths}

    def _declared_id(self, path: Path) -> str | None:
        source = self._source(path)
        return declared_id(source.folder) if isinstance(source, Source) else None

    def _source(self, path: Path) -> Source | PackError:
        if not is_zip(path):
            return Source.of_folder(path)
        if path not in self._sources:
            from game.content.zips import unpack  # Most launches can do without its imports.

            try:
                self._sources[path] = unpack(path)
            except PackError as error:
                self._sources[path] = error
        return self._sources[path]

    def _home(self, level_id: str) -> Path | None:
        if level_id in _LISTED:
            return _SHIPPED[level_id]
        # A copy of the example may keep its id.
        claims = (path for path, claimed in self._ids.items() if claimed == level_id)
        return next((path for path in claims if not self._is_translation(path)), _SHIPPED.get(level_id))

    def _others(self) -> list[tuple[Path, Level | PackError]]:
        return [(path, self._load(path)) for path in self._ids if not self._is_translation(path)]

    def _is_translation(self, path: Path) -> bool:
        source = self._source(path)
        return isinstance(source, Source) and only_translates(source.folder)

    def _sound(self, path: Path) -> Level:
        level = self._load(path)
        if isinstance(level, PackError):
            raise level
        return level

    def _load(self, path: Path) -> Level | PackError:
        if path.name in _SHIPPED and _SHIPPED[path.name] == path:
            return shipped(path.name)
        if path not in self._loaded:
            self._loaded[path] = self._read(path)
        return self._loaded[path]

    def _read(self, path: Path) -> Level | PackError:
        source, claimed, faults = self._source(path), self._ids[path], []
        if isinstance(source, PackError):
            return source
        home = self._home(claimed) or path
        is_spare = home != path and is_zip(path) and not is_zip(home) and claimed not in _LISTED
        if home != path and not is_spare and self._declared_id(path):
            taken = tr("'{id}' is already the id of the pack in {place}", id=claimed, place=home)
            faults.append(Fault(MANIFEST, "", "id", taken).inside(source.inside))
        self._loading.append(path)
        try:
            level = load_pack(source, self._base)
        except PackError as error:
            return PackError(faults + error.faults)
        finally:
            self._loading.pop()
        if is_spare:
            return SpareZipError(level, home)
        return PackError(faults) if faults else level

    def _base(self, level_id: str) -> Level:
        if JOIN in level_id:
            raise LookupError(tr("a pack can extend only one other"))
        if self._home(level_id) in self._loading:
            circle = " extends ".join(f"'{name}'" for name in (*map(self._ids.get, self._loading), level_id))
            raise LookupError(tr("the packs go round in a circle: {circle}", circle=circle))
        if len(self._loading) > MAX_EXTENSIONS:
            raise LookupError(tr("more than {most} packs extend one another", most=MAX_EXTENSIONS))
        try:
            return self.find(level_id)
        except PackError as error:
            cause = tr(
                "the pack '{id}' has faults, starting with {fault}", id=level_id, fault=error.faults[0]
            )
            raise LookupError(cause) from error


# Unlike Path's own methods, these answer False for a name that is too long or a folder that is shut.
_is_folder, _is_file = os.path.isdir, os.path.isfile


def _is_zip_file(path: Path) -> bool:
    return is_zip(path) and _is_file(path)


def _id_by_name(path: Path) -> str:
    """For a pack whose manifest cannot be read."""
    return str(fold(path.stem if is_zip(path) else path.name))


def _pack_at(name: str) -> Path | None:
    path = Path(name)
    if _is_folder(path) or _is_zip_file(path):
        return path.resolve()
    if not _is_file(path):
        return None
    if path.name.lower() != MANIFEST:
        raise LookupError(
            tr("'{name}' is a file; name the pack's folder, its zip or its pack.toml", name=name)
        )
    return path.parent.resolve()
