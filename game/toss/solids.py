"""The cube and the ten-sided trapezohedron. Axes: x right, y down the screen, z up off the felt."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
UP = np.array([0.0, 0.0, 1.0])


def unit(vectors: ArrayLike) -> Floats:
    """The vectors scaled to length one; a zero vector stays zero."""
    vectors = np.asarray(vectors, dtype=float)
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def rotation(vectors: ArrayLike) -> Floats:
    """Matrices that turn about each vector by its length, in radians (Rodrigues' formula)."""
    axes = unit(vectors)
    angle = np.linalg.norm(np.asarray(vectors), axis=-1)[..., None, None]
    cross = np.zeros((*axes.shape, 3))
    cross[..., (2, 0, 1), (1, 2, 0)] = axes
    cross[..., (1, 2, 0), (2, 0, 1)] = -axes
    matrices: Floats = np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * (cross @ cross)
    return matrices


@dataclass(frozen=True, eq=False)
class Solid:
    """A die about one unit in radius: a sharp `core`, grown outwards by `rounding` on every side."""

    core: Floats
    rounding: float
    faces: tuple[tuple[int, ...], ...]  # corners of the face of each value, in order around it
    frames: Floats  # rows: the right, down and outward directions of each face's numeral

    @property
    def normals(self) -> Floats:
        return self.frames[:, 2]

    @property
    def inradius(self) -> float:
        """The height of the centre when the die lies flat."""
        return float(self.core[self.faces[0][0]] @ self.normals[0]) + self.rounding

    def showing(self, face: int, yaw: float = 0.0) -> Floats:
        """The turn that lays the die flat with `face` on top, `yaw` radians from upright."""
        if not 1 <= face <= len(self.faces):
            raise ValueError(f"a d{len(self.faces)} has no face {face}")
        turn: Floats = rotation(UP * yaw) @ self.frames[face - 1]
        return turn

    def top_face(self, turn: Floats) -> int:
        return int(np.argmax(self.normals @ turn[2])) + 1

    def prop(self, turns: Floats) -> Floats:
        """How much higher than when flat the centre stands, with the lowest corner on the felt."""
        height: Floats = self.rounding - (turns[..., 2, :] @ self.core.T).min(axis=-1) - self.inradius
        return height


def _solid(corners: Floats, low_faces: list[tuple[int, ...]], ups: Floats, rounding: float) -> Solid:
    """Complete a die from the lower half of its values, so that opposite faces have the same sum."""
    opposite = np.argmin(corners @ corners.T / np.linalg.norm(corners, axis=1), axis=1)
    faces = low_faces + [tuple(int(opposite[c]) for c in face) for face in reversed(low_faces)]
    frames = []
    for face, up in zip(faces, [*ups, *-ups[::-1]], strict=True):
        a, b, c = corners[list(face[:3])]
        normal = unit(np.cross(b - a, c - a))
        normal *= np.sign(normal @ a)
        down = unit(normal * (up @ normal) - up)
        frames.append([np.cross(down, normal), down, normal])
    inradius = corners[faces[0][0]] @ frames[0][2]
    return Solid(corners * (1 - rounding / inradius), rounding, tuple(faces), np.array(frames))


def _cube() -> Solid:
    corners = 0.72 * np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])
    return _solid(corners, [(1, 3, 7, 5), (2, 3, 7, 6), (4, 5, 7, 6)], np.eye(3)[[1, 2, 2]], 0.17)


def _trapezohedron() -> Solid:
    width, height = 1.03, 1.08
    zigzag = height * math.tan(math.pi / 10) ** 2  # the one value that makes the kites flat
    ring = [
        (width * math.cos(k * math.pi / 5), width * math.sin(k * math.pi / 5), zigzag * (-1) ** k)
        for k in range(10)
    ]
    corners = np.array([*ring, (0, 0, height), (0, 0, -height)])
    # Odd values meet at one apex and even values at the other, low beside high.
    kites = [(10 + k % 2, k, (k + 1) % 10, (k + 2) % 10) for k in (0, 7, 4, 1, 8)]
    return _solid(corners, [*kites], corners[[kite[0] for kite in kites]], 0.085)


SOLIDS = {6: _cube(), 10: _trapezohedron()}
