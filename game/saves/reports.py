"""Fault reports: what went wrong, with enough of the voyage to make it go wrong again."""

import json
import platform
import traceback
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from game import __version__
from game.content.level import Level
from game.content.library import is_shipped
from game.saves.disk import write_atomically
from game.saves.format import DamagedError, Format
from game.saves.settings import SETTINGS, Settings
from game.saves.voyages import VOYAGE, SavedVoyage, snapshot
from game.text.catalogue import tr
from game.voyage.commands import Command
from game.voyage.state.position import Voyage

MAX_REPORTS = 20
_COMMANDS = {kind.__name__: kind for kind in get_args(Command)}


class RecentPlay(Protocol):
    """A recent state of a voyage, and the commands given since."""

    level: Level
    snapshot: Voyage
    commands: list[Command]


@dataclass(frozen=True)
class PlayHistory:
    """What led up to a fault."""

    seed: int
    level: str
    """The id of one of ours, or the folder of the player's own."""
    commands: tuple[tuple[str, dict[str, Any]], ...]
    snapshot: dict[str, Any]
    """A whole saved file, so that it is migrated like one."""

    def decode_voyage(self) -> SavedVoyage:
        return VOYAGE.decode(json.dumps(self.snapshot).encode())

    @property
    def by_older_rules(self) -> bool:
        version = self.snapshot.get("version")
        return isinstance(version, int) and version < VOYAGE.version

    def decode_commands(self) -> list[Command]:
        """Those given by older rules are left out: today they would be refused, or lead somewhere else."""
        if self.by_older_rules:
            return []
        try:
            return [TypeAdapter(_COMMANDS[name]).validate_python(fields) for name, fields in self.commands]
        except (KeyError, ValidationError) as error:
            raise DamagedError(tr("One of its commands makes no sense.")) from error


@dataclass(frozen=True)
class Report:
    error: str
    release: str
    system: str
    screens: tuple[str, ...]
    traceback: tuple[str, ...]
    settings: dict[str, Any]
    """A whole saved file."""
    trail: PlayHistory | None

    def decode_settings(self) -> Settings:
        return SETTINGS.decode(json.dumps(self.settings).encode())


REPORT = Format("fault", Report)


def error_summary(error: BaseException) -> str:
    return _writable(f"{type(error).__name__}: {error}".splitlines()[0].removesuffix(": "))


def write_report(
    data_folder: Path,
    error: BaseException,
    session: RecentPlay | None = None,
    screens: Iterable[object] = (),
    settings: Settings | None = None,
) -> Path:
    """Adds a report to `reports/`, which keeps only the latest few. Raises OSError if it cannot."""
    trail = None
    # The fault may be that the voyage cannot be written down, and its traceback is still worth having.
    with suppress(PydanticSerializationError):
        trail = _trail(session) if session else None
    report = Report(
        error_summary(error),
        __version__,
        f"{platform.platform()}, Python {platform.python_version()}",
        tuple(type(screen).__name__ for screen in screens),
        tuple(_writable("".join(traceback.format_exception(error))).splitlines()),
        json.loads(SETTINGS.encode(settings or Settings())),
        trail,
    )
    folder = data_folder / "reports"
    folder.mkdir(parents=True, exist_ok=True)
    # Numbered, not dated: a clock that is wrong would have the newest report thrown away.
    earlier = sorted(
        (int(number), path)
        for path in folder.glob("fault-*.json")
        if (number := path.stem.removeprefix("fault-")).isdecimal()
    )
    path = folder / f"fault-{earlier[-1][0] + 1 if earlier else 1}.json"
    write_atomically(path, json.dumps(json.loads(REPORT.encode(report)), indent=1).encode())
    for _, old in earlier[: 1 - MAX_REPORTS]:
        with suppress(OSError):
            old.unlink()
    return path


def _trail(session: RecentPlay) -> PlayHistory:
    level = session.level
    return PlayHistory(
        session.snapshot.secrets.seed,
        level.id if is_shipped(level) or len(level.heads) > 1 else str(level.source.path),
        tuple(
            (type(command).__name__, TypeAdapter(type(command)).dump_python(command, mode="json"))
            for command in session.commands
        ),
        json.loads(VOYAGE.encode(snapshot(level, session.snapshot))),
    )


def _writable(text: str) -> str:
    """File names that are not Unicode reach messages as lone surrogates."""
    return text.encode(errors="backslashreplace").decode()
