"""The third dimension: rolling, bouncing and rocking that end on a chosen face."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from game.toss.floor import Floor
from game.toss.recording import RATE, Impact, Recording
from game.toss.solids import UP, Floats, Solid, rotation, unit

MAX_YAW = math.radians(20)
ROCK_SECONDS = 27 / RATE
TOPPLE_SPEED = 3.0  # radii/s; any slower and a die slides on its face
TOPPLE_RATE = 7.5  # radians/s; a die falls onto its last face, it does not ease onto it
MAX_RATE = 19.0  # any faster and the faces strobe
HOP_SECONDS = 0.36


def rock(since_landing: Floats, axes: Floats) -> Floats:
    """The turns of dice that tip on past flat, about `axes`, and fall back."""
    part = np.clip(since_landing / ROCK_SECONDS, 0, 1)
    return rotation(axes * (0.24 * np.sin(part * 3 * math.pi) * (1 - part) ** 2)[..., None])


def roll(track: Floats, finals: Floats) -> tuple[Floats, Floats]:
    """Turns along a track that end in `finals`, and the time at which each die falls flat.

    The rolling is integrated backwards from the last pose, so nothing has to be corrected on the way.
    """
    frames, count = track.shape[:2]
    motion = np.diff(track, axis=0, append=track[-1:]) * RATE
    speed = np.linalg.norm(motion[..., :2], axis=-1)
    frame = np.arange(frames)[:, None]
    flat = np.minimum(
        np.where(speed > TOPPLE_SPEED, frame, 0).max(axis=0) + 1, frames - 1 - ROCK_SECONDS * RATE
    )
    # A die keeps some of its spin through a knock, and through a pause between two knocks.
    drift = motion * (1, 1, 0)
    for index in range(1, frames):
        drift[index] += 0.8 * drift[index - 1]
    axes = unit(np.cross(UP, drift))
    rate = np.clip(speed * 0.85, TOPPLE_RATE, MAX_RATE) * (frame < flat)
    undo = rotation((axes * rate[..., None] + UP * motion[..., 2:].clip(-MAX_RATE, MAX_RATE)) / -RATE)
    turns = np.empty((frames, count, 3, 3))
    turns[-1] = finals
    for index in range(frames - 2, -1, -1):
        turns[index] = undo[index] @ turns[index + 1]
    last_axes = axes[flat.astype(int), np.arange(count)]
    return rock((frame - flat) / RATE, last_axes) @ turns, flat / RATE


def bounce(times: Floats, first: float, last: float) -> tuple[Floats, list[tuple[float, float]]]:
    """The height of a die that drops at `first` and has done hopping by `last`; its knocks and strengths."""
    gravity = 150.0
    heights = 2.6 * (1 - np.clip((times - first) / 0.17 + 1, 0, 1) ** 2)
    knocks = [(first, 0.8)]
    start, span = first, 0.27
    while span > 0.07:
        if start + span < last:
            heights += np.maximum(gravity / 2 * (times - start) * (start + span - times), 0)
            start += span
            knocks.append((start, span * 2))
        span *= 0.68
    return heights, knocks


def turn_over(
    before: Recording, solids: Sequence[Solid], faces: Mapping[int, int], floor: Floor, seed: int
) -> Recording:
    """From the end of `before`, the dice named in `faces` hop, somersault and land on their new faces."""
    rng = np.random.default_rng(seed)
    stagger = 0.06 / max(len(faces), 1)
    times = np.arange(math.ceil((0.06 + HOP_SECONDS + ROCK_SECONDS) * RATE) + 1) / RATE
    centres, lifts, turns = (
        np.repeat(track[-1:], len(times), axis=0) for track in (before.centres, before.lifts, before.turns)
    )
    still = np.zeros(len(solids))
    impacts = []
    for order, (index, face) in enumerate(faces.items()):
        solid, old = solids[index], turns[0, index].copy()
        new = solid.showing(face, rng.uniform(-MAX_YAW, MAX_YAW))
        landing = order * stagger + HOP_SECONDS
        part = np.clip((times - landing) / HOP_SECONDS + 1, 0, 1)[:, None]
        axis, angle = _between(old, new)
        bearing = rng.uniform(0, math.tau)
        flip = np.array([math.cos(bearing), math.sin(bearing), 0])
        somersault = rotation(flip * math.tau * part) @ rotation(axis * angle * part) @ old
        turns[:, index] = rock(times - landing, flip) @ somersault
        lifts[:, index] = (11 * part * (1 - part))[:, 0] + solid.prop(turns[:, index])
        still[index] = landing + ROCK_SECONDS
        impacts.append(Impact(landing, 0.7, float(floor.across(centres[0, index, 0])), "table"))
    return Recording(before.radius, centres, lifts, turns, still, float(still.max(initial=0)), tuple(impacts))


def leave_from(old: Floats, turns: Floats, progress: Floats) -> Floats:
    """The turns, bent so that they begin at `old` and are their own once `progress` reaches 1."""
    axis, angle = _between(turns[0], old)
    angle -= math.copysign(math.tau, angle)  # the long way round, so that even a short leap tumbles
    bent: Floats = rotation(axis * angle * np.maximum(1 - progress, 0)[:, None]) @ turns
    return bent


def _between(old: Floats, new: Floats) -> tuple[Floats, float]:
    """The axis and angle that turn `old` into `new`, half turns included."""
    change = new @ old.T
    axis = np.linalg.svd(change - np.eye(3))[2][-1]
    skew = (change - change.T)[(2, 0, 1), (1, 2, 0)]
    return axis, math.atan2(skew @ axis, np.trace(change) - 1)
