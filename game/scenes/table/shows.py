"""What the count sets off, played one link at a time, with gains flying to where they go."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.content.level import Level
from game.effects.active import Owner
from game.effects.stamps import stamp_name
from game.rules.dice import Stamp
from game.scenes.base import Scene
from game.scenes.parts import hud
from game.scenes.parts.hull import Jumps
from game.scenes.table import foot
from game.scenes.table.board import DiceBoard, Seat
from game.scenes.table.gains import Gain, draw_token, gains_of
from game.text.message import Message
from game.ui import Canvas, Point, Rect, theme
from game.ui.dice import stamp
from game.ui.motion import between, ease_in_out, overshoot, pulse

_FIRST_LINK, _QUICKER, _QUICKEST = 0.42, 0.84, 0.1
_BIG_CHAIN = 4
_FLIGHT, _HOVER = 0.8, 0.4
"""A gain's whole time in the air, and the share of it for which it hangs there to be read."""
_HOMES = {**hud.FIGURES, "crates": foot.HOLD.center, "recharge": foot.RACK.center, "uses": foot.RACK.center}


@dataclass
class _Flight:
    gain: Gain
    start: Point
    end: Point
    age: float = 0


class Shows:
    def __init__(self, scene: Scene, board: DiceBoard, level: Level) -> None:
        self.arrived = Counter[str]()
        """The amounts that have flown home, by topic, for counters that run ahead of the view."""
        self.jumps = Jumps()
        """For the scene to draw its ship with."""
        self._scene, self._board, self._level = scene, board, level
        self._flights: list[_Flight] = []
        self._links = 0
        self._source: Point = board.tray.rect.center

    def begin(self) -> None:
        """A new chain starts slowly, and low."""
        self._links = 0
        self.come_from(self._board.tray.rect.center)

    def come_from(self, point: Point) -> None:
        """Queue a change in where the gains that follow fly from."""
        self._scene.timeline.call(partial(setattr, self, "_source", point))

    def stamp(self, seat: Seat, name: Stamp) -> None:
        self._link(partial(self._stamp, seat, name))

    def effect(self, owner: Owner, seat: Seat | None) -> None:
        self._link(partial(self._effect, owner, seat))

    def tick(self, owner: Owner, seat: Seat | None, count: str) -> None:
        """A piece counts towards its turn. That is no link, and only nudges it."""
        self._scene.timeline.add(self._beat * 0.4, start=partial(self._tick, owner, seat, count))

    def socket(self, key: str, sound: str = "prize") -> None:
        self._link(partial(self._socket, key, sound))

    def gains(self, parts: Iterable[Message]) -> None:
        for gain in gains_of(parts, self._level):
            self._scene.timeline.add(self._beat * 0.6, start=partial(self._launch, gain))

    def finish(self) -> None:
        """Queue a wait for the last gain to arrive."""
        timeline = self._scene.timeline
        timeline.call(lambda: timeline.hold(self._left(), self._arrive_all))

    def update(self, dt: float) -> bool:
        flying = bool(self._flights) | self.jumps.update(dt)
        for flight in list(self._flights):
            flight.age += dt
            if flight.age >= _FLIGHT:
                self._arrive(flight)
        return flying

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            share, gain = flight.age / _FLIGHT, flight.gain
            way = 0 if self._scene.effects.calm else ease_in_out((share - _HOVER) / (1 - _HOVER))
            rise = 1 if self._scene.effects.calm else overshoot(share / _HOVER * 1.6)
            x, y = between((flight.start[0], flight.start[1] - 52 * rise), flight.end, way)
            colour = theme.BRASS if gain.welcome else theme.CORAL
            x += 40 * pulse(way)
            style = theme.NUMBER.sized(28)
            wide = canvas.measure(gain.text, style, 300, 42)[0] + 12 if way < 0.6 else 0
            tag = Rect(x - 23, y - 23, 46 + wide, 46).clamp(canvas.bounds)
            canvas.box(tag, theme.INK, colour, radius=23)
            draw_token(canvas, gain, (tag.x + 24, tag.centery), 30, colour)
            if wide:
                with canvas.above():
                    canvas.text(gain.text, (tag.x + 44, tag.y + 2, wide, 42), style, colour)

    @property
    def _beat(self) -> float:
        return max(_QUICKEST, _FIRST_LINK * _QUICKER**self._links)

    def _link(self, show: "partial[None]") -> None:
        def start(link: int) -> None:
            self._scene.context.audio.play(f"chain_{min(link, 8)}", 0.7)
            if link >= _BIG_CHAIN:
                self._scene.effects.shake(min(10, link))
            show()

        self._scene.timeline.add(self._beat * 0.6, start=partial(start, self._links + 1))
        self._links += 1

    def _jump(self, seat: Seat) -> float:
        x, y, radius = self._board.tray.shown_at(self._board.slot(seat))
        self._board.tray.jump(self._board.slot(seat))
        self._source = x, y
        return radius

    def _stamp(self, seat: Seat, name: Stamp) -> None:
        radius, effects = self._jump(seat), self._scene.effects
        (x, y), colour = self._source, theme.CORAL if name is Stamp.SPILL else stamp(name).colour
        self._scene.context.audio.play(f"stamp_{name}")
        if name in (Stamp.SPILL, Stamp.COIN, Stamp.CRATE):
            effects.burst((x, y), colour, 22, radius * 2, {Stamp.SPILL: 130, Stamp.COIN: -60}.get(name, 10))
        else:
            for reach in (1.4, 2.1):
                effects.ring((x, y), colour, radius * reach)
        effects.float_text(stamp_name(name), (x, y + radius + 30), colour, theme.LABEL.sized(22))

    def _stir(self, owner: Owner, seat: Seat | None, strength: float) -> None:
        """What follows comes from the piece: its plate on the hull, or else its socket or its die."""
        key = next((key for key in self._board.holes if key.partition(":")[2] == owner.id), None)
        if seat:
            self._jump(seat)
        elif key:
            self._source = self._board.holes[key].box.center
        if key:
            self._board.swell(key)
        self._source = self.jumps.spots.get(owner.id, self._source)
        if not self._scene.effects.calm:
            self.jumps.start(owner.id, strength)

    def _tick(self, owner: Owner, seat: Seat | None, count: str) -> None:
        self._stir(owner, seat, 0.4)
        x, y = self._source
        self._scene.context.audio.play("gauge_fill", 0.6)
        self._scene.effects.float_text(count, (x, y + 40), theme.CREAM, theme.LABEL.sized(22))

    def _effect(self, owner: Owner, seat: Seat | None) -> None:
        self._stir(owner, seat, 1)
        x, y = self._source
        self._scene.effects.ring((x, y), theme.BRASS, 70)
        self._scene.effects.float_text(owner.name, (x, y + 50), theme.CREAM, theme.LABEL.sized(22))

    def _socket(self, key: str, sound: str) -> None:
        self._scene.context.audio.play(sound)
        self._board.swell(key)
        if hole := self._board.holes.get(key):
            self._source = hole.box.center
            self._scene.effects.burst(self._source, theme.BRASS, 20, 80)

    def _launch(self, gain: Gain) -> None:
        x, y = self._source
        crowd = sum(flight.start[0] == x and flight.age < _FLIGHT * _HOVER for flight in self._flights)
        home = (x, y) if gain.topic == "growth" else _HOMES.get(gain.topic, hud.SHIP)
        self._flights.append(_Flight(gain, (x, y + 48 * crowd), home))

    def _left(self) -> float:
        return max((_FLIGHT - flight.age for flight in self._flights), default=0)

    def _arrive(self, flight: _Flight) -> None:
        self._flights.remove(flight)
        gain = flight.gain
        self.arrived[gain.topic] += gain.amount
        self._scene.effects.ring(flight.end, theme.BRASS if gain.welcome else theme.CORAL, 36)
        self._scene.context.audio.play(
            "coin" if gain.topic == "coins" else "buy" if gain.welcome else "crack", 0.6
        )

    def _arrive_all(self) -> None:
        for flight in list(self._flights):
            self._arrive(flight)
