"""Throws plain dice in a tray, on a scene's timeline."""

import zlib
from collections.abc import Iterable
from functools import partial

from game.effects.table import Source, Table, Thrown
from game.scenes.base import Scene
from game.ui import Box, Canvas, Drag, Point, theme
from game.ui.dice import Die, Tray
from game.ui.dice.die import BLANK
from game.ui.layout import around
from game.ui.render import pictures

_KNOCKS = {"die": ("clack", 4), "wall": ("wall", 2), "table": ("table", 2)}


def _die(source: Source, side: int, face: int) -> Die:
    if source is Source.CREW:
        return Die(source.die.sides, face, theme.PLAYER_COLOURS[side], theme.CREAM, half=side)
    if source is Source.PIRATE:
        return Die(source.die.sides, face, theme.BRASS, theme.INK, pictures.icon("pirate_die"), side)
    return Die(source.die.sides, face, theme.CREAM, theme.INK)


class Thrower:
    """The scene passes on `update` and calls `draw`. Dice are numbered through the table's sides in turn."""

    def __init__(self, scene: Scene, box: Box, *, split: bool = False) -> None:
        self.tray = Tray(box, split)
        self.table: Table = ()
        """What lies in the tray, or will when it rests. Empty while a pool waits."""
        self._scene = scene
        self._throws = 0

    @property
    def dice(self) -> list[Thrown]:
        return [die for side in self.table for die in side]

    def index(self, side: int, die: int) -> int:
        return sum(map(len, self.table[:side])) + die

    def lay_out(self, *pools: Iterable[Source]) -> None:
        """Show each side's pool waiting, at once."""
        self.table = ()
        self.tray.lay_out([_die(source, side, BLANK) for side, pool in enumerate(pools) for source in pool])

    def throw(self, table: Table, flick: Point | None = None) -> None:
        """Queue a throw. Whatever is queued next waits until the dice rest."""
        self._scene.timeline.call(partial(self._throw, table, flick))

    def flick(self, drag: Drag) -> Point | None:
        """The velocity of a drag that began on the tray and has been let go."""
        return drag.velocity if drag.released and self.tray.rect.collidepoint(drag.start) else None

    def skip(self) -> None:
        """Land the dice if they are rolling, or else finish the timeline."""
        if self.tray.resting:
            self._scene.timeline.skip()
        else:
            left = self.tray.seconds_left
            self.tray.skip()
            self._scene.timeline.update(left)

    def update(self, dt: float) -> bool:
        for impact in self.tray.update(dt):
            name, takes = _KNOCKS[impact.kind]
            take = round(impact.time * 1000) % takes
            self._scene.context.audio.play(f"{name}_{take}", 0.25 + 0.75 * impact.strength, impact.x - 0.5)
        return self.tray.moving

    def draw(self, canvas: Canvas) -> None:
        if canvas.painting:
            self.tray.draw_felt(canvas.surface, canvas.scale, canvas.px((0, 0)))
            self.tray.draw(canvas.surface, canvas.scale, canvas.px((0, 0)))

    def draw_die(
        self, canvas: Canvas, index: int, centre: Point, size: float = 1, alpha: float = 255
    ) -> None:
        """One die as it rests, anywhere: for carrying one that `tray.hide` has taken out."""
        if canvas.painting:
            self.tray.draw_die(canvas.surface, canvas.scale, canvas.px((0, 0)), index, centre, size, alpha)

    def draw_badge(self, canvas: Canvas, index: int) -> None:
        """A tick on a resting die, if it is a success."""
        if self.dice[index].successes:
            x, y, radius = self.tray.spot(index)
            size, centre = min(13, max(8, radius * 0.32)), (x + radius * 0.72, y - radius * 0.72)
            canvas.box(around(centre, 2 * size + 4), theme.CREAM, theme.INK, radius=size + 2)
            canvas.icon("tick", centre, size * 1.25, theme.INK)

    def _throw(self, table: Table, flick: Point | None) -> None:
        self.table = table
        self._throws += 1
        dice = [_die(die.source, side, die.face) for side, thrown in enumerate(table) for die in thrown]
        self.tray.throw(dice, zlib.crc32(bytes(die.face for die in dice), self._throws), flick)
        self._scene.context.audio.play("throw")
        self._scene.timeline.hold(self.tray.seconds_left, self.tray.skip)
