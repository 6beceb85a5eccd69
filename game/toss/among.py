"""Dice that are thrown or set down among others at rest. Those may be pushed, but keep their faces.

`homes` gives the pen of every die on the felt, by index, the newcomers included. Others are left as they are.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from game.toss.floor import Floor
from game.toss.recording import RATE, Impact, Recording
from game.toss.solids import UP, rotation, unit
from game.toss.table import SHORT_FRAMES, SWERVE, part, scatter
from game.toss.throw import Cast, record

FLIGHT_FRAMES = 36
LEAP = 2.8  # how far a die would like to fly, in radii
LANDING_SPEED = (9.0, 12.5)  # radii/s
REACH = 5.5  # dice further than this from every landing are not simulated
MAKE_WAY_FRAMES = 30


def rethrow(
    before: Recording,
    floor: Floor,
    homes: Mapping[int, int],
    casts: Mapping[int, Cast],
    origins: Mapping[int, tuple[float, float]],
    seed: int,
) -> Recording:
    """From the end of `before`, the dice in `casts` leap from their `origins` and roll onto their faces."""
    rng = np.random.default_rng(seed % 2**64)
    radius = floor.refit(before.radius, list(homes.values()))
    track = np.zeros((FLIGHT_FRAMES + SHORT_FRAMES, len(before.still), 3))
    track[..., :2] = before.centres[-1] / radius
    for index in sorted({cast.pen for cast in casts.values()}):
        pen = floor.pen(index, radius)
        thrown = [die for die, cast in casts.items() if cast.pen == index]
        members = [die for die, home in homes.items() if home == index and die not in casts] + thrown
        path = track[:, members] - (*pen.corner, 0)
        velocities, spins = np.zeros((len(members), 2)), np.zeros(len(members))
        for place, die in enumerate(thrown, len(members) - len(thrown)):
            start = np.array(origins[die]) / radius - pen.corner
            landing = pen.free_spot(path[-1, :place, :2], start, LEAP, rng)
            path[:, place, :2] = landing
            path[:FLIGHT_FRAMES, place, :2] = np.linspace(start, landing, FLIGHT_FRAMES)
            heading = unit(landing - start + rng.normal(0, 0.1, 2))
            swerve = rotation(UP * rng.uniform(-SWERVE, SWERVE))[:2, :2]
            velocities[place], spins[place] = (
                swerve @ heading * rng.uniform(*LANDING_SPEED),
                rng.uniform(-7, 7),
            )
        spots = path[-1, :, :2]
        near = np.linalg.norm(spots[:, None] - spots[-len(thrown) :], axis=-1).min(axis=1) < REACH
        path[FLIGHT_FRAMES:, near] = scatter(pen, spots[near], velocities[near], spins[near])
        part(path[FLIGHT_FRAMES:, :, :2], pen)
        track[:, members] = path + np.append(pen.corner, 0)
    return record(track, before.turns[-1], casts, floor, radius, rng, FLIGHT_FRAMES / RATE)


def set_down(
    before: Recording, floor: Floor, homes: Mapping[int, int], die: int, near: tuple[float, float]
) -> Recording:
    """From the end of `before`, one die lies at the free spot nearest `near`; a crowd makes way for it."""
    radius = floor.refit(before.radius, list(homes.values()))
    pen = floor.pen(homes[die], radius)
    others = [other for other, home in homes.items() if home == homes[die] and other != die]
    lying = before.centres[-1, others] / radius - pen.corner
    spot = pen.free_spot(lying, np.array(near) / radius - pen.corner, 0, np.random.default_rng(die))
    path = np.repeat(np.vstack([lying, spot])[None], MAKE_WAY_FRAMES + 1, axis=0)
    part(path, pen)
    centres = np.repeat(before.centres[-1:], len(path), axis=0)
    centres[:, [*others, die]] = (path + pen.corner) * radius
    knock = Impact(0.12, 0.5, float(floor.across(centres[-1, die, 0])), "table")
    lying_still = Recording.at_rest(radius, centres[-1], before.turns[-1])
    lifts, turns = (np.repeat(track, len(path), axis=0) for track in (lying_still.lifts, lying_still.turns))
    seconds = MAKE_WAY_FRAMES / RATE
    return replace(lying_still, centres=centres, lifts=lifts, turns=turns, duration=seconds, impacts=(knock,))
