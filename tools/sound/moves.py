"""Recipes for what follows a throw: dice moved by hand, sockets, stamps, gauges and weapons."""

import numpy as np

from tools.sound import dice
from tools.sound.cues import click, coin, crack, crate, hit, run, swoop
from tools.sound.instruments import drum, marimba, twang, vibraphone
from tools.sound.notation import pitch
from tools.sound.synthesis import Signal, burst, clock, fade, harmonics, layer, phase, ring, saturate


def _blip(start: float, end: float, seconds: float) -> Signal:
    """A bubble when it rises, and a drip when it falls."""
    return fade(
        np.sin(swoop(start, end, seconds)) * np.exp(-3 * clock(seconds) / seconds), 0.003, seconds / 3
    )


def _clang(hertz: float, decay: float) -> Signal:
    """Loose iron, whose modes are no harmonic series."""
    ratios = (1, 1.59, 2.3, 3.41, 4.83)
    return ring([(hertz * ratio, ratio**-0.6, decay / ratio**0.5) for ratio in ratios], 6 * decay)


def die_lift() -> Signal:
    return layer(
        (0, 0.35 * dice.clack(20)), (0, _blip(380, 700, 0.08)), (0, 0.1 * burst(0.012, 900, 3500, 20, 0.01))
    )


def die_drop() -> Signal:
    return layer((0, dice.table(2)), (0, 0.5 * _blip(520, 300, 0.07)), (0.055, 0.3 * dice.table(3)))


def socket() -> Signal:
    """The die meets the rim, seats in a hollow box, and a latch closes over it."""
    box = ring([(175, 0.8, 0.045), (262, 1, 0.04), (440, 0.6, 0.022), (700, 0.35, 0.012)], 0.25, 0.001)
    seat = saturate(layer((0, box), (0, 0.7 * _blip(260, 87, 0.16)), (0, 0.9 * dice.wall(21))), 1.8)
    return layer((0, 0.25 * dice.clack(21)), (0.012, seat), (0.075, 0.2 * _clang(1400, 0.012)))


def socket_refuse() -> Signal:
    """The die bounces off, twice and downwards."""
    return layer(
        (0, 0.7 * dice.wall(22)),
        (0, marimba(pitch("Eb4"), 0.08)),
        (0.085, 0.4 * dice.wall(23)),
        (0.085, 0.8 * marimba(pitch("A3"), 0.09)),
    )


def prize() -> Signal:
    return layer(
        (0, run(marimba, "F4 C5 F5", 0.055, 0.2)),
        (0.165, 0.7 * run(vibraphone, "A5 C6", 0.02, 0.25)),
        (0.165, 0.1 * burst(0.06, 4000, 8000, 24, 0.01)),
    )


def stamp_twice() -> Signal:
    """One note, and the same an octave up."""
    return layer((0, run(marimba, "C5 C6", 0.09, 0.2)), (0, 0.4 * click()), (0.09, 0.4 * click()))


def stamp_padded() -> Signal:
    """A fall onto a mattress, with a little spring in it."""
    t = clock(0.26)
    spring = np.sin(phase(230 + 260 * t + 25 * np.sin(2 * np.pi * 21 * t))) * np.exp(-t / 0.07)
    return layer((0, 0.45 * burst(0.03, 140, 650, 25, 0.012)), (0.01, fade(spring, 0.015, 0.08)))


def stamp_spark() -> Signal:
    """A pop, a small rocket and its crackle."""
    crackle = [
        (0.1 + at, 0.35 * np.exp(-at / 0.15) * burst(0.002, 2000, 7500, seed))
        for seed, at in enumerate(np.random.default_rng(26).uniform(0, 0.25, 14))
    ]
    rocket = layer((0, 0.6 * _blip(700, 2100, 0.2)), (0, 0.18 * burst(0.04, 2200, 6500, 27, 0.02)))
    return layer(
        (0, 0.7 * _blip(600, 250, 0.04)), (0, 0.4 * burst(0.004, 600, 5000, 28)), (0.015, rocket), *crackle
    )


def stamp_coin() -> Signal:
    return layer((0, 0.7 * coin()), (0.065, coin(0.75)), (0.065, 0.4 * marimba(pitch("D6"), 0.22)))


def stamp_crate() -> Signal:
    """A crate pops out of nowhere, and lands."""
    return layer((0, 0.8 * _blip(260, 700, 0.09)), (0.08, crate(29)), (0.08, 0.7 * marimba(pitch("F4"), 0.2)))


def stamp_charge() -> Signal:
    """A coil winds up an octave and pings."""
    t = clock(0.22)
    coil = harmonics(phase(pitch("F3") * 2 ** (t / 0.11)), (1, 0.5, 0.4, 0.2, 0.15))
    buzz = fade(coil * (0.7 + 0.3 * np.sin(2 * np.pi * 45 * t)), 0.02, 0.04)
    return layer(
        (0, 0.5 * buzz), (0.19, marimba(pitch("F5"), 0.25)), (0.19, 0.4 * marimba(pitch("C6"), 0.25))
    )


def stamp_spill() -> Signal:
    """A crate tips, and glugs itself empty."""
    glugs = [
        (0.07 + 0.075 * n, 0.85**n * _blip(0.6 * hertz, hertz, 0.09))
        for n, hertz in enumerate((700, 560, 440, 330))
    ]
    return layer((0, 0.6 * crate(30)), (0.03, 0.16 * burst(0.07, 700, 3800, 31, 0.02)), *glugs)


def stamp_seized() -> Signal:
    """A ratchet tightens, and a barred door shuts."""
    teeth = [(0.03 * n, 0.45 * _clang(1100 + 90 * n, 0.006)) for n in range(4)]
    door = saturate(layer((0, _clang(311, 0.07)), (0, crate(32))), 1.5)
    return layer(*teeth, (0.13, door), (0.13, 0.3 * twang(pitch("D3"), 0.16)))


def chain(name: str) -> Signal:
    """Glassier and shorter than a mark, so that a quick run of them stays clear."""
    hertz = pitch(name)
    return ring(
        [(hertz, 1, 0.06), (2 * hertz, 0.45, 0.045), (3 * hertz, 0.3, 0.03), (5 * hertz, 0.12, 0.012)],
        0.26,
        0.001,
    )


def gauge_fill() -> Signal:
    bubbles = [(0.045 * n, _blip(0.65 * hertz, hertz, 0.08)) for n, hertz in enumerate((440, 523, 698))]
    return layer((0, 0.5 * click()), *bubbles)


def gauge_pay() -> Signal:
    """A till's drawer and bell, and then the takings."""
    purse = np.random.default_rng(33)
    takings = [
        (0.16 + 0.05 * n + purse.uniform(0, 0.02), 0.5 * 0.88**n * coin(purse.uniform(0.75, 1.15)))
        for n in range(9)
    ]
    bell = layer((0, vibraphone(pitch("F5"), 0.4)), (0, 0.7 * vibraphone(pitch("C6"), 0.4)))
    return layer((0, 0.7 * crate(34)), (0.07, 0.6 * bell), *takings)


def weapon_fire() -> Signal:
    """A catch lets go, the charge booms, and something whistles across."""
    boom = layer(
        (0, drum(98, 0.1)), (0, 0.8 * burst(0.06, 220, 1800, 35)), (0, 0.6 * burst(0.008, 900, 6000, 36))
    )
    return layer(
        (0, 0.25 * _clang(900, 0.008)), (0.035, saturate(boom, 2.5)), (0.08, 0.2 * _blip(1500, 600, 0.4))
    )


def weapon_wreck() -> Signal:
    """The mounting snaps, a spring escapes, and the rest bounces away."""
    t = clock(0.45)
    wobble = 1 + 0.16 * np.sin(2 * np.pi * 17 * t) * np.exp(-t / 0.25)
    spring = fade(harmonics(phase((290 + 330 * t) * wobble), (1, 0.4, 0.25)) * np.exp(-t / 0.15), 0.004, 0.15)
    bounces = [
        (at, 0.3 * 0.7**n * _clang(620 + 110 * n, 0.035)) for n, at in enumerate((0.3, 0.47, 0.59, 0.67))
    ]
    snap = saturate(layer((0, crack()), (0, 0.8 * _clang(370, 0.08))), 1.6)
    return layer((0, snap), (0.07, 0.4 * spring), *bounces)


def station_down() -> Signal:
    """Three blasts walk along the hull, and the alarm runs out of power."""
    t = clock(1.3)
    two_tone = 1 + 0.09 * np.tanh(4 * np.sin(phase(6 - 3 * t)))
    alarm = fade(harmonics(phase(587 * two_tone * np.exp(-(t**2))), (1, 0.3, 0.35, 0.1)), 0.05, 0.8)
    return layer(
        (0, 0.7 * hit()),
        (0.13, 0.5 * crack()),
        (0.28, hit()),
        (0.28, 0.4 * _clang(147, 0.22)),
        (0.28, 0.25 * burst(0.2, 80, 900, 37, 0.01)),
        (0.35, 0.2 * alarm),
    )
