"""Counts a pass of d10 in the trays: successes are ticked and pair off, and what is left flies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.scenes.base import Scene
from game.scenes.dice_table.looks import SEAT_COLOURS, succeeds
from game.scenes.dice_table.throwing import Thrower
from game.ui import Canvas, Point, theme
from game.ui.motion import between, clamp, lerp, pulse

_FAILED, _PAIRED = 0.62, 0.3
_TICK_SECONDS, _FLIGHT_SECONDS, _STAGGER = 0.06, 0.34, 0.07
_HIGHEST_NOTE = 7

_Die = tuple[Thrower, int]


@dataclass
class _Flight:
    die: _Die
    goal: Point
    place: int
    arrive: Callable[[], object]
    returns: bool = False
    share: float = 0
    arrived: bool = False


def _spot(die: _Die) -> tuple[float, float, float]:
    return die[0].tray.spot(die[1])


class Pairing:
    """Queues its steps on the scene's timeline. The scene calls `draw` after drawing the dice."""

    def __init__(self, scene: Scene, throwers: Sequence[Thrower]) -> None:
        self._scene, self._throwers = scene, throwers
        self._ticked: set[_Die] = set()
        self._flights: list[_Flight] = []

    def clear(self) -> None:
        self._ticked = set()

    def score(self, side: int) -> int:
        """The successes ticked so far."""
        return sum(thrower is self._throwers[side] for thrower, _ in self._ticked)

    def tick(self) -> None:
        """Queue the ticks, each side's beside the others', and then dim the failures."""
        sides = [self._successes(side) for side in range(len(self._throwers))]
        for place in range(max(map(len, sides))):
            dice = [scored[place] for scored in sides if place < len(scored)]
            self._scene.timeline.add(_TICK_SECONDS, start=partial(self._tick, dice, place))
        self._scene.timeline.add(0.14, start=self.tick_at_once)

    def tick_at_once(self) -> None:
        self._ticked = {die for side in range(len(self._throwers)) for die in self._successes(side)}
        for thrower in self._throwers:
            for index, die in enumerate(thrower.dice):
                thrower.tray.dim(index, 0 if succeeds(die) else _FAILED)

    def pair_off(self) -> None:
        """Queue each success of two sides meeting one of the other's, between their trays."""
        x = sum(thrower.tray.rect.centerx for thrower in self._throwers) / 2
        flights = []
        for place, pair in enumerate(zip(self._successes(0), self._successes(1), strict=False)):
            (_, left_y, radius), (_, right_y, _) = map(_spot, pair)
            y = (left_y + right_y) / 2
            meet = partial(self._meet, pair, (x, y), place)
            for die, way in zip(pair, (-1, 1), strict=True):
                flights.append(_Flight(die, (x + way * radius * 0.8, y), place, meet, returns=True))
        self._launch(flights)

    def strike(self, winner: int, margin: int, goal: Point) -> None:
        """Queue so many of the winner's successes flying at a point."""
        spark = partial(self._scene.effects.burst, goal, SEAT_COLOURS[winner], 6, 44)
        left = self._successes(winner)[-margin:]
        self._launch([_Flight(die, goal, place, spark) for place, die in enumerate(left)])

    def fill(self, slots: Sequence[Point], on_filled: Callable[[int], object]) -> None:
        """Queue a check's successes flying to its slots."""
        pairs = enumerate(zip(self._successes(0), slots, strict=False))
        self._launch([_Flight(die, slot, place, partial(on_filled, place)) for place, (die, slot) in pairs])

    def draw(self, canvas: Canvas) -> None:
        away = [flight for flight in self._flights if 0 < flight.share < 1]
        for thrower, index in self._ticked - {flight.die for flight in away}:
            thrower.draw_badge(canvas, index)
        for flight in away:
            (thrower, index), share, home = flight.die, flight.share, _spot(flight.die)[:2]
            if flight.returns:
                thrower.draw_die(canvas, index, between(home, flight.goal, (1 - abs(2 * share - 1)) ** 2))
            else:
                x, y = between(home, flight.goal, share**2)
                thrower.draw_die(canvas, index, (x, y - 46 * pulse(share)), lerp(1.1, 0.5, share**2))

    def _successes(self, side: int) -> list[_Die]:
        """Those nearest the middle of the table first."""
        thrower = self._throwers[side]
        dice = [(thrower, index) for index, die in enumerate(thrower.dice) if succeeds(die)]
        return sorted(dice, key=lambda die: _spot(die)[0], reverse=side % 2 == 0)

    def _tick(self, dice: Sequence[_Die], place: int) -> None:
        self._ticked.update(dice)
        self._scene.context.audio.play(f"mark_{min(place, _HIGHEST_NOTE)}", 0.7)

    def _meet(self, pair: Sequence[_Die], at: Point, place: int) -> None:
        self._scene.effects.burst(at, theme.CREAM, 3, 46)
        self._scene.context.audio.play(f"clack_{place % 4}")
        for thrower, index in pair:
            thrower.tray.dim(index, _PAIRED)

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
            flight.die[0].tray.hide(flight.die[1], 0 < flight.share < 1)
