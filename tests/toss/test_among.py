"""A die thrown among others leaves from where it lay, and pushes them without turning them."""

import numpy as np
import pytest

from game.toss import SOLIDS, Box, Cast, Floor, rethrow, throw

FLOOR = Floor([Box(15, 15, 782, 300)])


@pytest.mark.parametrize("sides", SOLIDS)
def test_a_rethrow_is_smooth_ends_flat_and_only_pushes_the_others(sides):
    pushed = 0
    for seed in range(8):
        before = throw([Cast(sides, 1)] * 12, FLOOR, seed)
        origins = {0: tuple(before.centres[-1, 0])}
        after = rethrow(before, FLOOR, dict.fromkeys(range(12), 0), {0: Cast(sides, 5)}, origins, seed)
        assert after.centres[0] == pytest.approx(before.centres[-1])
        assert after.turns[0] == pytest.approx(before.turns[-1])
        assert after.turns[-1, 0] @ SOLIDS[sides].normals[4] == pytest.approx((0, 0, 1), abs=1e-6)
        assert after.lifts[[0, -1]] == pytest.approx(0, abs=1e-6)
        assert after.lifts.max() > 2 and after.duration < 1.1
        assert (after.turns[:, 1:] == before.turns[-1, 1:]).all()
        cosines = (np.einsum("tij,tij->t", after.turns[1:, 0], after.turns[:-1, 0]) - 1) / 2
        assert cosines.min() > np.cos(np.radians(30))
        assert np.abs(np.diff(after.centres, axis=0)).max() < after.radius / 2
        pushed += np.abs(after.centres[-1, 1:] - before.centres[-1, 1:]).max() > after.radius / 4
    assert pushed >= 4
