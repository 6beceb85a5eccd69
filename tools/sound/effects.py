"""Every effect by name, with its place in the mix."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from tools.sound import cues, dice, moves, stings
from tools.sound.instruments import marimba, twang
from tools.sound.synthesis import Signal, fade, gain, loudness

CEILING = gain(-3)
MARK_SCALE = ("C4", "D4", "F4", "G4", "A4", "C5", "D5", "F5")
CHAIN_SCALE = ("F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5")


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


EFFECTS = {
    "click": Effect(cues.click, -28),
    "focus": Effect(cues.focus, -39),
    "refuse": Effect(partial(cues.run, twang, "Eb3 D3", 0.11, 0.03), -22),
    "page": Effect(cues.page, -30),
    "buy": Effect(cues.buy, -21),
    "sell": Effect(cues.sell, -21),
    "coin": Effect(cues.coin, -29),
    "undo": Effect(partial(cues.run, marimba, "C5 G4 F4", 0.05, 0.12), -24),
    "throw": Effect(dice.throw, -24),
    **{f"clack_{seed}": Effect(partial(dice.clack, seed), -29) for seed in range(4)},
    **{f"wall_{seed}": Effect(partial(dice.wall, seed), -28) for seed in range(2)},
    **{f"table_{seed}": Effect(partial(dice.table, seed), -29) for seed in range(2)},
    **{f"mark_{step}": Effect(partial(cues.mark, name), -20) for step, name in enumerate(MARK_SCALE)},
    "fail": Effect(cues.fail, -19),
    "crack": Effect(cues.crack, -19),
    "trick": Effect(cues.trick, -19),
    "laser": Effect(cues.laser, -20),
    "hit": Effect(cues.hit, -15),
    "knockout": Effect(cues.knockout, -14),
    "dock": Effect(cues.dock, -20),
    "fly": Effect(cues.fly, -20),
    "die_lift": Effect(moves.die_lift, -30),
    "die_drop": Effect(moves.die_drop, -27),
    "socket": Effect(moves.socket, -18),
    "socket_refuse": Effect(moves.socket_refuse, -24),
    "prize": Effect(moves.prize, -18),
    "stamp_twice": Effect(moves.stamp_twice, -20),
    "stamp_padded": Effect(moves.stamp_padded, -22),
    "stamp_spark": Effect(moves.stamp_spark, -21),
    "stamp_coin": Effect(moves.stamp_coin, -23),
    "stamp_crate": Effect(moves.stamp_crate, -20),
    "stamp_charge": Effect(moves.stamp_charge, -21),
    "stamp_spill": Effect(moves.stamp_spill, -20),
    "stamp_seized": Effect(moves.stamp_seized, -19),
    "gauge_fill": Effect(moves.gauge_fill, -23),
    "gauge_pay": Effect(moves.gauge_pay, -17),
    "weapon_fire": Effect(moves.weapon_fire, -16),
    "weapon_wreck": Effect(moves.weapon_wreck, -16),
    "station_down": Effect(moves.station_down, -14),
    **{
        f"chain_{link}": Effect(partial(moves.chain, name), -22.5 + link / 2)
        for link, name in enumerate(CHAIN_SCALE, 1)
    },
    "win": Effect(stings.win, -15),
    "lose": Effect(stings.lose, -16),
    "rank": Effect(stings.rank, -15),
    "lord": Effect(stings.lord, -14),
    "victory": Effect(stings.victory, -14),
    "defeat": Effect(stings.defeat, -16),
}
