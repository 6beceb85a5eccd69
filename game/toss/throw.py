"""A whole throw: each pen's dice are slid, then given the rolling that ends on their faces."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.toss.recording import RATE, Impact, Recording
from game.toss.solids import SOLIDS, Floats, unit
from game.toss.table import FRAMES, Box, slide
from game.toss.tumble import MAX_YAW, ROCK_SECONDS, bounce, roll

LARGEST_RADIUS = 56.0
CROWDING = 0.44  # the share of a pen's floor that dice may cover and still tumble freely
SETTLE_FRAMES = 14  # recorded after the sliding, for the last rock
BLEND_SECONDS = 0.022
KNOCK = 2.5  # a change of speed within one frame, in radii/s, that friction cannot explain


class Cast(NamedTuple):
    """One die of a throw: its kind, the face it must show and the pen it lands in."""

    sides: int
    face: int
    pen: int = 0


def die_radius(pens: Sequence[Box], homes: Sequence[int]) -> float:
    """One size for all the dice, given the pen of each: big when they are few."""
    radius = LARGEST_RADIUS
    for pen, count in Counter(homes).items():
        _, _, width, height = pens[pen]
        radius = min(radius, math.sqrt(CROWDING * width * height / count / math.pi), min(width, height) / 4.6)
    return radius


def throw(
    casts: Sequence[Cast], pens: Sequence[Box], seed: int, flick: tuple[float, float] | None = None
) -> Recording:
    """Record a throw into one pen, or two side by side. `flick` is a velocity in layout units a second."""
    if not casts:
        return Recording(1, np.empty((1, 0, 2)), np.empty((1, 0)), np.empty((1, 0, 3, 3)), np.empty(0), ())
    rng = np.random.default_rng(seed % 2**64)
    radius = die_radius(pens, [cast.pen for cast in casts])
    solids = [SOLIDS[cast.sides] for cast in casts]
    finals = [SOLIDS[cast.sides].showing(cast.face, rng.uniform(-MAX_YAW, MAX_YAW)) for cast in casts]
    times = np.arange(FRAMES + SETTLE_FRAMES) / RATE
    track = np.empty((len(times), len(casts), 3))
    clearance = np.empty(track.shape[:2])  # to the nearest wall; negative outside the pen
    for index, pen in enumerate(pens):
        if members := [die for die, cast in enumerate(casts) if cast.pen == index]:
            size = np.array(pen[2:]) / radius
            heading, speed = _launch(index, len(pens), flick, rng)
            path = slide(len(members), size, heading, speed * (19 + 1.25 * min(size.max(), 16)), rng)
            path = np.pad(path, ((0, SETTLE_FRAMES), (0, 0), (0, 0)), mode="edge")
            clearance[:, members] = np.minimum(path[..., :2], size - path[..., :2]).min(axis=-1) - 1
            track[:, members] = path + np.array([pen.left, pen.top, 0]) / radius

    turns, flat = roll(track, np.reshape(finals, (-1, 3, 3)))
    centres = track[..., :2] * radius
    left, right = pens[0].left, pens[-1].left + pens[-1].width
    across = np.clip((centres[..., 0] - left) / (right - left), 0, 1)
    arrival = np.argmax(clearance >= 0, axis=0) / RATE
    impacts = list(_knocks(track, clearance, across, arrival))
    lifts = np.empty_like(clearance)
    for die, solid in enumerate(solids):
        heights, knocks = bounce(times, float(arrival[die] + rng.uniform(0.01, 0.07)), flat[die] - 0.08)
        lifts[:, die] = heights + solid.prop(turns[:, die])
        for time, strength in [*knocks, (float(flat[die]), 0.25)]:
            impacts.append(Impact(time, strength, float(across[int(time * RATE), die]), "table"))
    moved = np.abs(track - track[-1]).max(axis=-1) > 1e-3
    stopped = np.where(moved, times[:, None], 0).max(axis=0) + 1 / RATE
    still = np.maximum(stopped, flat + ROCK_SECONDS)
    return Recording(radius, centres, lifts, turns, still, _audible(impacts))


def _launch(
    pen: int, pens: int, flick: tuple[float, float] | None, rng: np.random.Generator
) -> tuple[Floats, float]:
    """The heading and relative speed of one pen's dice."""
    if flick is None or not any(flick):
        heading, speed = unit((-1, rng.uniform(-0.65, -0.15))), 1.0
    else:
        heading, speed = unit(flick), float(np.interp(math.hypot(*flick), (300, 3000), (0.75, 1.35)))
    if pens > 1:  # each side throws from its own end, so that no die crosses the other's half
        heading[0] = abs(heading[0]) * (-1 if pen else 1)
    return heading, speed


def _knocks(track: Floats, clearance: Floats, across: Floats, arrival: Floats) -> Iterator[Impact]:
    """Collisions, read from the sudden changes of speed of dice that are in the pen."""
    jolts = np.linalg.norm(np.diff(track[..., :2], n=2, axis=0), axis=-1) * RATE
    fresh = (jolts[1:] > KNOCK) & (jolts[:-1] <= KNOCK)
    for before, die in np.argwhere(fresh).tolist():
        frame = before + 2
        if frame / RATE > arrival[die]:
            strength = min(float(jolts[before + 1, die]) / 35, 1.0)
            on_wall = clearance[frame, die] < 0.02
            yield Impact(frame / RATE, strength, float(across[frame, die]), "wall" if on_wall else "die")


def _audible(impacts: list[Impact]) -> tuple[Impact, ...]:
    """In order of time, the loudest of any knocks too close together to be told apart."""
    by_strength = sorted(impacts, key=lambda impact: impact.strength)
    loudest = {int(impact.time / BLEND_SECONDS): impact for impact in by_strength}
    return tuple(loudest[moment] for moment in sorted(loudest))
