"""Two ships facing each other. They arrive, fire, flinch, lose weapons, burn and founder."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game.scenes.base import Scene
from game.scenes.combat.stage import gunfire
from game.scenes.combat.stage.places import BERTHS, SMALL_BERTHS
from game.scenes.combat.stage.vessel import STATIONS, Gun, Vessel
from game.scenes.parts.hull import Jumps, draw_built_ship
from game.scenes.parts.ships import HAWKER
from game.ui import Canvas, Colour, Point, Rect, theme
from game.ui.layout import around
from game.ui.layout.boxes import grown_box
from game.ui.motion import ease_out, pulse
from game.ui.render import pictures
from game.ui.render.painter import Painter
from game.vocabulary.fields import Profile

_GUN = 0.15
"""A weapon's size, as a share of its ship's length."""
_SAMPLED = (170, 70)
_MOST_SHOTS, _PUFFS_TO_A_FIRE = 6, 3
_HITS = ((0.30, 0.50), (0.52, 0.44), (0.40, 0.60), (0.66, 0.52))
_SILENT = theme.rgb("#5a6080")


def _toward(side: int) -> int:
    return -1 if side else 1


@lru_cache(maxsize=64)
def _keel(picture: pygame.Surface, across: float) -> float:
    """How far down its berth the hull's lowest solid point lies, at this share of its width."""
    x, rows = int(across * (picture.width - 1)), range(picture.height)
    lowest = max((y for y in rows if picture.get_at((x, y)).a > 200), default=picture.height * 0.7)
    return 0.5 + (lowest - picture.height / 2) / _SAMPLED[1]


def _paint_station(canvas: Painter, box: Rect, station: Profile, active: bool) -> None:
    rim, fill = (theme.INK, theme.BRASS) if active else (theme.CREAM, theme.INK)
    canvas.circle(box.center, 23 if active else 18, rim)
    canvas.circle(box.center, 21 if active else 16, fill)
    canvas.icon(station.value, box.center, 28 if active else 20, rim)


class Ships:
    def __init__(
        self,
        scene: Scene,
        vessels: Sequence[Vessel],
        berths: Sequence[Rect] = BERTHS,
        small: Sequence[Rect] = SMALL_BERTHS,
    ) -> None:
        """The berths shrink to `small` as the text grows."""
        self.vessels = list(vessels)
        self._usual, self._small = berths, small
        self._berths: dict[float, list[Rect]] = {}
        self.jumps = Jumps()
        self.foundered: int | None = None
        self._scene = scene
        self._shot: tuple[Point, Point] = (0, 0), (0, 0)
        self._falling: tuple[int, str] | None = None
        self._drift: list[Point] = [(0, 0), (0, 0)]

    @property
    def berths(self) -> list[Rect]:
        scale = self._scene.context.settings.text_scale / 100
        if scale not in self._berths:
            self._berths[scale] = [
                grown_box(*pair, scale) for pair in zip(self._usual, self._small, strict=True)
            ]
        return self._berths[scale]

    def spot(self, side: int, along: float, down: float = 0.52) -> Point:
        """A point of the hull, by its share of the way from the bow and from the top."""
        berth, (x, y) = self.berths[side], self._drift[side]
        return berth.x + berth.w * (along if side else 1 - along) + x, berth.y + berth.h * down + y

    def gun_at(self, side: int, key: str) -> Point:
        vessel = self.vessels[side]
        along = next((gun.along for gun in vessel.guns if gun.key == key), 0.5)
        art, across = (vessel.hull, along) if isinstance(vessel.hull, Path) else (HAWKER, 1 - along)
        x, y = self.spot(
            side, along, min(0.84, _keel(pictures.picture(art, _SAMPLED, None, False, 0), across))
        )
        return x, y + self.berths[side].w * _GUN * 0.32

    def arrive(self, side: int) -> None:
        self._scene.timeline.add(0.6, ("arrive", side), start=partial(self._sound, "fly", side))

    def shoot(
        self,
        side: int,
        damage: int,
        station: Profile | None = None,
        on_hit: Callable[[], object] | None = None,
    ) -> None:
        """One shot for each point of damage, at the hull or a station. With none, one shot glances off."""
        for shot in range(min(max(damage, 1), _MOST_SHOTS)):
            along, down = (STATIONS[station], 0.52) if station else _HITS[shot % len(_HITS)]
            at = self.spot(1 - side, along if damage else 0.02, down)
            self._fire(side, self.spot(side, 0.04), at, "laser")
            if damage:
                self._strike(1 - side, at, 0.16, partial(self._wound, 1 - side, on_hit))
            else:
                self._scene.timeline.add(0.2, start=partial(self._scene.effects.ring, at, theme.MIST, 70))

    def wreck(self, side: int, key: str) -> None:
        """The other ship shoots this weapon off."""

        def lose() -> None:
            self.vessels[side], self._falling = self.vessels[side].without(key), (side, key)

        at = self.gun_at(side, key)
        self._fire(1 - side, self.spot(1 - side, 0.04), at, "laser")
        self._strike(side, at, 0.8, lose, "weapon_wreck")
        self._scene.timeline.call(partial(setattr, self, "_falling", None))

    def discharge(self, side: int, key: str) -> None:
        """This weapon fires at the other ship."""
        at = self.spot(1 - side, 0.45)
        self._fire(side, self.gun_at(side, key), at, "weapon_fire", 0.3)
        self._strike(1 - side, at, 0.25)

    def knock_out(self, side: int, station: Profile) -> None:
        def fall() -> None:
            self.vessels[side] = self.vessels[side]._replace(fallen=self.vessels[side].fallen | {station})

        self._strike(side, self.spot(side, STATIONS[station]), 0.6, fall, "station_down")

    def founder(self, side: int) -> None:
        """A chain of explosions leaves the ship listing."""
        for along, down in (*_HITS, (0.8, 0.5)):
            self._strike(side, self.spot(side, along, down), 0.16, partial(setattr, self, "foundered", side))

    def draw(self, canvas: Canvas, targeted: Collection[str] = (), active: Profile | None = None) -> None:
        """`targeted` weapons are in the sights, and the `active` station is lit."""
        for side in (0, 1):
            self.draw_ship(canvas, side, targeted, active)
        for side in (0, 1):
            if (share := self._scene.timeline.progress(("fire", side))) is not None:
                gunfire.draw_shot(canvas, *self._shot, share, theme.PLAYER_COLOURS[side])
            if (share := self._scene.timeline.progress(("struck", side))) is not None and share < 0.6:
                gunfire.draw_blast(canvas, self._shot[1], 20 + 34 * pulse(share / 0.6))

    def draw_ship(
        self, canvas: Canvas, side: int, targeted: Collection[str] = (), active: Profile | None = None
    ) -> None:
        vessel, time = self.vessels[side], canvas.ambient()
        self._drift[side] = self._displacement(canvas, side)
        berth, tilt = self.berths[side].move(self._drift[side]), -7 * _toward(side) * (self.foundered == side)
        if isinstance(vessel.hull, Path):
            canvas.picture(vessel.hull, berth, flip=side == 0, angle=tilt)
        else:
            flame = 0 if tilt else 0.85 + 0.15 * math.sin(time * 11)
            heading = 180 * side + tilt
            draw_built_ship(
                canvas, vessel.hull, berth.center, berth.w, flame=flame, heading=heading, jumps=self.jumps
            )
        for gun in () if tilt else vessel.guns:
            self._draw_gun(canvas, side, gun, gun.key in targeted)
        wounds = 9 if tilt else min(9, vessel.wounds + bool(vessel.wounds))
        for fire, first in enumerate(
            range(0, wounds if tilt or not vessel.stations else 0, _PUFFS_TO_A_FIRE)
        ):
            hole, puffs = self.spot(side, *_HITS[fire]), min(_PUFFS_TO_A_FIRE, wounds - first)
            gunfire.draw_smoke(canvas, hole, -_toward(side), puffs, time)
            if puffs == _PUFFS_TO_A_FIRE:
                gunfire.draw_flame(canvas, hole, 36, time)
        for station in () if tilt else vessel.stations:
            self._draw_station(canvas, side, station, station is active)

    def draw_leader(self, canvas: Canvas, side: int, key: str, to: Point, colour: Colour) -> None:
        """The line from a weapon to its card."""
        x, y = self.gun_at(side, key)
        canvas.line((x, y + 8), to, colour, 2)
        canvas.circle((x, y + 8), 5, colour)

    def _displacement(self, canvas: Canvas, side: int) -> Point:
        if self._scene.effects.calm:
            return 0, 0
        progress = self._scene.timeline.progress
        arriving, hit = progress(("arrive", side)), progress(("struck", side)) or 0
        back = 0 if arriving is None else (720 - canvas.bounds.left) * (1 - ease_out(arriving))
        back += 10 * pulse(progress(("fire", side)) or 0) + 20 * pulse(math.sqrt(hit))
        return -_toward(side) * back, 3 * math.sin(canvas.ambient() * 1.3 + 2 * side)

    def _draw_gun(self, canvas: Canvas, side: int, gun: Gun, targeted: bool) -> None:
        (x, y), size = self.gun_at(side, gun.key), self.berths[side].w * _GUN
        silent = gun.station in self.vessels[side].fallen
        if gun.wrecked:
            gunfire.draw_smoke(canvas, (x, y - 6), -_toward(side), 2, canvas.ambient())
            canvas.icon("crack", (x, y - size * 0.3), 26, theme.INK)
        fallen = self._scene.timeline.progress(("struck", side)) if self._falling == (side, gun.key) else None
        if not gun.wrecked or (fallen is not None and not self._scene.effects.calm):
            drop = fallen or 0
            box = around((x - _toward(side) * 70 * drop, y - 60 * drop + 240 * drop**2), size)
            # Mirrored and turned over, it hangs from its foot and still points ahead.
            angle, alpha = 180 + 15 * round(14 * drop), round(255 * min(1, 4 - 4 * drop))
            canvas.picture(
                gun.art, box, _SILENT if silent else None, flip=side == 1, angle=angle, alpha=alpha
            )
        if targeted and not gun.wrecked:
            gunfire.draw_crosshair(canvas, (x, y), size * 0.5 + 2 * math.sin(canvas.ambient() * 5))

    def _draw_station(self, canvas: Canvas, side: int, station: Profile, active: bool) -> None:
        at, time = self.spot(side, STATIONS[station]), canvas.ambient()
        if station in self.vessels[side].fallen:
            gunfire.draw_smoke(canvas, (at[0], at[1] - 16), -_toward(side), 4, time)
            canvas.circle(at, 19, theme.INK)
            gunfire.draw_flame(canvas, (at[0], at[1] - 12), 58, time)
            return
        if active:
            canvas.glow(at, 54, theme.BRASS)
        canvas.still(around(at, 50), _paint_station, station, active)

    def _fire(self, side: int, start: Point, end: Point, sound: str, seconds: float = 0.15) -> None:
        def begin() -> None:
            self._shot = start, end
            self._sound(sound, side)

        self._scene.timeline.add(seconds, ("fire", side), start=begin)

    def _strike(
        self,
        side: int,
        at: Point,
        seconds: float,
        then: Callable[[], object] | None = None,
        sound: str = "hit",
    ) -> None:
        def land() -> None:
            effects, self._shot = self._scene.effects, (at, at)
            effects.burst(at, theme.BRASS, 12, 90)
            effects.ring(at, theme.CREAM, 64)
            effects.shake(4 if sound == "hit" else 9)
            self._sound(sound, side)
            if then:
                then()

        self._scene.timeline.add(seconds, ("struck", side), start=land)

    def _wound(self, side: int, then: Callable[[], object] | None) -> None:
        self.vessels[side] = self.vessels[side]._replace(wounds=self.vessels[side].wounds + 1)
        if then:
            then()

    def _sound(self, name: str, side: int) -> None:
        self._scene.context.audio.play(name, pan=-0.5 * _toward(side))
