"""A die's surface as flat four-cornered facets: its faces, rounded edges and rounded corners."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from game.toss import SOLIDS, Floats, Solid
from game.toss.solids import unit


@dataclass(frozen=True, eq=False)
class Mesh:
    """The faces come last, in order of value, so that they are painted over the bevels."""

    facets: Floats  # by facet, corner and axis
    normals: Floats


@cache
def mesh(sides: int, steps: int) -> Mesh:
    """The die with each edge rounded in `steps` strips."""
    solid = SOLIDS[sides]
    # A facet's corner is a corner of the core, and the direction in which the surface leaves it.
    corners: list[tuple[int, ...]] = []
    directions: list[Floats] = []
    for corner in range(len(solid.core)):
        cap = _cap(_around(solid, corner), steps)
        corners += [(corner,) * 4] * len(cap)
        directions += list(cap)
    for one, other in combinations(range(sides), 2):
        if len(edge := set(solid.faces[one]) & set(solid.faces[other])) == 2:
            a, b = edge
            arc = unit(np.linspace(solid.normals[one], solid.normals[other], steps + 1))
            corners += [(a, b, b, a)] * steps
            directions += [arc[[step, step, step + 1, step + 1]] for step in range(steps)]
    corners += solid.faces
    directions += list(np.repeat(solid.normals[:, None], 4, axis=1))
    outward = np.array(directions)
    return Mesh(solid.core[np.array(corners)] + solid.rounding * outward, unit(outward.sum(axis=1)))


def _around(solid: Solid, corner: int) -> Floats:
    """The normals of the faces that meet at a corner, in order around it."""
    normals = solid.normals[[corner in face for face in solid.faces]]
    axis = unit(normals.sum(axis=0))
    side = np.cross(axis, normals[0])
    ordered: Floats = normals[np.argsort(np.arctan2(normals @ side, normals @ np.cross(side, axis)))]
    return ordered


def _cap(normals: Floats, steps: int) -> Floats:
    """Directions for the facets of one rounded corner."""
    if steps == 1:
        last = len(normals) - 1
        return normals[[(0, first, first + 1, min(first + 2, last)) for first in range(1, last, 2)], :]
    arcs = np.linspace(normals, np.roll(normals, -1, axis=0), steps, endpoint=False, axis=1)
    rings = unit(np.linspace(unit(arcs.reshape(-1, 3)), unit(normals.sum(axis=0)), steps // 2 + 1))
    beside = np.roll(rings, -1, axis=1)
    if steps == 2:  # one kite for each face
        return np.stack(
            [rings[0, 1::2], beside[0, 1::2], np.roll(beside, -1, axis=1)[0, 1::2], rings[1, ::2]], 1
        )
    return np.stack([rings[:-1], beside[:-1], beside[1:], rings[1:]], axis=2).reshape(-1, 4, 3)
