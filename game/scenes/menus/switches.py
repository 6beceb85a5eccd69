"""Which packs are switched on, and so what a new voyage plays."""

from typing import NamedTuple

from game.content.faults import Fault
from game.content.level import Level
from game.content.library import FULL_VOYAGE, Library
from game.content.mixing import ClashError
from game.scenes.base import Context


class Lineup(NamedTuple):
    level: Level
    """The game's own voyage, if any pack is missing or clashes."""
    missing: tuple[str, ...] = ()
    clashes: tuple[Fault, ...] = ()


class Switches:
    def __init__(self, context: Context, library: Library, launched_with: Level | None) -> None:
        """A level from the command line holds until a switch is touched."""
        self._context, self._library = context, library
        self._lineup = Lineup(launched_with) if launched_with else None

    @property
    def on(self) -> tuple[str, ...]:
        return self._context.settings.packs

    @property
    def lineup(self) -> Lineup:
        self._lineup = self._lineup or self._line_up()
        return self._lineup

    def has_switch(self, level: Level) -> bool:
        return self._library.is_installed(level)

    def switch(self, pack: str, on: bool) -> None:
        others = tuple(one for one in self.on if one != pack)
        self._context.change_settings(packs=(*others, pack) if on else others)
        self._lineup = None

    def _line_up(self) -> Lineup:
        usual = self._library.find(FULL_VOYAGE)
        if not self.on:
            return Lineup(usual)
        installed = {level.id: level for level in self._library.levels() if self.has_switch(level)}
        if missing := tuple(dict.fromkeys(pack for pack in self.on if pack not in installed)):
            return Lineup(usual, missing)
        try:
            return Lineup(self._library.together(installed[pack] for pack in self.on))
        except ClashError as error:
            return Lineup(usual, clashes=tuple(error.faults))
