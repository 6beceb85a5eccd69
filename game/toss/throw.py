"""A whole throw: each pen's dice are slid, then given the rolling that ends on their faces."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.toss.floor import Floor
from game.toss.recording import RATE, Impact, Recording
from game.toss.solids import SOLIDS, Floats, unit
from game.toss.table import FRAMES, part, slide
from game.toss.tumble import MAX_YAW, ROCK_SECONDS, bounce, leave_from, roll

SETTLE_FRAMES = 14  # recorded after the sliding, for the last rock
BLEND_SECONDS = 0.022
KNOCK = 2.5  # a change of speed within one frame, in radii/s, that friction cannot explain


class Cast(NamedTuple):
    """One die of a throw: its kind, the face it must show and the pen it lands in."""

    sides: int
    face: int
    pen: int = 0


class Pose(NamedTuple):
    centre: tuple[float, float]
    turn: Floats


def throw(
    casts: Sequence[Cast],
    floor: Floor,
    seed: int,
    flick: tuple[float, float] | None = None,
    down: Mapping[int, Pose] | None = None,
) -> Recording:
    """Record a throw. `flick` is a velocity in layout units a second.

    The dice in `down` are not thrown: they lie as near their poses as they can, and the rest land around.
    """
    if not casts:
        return Recording.at_rest(floor.die_radius([]), np.empty((0, 2)), np.empty((0, 3, 3)))
    down = down or {}
    rng = np.random.default_rng(seed % 2**64)
    radius = floor.die_radius(cast.pen for cast in casts)
    track = np.zeros((FRAMES, len(casts), 3))
    for index in sorted({cast.pen for cast in casts}):
        pen = floor.pen(index, radius)
        members = [die for die, cast in enumerate(casts) if cast.pen == index]
        lying = np.empty((0, 2))
        for die in (die for die in members if die in down):
            near = np.array(down[die].centre) / radius - pen.corner
            track[:, die, :2] = spot = pen.free_spot(lying, near, 0, rng)
            lying = np.vstack([lying, spot])
        if thrown := [die for die in members if die not in down]:
            heading, speed = _launch(index, len(floor.pens), flick, rng)
            speed *= 19 + 1.25 * min(pen.size.max(), 16)
            track[:, thrown] = slide(len(thrown), pen, lying, heading, speed, rng)
        path = track[:, members, :2]
        part(path, pen)
        track[:, members, :2] = path + pen.corner
    turns = np.array([down[die].turn if die in down else np.eye(3) for die in range(len(casts))])
    rolled = {die: cast for die, cast in enumerate(casts) if die not in down}
    return record(track, turns, rolled, floor, radius, rng)


def record(
    track: Floats,
    before: Floats,
    rolled: Mapping[int, Cast],
    floor: Floor,
    radius: float,
    rng: np.random.Generator,
    flight: float | None = None,
) -> Recording:
    """Give a flat track, in radii, its third dimension. Dice not `rolled` keep their turns from `before`.

    The rolled dice come in over the wall, unless they leap from the felt for a `flight` of so many seconds.
    """
    track = np.pad(track, ((0, SETTLE_FRAMES), (0, 0), (0, 0)), mode="edge")
    times = np.arange(len(track)) / RATE
    centres = track[..., :2] * radius
    turns = np.repeat(before[None], len(times), axis=0)
    lifts, still = np.zeros(track.shape[:2]), np.zeros(len(before))
    impacts: list[Impact] = []
    if dice := list(rolled):
        casts = list(rolled.values())
        finals = [SOLIDS[cast.sides].showing(cast.face, rng.uniform(-MAX_YAW, MAX_YAW)) for cast in casts]
        turns[:, dice], flat = roll(track[:, dice], np.array(finals))
        pens = [floor.pen(index, radius) for index in range(len(floor.pens))]
        clearance = np.max([pen.clearance(track[:, dice, :2] - pen.corner) for pen in pens], axis=0)
        arrival = np.full(len(dice), flight) if flight else np.argmax(clearance >= 0, axis=0) / RATE
        across = floor.across(centres[:, dice, 0])
        impacts += _knocks(track[:, dice], clearance, across, arrival + (0.02 if flight else 0))
        for order, (die, cast) in enumerate(rolled.items()):
            first = float(arrival[order] + rng.uniform(0.01, 0.07))
            heights, knocks = bounce(times, first, flat[order] - 0.08)
            if flight:
                turns[:, die] = leave_from(before[die], turns[:, die], times / flight)
                heights *= 1 - np.maximum(1 - times / (flight / 2), 0) ** 2
            lifts[:, die] = heights + SOLIDS[cast.sides].prop(turns[:, die])
            for time, strength in [*knocks, (float(flat[order]), 0.25)]:
                impacts.append(Impact(time, strength, float(across[int(time * RATE), order]), "table"))
            still[die] = max(flat[order] + ROCK_SECONDS, first)
    moved = np.abs(track - track[-1]) > 1e-3
    stopped = np.where(moved.any(axis=-1), times[:, None], 0).max(axis=0) + 1 / RATE
    still[dice] = np.maximum(still, stopped)[dice]
    return Recording(radius, centres, lifts, turns, still, float(max(*still, *stopped)), _audible(impacts))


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
