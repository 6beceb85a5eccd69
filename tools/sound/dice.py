"""Resin dice against each other, a wooden rim and felt. Each seed is a slightly different knock."""

import numpy as np

from tools.sound.synthesis import Signal, burst, layer, ring, saturate

# Modes as (hertz, weight, decay). A solid die is dense and well damped: it clicks, and has no note.
RESIN = [
    (1450, 0.35, 0.0022),
    (2350, 0.8, 0.003),
    (3150, 1.0, 0.0034),
    (4300, 0.8, 0.0026),
    (5700, 0.5, 0.002),
    (7600, 0.3, 0.0013),
    (9800, 0.15, 0.0009),
]
RIM = [(240, 0.5, 0.014), (470, 0.9, 0.011), (790, 1.0, 0.008), (1240, 0.7, 0.006), (1900, 0.5, 0.004)]
BOARD = [(175, 0.6, 0.012), (300, 1.0, 0.009), (490, 0.9, 0.007), (820, 0.6, 0.004), (1350, 0.2, 0.0025)]


def _knock(modes: list[tuple[int, float, float]], seed: int, attack: float = 0.0002) -> Signal:
    """Where a body is struck shifts both the pitch and the share of each mode."""
    spot = np.random.default_rng(seed)
    struck = [
        (hertz * spot.uniform(0.87, 1.13), weight * spot.uniform(0.6, 1) * spot.choice((-1, 1)), decay)
        for hertz, weight, decay in modes
    ]
    return ring(struck, 0.08, attack)


def clack(seed: int) -> Signal:
    """Both dice ring, and then a second edge glances."""
    glance = np.random.default_rng(seed).uniform(0.007, 0.016)
    knocks = layer(
        (0, _knock(RESIN, seed) + 0.8 * _knock(RESIN, seed + 100)),
        (0, 0.5 * burst(0.0012, 1200, 9000, seed)),
        (0, 0.12 * _knock(BOARD, seed)),
        (glance, 0.22 * _knock(RESIN, seed + 200)),
    )
    return saturate(knocks, 1.8)


def wall(seed: int) -> Signal:
    knocks = _knock(RIM, seed) + 0.8 * _knock(RESIN, seed + 300)
    return saturate(layer((0, knocks), (0, 0.4 * burst(0.002, 500, 5000, seed))), 1.5)


def table(seed: int) -> Signal:
    """Felt draws the contact out, which leaves mostly the board beneath. The die then tips onto an edge."""
    return layer(
        (0, _knock(BOARD, seed, 0.001) + 0.3 * _knock(RESIN, seed + 400, 0.001)),
        (0, 0.2 * burst(0.005, 300, 2200, seed, attack=0.001)),
        (0.024 + 0.005 * seed, 0.25 * _knock(BOARD, seed + 500, 0.001)),
    )


def throw() -> Signal:
    """Two shakes in a cupped hand, and the release."""
    hand = np.random.default_rng(7)
    rattle = [
        (shake + hand.uniform(0, 0.06), force * hand.uniform(0.3, 1) * clack(int(hand.integers(1000))))
        for shake, force in ((0, 0.7), (0.1, 1.0), (0.2, 0.45))
        for _ in range(6)
    ]
    return layer((0, 0.5 * clack(9)), *rattle, (0.2, 0.5 * burst(0.04, 400, 2400, seed=8, attack=0.1)))
