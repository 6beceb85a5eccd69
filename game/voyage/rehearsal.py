"""Trying trades in port without making them."""

from game.voyage import engine
from game.voyage.commands import Buy, Command, Sell
from game.voyage.state.position import Secrets, Voyage
from game.voyage.view import View


def after(view: View, command: Command) -> View:
    """For a purchase or a sale, none of which but a rumour draws on the voyage's secrets."""
    return engine.apply(view.level, Voyage(view.position, Secrets(0, {}, {})), command).view


def repeats(view: View, command: Buy | Sell) -> int:
    """How many times in a row it would be allowed."""
    times = 0
    while engine.refusal(view, command) is None:
        view, times = after(view, command), times + 1
    return times
