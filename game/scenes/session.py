"""A voyage being played on screen, and whoever is hosting it."""

from enum import Enum, auto
from typing import Protocol

from game.content.level import Level
from game.voyage import engine
from game.voyage.commands import Command
from game.voyage.events import Event
from game.voyage.start import Build
from game.voyage.state.position import Voyage
from game.voyage.view import View

_COMMANDS_PER_SNAPSHOT = 50


class Aside(Enum):
    """What can be opened from any screen of a voyage."""

    SHIP = auto()
    LOG = auto()
    RULES = auto()
    PAUSE = auto()


class Host(Protocol):
    """Leads from screen to screen, so that none imports another. Home and the booth do it differently."""

    def go_home(self) -> None:
        """To the title, or the attract loop."""

    def embark(
        self,
        level: Level,
        captain: str,
        difficulty: str | None = None,
        build: Build | None = None,
        notoriety: int = 0,
    ) -> None:
        """Starts a new voyage."""

    def again(self, session: "Session") -> None:
        """Starts another voyage like the one that has ended."""

    def keep(self, session: "Session") -> None:
        """Called after every command, before anything of it is shown."""

    def show(self, session: "Session", before: View | None = None) -> None:
        """Puts up the screen for the voyage's phase. Given `before`, any flight since is shown first."""

    def open(self, aside: Aside, session: "Session", shown: View) -> None:
        """`shown` is what the player has seen so far."""


class Session:
    def __init__(self, host: Host, level: Level, voyage: Voyage) -> None:
        self.host = host
        self.level = level
        self.voyage = voyage
        self.view = View(level, voyage.position)
        # For fault reports: a recent state, and the commands that lead from it to now.
        self.snapshot = voyage
        self.commands: list[Command] = []
        # The port picked on the map, kept while a haggle has the screen.
        self.course: str | None = None
        self.knack_told = self.view.knack

    def play(self, command: Command) -> list[Event]:
        if len(self.commands) >= _COMMANDS_PER_SNAPSHOT:
            self.snapshot, self.commands = self.voyage, []
        self.commands.append(command)
        self.voyage, self.view, events = engine.apply(self.level, self.voyage, command)
        self.host.keep(self)
        return events
