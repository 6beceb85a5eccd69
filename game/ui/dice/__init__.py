"""The 3D dice and the tray they are thrown in."""

from game.toss import Impact
from game.ui.dice.die import Die
from game.ui.dice.tray import Tray

__all__ = ["Die", "Impact", "Tray"]
