"""Two ships facing each other over the tray. They fire, flinch and smoke."""

import math
from collections.abc import Sequence
from functools import partial

from game.paths import ASSETS
from game.rules.health import Health
from game.scenes.base import Scene
from game.scenes.parts.ships import draw_hawker
from game.ui import Canvas, Point, theme
from game.ui.layout import around
from game.ui.motion import pulse

_PIRATE = ASSETS / "ships" / "shark.svg"
_BERTHS: tuple[Point, Point] = ((456, 178), (824, 178))
_SIZE = (262, 108)
_BOW = 120
_SMOKE = theme.rgb("#9aa0b8")
_MOST_PUFFS, _PUFFS_TO_A_FIRE = 9, 3


def _toward(side: int) -> int:
    return -1 if side else 1


def _bow(side: int) -> Point:
    x, y = _BERTHS[side]
    return x + _toward(side) * _BOW, y + 6


class Broadside:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def fire(self, side: int) -> None:
        self._scene.timeline.add(0.14, ("fire", side), start=partial(self._sound, "laser", side))

    def flinch(self, side: int) -> None:
        self._scene.timeline.add(0.4, ("flinch", side), start=partial(self._blast, _bow(side), 60))

    def draw(self, canvas: Canvas, healths: Sequence[Health]) -> None:
        progress, time = self._scene.timeline.progress, canvas.ambient()
        for side, health in enumerate(healths):
            x, y = _BERTHS[side]
            if not self._scene.effects.calm:
                hit = progress(("flinch", side)) or 0
                back = 10 * pulse(progress(("fire", side)) or 0) + 26 * pulse(math.sqrt(hit))
                x, y = x - _toward(side) * back, y + 3 * math.sin(time * 1.3 + 2 * side)
            if side:
                canvas.picture(_PIRATE, around((x, y), *_SIZE))
            else:
                draw_hawker(canvas, (x, y), _SIZE[0], [], flame=0.85 + 0.15 * math.sin(time * 11))
            wounds = health.most - health.points
            _draw_smoke(canvas, (x, y), side, min(_MOST_PUFFS, wounds + bool(wounds)), time)
        for side in (0, 1):
            firing, struck = progress(("fire", side)), progress(("flinch", 1 - side))
            if firing is not None:
                _draw_beam(canvas, side, firing, 1)
            elif struck is not None and struck < 0.6:
                _draw_beam(canvas, side, 1, 1 - struck / 0.6)
                _draw_star(canvas, _bow(1 - side), 24 + 34 * pulse(struck / 0.6))

    def _sound(self, name: str, side: int) -> None:
        self._scene.context.audio.play(name, pan=-0.5 * _toward(side))

    def _blast(self, at: Point, reach: float) -> None:
        self._scene.effects.burst(at, theme.BRASS, 12, reach * 1.4)
        self._scene.effects.ring(at, theme.CREAM, reach)


def _draw_smoke(canvas: Canvas, ship: Point, side: int, puffs: int, time: float) -> None:
    for puff in range(puffs):
        age = (time * 0.45 + puff * 0.382) % 1
        hole = ship[0] + _toward(side) * (40 - 50 * (puff // _PUFFS_TO_A_FIRE)), ship[1] + 2
        size = 4 * round((18 + 30 * age) / 4)
        puffed = around((hole[0] - _toward(side) * 56 * age**2, hole[1] - 12 - 30 * age), size)
        canvas.box(puffed, _SMOKE, radius=size / 2, alpha=30 * round(8 * (1 - age**2)))
        if puff % _PUFFS_TO_A_FIRE == _PUFFS_TO_A_FIRE - 1:
            canvas.icon("flame", hole, 34 + 2 * round(1.5 * math.sin(time * 9 + puff)), theme.CORAL)
            canvas.icon("flame", (hole[0], hole[1] + 5), 20, theme.BRASS)


def _draw_beam(canvas: Canvas, side: int, reach: float, strength: float) -> None:
    (start, y), (end, _) = _bow(side), _bow(1 - side)
    tip = start + (end - start) * reach, y
    canvas.line((start, y), tip, theme.PLAYER_COLOURS[side], 11 * strength)
    canvas.line((start, y), tip, theme.WHITE, 4 * strength)
    canvas.circle((start, y), 12 * strength, theme.CREAM)


def _draw_star(canvas: Canvas, centre: Point, radius: float) -> None:
    spikes = [(corner * math.tau / 18, radius * (0.42 if corner % 2 else 1)) for corner in range(18)]
    canvas.polygon(
        [(centre[0] + r * math.cos(a), centre[1] + r * math.sin(a)) for a, r in spikes], theme.BRASS
    )
    canvas.circle(centre, radius * 0.25, theme.CREAM)
