"""Throws plain dice in one tray or in several at once, on a scene's timeline."""

import zlib
from collections.abc import Mapping, Sequence
from functools import partial

from game.scenes.base import Scene
from game.scenes.dice_table.looks import succeeds
from game.scenes.table.board import draw_felt, sound_knocks
from game.ui import Box, Canvas, Point, theme
from game.ui.dice import Die, Tray
from game.ui.layout import around


class Thrower:
    def __init__(self, scene: Scene, box: Box) -> None:
        self.tray = Tray(box)
        self.dice: Sequence[Die] = ()
        """What lies in the tray, or will when it rests. Empty while a pool waits."""
        self._scene = scene
        self._throws = 0

    def lay_out(self, dice: Sequence[Die]) -> None:
        self.dice = ()
        self.tray.lay_out(dice)

    def launch(self, dice: Sequence[Die], flick: Point | None = None) -> None:
        if not dice:
            self.lay_out(())
            return
        self.dice = dice
        self._throws += 1
        self.tray.throw(dice, zlib.crc32(bytes(die.face for die in dice), self._throws), flick)

    def update(self, dt: float) -> bool:
        sound_knocks(self._scene, self.tray, dt)
        return self.tray.moving

    def draw_die(
        self, canvas: Canvas, index: int, centre: Point, size: float = 1, alpha: float = 255
    ) -> None:
        """One die as it rests, anywhere: for carrying one that `tray.hide` has taken out."""
        if canvas.painting:
            self.tray.draw_die(canvas.surface, canvas.scale, canvas.px((0, 0)), index, centre, size, alpha)

    def draw_badge(self, canvas: Canvas, index: int) -> None:
        """A tick on a resting die, if it is a success."""
        if succeeds(self.dice[index]):
            x, y, radius = self.tray.spot(index)
            size, centre = min(13, max(8, radius * 0.32)), (x + radius * 0.72, y - radius * 0.72)
            canvas.box(around(centre, 2 * size + 4), theme.CREAM, theme.INK, radius=size + 2)
            canvas.icon("tick", centre, size * 1.25, theme.INK)


def throw(scene: Scene, dice: Mapping[Thrower, Sequence[Die]], flick: Point | None) -> None:
    """Queue a throw. Whatever is queued next waits until the dice rest."""

    def launch() -> None:
        for thrower, own in dice.items():
            thrower.launch(own, flick)
        scene.context.audio.play("throw")
        scene.timeline.hold(max(thrower.tray.seconds_left for thrower in dice), partial(land, list(dice)))

    scene.focus(None)
    scene.timeline.call(launch)


def land(throwers: Sequence[Thrower]) -> None:
    for thrower in throwers:
        thrower.tray.skip()


def draw_trays(canvas: Canvas, throwers: Sequence[Thrower]) -> None:
    """All the felt comes first, because dice fly in over their neighbours' trays."""
    for thrower in throwers:
        draw_felt(canvas, thrower.tray)
    for thrower in throwers if canvas.painting else ():
        thrower.tray.outlined = canvas.high_contrast
        thrower.tray.draw(canvas.surface, canvas.scale, canvas.px((0, 0)))
