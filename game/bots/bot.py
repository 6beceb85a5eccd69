"""What every bot is."""

from collections.abc import Iterable
from typing import Protocol

from game.voyage import engine
from game.voyage.commands import Command
from game.voyage.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Command:
        """A legal command, for any voyage that has not ended."""


def first_allowed(view: View, wishes: Iterable[Command]) -> Command | None:
    for wish in wishes:
        if engine.refusal(view, wish) is None:
            return wish
    return None
