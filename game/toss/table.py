"""The flat half of a throw: discs of radius one fly over a wall and rattle to rest, in pymunk."""

import math

import numpy as np
import pymunk
import pymunk.batch

from game.toss.floor import Pen
from game.toss.recording import RATE
from game.toss.solids import Floats, unit

FRAMES = 138  # 1.15 s, which leaves the last die time to rock
WALL = 3.0  # thick enough that nothing tunnels through
SPACING = 2.15
ENTRY_SECONDS = 0.42  # however gentle the throw, the last rank is in by about then
SWERVE = 0.45  # radians; a die that comes down on a corner leaves at an angle
# Friction by frame, in radii/s². It grows so that any throw is lively first and over in time.
FRICTION = {0: 7.0, 50: 14.0, 75: 24.0, 100: 45.0, 118: 120.0}
SHORT_FRAMES = 76  # for dice that come down among others
SHORT_FRICTION = {0: 11.0, 30: 20.0, 48: 45.0, 60: 120.0}
_WALLS = pymunk.ShapeFilter(categories=1)
_AIRBORNE = pymunk.ShapeFilter(categories=2, mask=2)
_LANDED = pymunk.ShapeFilter(categories=2)
_POSE = pymunk.batch.BodyFields.POSITION | pymunk.batch.BodyFields.ANGLE
# One for every throw, because pymunk never gives back the memory that a buffer has grown into.
_POSES = pymunk.batch.Buffer()


Grip = tuple[pymunk.PivotJoint, pymunk.GearJoint]


def slide(
    count: int, pen: Pen, down: Floats, heading: Floats, speed: float, rng: np.random.Generator
) -> Floats:
    """x, y and angle, by frame and die, of dice thrown along `heading`, around those that are `down`."""
    space = _space(pen, down)
    flying, grips = [], []
    for start, aim, pace in zip(*_handful(count, pen, heading, speed, rng), strict=True):
        body, disc, grip = _add_die(space, start, rng.uniform(-11, 11))
        disc.filter = _AIRBORNE
        flying.append((body, disc, pymunk.Vec2d(*aim), float(pace)))
        grips.append(grip)

    _POSES.clear()
    for frame in range(FRAMES):
        for flier in flying[:]:
            body, disc, target, pace = flier
            position = body.position
            if pen.admits(*position):
                disc.filter = _LANDED
                body.velocity = body.velocity.rotated(rng.uniform(-SWERVE, SWERVE))
                flying.remove(flier)
            else:  # held on course until it is over the wall, so that no knock can leave it outside
                body.velocity = (target - position).scale_to_length(pace)
        _step(space, grips, FRICTION.get(frame))
    return _recorded(FRAMES, count)


def scatter(pen: Pen, starts: Floats, velocities: Floats, spins: Floats) -> Floats:
    """x, y and angle, by frame and die, of dice that are all in the pen, some of them moving."""
    space = _space(pen, np.empty((0, 2)))
    grips = []
    for start, velocity, spin in zip(starts, velocities.tolist(), spins.tolist(), strict=True):
        body, _, grip = _add_die(space, start, spin)
        body.velocity = velocity
        grips.append(grip)
    _POSES.clear()
    for frame in range(SHORT_FRAMES):
        _step(space, grips, SHORT_FRICTION.get(frame))
    return _recorded(SHORT_FRAMES, len(starts))


def part(path: Floats, pen: Pen) -> None:
    """Spread over each path the nudge that leaves the dice apart and inside at its end."""
    travelled = np.linalg.norm(np.diff(path, axis=0), axis=-1).cumsum(axis=0)
    # A die that nothing has touched makes way gently.
    travelled += 0.5 * (1 - np.linspace(1, 0, len(path))[1:, None] ** 4)
    path[1:] += (pen.part(path[-1]) - path[-1]) * (travelled / travelled[-1])[..., None]


def _space(pen: Pen, down: Floats) -> pymunk.Space:
    space = pymunk.Space()
    space.damping, space.collision_slop, space.iterations = 0.5, 0.01, 4
    table = space.static_body
    right, bottom = (pen.size + WALL).tolist()
    corners = [(-WALL, -WALL), (right, -WALL), (right, bottom), (-WALL, bottom)]
    walls: list[pymunk.Shape] = [pymunk.Circle(table, 1, spot) for spot in map(tuple, down.tolist())]
    walls += [pymunk.Segment(table, corners[index - 1], corner, WALL) for index, corner in enumerate(corners)]
    if pen.notch:
        left, right, bottom = pen.notch
        walls.append(pymunk.Poly(table, [(left, -WALL), (right, -WALL), (right, bottom), (left, bottom)]))
    for wall in walls:
        wall.elasticity, wall.friction, wall.filter = 1.0, 0.3, _WALLS
    space.add(*walls)
    return space


def _add_die(space: pymunk.Space, start: Floats, spin: float) -> tuple[pymunk.Body, pymunk.Circle, Grip]:
    body = pymunk.Body(1, 0.5)
    body.position, body.angular_velocity = tuple(start), spin
    disc = pymunk.Circle(body, 1)
    disc.elasticity, disc.friction = 0.93, 0.2
    # Damping alone creeps for ever; joints of limited force stop a body as felt does.
    drag = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
    twist = pymunk.GearJoint(space.static_body, body, 0, 1)
    drag.max_bias = twist.max_bias = 0
    space.add(body, disc, drag, twist)
    return body, disc, (drag, twist)


def _step(space: pymunk.Space, grips: list[Grip], new_friction: float | None) -> None:
    if new_friction:
        for drag, twist in grips:
            drag.max_force, twist.max_force = new_friction, new_friction * 0.3
    space.step(1 / RATE)
    pymunk.batch.get_space_bodies(space, _POSE, _POSES)


def _recorded(frames: int, count: int) -> Floats:
    # Each frame lists angle, x and y of the dice in the order they were added, and then of the table.
    return np.roll(np.frombuffer(_POSES.float_buf()).reshape(frames, -1, 3)[:, :count], -1, axis=-1)


def _handful(
    count: int, pen: Pen, heading: Floats, speed: float, rng: np.random.Generator
) -> tuple[Floats, Floats, Floats]:
    """Starts, aims and speeds: loose ranks outside the wall that `heading` comes over."""
    size = pen.size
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
    return gates - heading * behind[:, None], pen.confine(aims, 1.4), pace
