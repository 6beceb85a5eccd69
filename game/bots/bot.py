"""What every bot is."""

from typing import Protocol

from game.voyage.commands import Command
from game.voyage.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Command:
        """A legal command, for any voyage that has not ended."""
