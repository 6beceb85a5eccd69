"""Work that the first dice of each kind would otherwise pay for as they fly."""

from collections.abc import Callable
from functools import partial

from game.toss import SOLIDS
from game.ui.dice.marks import outlines
from game.ui.dice.mesh import mesh
from game.ui.dice.sprites import BRISK, FULL, SMOOTH
from game.ui.dice.stamps import STAMP_COLOURS, stamp


def preparations() -> list[Callable[[], object]]:
    """Each takes a small part of a frame."""
    return [
        *(partial(mesh, sides, detail.steps) for sides in SOLIDS for detail in (BRISK, SMOOTH, FULL)),
        *(partial(outlines, number) for number in range(1, max(SOLIDS) + 1)),
        *(partial(outlines, stamp(name).icon) for name in STAMP_COLOURS),
    ]
