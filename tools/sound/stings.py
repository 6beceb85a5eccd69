"""The band's short cues, most of them cut from the hawker's call."""

from tools.sound.band import BASS, CONCERTINA, DRUM, THEREMIN, TWANG, VIBRAPHONE
from tools.sound.instruments import Instrument
from tools.sound.mixing import Part, mix
from tools.sound.notation import Tempo
from tools.sound.synthesis import Signal, fade, samples


def _sting(eighth: float, seconds: float, *lines: tuple[Instrument, str, float]) -> Signal:
    """Each line is an instrument, its tune and its level. The first stands in the centre."""
    parts = [
        Part(instrument, Tempo(eighth).tune(tune), level, position=0.15 * number * (-1) ** number)
        for number, (instrument, tune, level) in enumerate(lines)
    ]
    # Mixed with room to spare, or the tail would come round to the start as it does in a loop.
    return fade(mix(parts, 2 * seconds + 2, room=1.6)[:, : samples(seconds)], 0.002, seconds / 4)


def win() -> Signal:
    return _sting(
        0.085,
        1.4,
        (VIBRAPHONE, "F4 A4 C5 D5:2 C5 | F5:6", 0),
        (BASS, "F2:3 C3:3 | F2:6", -6),
        (VIBRAPHONE, "-:6 | A4:6", -5),
        (CONCERTINA, "-:6 | C4:6", -11),
    )


def lose() -> Signal:
    return _sting(
        0.14, 1.6, (THEREMIN, "A4:2 G4 F4:2 Eb4 | D4:3 -:3", 0), (BASS, "Bb2:3 A2:3 | D2:4 -:2", -2)
    )


def rank() -> Signal:
    return _sting(
        0.11,
        2.1,
        (VIBRAPHONE, "F4:2 F4 A4:2 C5 | D5:2 C5 D5 E5:2 | F5:6", 0),
        (BASS, "F2:6 | Bb2:3 C3:3 | F2:6", -6),
        (CONCERTINA, "A3:6 | Bb3:6 | A3:6", -9),
        (VIBRAPHONE, "-:6 | F4:3 G4:3 | C5:6", -6),
    )


def lord() -> Signal:
    """The call, low and with its sixth flattened."""
    return _sting(
        0.16,
        3.2,
        (TWANG, "D3:2 D3 F3:2 A3 | Bb3:3 Eb3:3 | D3:6", 0),
        (DRUM, "D2:2 D2 D2:3 | D2:3 A2 A2 A2 | D2:6", -2),
        (BASS, "D2:6 | Eb2:6 | D2:6", -3),
        (THEREMIN, "-:6 | G4:3 Bb4:3 | A4:5 -", -7),
    )


def victory() -> Signal:
    """The call at last in D major."""
    return _sting(
        0.19,
        5.8,
        (VIBRAPHONE, "D4:2 D4 F#4:2 A4 | B4:3 A4:3 | Bb4:2 D5 C5:2 E5 | D5 F#5 A5:4", 0),
        (BASS, "D2:3 A2:3 | G2:3 F#2:3 | Bb2:3 C3:3 | D2:6", -3),
        (THEREMIN, "-:6 | D5:6 | F5:3 G5:3 | F#5:6", -5),
        (CONCERTINA, "F#3:6 | G3:3 A3:3 | Bb3:3 C4:3 | D4:6", -8),
        (CONCERTINA, "A3:6 | D4:6 | F4:3 G4:3 | A4:6", -9),
        (DRUM, "D2:3 A2:3 | D2:3 A2:3 | D2:3 A2 A2 A2 | D2:6", -8),
    )


def defeat() -> Signal:
    return _sting(
        0.25,
        5.6,
        (THEREMIN, "D4:2 D4 F4:2 A4 | Bb4:3 A4 G4 E4 | D4:6", 0),
        (BASS, "D2:6 | G2:3 A2:3 | D2:6", -3),
        (VIBRAPHONE, "F3:3 A3:3 | D4:3 C#4:3 | F3 A3:5", -5),
        (CONCERTINA, "A3:6 | G3:6 | F3:6", -10),
    )
