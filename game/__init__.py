"""Starhawker. Only `game.rules` is for other programs to import; the rest is internal."""

__version__ = "2.0.0"
