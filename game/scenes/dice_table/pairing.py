"""Counts a pass of d10 in the tray: successes are ticked and pair off, and what is left flies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.scenes.base import Scene
from game.scenes.dice_table.throwing import Thrower
from game.ui import Canvas, Point, theme
from game.ui.motion import between, clamp, lerp, pulse

_FAILED, _PAIRED = 0.62, 0.3
_TICK_SECONDS, _FLIGHT_SECONDS, _STAGGER = 0.06, 0.34, 0.07
_HIGHEST_NOTE = 7


@dataclass
class _Flight:
    die: int
    goal: Point
    place: int
    arrive: Callable[[], object]
    returns: bool = False
    share: float = 0
    arrived: bool = False


class Pairing:
    """Queues its steps on the scene's timeline. The scene calls `draw` after drawing the dice."""

    def __init__(self, scene: Scene, thrower: Thrower) -> None:
        self._scene, self._thrower = scene, thrower
        self._ticked: set[int] = set()
        self._flights: list[_Flight] = []

    def clear(self) -> None:
        self._ticked = set()

    def score(self, side: int) -> int:
        """The successes ticked so far."""
        table, first = self._thrower.table, self._thrower.index(side, 0)
        dice = enumerate(table[side] if table else (), first)
        return sum(die.successes for index, die in dice if index in self._ticked)

    def tick(self) -> None:
        """Queue the ticks, one side's beside the other's, and then dim the failures."""
        sides = [self._successes(side) for side in range(len(self._thrower.table))]
        for place in range(0 if self._ticked else max(map(len, sides))):
            dice = [scored[place] for scored in sides if place < len(scored)]
            self._scene.timeline.add(_TICK_SECONDS, start=partial(self._tick, dice, place))
        self._scene.timeline.add(0.14, start=self._dim_failures)

    def _dim_failures(self) -> None:
        self._ticked = set(range(len(self._thrower.dice)))
        for index, die in enumerate(self._thrower.dice):
            if die.failed:
                self._thrower.tray.dim(index, _FAILED)

    def pair_off(self) -> None:
        """Queue each success meeting one of the other side's on the dividing line."""
        tray = self._thrower.tray
        flights = []
        for place, pair in enumerate(zip(self._successes(0), self._successes(1), strict=False)):
            (_, left_y, radius), (_, right_y, _) = map(tray.spot, pair)
            x, y = tray.rect.centerx, (left_y + right_y) / 2
            meet = partial(self._meet, pair, (x, y), place)
            for die, way in zip(pair, (-1, 1), strict=True):
                flights.append(_Flight(die, (x + way * radius * 0.8, y), place, meet, returns=True))
        self._launch(flights)

    def strike(self, winner: int, goal: Point) -> None:
        """Queue the winner's unpaired successes flying at a point."""
        left = self._successes(winner)[len(self._successes(1 - winner)) :]
        spark = partial(self._scene.effects.burst, goal, theme.PLAYER_COLOURS[winner], 6, 44)
        self._launch([_Flight(die, goal, place, spark) for place, die in enumerate(left)])

    def fill(self, slots: Sequence[Point], on_filled: Callable[[int], object]) -> None:
        """Queue a check's successes flying to its slots."""
        pairs = enumerate(zip(self._successes(0), slots, strict=False))
        self._launch([_Flight(die, slot, place, partial(on_filled, place)) for place, (die, slot) in pairs])

    def draw(self, canvas: Canvas) -> None:
        thrower, tray = self._thrower, self._thrower.tray
        if not (canvas.painting and thrower.table and tray.resting):
            return
        away = [flight for flight in self._flights if 0 < flight.share < 1]
        dice = thrower.dice
        for index in self._ticked - {flight.die for flight in away}:
            if not dice[index].failed:
                thrower.draw_badge(canvas, index)
        for flight in away:
            share, home = flight.share, tray.spot(flight.die)[:2]
            if flight.returns:
                thrower.draw_die(
                    canvas, flight.die, between(home, flight.goal, (1 - abs(2 * share - 1)) ** 2)
                )
            else:
                x, y = between(home, flight.goal, share**2)
                thrower.draw_die(canvas, flight.die, (x, y - 46 * pulse(share)), lerp(1.1, 0.5, share**2))

    def _successes(self, side: int) -> list[int]:
        """A die for each success, those nearest the dividing line first."""
        thrower = self._thrower
        dice = [
            thrower.index(side, place)
            for place, die in enumerate(thrower.table[side])
            for _ in range(die.successes)
        ]
        return sorted(dice, key=lambda die: thrower.tray.spot(die)[0], reverse=side == 0)

    def _tick(self, dice: Sequence[int], place: int) -> None:
        self._ticked.update(dice)
        self._scene.context.audio.play(f"mark_{min(place, _HIGHEST_NOTE)}", 0.7)

    def _meet(self, pair: Sequence[int], at: Point, place: int) -> None:
        self._scene.effects.burst(at, theme.CREAM, 3, 46)
        self._scene.context.audio.play(f"clack_{place % 4}")
        for die in pair:
            self._thrower.tray.dim(die, _PAIRED)

    def _launch(self, flights: list[_Flight]) -> None:
        if flights:
            seconds = _FLIGHT_SECONDS + _STAGGER * flights[-1].place
            self._scene.timeline.add(seconds, during=partial(self._fly, flights, seconds))

    def _fly(self, flights: list[_Flight], seconds: float, share: float) -> None:
        self._flights = flights if share < 1 else []
        for flight in flights:
            elapsed = share * seconds - _STAGGER * flight.place
            flight.share = clamp(elapsed / _FLIGHT_SECONDS) if share < 1 else 1
            if not flight.arrived and flight.share >= (0.5 if flight.returns else 1):
                flight.arrived = True
                flight.arrive()
        away = {flight.die for flight in flights if 0 < flight.share < 1}
        for flight in flights:
            self._thrower.tray.hide(flight.die, flight.die in away)
