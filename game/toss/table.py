"""The flat half of a throw: discs of radius one fly over a wall and rattle to rest, in pymunk."""

import math
from typing import NamedTuple

import numpy as np
import pymunk
import pymunk.batch

from game.toss.recording import RATE
from game.toss.solids import Floats, unit

FRAMES = 138  # 1.15 s, which leaves the last die time to rock
WALL = 3.0  # thick enough that nothing tunnels through
SPACING = 2.15
ENTRY_SECONDS = 0.42  # however gentle the throw, the last rank is in by about then
SWERVE = 0.45  # radians; a die that comes down on a corner leaves at an angle
# Friction by frame, in radii/s². It grows so that any throw is lively first and over in time.
FRICTION = {0: 7.0, 50: 14.0, 75: 24.0, 100: 45.0, 118: 120.0}
_WALLS = pymunk.ShapeFilter(categories=1)
_AIRBORNE = pymunk.ShapeFilter(categories=2, mask=2)
_LANDED = pymunk.ShapeFilter(categories=2)
_POSE = pymunk.batch.BodyFields.POSITION | pymunk.batch.BodyFields.ANGLE
# One for every throw, because pymunk never gives back the memory that a buffer has grown into.
_POSES = pymunk.batch.Buffer()


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def slide(count: int, size: Floats, heading: Floats, speed: float, rng: np.random.Generator) -> Floats:
    """x, y and angle, by frame and die, of dice thrown along `heading` into a pen from 0 to `size`."""
    space = _pen(size)
    width, height = size.tolist()
    flying, grips = [], []
    for start, aim, pace in zip(*_handful(count, size, heading, speed, rng), strict=True):
        body = pymunk.Body(1, 0.5)
        body.position = tuple(start)
        body.angular_velocity = rng.uniform(-11, 11)
        disc = pymunk.Circle(body, 1)
        disc.elasticity, disc.friction, disc.filter = 0.93, 0.2, _AIRBORNE
        # Damping alone creeps for ever; joints of limited force stop a body as felt does.
        drag = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        twist = pymunk.GearJoint(space.static_body, body, 0, 1)
        drag.max_bias = twist.max_bias = 0
        space.add(body, disc, drag, twist)
        flying.append((body, disc, pymunk.Vec2d(*aim), float(pace)))
        grips.append((drag, twist))

    _POSES.clear()
    for frame in range(FRAMES):
        if frame in FRICTION:
            for drag, twist in grips:
                drag.max_force, twist.max_force = FRICTION[frame], FRICTION[frame] * 0.3
        for flier in flying[:]:
            body, disc, target, pace = flier
            x, y = position = body.position
            if 1 <= x <= width - 1 and 1 <= y <= height - 1:
                disc.filter = _LANDED
                body.velocity = body.velocity.rotated(rng.uniform(-SWERVE, SWERVE))
                flying.remove(flier)
            else:  # held on course until it is over the wall, so that no knock can leave it outside
                body.velocity = (target - position).scale_to_length(pace)
        space.step(1 / RATE)
        pymunk.batch.get_space_bodies(space, _POSE, _POSES)
    # Each frame lists angle, x and y of the dice in the order they were added, and then of the table.
    track = np.roll(np.frombuffer(_POSES.float_buf()).reshape(FRAMES, -1, 3)[:, :count], -1, axis=-1)
    _part(track[..., :2], size)
    return track


def _pen(size: Floats) -> pymunk.Space:
    space = pymunk.Space()
    space.damping, space.collision_slop, space.iterations = 0.5, 0.01, 4
    right, bottom = (size + WALL).tolist()
    corners = [(-WALL, -WALL), (right, -WALL), (right, bottom), (-WALL, bottom)]
    for index, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corner, WALL)
        wall.elasticity, wall.friction, wall.filter = 1.0, 0.3, _WALLS
        space.add(wall)
    return space


def _handful(
    count: int, size: Floats, heading: Floats, speed: float, rng: np.random.Generator
) -> tuple[Floats, Floats, Floats]:
    """Starts, aims and speeds: loose ranks outside the wall that `heading` comes over."""
    along = int(abs(heading[1]) > abs(heading[0]))
    across = 1 - along
    gap = SPACING / abs(heading[along])
    room = max(size[across] - 2.6, 0.0)
    lanes = min(int(room / gap) + 1, math.ceil(math.sqrt(count * 1.6)))
    rank, lane = np.divmod(rng.permutation(count), lanes)
    slack = room - gap * (lanes - 1)
    gates = np.empty((count, 2))
    gates[:, along] = 1 if heading[along] > 0 else size[along] - 1
    gates[:, across] = 1.3 + lane * gap + slack * np.clip(rng.normal(0.5 - 0.5 * heading[across], 0.15), 0, 1)
    behind = 3.6 + rank * SPACING + rng.uniform(0, 1.6, lanes)[lane]
    aims = gates + 3 * unit(heading + rng.normal(0, 0.3, (count, 2)).clip(-0.45, 0.45))
    pace = rng.uniform(0.82, 1.18, count) * max(speed, behind.max() / ENTRY_SECONDS)
    return gates - heading * behind[:, None], np.clip(aims, 1.4, size - 1.4), pace


def _part(path: Floats, size: Floats) -> None:
    """Spread over each path the hair's breadth that leaves the dice apart and inside at its end."""
    ends = np.clip(path[-1], 1, size - 1)
    for _ in range(200):  # a few rounds, unless a line of dice is wedged from wall to wall
        between = ends[:, None] - ends
        overlap = np.maximum(2 - np.linalg.norm(between, axis=-1), 0)
        np.fill_diagonal(overlap, 0)
        if not overlap.any():
            break
        ends += (unit(between) * (0.5 * overlap + 0.004 * (overlap > 0))[..., None]).sum(axis=1)
        ends = np.clip(ends, 1, size - 1)
    travelled = np.linalg.norm(np.diff(path, axis=0), axis=-1).cumsum(axis=0)
    path[1:] += (ends - path[-1]) * (travelled / travelled[-1])[..., None]
