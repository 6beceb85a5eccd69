"""Performs a roll that is already decided: faces in, recorded poses and impacts out."""

from game.toss.among import rethrow, set_down
from game.toss.floor import Box, Floor
from game.toss.recording import Impact, Recording
from game.toss.solids import SOLIDS, Floats, Solid
from game.toss.throw import Cast, Pose, throw
from game.toss.tumble import turn_over

__all__ = [
    "SOLIDS",
    "Box",
    "Cast",
    "Floats",
    "Floor",
    "Impact",
    "Pose",
    "Recording",
    "Solid",
    "rethrow",
    "set_down",
    "throw",
    "turn_over",
]
