"""Turns a score into the layers that the game mixes: calm, pulse and drive."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tools.sound.instruments import Instrument
from tools.sound.mixing import Part, mix
from tools.sound.notation import Tempo
from tools.sound.synthesis import RATE, Signal, gain, levelled, samples

LEVELS = {"calm": -23.5, "pulse": -28.5, "drive": -24.5}
CEILING = gain(-3.5)
SECTION_BARS = 8


@dataclass(frozen=True)
class Figure:
    """A pattern that follows the chords, with its level against the rest of its layer."""

    instrument: Instrument
    pattern: str
    level: float
    octave: int = 0


@dataclass(frozen=True)
class Drum:
    instrument: Instrument
    pattern: str
    level: float


@dataclass(frozen=True)
class Double:
    """Joins in with the tune."""

    instrument: Instrument
    level: float
    octave: int = 0


Player = Figure | Drum | Double


@dataclass(frozen=True)
class Section:
    chart: str
    tune: str
    lead: Instrument
    backing: tuple[Player, ...]


def _slimmed(stereo: Signal) -> Signal:
    """Mono, and with nothing above 8 kHz, on which the encoder would spend a tenth of the file."""
    length = stereo.shape[1]
    return np.fft.irfft(np.fft.rfft(stereo.mean(axis=0))[: length * 8000 // RATE], length)


def _limiter(layers: list[Signal]) -> Signal:
    """A gain for all the layers, which dips round each moment when some sum of them passes the ceiling."""
    peaks = np.max([np.abs(sum(layers[1:count], layers[0])).max(axis=0) for count in (1, 2, 3)], axis=0)
    step, length = samples(0.005), len(peaks)
    room = np.minimum(1, CEILING / np.maximum.reduceat(peaks, np.arange(0, length, step)))
    eased = np.min([np.roll(room, shift) for shift in range(-1, 4)], axis=0)
    middles = step * (np.arange(len(eased)) + 0.5)
    return np.asarray(np.interp(np.arange(length), middles, eased, period=length))


@dataclass(frozen=True)
class Score:
    key: str
    """Its scale, from the tonic."""
    tempo: Tempo
    room: float
    sections: tuple[Section, ...]
    pulse: tuple[Player, ...] = ()
    drive: tuple[Player, ...] = ()

    @property
    def seconds(self) -> float:
        return len(self.sections) * SECTION_BARS * self.tempo.bar * self.tempo.eighth

    def parts(self) -> dict[str, list[Part]]:
        """By layer. A player has one part for the whole piece, and so one place and one level."""
        calm = [(Double(section.lead, 0), *section.backing) for section in self.sections]
        count = len(self.sections)
        layers = {"calm": calm, "pulse": [self.pulse] * count, "drive": [self.drive] * count}
        return {name: list(self._parts(bands)) for name, bands in layers.items() if any(bands)}

    def render(self) -> dict[str, Signal]:
        """Only the calm layer is stereo: the others are rhythm, which stands in the middle."""
        layers = {}
        for name, parts in self.parts().items():
            stereo = mix(parts, self.seconds, self.room)
            layers[name] = levelled(stereo if name == "calm" else _slimmed(stereo), LEVELS[name])
        dips = _limiter(list(layers.values()))
        return {name: signal * dips for name, signal in layers.items()}

    def _parts(self, bands: list[tuple[Player, ...]]) -> Iterator[Part]:
        tempo, side = self.tempo, 1
        for player in dict.fromkeys(player for band in bands for player in band):
            notes = []
            for number, (section, band) in enumerate(zip(self.sections, bands, strict=True)):
                first = number * SECTION_BARS
                match player if player in band else None:
                    case Figure(_, pattern, _, octave):
                        notes += tempo.figure(section.chart, pattern, first, octave)
                    case Drum(_, pattern, _):
                        notes += tempo.strokes(pattern, SECTION_BARS, first)
                    case Double(_, _, octave):
                        notes += tempo.tune(section.tune, first, octave)
            if isinstance(player, Double):
                yield Part(player.instrument, notes, player.level, -0.1, echo=0.45)
            elif max(note.hertz for note in notes) < 130:
                yield Part(player.instrument, notes, player.level, echo=0.08)
            else:
                yield Part(player.instrument, notes, player.level, 0.45 * side)
                side = -side
