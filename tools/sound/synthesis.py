"""Oscillators, envelopes, filters, reverb and metering. Time is always an array's last axis."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def phase(hertz: Signal) -> Signal:
    """The angle of an oscillator whose frequency moves."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def harmonics(angle: Signal, weights: Iterable[float]) -> Signal:
    return np.asarray(sum(weight * np.sin(k * angle) for k, weight in enumerate(weights, 1)))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to zero, so that neither clicks."""
    faded = signal.copy()
    rise, fall = samples(attack), samples(release)
    faded[..., :rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    faded[..., -fall:] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return faded


def ring(modes: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.0002) -> Signal:
    """A struck body. Each mode is (hertz, weight, seconds to fall by a factor of e)."""
    t = clock(seconds)
    tone = sum(weight * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay) for hertz, weight, decay in modes)
    return fade(np.asarray(tone), attack, min(0.15, seconds / 3))


def _response(length: int, low: float, high: float) -> Signal:
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-6)
    return np.asarray(1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies. The filter is circular, so a loop stays a loop."""
    length = signal.shape[-1]
    return np.fft.irfft(np.fft.rfft(signal) * _response(length, low, high), length)


def noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    hiss = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return np.asarray(hiss / hiss.std())


def burst(decay: float, low: float, high: float, seed: int, attack: float = 0.0002) -> Signal:
    """Noise that dies away."""
    seconds = attack + 7 * decay
    return fade(noise(seconds, low, high, seed) * np.exp(-clock(seconds) / decay), attack, decay)


def layer(*timed: tuple[float, Signal]) -> Signal:
    """Add mono signals, each from its own starting time."""
    total = np.zeros(max(samples(start) + len(signal) for start, signal in timed))
    for start, signal in timed:
        total[samples(start) : samples(start) + len(signal)] += signal
    return total


def wrap(signal: Signal, length: int) -> Signal:
    """Fit a mono signal to a loop: what rings past the end comes round to the start."""
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def saturate(signal: Signal, drive: float) -> Signal:
    """Round off the peaks, which makes a knock louder for the same height."""
    return np.tanh(drive * signal / float(np.abs(signal).max()))


def pan(signal: Signal, position: float) -> Signal:
    """Place a mono signal between left (-1) and right (1) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.outer(np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)]), signal)


def reverb(signal: Signal, seconds: float) -> Signal:
    """The stereo echo alone of a mono signal. It is circular: the tail wraps round the seam."""
    t = clock(seconds)
    sides = []
    for seed in (1, 3):
        dark = noise(seconds, 220, 1500, seed) * np.exp(-6.9 * t / seconds)
        bright = noise(seconds, 1500, 5000, seed + 1) * np.exp(-13 * t / seconds)
        echo = layer((0.02, fade(dark + 0.7 * bright, 0.02, 0.05)))
        sides.append(echo / np.linalg.norm(echo))
    # Scaled so that the echo of a mid-range sound is about as loud as the sound.
    room = 0.27 * np.fft.rfft(np.array(sides), len(signal))
    return np.fft.irfft(np.fft.rfft(signal) * room, len(signal))


def loudness(signal: Signal, window: float) -> Signal:
    """Decibels below full scale in each successive window, discounting the deep bass as the ear does."""
    step = samples(window)
    channels = np.atleast_2d(signal)
    padded = np.pad(channels, ((0, 0), (0, -channels.shape[1] % step)))
    spectra = np.fft.rfft(padded.reshape(len(channels), -1, step)) * _response(step, 80, 16_000)
    power = 2 * (np.abs(spectra) ** 2).sum(axis=2).mean(axis=0) / step**2
    return np.asarray(10 * np.log10(power + 1e-12))


def levelled(signal: Signal, decibels: float) -> Signal:
    """Scale a musical line to a loudness, judged only where it plays."""
    levels = loudness(signal, 0.4)
    playing = levels[levels > levels.max() - 15]
    return signal * gain(decibels - 10 * np.log10(np.mean(10 ** (playing / 10))))
