"""The tray, and the engine's throws and moves performed in it on a scene's timeline."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.content.level import Level
from game.effects.table import SEIZED, Change, PoolDie, Step, Table, Thrown
from game.engagement.hand.sockets import Place
from game.rules.dice import Stamp
from game.scenes.base import Scene
from game.scenes.table.looks import look_of, made_plain
from game.ui import Box, Canvas, Drag, Point, Rect, theme
from game.ui.dice import Die, Tray, stamp
from game.ui.layout import around
from game.ui.motion import pulse
from game.ui.render.painter import Painter

Seat = tuple[int, int]
"""A die's side of the table, and its index there."""

_KNOCKS = {"die": ("clack", 4), "wall": ("wall", 2), "table": ("table", 2)}
_FAILED_DIM = 0.38
_SWELL_SECONDS = 0.28
_NEXT_FRAME = 1e-6


class Hole(NamedTuple):
    """Where a socket was last drawn."""

    box: Rect
    area: Rect
    """All that a die can be dropped on."""
    shows_dice: bool


def sound_knocks(scene: Scene, tray: Tray, dt: float) -> None:
    """Advances the tray."""
    for impact in tray.update(dt):
        name, takes = _KNOCKS[impact.kind]
        take = round(impact.time * 1000) % takes
        scene.context.audio.play(f"{name}_{take}", 0.25 + 0.75 * impact.strength, impact.x - 0.5)


def draw_felt(canvas: Canvas, tray: Tray) -> None:
    if canvas.high_contrast:
        canvas.box(tray.rect, theme.INK, theme.BRASS, radius=22, line=4)
        if tray.split:
            canvas.line(tray.rect.midtop, tray.rect.midbottom, theme.MIST)
    elif canvas.painting:
        tray.draw_felt(canvas.surface, canvas.scale, canvas.px((0, 0)))


class DiceBoard:
    def __init__(
        self,
        scene: Scene,
        box: Box,
        level: Level | None = None,
        *,
        split: bool = False,
        keep_clear: Box | None = None,
    ) -> None:
        self.tray = Tray(box, split, keep_clear)
        self.level = level
        self.table: Table = ()
        """What has come to rest. Empty while a pool waits or is in the air."""
        self.holes: dict[str, Hole] = {}
        self.bystanders = 0
        """How many of the first dice a twist has added."""
        self._scene = scene
        self._slots: dict[Seat, int] = {}
        self._loose: set[Seat] = set()
        self._swells: dict[str, float] = {}
        self._throws = 0

    def slot(self, seat: Seat) -> int:
        """The tray's own index of a die."""
        return self._slots[seat]

    def spot(self, seat: Seat) -> tuple[float, float, float]:
        return self.tray.spot(self._slots[seat])

    def box_of(self, seat: Seat) -> Rect:
        x, y, radius = self.spot(seat)
        return around((x, y), radius * 1.7)

    def is_plain(self, seat: Seat, die: Thrown) -> bool:
        return die.added or seat[1] < self.bystanders

    def on_felt(self) -> Iterator[tuple[Seat, Thrown]]:
        """The dice at rest in the tray."""
        return ((seat, die) for seat, die in _seats(self.table) if die.in_tray and seat not in self._loose)

    def lay_out(self, *pools: Iterable[PoolDie], emblem: Path | None = None) -> None:
        """Show each side's pool waiting, in rows."""
        self.clear()
        self.tray.lay_out(
            [look_of(self.level, die, side, emblem) for side, pool in enumerate(pools) for die in pool]
        )

    def clear(self) -> None:
        """Forget the last throw, before laying out the tray."""
        self.table, self._slots, self._loose = (), {}, set()

    def show(self, table: Table) -> None:
        """This table at rest, at once."""
        self.tray.show(self._number(_seats(table)), self._seed(table))
        for seat, die in _seats(table):
            if not die.in_tray:
                self.tray.take(self._slots[seat])
        self._rest(table)
        self.tray.skip()

    def throw(self, table: Table, changes: Sequence[Change] = (), flick: Point | None = None) -> None:
        """Queue a throw. Whatever is queued next waits until the dice rest."""
        if self._scene.context.real_time:
            self._scene.timeline.add(_NEXT_FRAME)  # The command and its save have had this one.
        self._queue(partial(self._throw, table, flick))
        self._queue_changes(table, changes)

    def move(self, place: Place, table: Table, changes: Sequence[Change]) -> None:
        """Queue a move: its dice go into the socket, and come back changed or stay."""
        self._scene.timeline.add(
            0.17, start=partial(self._enter, place, changes), end=partial(self._thunk, place.socket)
        )
        self._queue_changes(table, changes, place.socket)

    def undo(self, table: Table) -> None:
        self._queue(partial(self._undo, table))
        self._scene.timeline.call(partial(self._rest, table))

    def swell(self, key: str) -> None:
        """A socket jumps."""
        if not self._scene.effects.calm:
            self._swells[key] = 0

    def swelling(self, key: str) -> float:
        return pulse(self._swells.get(key, 0) / _SWELL_SECONDS)

    def flick(self, drag: Drag) -> Point | None:
        """The velocity of a drag that began on the tray and has been let go."""
        return drag.velocity if drag.released and self.tray.rect.collidepoint(drag.start) else None

    def skip(self) -> None:
        """Land the dice if they have just been thrown, or else finish the timeline."""
        left = self.tray.seconds_left
        if left and not self.table:
            self.tray.skip()
            self._scene.timeline.update(left)
        elif self._scene.timeline.busy:
            self._scene.timeline.skip()
            self.tray.skip()

    def update(self, dt: float) -> bool:
        swelling = bool(self._swells)
        self._swells = {key: age + dt for key, age in self._swells.items() if age < _SWELL_SECONDS}
        for key, hole in self.holes.items():
            if hole.shows_dice and (held := [seat for seat, die in _seats(self.table) if die.socket == key]):
                self._seat([seat for seat in held if seat not in self._loose], hole.box)
        sound_knocks(self._scene, self.tray, 1e6 if self._scene.effects.calm else dt)
        return self.tray.moving or swelling

    def draw_felt(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.tray)

    def draw_dice(self, canvas: Canvas) -> None:
        """With a tick for each success. Call it after drawing the sockets."""
        if not canvas.painting:
            return
        self.tray.outlined = canvas.high_contrast
        self.tray.draw(canvas.surface, canvas.scale, canvas.px((0, 0)))
        self.tray.draw_raised(canvas.surface, canvas.scale, canvas.px((0, 0)))
        for seat, die in self.on_felt():
            x, y, radius = self.tray.shown_at(self._slots[seat])
            size = min(13, max(8, radius * 0.27))
            for place in range(die.successes):
                centre = x + radius * 0.78, y - radius * 0.66 + place * size * 1.7
                canvas.still(around(centre, round(2 * size) + 4), _paint_tick)

    def _look(self, seat: Seat, die: Thrown) -> Die:
        look = look_of(self.level, die, seat[0])
        return made_plain(look) if self.is_plain(seat, die) else look

    def _number(self, dice: Iterable[tuple[Seat, Thrown]]) -> list[Die]:
        looks = {seat: self._look(seat, die) for seat, die in dice}
        self._slots = {seat: slot for slot, seat in enumerate(looks)}
        return list(looks.values())

    def _seed(self, table: Table) -> int:
        self._throws += 1
        return zlib.crc32(bytes(die.face for _, die in _seats(table)), self._throws)

    def _queue(self, act: Callable[[], object], least: float = 0.12, share: float = 1) -> None:
        def start() -> None:
            act()
            if self._scene.effects.calm:
                self.tray.skip()
            self._scene.timeline.hold(max(least, self.tray.seconds_left * share), lambda: None)

        self._scene.timeline.call(start)

    def _queue_changes(self, table: Table, changes: Sequence[Change], socket: str = "") -> None:
        for step, group in groupby(changes, lambda change: change.step):
            run = list(group)
            if step in (Step.THROWN_AGAIN, Step.TURNED):
                self._queue(partial(self._turn, table, run), share=0.6 if step is Step.TURNED else 1)
                continue
            for link, change in enumerate(run):
                if step is Step.TAKEN:
                    seized = table[change.side][change.die].socket == SEIZED
                    self._queue(partial(self._take, table, change), 0.35 if seized else 0, 0)
                else:
                    share = 1 if change is run[-1] else 0
                    self._queue(partial(self._add, table, change, socket, link), 0.25, share)
        self._scene.timeline.call(partial(self._rest, table))

    def _throw(self, table: Table, flick: Point | None) -> None:
        self.clear()
        first = [(seat, die) for seat, die in _seats(table) if not die.added]
        down = [slot for slot, (_, die) in enumerate(first) if die.die.down]
        self.tray.throw(self._number(first), self._seed(table), flick, down)
        self._scene.context.audio.play("throw")

    def _enter(self, place: Place, changes: Sequence[Change]) -> None:
        seats = [(changes[0].side if changes else 0, index) for index in place.dice]
        if hole := self.holes.get(place.socket):
            self._loose.update(seats)
            self._seat(seats, hole.box)

    def _seat(self, seats: Sequence[Seat], box: Rect) -> None:
        radius = box.w * (0.5 if len(seats) == 1 else 0.33)
        for place, seat in enumerate(seats):
            shift = (place - (len(seats) - 1) / 2) * box.w * 0.95 / len(seats)
            self.tray.dim(self._slots[seat], 0)
            self.tray.seat(self._slots[seat], (box.centerx + shift, box.centery + shift * 0.8), radius)

    def _thunk(self, key: str) -> None:
        self._scene.context.audio.play("socket")
        self.swell(key)
        if hole := self.holes.get(key):
            self._scene.effects.ring(hole.box.center, theme.BRASS, hole.box.w * 1.1)
            self._scene.effects.shake(2)

    def _turn(self, table: Table, run: Sequence[Change]) -> None:
        seats = [(change.side, change.die) for change in run]
        faces = {self._slots[side, index]: table[side][index].face for side, index in seats}
        self._loose.update(seats)
        if run[0].step is Step.THROWN_AGAIN:
            self.tray.rethrow(faces, self._seed(table))
        else:
            self.tray.change(faces)
        self._scene.context.audio.play("throw" if run[0].step is Step.THROWN_AGAIN else "trick")

    def _take(self, table: Table, change: Change) -> None:
        seat, key = (change.side, change.die), table[change.side][change.die].socket
        self._loose.add(seat)
        if key == SEIZED:
            self._flash(seat, Stamp.SEIZED)
            self.tray.take(self._slots[seat], (self.tray.rect.centerx, self.tray.rect.y - 130))
        elif not (key in self.holes and self.holes[key].shows_dice):
            self.tray.take(self._slots[seat])

    def _add(self, table: Table, change: Change, socket: str, link: int) -> None:
        side, parent = change.side, change.parent
        die, hole = self._look((side, change.die), table[side][change.die]), self.holes.get(socket)
        if change.step is Step.SPARKED and parent is not None:
            self._flash((side, parent), Stamp.SPARK)
            self._scene.context.audio.play(f"chain_{min(link + 1, 8)}", 0.6)
            slot = self.tray.spark(self._slots[side, parent], die, self._seed(table))
        else:
            slot = self.tray.set_down(die, origin=hole.box.center if hole else None)
        self._slots[side, change.die] = slot

    def _flash(self, seat: Seat, name: Stamp) -> None:
        x, y, radius = self.spot(seat)
        self._scene.context.audio.play(f"stamp_{name}")
        self._scene.effects.burst((x, y), stamp(name).colour, 20, radius * 2.4)
        self._scene.effects.ring((x, y), theme.CREAM, radius * 1.8)

    def _undo(self, table: Table) -> None:
        self._scene.context.audio.play("undo")
        before, faces = dict(_seats(table)), {}
        for seat, now in _seats(self.table):
            if seat not in before:
                self._loose.add(seat)
                self.tray.take(self._slots.pop(seat))
            elif before[seat] != now:
                self._loose.add(seat)
                self.tray.put_back(self._slots[seat])
                if before[seat].face != now.face:
                    faces[self._slots[seat]] = before[seat].face
        if faces:
            self.tray.change(faces)

    def _rest(self, table: Table) -> None:
        self.table, self._loose = table, set()
        for seat, die in _seats(table):
            if die.in_tray:
                self.tray.put_back(self._slots[seat])
                self.tray.dim(self._slots[seat], _FAILED_DIM if die.failed else 0)


def _paint_tick(canvas: Painter, box: Rect) -> None:
    canvas.box(box, theme.TEAL, theme.INK, radius=box.w / 2)
    canvas.icon("tick", box.center, (box.w - 4) * 0.6, theme.INK)


def _seats(table: Table) -> Iterator[tuple[Seat, Thrown]]:
    return (((side, index), die) for side, dice in enumerate(table) for index, die in enumerate(dice))
