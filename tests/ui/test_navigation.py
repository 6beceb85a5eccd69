import random

import pytest

from game.ui import Action, Rect
from game.ui.input.controls import Control, Controls
from game.ui.layout import grid


def controls_of(boxes, kinds=None):
    controls = Controls()
    for key, box in enumerate(boxes):
        kind = kinds[key] if kinds else "button"
        adjust = print if kind == "slider" else None
        controls.add(Control(key, Rect(box), print if kind == "button" else None, on_adjust=adjust))
    controls.settle(None, 1)
    return controls


def test_arrows_walk_a_grid_in_straight_lines():
    controls = controls_of(grid((0, 0, 600, 300), 4, 3, 8))
    controls.choose(5)
    arrows = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT
    assert [controls.neighbour(arrow) for arrow in arrows] == [1, 9, 4, 6]


def test_arrows_pass_over_a_note_between_two_buttons():
    controls = controls_of(grid((0, 0, 600, 50), 3, 1, 8), ["button", "note", "button"])
    assert controls.neighbour(Action.RIGHT) == 2


@pytest.mark.parametrize("seed", range(40))
def test_every_control_can_be_reached_from_every_other_in_any_jumble(seed):
    rng = random.Random(seed)
    boxes = [
        [rng.randrange(20, limit, 20) for limit in (900, 600, 400, 200)] for _ in range(rng.randint(1, 18))
    ]
    controls = controls_of(boxes, [rng.choice(["button", "button", "note", "slider"]) for _ in boxes])
    for start in range(len(boxes)):
        for goal in range(len(boxes)):
            controls.choose(start)
            for arrow in controls.route(goal):
                controls.choose(controls.neighbour(arrow))
            assert controls.focus() == goal


def test_two_controls_cannot_share_a_key():
    with pytest.raises(ValueError, match="key 0"):
        controls_of([(0, 0, 9, 9)]).add(Control(0, Rect(0, 0, 9, 9), print))
