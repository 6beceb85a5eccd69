"""What every bot is."""

from collections.abc import Iterable
from typing import Protocol

from game.engagement.hand.advice import main_press
from game.engagement.hand.hand import Hand
from game.voyage import engine
from game.voyage.commands import Command, Mark
from game.voyage.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Command:
        """A legal command, for any voyage that has not ended."""


def first_allowed(view: View, wishes: Iterable[Command]) -> Command | None:
    for wish in wishes:
        if engine.refusal(view, wish) is None:
            return wish
    return None


def main_button(hand: Hand) -> Command:
    """The next of the commands that the main button stands for."""
    return next(iter(main_press(hand).places), Mark())


def days_to_spend(view: View) -> int:
    """Those left. Where a level gives days back as fast as they are flown, a bot still moves on."""
    now = view.position
    return view.deadline - max(now.day, len(now.route) - view.deadline)
