"""Recipes for the interface, trade, travel and blows. Pitched ones keep to notes that every theme shares."""

import numpy as np

from tools.sound import dice
from tools.sound.instruments import Voice, drum, marimba, vibraphone
from tools.sound.notation import pitch
from tools.sound.synthesis import (
    Signal,
    band,
    burst,
    clock,
    fade,
    harmonics,
    layer,
    noise,
    phase,
    ring,
    saturate,
)


def run(voice: Voice, names: str, gap: float, held: float) -> Signal:
    return layer(*((gap * number, voice(pitch(name), held)) for number, name in enumerate(names.split())))


def swoop(start: float, end: float, seconds: float) -> Signal:
    """The angle of a pitch that slides, fastest at first."""
    return phase(end + (start - end) * np.exp(-4 * clock(seconds) / seconds))


def click() -> Signal:
    return ring([(700, 1, 0.009), (1400, 0.5, 0.005), (2600, 0.3, 0.002)], 0.06)


def focus() -> Signal:
    return ring([(880, 1, 0.007), (1760, 0.2, 0.004)], 0.045, attack=0.002)


def page() -> Signal:
    lift, settle = burst(0.03, 900, 4200, 1, attack=0.06), burst(0.012, 400, 2600, 2, attack=0.008)
    return layer((0, lift), (0.09, 0.25 * settle))


def coin(size: float = 1.0) -> Signal:
    """A brass disc, whose modes come in close pairs that beat, landing twice."""
    modes = [
        (1760, 1.0, 0.028),
        (1783, 0.5, 0.03),
        (3050, 0.6, 0.02),
        (4100, 0.4, 0.014),
        (6100, 0.15, 0.008),
    ]
    chink = ring([(hertz / size, weight, decay) for hertz, weight, decay in modes], 0.13)
    return layer((0, chink), (0, 0.3 * burst(0.001, 2000, 7000, 3)), (0.031, 0.4 * chink))


def crate(seed: int) -> Signal:
    return layer((0, 0.7 * drum(150, 0)), (0, 1.3 * dice.wall(seed)))


def buy() -> Signal:
    """A coin goes, and a crate lands in the hold."""
    return layer((0, 0.4 * coin(1.12)), (0.06, crate(4)))


def sell() -> Signal:
    return layer((0, 0.7 * run(marimba, "C5 F5", 0.07, 0.2)), (0.02, 0.4 * coin()), (0.09, 0.5 * coin(0.84)))


def mark(name: str) -> Signal:
    hertz = pitch(name)
    return layer((0, marimba(hertz, 0.25)), (0, 0.6 * marimba(2 * hertz, 0.3)), (0, 0.15 * click()))


def fail() -> Signal:
    """A sour pair of notes that sags."""
    sour = harmonics(swoop(220, 175, 0.35), (1, 0.5, 0.35, 0.15)) + 0.6 * np.sin(swoop(311, 247, 0.35))
    return fade(sour * np.exp(-clock(0.35) / 0.1), 0.003, 0.1)


def crack() -> Signal:
    """Boards give way, and the splinters fall."""
    wood = np.random.default_rng(11)
    splinters = [
        (at, np.exp(-at / 0.13) * layer((0, burst(0.004, 700, 5000, seed)), (0, dice.wall(seed))))
        for seed, at in enumerate(wood.uniform(0, 0.6, 16) ** 2)
    ]
    return saturate(layer((0, crate(5)), (0, 0.7 * burst(0.03, 400, 3500, 12)), *splinters), 2)


def trick() -> Signal:
    flourish = run(vibraphone, "F4 A4 C5 D5 G5 A5", 0.04, 0.15)
    return layer((0, flourish), (0, 0.6 * burst(0.06, 1500, 4500, 13, attack=0.15)))


def laser() -> Signal:
    """A ray gun from a matinee, with one slap of echo."""
    angle = swoop(1700, 190, 0.26)
    ray = fade(np.sin(angle + 1.1 * np.sin(angle / 2)) * np.exp(-clock(0.26) / 0.1), 0.002, 0.08)
    return layer((0, ray), (0.08, 0.25 * ray))


def hit() -> Signal:
    plating = ring(
        [(187, 1, 0.08), (313, 0.8, 0.07), (521, 0.6, 0.05), (877, 0.4, 0.04), (1390, 0.3, 0.02)], 0.4
    )
    blast = layer((0, drum(80, 0.1)), (0, 0.7 * plating), (0, 0.8 * burst(0.055, 200, 3000, 14)))
    return saturate(blast, 2.5)


def knockout() -> Signal:
    """A blow, a rumble, and something running down."""
    dying = fade(harmonics(swoop(620, 70, 0.9), (1, 0.4, 0.2)), 0.02, 0.7)
    return layer(
        (0, hit()), (0.09, 0.6 * hit()), (0, 0.3 * burst(0.17, 70, 700, 15, 0.01)), (0.1, 0.3 * dying)
    )


def dock() -> Signal:
    """Two clamps, the airlock's sigh and the harbour's doorbell."""
    return layer(
        (0, 0.7 * crate(6)),
        (0.13, crate(7)),
        (0.18, 0.12 * burst(0.11, 900, 4000, 16, attack=0.05)),
        (0.36, 0.4 * run(vibraphone, "C5 F5", 0.17, 0.4)),
    )


def fly() -> Signal:
    """An engine passes: its air brightens on the way in, and its hum drops on the way out."""
    seconds = 1.19
    t = clock(seconds)
    near = np.exp(-(((t - 0.42) / 0.24) ** 2))
    hum = harmonics(phase(np.interp(t, (0, 0.4, 0.65, seconds), (70, 150, 110, 85))), (1, 0.7, 0.5, 0.3, 0.2))
    air = noise(seconds, 90, 500, 17) + 0.9 * near * noise(seconds, 500, 2300, 18)
    return fade(band(air + 0.7 * hum, 50, 4000) * (0.4 + near), 0.2, 0.6)
