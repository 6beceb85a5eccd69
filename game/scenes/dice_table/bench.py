"""What the scene asks of each of its tabs."""

from collections.abc import Sequence

from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.throwing import Thrower
from game.ui import Canvas, Point


class Bench:
    throwers: Sequence[Thrower] = ()

    def __init__(self, desk: Desk) -> None:
        self.desk, self.scene = desk, desk.scene

    @property
    def can_throw(self) -> bool:
        return False

    def throw(self, flick: Point | None = None) -> None:
        """Only if it `can_throw`."""

    def show(self) -> None:
        """Bring the trays and the odds up to the evening that the desk shows."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
