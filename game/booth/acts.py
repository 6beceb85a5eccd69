"""Moments of play, staged large for passers-by with the level's own goods and pirates."""

import math
import random
from collections.abc import Sequence
from functools import partial

from game.booth.posters import STAGE, Poster, Stand
from game.content.level import in_play
from game.content.places import Good
from game.effects.stamps import stamp_name
from game.rules.dice import Stamp
from game.scenes.base import Context
from game.scenes.combat.stage.ships import Ships
from game.scenes.combat.stage.vessel import Gun, Vessel
from game.scenes.table.board import sound_knocks
from game.text.catalogue import tr
from game.ui import Canvas, Colour, Point, theme
from game.ui.dice import Die, Place, Tray, stamp
from game.ui.layout import around, columns, inset
from game.ui.motion import pulse
from game.voyage.start import new_voyage
from game.voyage.view import View

_COINS = 24


class Act(Poster):
    """Its stage is a tray, with dice `zoom` times as large as they are in play."""

    def __init__(self, context: Context, stand: Stand, chance: random.Random, zoom: float) -> None:
        super().__init__(context, stand)
        self._chance, self._zoom = chance, zoom
        self._tray = Tray([side / zoom for side in STAGE])

    def _goods(self, count: int) -> list[Good]:
        goods = in_play(self.level.goods)
        return (self._chance.sample(goods, len(goods)) * count)[:count]

    def _wait_for_rest(self) -> None:
        self.timeline.call(lambda: self.timeline.hold(self._tray.seconds_left, self._tray.skip))

    def _throw(self, dice: Sequence[Die]) -> None:
        self.timeline.call(partial(self.context.audio.play, "throw"))
        self.timeline.call(partial(self._tray.throw, dice, self._chance.getrandbits(32)))
        self._wait_for_rest()

    def _row(self, count: int, y: float, radius: float) -> list[Place]:
        zoom, cells = self._zoom, columns(inset(STAGE, 30), count)
        return [Place(cell.centerx / zoom, y / zoom, radius / zoom) for cell in cells]

    def _line_up(self, places: Sequence[Place]) -> None:
        for index, place in enumerate(places):
            self._tray.seat(index, (place.x, place.y), place.radius)

    def _spot(self, index: int) -> Point:
        x, y, _ = self._tray.shown_at(index)
        return x * self._zoom, y * self._zoom

    def _cheer(self, index: int, colour: Colour, sound: str) -> None:
        at = self._spot(index)
        self._tray.jump(index)
        self.context.audio.play(sound)
        self.effects.ring(at, colour, 190)
        self.effects.burst(at, colour, 30, 230)

    def update(self, dt: float) -> bool:
        sound_knocks(self, self._tray, dt)
        return self._tray.moving

    def draw_steady(self, canvas: Canvas) -> None:
        if canvas.painting:
            self._tray.draw_felt(canvas.surface, canvas.scale * self._zoom, canvas.px((0, 0)))

    def draw_stage(self, canvas: Canvas) -> None:
        if canvas.painting:
            where = canvas.surface, canvas.scale * self._zoom, canvas.px((0, 0))
            self._tray.draw(*where)
            self._tray.draw_raised(*where)


def _cargo_die(good: Good, face: int, mark: Stamp | None = None) -> Die:
    stamps = tuple((stamp(mark),) if mark and side == face else () for side in range(1, 7))
    return Die(6, face, theme.rgb(good.colour), theme.INK, good.art, stamps=stamps if mark else ())


class DiceScene(Act):
    """Cargo is thrown, and the one bad die is flipped."""

    def __init__(self, context: Context, stand: Stand, chance: random.Random) -> None:
        super().__init__(context, stand, chance, 1.75)
        goods, timeline = self._goods(3), self.timeline
        self.caption = tr("Your cargo is your dice")
        places = self._row(len(goods), STAGE.centery, 150)
        self._tray.lay_out([_cargo_die(good, 0) for good in goods], places)
        timeline.add(2)
        self._throw([_cargo_die(good, face) for good, face in zip(goods, (1, 5, 6), strict=True)])
        timeline.add(0.8, start=partial(self._line_up, places))
        self.say(tr("Bad roll?"))
        timeline.add(1.4, start=partial(self._cheer, 0, theme.CORAL, "fail"))
        self.say(tr("Flip it!"))
        timeline.call(partial(self._tray.change, {0: 6}))
        self._wait_for_rest()
        timeline.add(0.5, start=partial(self._cheer, 0, theme.BRASS, "win"))
        for index in (1, 2):
            timeline.add(0.3, start=partial(self._cheer, index, theme.TEAL, f"mark_{index}"))
        timeline.add(1.4)


class ChainScene(Act):
    """Two sparks throw more dice, and then every stamp goes off in turn."""

    _MARKS = (Stamp.SPARK, Stamp.SPARK, Stamp.TWICE, Stamp.COIN)

    def __init__(self, context: Context, stand: Stand, chance: random.Random) -> None:
        super().__init__(context, stand, chance, 1.45)
        self.caption = tr("Set off a chain")
        goods = self._goods(len(self._MARKS))
        self._throw([_cargo_die(*die) for die in zip(goods, (6, 5, 6, 5), self._MARKS, strict=True)])
        places = self._row(len(goods), 252, 112)
        self.timeline.add(0.8, start=partial(self._line_up, places))
        for index, mark in enumerate(self._MARKS):
            self.timeline.add(0.3, start=partial(self._link, index, mark))
            if mark is Stamp.SPARK:
                places = [*places, self._row(len(goods), 466, 112)[1 + index]]
            self.timeline.add(0.6, start=partial(self._line_up, places))
        self._wait_for_rest()
        self.say(tr("Cash in!"))
        for index in range(len(places)):
            self.timeline.add(0.12, start=partial(self._cheer, index, theme.BRASS, "coin"))
        self.timeline.add(2.2, "coins")

    def _link(self, index: int, mark: Stamp) -> None:
        self._cheer(index, stamp(mark).colour, f"chain_{index + 1}")
        self.caption = tr("{stamp}! Chain ×{n}", stamp=stamp_name(mark), n=index + 1)
        if mark is Stamp.SPARK:
            self._tray.spark(index, Die(6, 6 - index, theme.CREAM, theme.INK), self._chance.getrandbits(32))

    def draw_stage(self, canvas: Canvas) -> None:
        super().draw_stage(canvas)
        if (share := self.timeline.progress("coins")) is None:
            return
        for coin in range(_COINS):
            if 0 < (flown := share * 2 - coin / _COINS) < 1:
                x = STAGE.centerx + 400 * math.sin(coin * 2.4) * flown
                canvas.icon("coin", (x, STAGE.bottom - 40 - 370 * pulse(flown)), 84, theme.BRASS)


class FightScene(Act):
    """The crew's dice wreck a pirate's guns, and then the pirate."""

    def __init__(self, context: Context, stand: Stand, chance: random.Random) -> None:
        super().__init__(context, stand, chance, 1.5)
        level, timeline = self.level, self.timeline
        foes = [*in_play(level.pirates), *in_play(level.lords)]
        foe = chance.choice([one for one in foes if one.weapons] or foes)
        guns = tuple(
            Gun(str(along), level.weapons[weapon].art, along, wrecked=False)
            for weapon, along in zip(foe.weapons, (0.38, 0.64), strict=False)
        )
        ours = View(level, new_voyage(level, 1, chance.choice(level.roster).id).position)
        berths = around((210, 290), 370, 152), around((676, 250), 510, 210)
        self._ships = ships = Ships(self, [Vessel(ours), Vessel(foe.ship, guns)], berths)
        self._sights: tuple[str, ...] = ()
        self.caption = tr("Pirates!")
        ships.shoot(1, 2)
        self._throw([Die(10, face, theme.TEAL, theme.CREAM) for face in (10, 8, 9, 10, 8)])
        timeline.add(0.6, start=partial(self._line_up, self._row(5, 508, 84)))
        for index, gun in enumerate(guns):
            self.say(tr("Wreck their guns"))
            timeline.add(0.8, start=partial(self._spend, index, gun.key))
            ships.wreck(1, gun.key)
        self.say(tr("Then the rest of them"))
        for index in range(len(guns), 5):
            timeline.add(0.15, start=partial(self._tray.jump, index))
            ships.shoot(0, 1)
        ships.founder(1)
        timeline.call(partial(self.effects.burst, berths[1].center, theme.BRASS, 80, 300))
        timeline.add(2, start=partial(context.audio.play, "knockout"))

    def _spend(self, index: int, gun: str) -> None:
        self._sights = (gun,)
        x, y = self._ships.gun_at(1, gun)
        self._tray.take(index, (x / self._zoom, y / self._zoom))
        self.context.audio.play("socket")

    def draw_steady(self, canvas: Canvas) -> None:
        """No felt, which leaves the room to the ships."""

    def draw_stage(self, canvas: Canvas) -> None:
        self._ships.draw(canvas, self._sights)
        super().draw_stage(canvas)
