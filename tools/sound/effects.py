"""Every effect by name, with its place in the mix. Pitched ones keep to the themes' key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from tools.sound import dice, stings
from tools.sound.instruments import Voice, drum, marimba, twang, vibraphone
from tools.sound.notation import pitch
from tools.sound.synthesis import (
    Signal,
    band,
    burst,
    clock,
    fade,
    gain,
    harmonics,
    layer,
    loudness,
    noise,
    phase,
    ring,
    saturate,
)

CEILING = gain(-3)
MARK_SCALE = ("C4", "D4", "F4", "G4", "A4", "C5", "D5", "F5")


@dataclass(frozen=True)
class Effect:
    """A recipe, and the decibels that its loudest tenth of a second should reach."""

    make: Callable[[], Signal]
    level: float

    def render(self) -> Signal:
        sound = np.atleast_2d(self.make())
        # A short knock is lopsided. A slow hump takes the offset out and leaves both ends at zero.
        sound = sound - 2 * sound.mean(axis=1, keepdims=True) * np.hanning(sound.shape[1])
        # A millisecond of silence gives the encoder's pre-echo somewhere to go.
        sound = np.pad(fade(sound, 0.0001, 0.01), ((0, 0), (44, 441)))
        scale = gain(self.level - loudness(sound, 0.1).max())
        return np.asarray(sound * min(scale, CEILING / np.abs(sound).max()))


def _run(voice: Voice, names: str, gap: float, held: float) -> Signal:
    return layer(*((gap * number, voice(pitch(name), held)) for number, name in enumerate(names.split())))


def _swoop(start: float, end: float, seconds: float) -> Signal:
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


def _crate(seed: int) -> Signal:
    return layer((0, 0.7 * drum(150, 0)), (0, 1.3 * dice.wall(seed)))


def buy() -> Signal:
    """A coin goes, and a crate lands in the hold."""
    return layer((0, 0.4 * coin(1.12)), (0.06, _crate(4)))


def sell() -> Signal:
    return layer((0, 0.7 * _run(marimba, "C5 F5", 0.07, 0.2)), (0.02, 0.4 * coin()), (0.09, 0.5 * coin(0.84)))


def mark(name: str) -> Signal:
    hertz = pitch(name)
    return layer((0, marimba(hertz, 0.25)), (0, 0.6 * marimba(2 * hertz, 0.3)), (0, 0.15 * click()))


def fail() -> Signal:
    """A sour pair of notes that sags."""
    sour = harmonics(_swoop(220, 175, 0.35), (1, 0.5, 0.35, 0.15)) + 0.6 * np.sin(_swoop(311, 247, 0.35))
    return fade(sour * np.exp(-clock(0.35) / 0.1), 0.003, 0.1)


def crack() -> Signal:
    """Boards give way, and the splinters fall."""
    wood = np.random.default_rng(11)
    splinters = [
        (at, np.exp(-at / 0.13) * layer((0, burst(0.004, 700, 5000, seed)), (0, dice.wall(seed))))
        for seed, at in enumerate(wood.uniform(0, 0.6, 16) ** 2)
    ]
    return saturate(layer((0, _crate(5)), (0, 0.7 * burst(0.03, 400, 3500, 12)), *splinters), 2)


def trick() -> Signal:
    flourish = _run(vibraphone, "F4 A4 C5 D5 G5 A5", 0.04, 0.15)
    return layer((0, flourish), (0, 0.6 * burst(0.06, 1500, 4500, 13, attack=0.15)))


def laser() -> Signal:
    """A ray gun from a matinee, with one slap of echo."""
    angle = _swoop(1700, 190, 0.26)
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
    dying = fade(harmonics(_swoop(620, 70, 0.9), (1, 0.4, 0.2)), 0.02, 0.7)
    return layer(
        (0, hit()), (0.09, 0.6 * hit()), (0, 0.3 * burst(0.17, 70, 700, 15, 0.01)), (0.1, 0.3 * dying)
    )


def dock() -> Signal:
    """Two clamps, the airlock's sigh and the harbour's doorbell."""
    return layer(
        (0, 0.7 * _crate(6)),
        (0.13, _crate(7)),
        (0.18, 0.12 * burst(0.11, 900, 4000, 16, attack=0.05)),
        (0.36, 0.4 * _run(vibraphone, "C5 F5", 0.17, 0.4)),
    )


def fly() -> Signal:
    """An engine passes: its air brightens on the way in, and its hum drops on the way out."""
    seconds = 1.19
    t = clock(seconds)
    near = np.exp(-(((t - 0.42) / 0.24) ** 2))
    hum = harmonics(phase(np.interp(t, (0, 0.4, 0.65, seconds), (70, 150, 110, 85))), (1, 0.7, 0.5, 0.3, 0.2))
    air = noise(seconds, 90, 500, 17) + 0.9 * near * noise(seconds, 500, 2300, 18)
    return fade(band(air + 0.7 * hum, 50, 4000) * (0.4 + near), 0.2, 0.6)


EFFECTS = {
    "click": Effect(click, -28),
    "focus": Effect(focus, -39),
    "refuse": Effect(partial(_run, twang, "Eb3 D3", 0.11, 0.03), -22),
    "page": Effect(page, -30),
    "buy": Effect(buy, -21),
    "sell": Effect(sell, -21),
    "coin": Effect(coin, -29),
    "undo": Effect(partial(_run, marimba, "C5 G4 F4", 0.05, 0.12), -24),
    "throw": Effect(dice.throw, -24),
    **{f"clack_{seed}": Effect(partial(dice.clack, seed), -29) for seed in range(4)},
    **{f"wall_{seed}": Effect(partial(dice.wall, seed), -28) for seed in range(2)},
    **{f"table_{seed}": Effect(partial(dice.table, seed), -29) for seed in range(2)},
    **{f"mark_{step}": Effect(partial(mark, name), -20) for step, name in enumerate(MARK_SCALE)},
    "fail": Effect(fail, -19),
    "crack": Effect(crack, -19),
    "trick": Effect(trick, -19),
    "laser": Effect(laser, -20),
    "hit": Effect(hit, -15),
    "knockout": Effect(knockout, -14),
    "dock": Effect(dock, -20),
    "fly": Effect(fly, -20),
    "win": Effect(stings.win, -15),
    "lose": Effect(stings.lose, -16),
    "rank": Effect(stings.rank, -15),
    "lord": Effect(stings.lord, -14),
    "victory": Effect(stings.victory, -14),
    "defeat": Effect(stings.defeat, -16),
}
