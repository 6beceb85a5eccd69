"""The band. A voice sounds one note; an instrument plays a whole line."""

from collections.abc import Callable
from functools import cache

import numpy as np

from tools.sound.notation import Note
from tools.sound.synthesis import (
    Signal,
    burst,
    clock,
    fade,
    harmonics,
    layer,
    noise,
    phase,
    ring,
    samples,
)

Voice = Callable[[float, float], Signal]
Instrument = Callable[[list[Note]], Signal]


def vibraphone(hertz: float, seconds: float) -> Signal:
    # The bars are tuned to 1:4:10, and a soft mallet hardly wakes the upper modes of a high one.
    soft = min(1.0, 440 / hertz)
    modes = [(hertz, 1.0, 1.1), (2 * hertz, 0.07, 0.5), (4 * hertz, 0.3 * soft, 0.25)]
    modes.append((10 * hertz, 0.05 * soft**3, 0.04))
    held = seconds + 0.3
    motor = 1 - 0.25 * np.sin(np.pi * 4.6 * clock(held)) ** 2
    return fade(ring(modes, held) * motor, 0.002, 0.3)


def marimba(hertz: float, seconds: float) -> Signal:
    modes = [(hertz, 1.0, seconds / 3), (2 * hertz, 0.15, seconds / 5), (3.93 * hertz, 0.3, 0.02)]
    return ring(modes, 1.5 * seconds, 0.001)


def plucked(hertz: float, seconds: float, sustain: float, brightness: float, place: float) -> Signal:
    """A string plucked at a fraction of its length. Its higher partials die first."""
    modes = [
        (k * hertz, np.sin(np.pi * k * place) / k / (1 + (k * hertz / brightness) ** 2), sustain / k**0.7)
        for k in range(1, 13)
    ]
    return ring(modes, seconds + 0.09, 0.003)


def bass(hertz: float, seconds: float) -> Signal:
    finger = 0.04 * burst(0.012, 150, 900, seed=5, attack=0.002)
    return layer((0, plucked(hertz, seconds, 0.55, 620, 0.17)), (0, finger))


def guitar(hertz: float, seconds: float) -> Signal:
    return plucked(hertz, seconds + 0.15, 0.6, 1500, 0.22)


def twang(hertz: float, seconds: float) -> Signal:
    """A baritone guitar through a warm amplifier."""
    return np.tanh(1.6 * plucked(hertz, seconds, 0.7, 2600, 0.13))


def concertina(hertz: float, seconds: float) -> Signal:
    """Two reeds, tuned a little apart."""
    t = clock(seconds + 0.1)
    weights = [(1.0 if k % 2 else 0.55) / k / (1 + (k * hertz / 1700) ** 2) for k in range(1, 10)]
    low, high = (harmonics(2 * np.pi * hertz * detune * t, weights) for detune in (0.999, 1.003))
    return fade(low + 0.5 * high, min(0.25, seconds / 6), min(0.4, 0.1 + seconds / 4))


def drum(hertz: float, seconds: float) -> Signal:
    """A skin whose pitch sags as it settles."""
    t = clock(seconds + 0.3)
    angle = phase(hertz * (1 + 0.7 * np.exp(-t / 0.025)))
    skin = np.sin(angle) * np.exp(-t / 0.1) + 0.4 * np.sin(1.59 * angle) * np.exp(-t / 0.05)
    return layer((0, fade(skin, 0.002, 0.1)), (0, 0.1 * burst(0.008, 300, 2000, seed=6, attack=0.001)))


def bongo(hertz: float, seconds: float) -> Signal:
    modes = [(4 * hertz, 1.0, 0.045), (6.4 * hertz, 0.4, 0.025), (8.6 * hertz, 0.25, 0.012)]
    return ring(modes, seconds + 0.1, 0.001)


def played(voice: Voice) -> Instrument:
    """Play a voice by hand: no two notes have quite the same timing or force."""

    def play(notes: list[Note]) -> Signal:
        sound = cache(voice)
        hand = np.random.default_rng(len(notes))
        timed = []
        for note in notes:
            force = note.force * hand.uniform(0.88, 1)
            timed.append((note.start + hand.uniform(0, 0.008), force * sound(note.hertz, note.length)))
        return layer(*timed)

    return play


def brushes(notes: list[Note]) -> Signal:
    """A wire brush on a snare: a tap, and the swish that follows it."""
    timed = []
    for number, note in enumerate(notes):
        seed = number % 23
        tap = burst(0.02 + 0.025 * note.force, 900, 5200, seed, attack=0.004)
        swish = fade(noise(0.3, 1500, 4200, seed + 23), 0.1, 0.2)
        timed += [(note.start, note.force * tap), (note.start, 0.16 * note.force * swish)]
    return layer(*timed)


def _smooth(curve: Signal, seconds: float) -> Signal:
    """Two trailing averages, which turn each step into an S-curve."""
    width = samples(seconds / 2)
    for _ in range(2):
        total = np.cumsum(np.pad(curve, (width, 0), mode="edge"))
        curve = (total[width:] - total[:-width]) / width
    return curve


def theremin(notes: list[Note]) -> Signal:
    """One unbroken voice that slides between notes, with a vibrato that grows as each is held."""
    t = clock(notes[-1].start + notes[-1].length + 0.4)
    hertz = np.full_like(t, notes[0].hertz)
    volume, vibrato = np.zeros_like(t), np.zeros_like(t)
    for note in notes:
        start, held = samples(note.start), clock(note.length - 0.03)
        hertz[max(0, start - samples(0.05)) :] = note.hertz
        swell = 0.8 + 0.2 * np.sin(np.pi * held / note.length)
        volume[start : start + len(held)] = note.force * swell
        vibrato[start : start + len(held)] = np.minimum(1, held / 0.6)
    wobble = 1 + 0.013 * _smooth(vibrato, 0.1) * np.sin(2 * np.pi * 5.6 * t)
    tone = harmonics(phase(_smooth(hertz, 0.1) * wobble), (1, 0.28, 0.11, 0.04, 0.015))
    return fade(tone * _smooth(volume, 0.16), 0.06, 0.1)
