"""Performs the engine's throws and tricks in a dice tray, on a scene's timeline."""

import zlib
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.level import Level
from game.effects.kinds.trick import Touch
from game.effects.table import Source, Table, Thrown
from game.scenes.base import Scene
from game.ui import Box, Canvas, Colour, Drag, Point, theme
from game.ui.dice import Die, Tray
from game.ui.dice.die import BLANK
from game.ui.layout import around
from game.ui.render import pictures

_KNOCKS = {"die": ("clack", 4), "wall": ("wall", 2), "table": ("table", 2)}
_EMBER = theme.rgb("#e8823a")
_STRUCK_DIM = 0.75


class Waiting(NamedTuple):
    """A die that is yet to be thrown."""

    source: Source
    lender: str | None = None
    emblem: Path | None = None
    """For a die that would otherwise wait blank."""


class DiceLooks(NamedTuple):
    body: Colour
    emblem: Path | None = None


def livery(level: Level | None, source: Source, lender: str | None = None, side: int = 0) -> DiceLooks:
    """A die's colour and, so that colour never speaks alone, its emblem."""
    match source:
        case Source.CARGO if level and lender:
            good = level.goods[lender]
            return DiceLooks(theme.rgb(good.colour), good.art)
        case Source.PERK:
            perk = level.perks.get(lender) if level and lender else None
            return DiceLooks(theme.MIST, perk.art if perk else pictures.icon("perk"))
        case Source.CREW:
            return DiceLooks(theme.PLAYER_COLOURS[side])
        case Source.PIRATE:
            return DiceLooks(theme.BRASS, pictures.icon("pirate_die"))
        case Source.BURNT:
            return DiceLooks(_EMBER, pictures.icon("flame"))
    return DiceLooks(theme.CREAM)


class Thrower:
    """The scene passes on `update` and calls `draw`. Dice are numbered through the table's sides in turn."""

    def __init__(self, scene: Scene, box: Box, level: Level | None = None, *, split: bool = False) -> None:
        self.tray = Tray(box, split)
        self.table: Table = ()
        """What lies in the tray, or will when it rests. Empty while a pool waits."""
        self._scene = scene
        self._level = level
        self._throws = 0

    @property
    def dice(self) -> list[Thrown]:
        return [die for side in self.table for die in side]

    def index(self, side: int, die: int) -> int:
        return sum(map(len, self.table[:side])) + die

    def lay_out(self, *pools: Iterable[Waiting]) -> None:
        """Show each side's pool waiting, at once."""
        self.table = ()
        self.tray.lay_out([self._die(die, side, BLANK) for side, pool in enumerate(pools) for die in pool])

    def throw(self, table: Table, flick: Point | None = None) -> None:
        """Queue a throw. Whatever is queued next waits until the dice rest."""
        self._scene.timeline.call(partial(self._throw, table, flick))

    def trick(self, touches: Sequence[Touch], table: Table) -> None:
        """Queue a trick that leaves this table."""
        self._scene.timeline.call(partial(self._trick, touches, table))
        self._scene.timeline.add(0.2)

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

    def draw(self, canvas: Canvas, ringed: Iterable[int] = ()) -> None:
        """The felt and the dice, some of them singled out."""
        self.draw_felt(canvas)
        self.draw_dice(canvas, ringed)

    def draw_felt(self, canvas: Canvas) -> None:
        if canvas.painting:
            self.tray.draw_felt(canvas.surface, canvas.scale, canvas.px((0, 0)))

    def draw_dice(self, canvas: Canvas, ringed: Iterable[int] = ()) -> None:
        if not canvas.painting:
            return
        for index in ringed:
            x, y, radius = self.tray.spot(index)
            canvas.glow((x, y), radius * 1.9, theme.BRASS, 170)
            canvas.circle((x, y), radius * 1.12, theme.BRASS, 3)
        self.tray.draw(canvas.surface, canvas.scale, canvas.px((0, 0)))

    def draw_die(
        self, canvas: Canvas, index: int, centre: Point, size: float = 1, alpha: float = 255
    ) -> None:
        """One die as it rests, anywhere: for carrying one that `tray.hide` has taken out."""
        if canvas.painting:
            self.tray.draw_die(canvas.surface, canvas.scale, canvas.px((0, 0)), index, centre, size, alpha)

    def draw_badge(self, canvas: Canvas, index: int) -> None:
        """A tick for each success that a resting die counts for, or a dash if it is struck out."""
        die, (x, y, radius) = self.dice[index], self.tray.spot(index)
        size = min(13, max(8, radius * 0.32))
        for place, icon in enumerate(["minus"] if die.struck else ["tick"] * die.successes):
            centre = x + radius * 0.72, y - radius * 0.72 + place * size * 1.9
            canvas.box(around(centre, 2 * size + 4), theme.CREAM, theme.INK, radius=size + 2)
            canvas.icon(icon, centre, size * 1.25, theme.INK)

    def _die(self, die: Waiting | Thrown, side: int, face: int) -> Die:
        body, emblem = livery(self._level, die.source, die.lender, side)
        emblem = emblem or (die.emblem if isinstance(die, Waiting) else None)
        ink = theme.CREAM if die.source is Source.CREW else theme.INK
        return Die(die.source.die.sides, face, body, ink, emblem, side)

    def _throw(self, table: Table, flick: Point | None) -> None:
        self.table = table
        self._throws += 1
        dice = [self._die(die, side, die.face) for side, thrown in enumerate(table) for die in thrown]
        self.tray.throw(dice, zlib.crc32(bytes(die.face for die in dice), self._throws), flick)
        self._scene.context.audio.play("throw")
        self._scene.timeline.hold(self.tray.seconds_left, self._land)

    def _trick(self, touches: Sequence[Touch], table: Table) -> None:
        self.table = table
        dice, touched = self.dice, [self.index(touch.side, touch.die) for touch in touches]
        for index in touched:
            x, y, radius = self.tray.spot(index)
            self._scene.effects.ring((x, y), theme.BRASS, radius * 1.8)
        if faces := {index: dice[index].face for index in touched if not dice[index].struck}:
            self.tray.change(faces)
        self._scene.context.audio.play("trick")
        self._scene.timeline.hold(self.tray.seconds_left, self._land)

    def _land(self) -> None:
        self.tray.skip()
        for index, die in enumerate(self.dice):
            if die.struck:
                self.tray.dim(index, _STRUCK_DIM)
