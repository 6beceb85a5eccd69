"""Performs a roll that is already decided: faces in, recorded poses and impacts out."""

from game.toss.recording import Impact, Recording
from game.toss.solids import SOLIDS, Floats, Solid
from game.toss.table import Box
from game.toss.throw import Cast, die_radius, throw
from game.toss.tumble import turn_over

__all__ = [
    "SOLIDS",
    "Box",
    "Cast",
    "Floats",
    "Impact",
    "Recording",
    "Solid",
    "die_radius",
    "throw",
    "turn_over",
]
