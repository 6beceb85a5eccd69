"""Crates in the air between the market and the hold. They never hold up the next press."""

from dataclasses import dataclass

from game.content.places import Good
from game.ui import Canvas, Point, theme, widgets
from game.ui.layout import around
from game.ui.motion import between, ease_in_out, pulse

_SECONDS, _STAGGER = 0.4, 0.06


@dataclass
class _Load:
    good: Good
    start: Point
    end: Point
    place: int | None
    age: float


class CrateAnimation:
    def __init__(self) -> None:
        self._loads: list[_Load] = []

    def lift(self, good: Good, start: Point, end: Point, place: int | None = None) -> None:
        """`place` is where in the hold it lands, if it does."""
        age = min(0.0, self._loads[-1].age - _STAGGER) if self._loads else 0.0
        self._loads.append(_Load(good, start, end, place, age))

    @property
    def awaited(self) -> list[int]:
        return [load.place for load in self._loads if load.place is not None]

    def update(self, dt: float) -> bool:
        moving = bool(self._loads)
        for load in self._loads:
            load.age += dt
        self._loads = [load for load in self._loads if load.age < _SECONDS]
        return moving

    def draw(self, canvas: Canvas) -> None:
        for load in self._loads:
            if load.age >= 0:
                share = load.age / _SECONDS
                x, y = between(load.start, load.end, ease_in_out(share))
                box = around((x, y - 50 * pulse(share)), 40)
                widgets.crate(canvas, box, theme.rgb(load.good.colour), load.good.art)
