"""The players who join the band in one place or another."""

import numpy as np

from tools.sound.instruments import plucked
from tools.sound.synthesis import Signal, burst, clock, fade, harmonics, layer, noise, phase, ring


def _blown(hertz: float, seconds: float, vibrato: float, scoop: float = 0.0) -> Signal:
    """The angle of a held note, which may start flat and wavers more as it lasts."""
    t = clock(seconds + 0.06)
    waver = vibrato * np.minimum(1, t / 0.5) * np.sin(2 * np.pi * 5.3 * t)
    return phase(hertz * (1 + waver - scoop * np.exp(-t / 0.04)))


def whistle(hertz: float, seconds: float) -> Signal:
    tone = harmonics(_blown(hertz, seconds, 0.005, 0.02), (1, 0.16, 0.12, 0.03))
    return fade(tone + 0.03 * noise(seconds + 0.06, hertz, 3 * hertz, 40), 0.025, 0.08)


def clarinet(hertz: float, seconds: float) -> Signal:
    weights = (1, 0.04, 0.5, 0.07, 0.25, 0.05, 0.08)
    return fade(harmonics(_blown(hertz, seconds, 0.003), weights), 0.05, 0.1)


def harmonica(hertz: float, seconds: float) -> Signal:
    weights = [1 / k / (1 + ((k * hertz - 1300) / 1100) ** 2) for k in range(1, 10)]
    hands = 1 - 0.25 * np.sin(np.pi * 4.2 * clock(seconds + 0.06)) ** 2
    return fade(harmonics(_blown(hertz, seconds, 0.003, 0.05), weights) * hands, 0.035, 0.09)


def _lipped(hertz: float, seconds: float, brightness: float) -> Signal:
    """Brass, whose upper partials come late and leave early."""
    angle, t = _blown(hertz, seconds, 0.002, 0.015), clock(seconds + 0.06)
    breath = (1 - np.exp(-t / 0.02)) * (0.75 + 0.25 * np.exp(-t / 0.25))
    tone = sum(
        np.sin(k * angle) * breath ** (0.5 + k / 2) / k**0.6 / (1 + (k * hertz / brightness) ** 2)
        for k in range(1, 11)
    )
    return fade(np.asarray(tone), 0.01, 0.08)


def horn(hertz: float, seconds: float) -> Signal:
    return _lipped(hertz, seconds, 1500)


def tuba(hertz: float, seconds: float) -> Signal:
    return _lipped(hertz, 0.8 * seconds, 330)


def strings(hertz: float, seconds: float) -> Signal:
    """Two bows, never quite agreed."""
    weights = [1 / k / (1 + (k * hertz / 2200) ** 2) for k in range(1, 10)]
    low, high = (harmonics(_blown(hertz * d, seconds, v), weights) for d, v in ((1, 0.006), (1.003, 0.003)))
    return fade(low + 0.45 * high, min(0.14, seconds / 4), min(0.25, seconds / 2))


def organ(hertz: float, seconds: float) -> Signal:
    """At the end of the pier, with the tremulant stuck on."""
    t = clock(seconds + 0.04)
    shake = np.sin(2 * np.pi * 6.4 * t)
    tone = harmonics(phase(hertz * (1 + 0.007 * shake)), (1, 0.6, 0.3, 0.25, 0, 0.08))
    return fade(tone * (1 + 0.15 * shake), 0.015, 0.06)


def electric_piano(hertz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.35)
    angle = 2 * np.pi * hertz * t
    tine = np.sin(angle + (0.35 + 1.2 * np.exp(-t / 0.25)) * np.sin(angle))
    return fade(tine * np.exp(-t / 1.3), 0.004, 0.3)


def music_box(hertz: float, seconds: float) -> Signal:
    modes = [(hertz, 1.0, 0.55), (2 * hertz, 0.12, 0.3), (5.4 * hertz, 0.07, 0.05)]
    return ring(modes, seconds + 0.6, 0.002)


def steel_pan(hertz: float, seconds: float) -> Signal:
    modes = [(1, 1.0, 0.35), (2, 0.6, 0.28), (2.008, 0.25, 0.3), (3, 0.3, 0.14), (4.02, 0.1, 0.07)]
    return ring([(ratio * hertz, weight, decay) for ratio, weight, decay in modes], seconds + 0.35, 0.005)


def banjo(hertz: float, seconds: float) -> Signal:
    return plucked(hertz, seconds + 0.1, 0.22, 3200, 0.11)


def harpsichord(hertz: float, seconds: float) -> Signal:
    return plucked(hertz, seconds, 0.9, 4200, 0.08)


def pizzicato(hertz: float, seconds: float) -> Signal:
    return plucked(hertz, min(seconds, 0.3) + 0.1, 0.16, 1100, 0.3)


def timpani(hertz: float, seconds: float) -> Signal:
    modes = [(hertz, 1.0, 0.3), (1.5 * hertz, 0.6, 0.25), (2 * hertz, 0.4, 0.2), (2.44 * hertz, 0.2, 0.1)]
    return layer((0, ring(modes, seconds + 0.5, 0.003)), (0, 0.15 * burst(0.015, 150, 1200, 41, 0.002)))


def snare(hertz: float, seconds: float) -> Signal:
    head = ring([(185, 1, 0.035), (330, 0.6, 0.025)], 0.2, 0.001)
    return layer((0, head), (0, 0.5 * burst(0.05, 900, 4800, 42, 0.002)))


def shaker(hertz: float, seconds: float) -> Signal:
    return burst(0.022, 2800, 6000, 43, 0.012)


def woodblock(hertz: float, seconds: float) -> Signal:
    return ring([(880, 1, 0.018), (1390, 0.45, 0.01), (2250, 0.2, 0.005)], 0.12, 0.001)


def anvil(hertz: float, seconds: float) -> Signal:
    return ring([(523, 0.7, 0.09), (1244, 1, 0.07), (1870, 0.6, 0.05), (3130, 0.35, 0.03)], 0.4, 0.001)
