"""Policies that play through commands, seeing only what a player sees."""

from collections.abc import Callable

from game.bots.bot import Bot
from game.bots.haphazard import Haphazard
from game.bots.novice import Novice

BOTS: dict[str, Callable[[int], Bot]] = {"random": Haphazard, "novice": Novice, "skilled": Novice}
"""Each takes a seed."""

__all__ = ["BOTS", "Bot"]
