"""What a screen asks of the music."""

from enum import IntEnum
from pathlib import Path
from typing import NamedTuple


class Tension(IntEnum):
    """Each step adds the layer of its name to those below."""

    CALM = 0
    PULSE = 1
    DRIVE = 2


class Cue(NamedTuple):
    theme: str | Path
    """The name or folder of one in assets/music, or a single Ogg file."""
    tension: Tension = Tension.CALM
