"""Balances the band's lines and puts them in a room."""

from dataclasses import dataclass

import numpy as np

from tools.sound.instruments import Instrument
from tools.sound.notation import Note
from tools.sound.synthesis import Signal, band, levelled, pan, reverb, samples, wrap


@dataclass(frozen=True)
class Part:
    """One player's notes, with loudness in decibels against the other parts."""

    instrument: Instrument
    notes: list[Note]
    level: float
    position: float = 0.0
    echo: float = 0.35


def mix(parts: list[Part], seconds: float, room: float) -> Signal:
    """A stereo loop of exactly this length. Notes and echoes that outlast it sound at its start."""
    length = samples(seconds)
    dry, send = np.zeros((2, length)), np.zeros(length)
    for part in parts:
        line = wrap(levelled(part.instrument(part.notes), part.level), length)
        dry += pan(line, part.position)
        send += part.echo * line
    whole = dry + reverb(send, room)
    # These voices are dark, and a lift in the upper middle keeps them clear on small speakers.
    return band(whole, 40, 9000) + 0.8 * band(whole, 900, 4000)
