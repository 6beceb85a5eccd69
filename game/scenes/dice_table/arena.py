"""The stage of a conflict or check: a tray for each party, and the playback of each pass."""

from collections.abc import Sequence
from functools import partial

from game.evening.facts import Pass, Share
from game.rules.health import Health
from game.scenes.base import Scene
from game.scenes.dice_table import looks, throwing, words
from game.scenes.dice_table.broadside import Broadside
from game.scenes.dice_table.looks import SEAT_COLOURS
from game.scenes.dice_table.pairing import Pairing
from game.scenes.dice_table.parts import LEFT, MIDDLE, RIGHT, draw_banner
from game.scenes.dice_table.tally import SUCCESSES, UNKNOWN, draw_slot
from game.text.catalogue import tr
from game.text.terms import signed
from game.ui import Canvas, Point, Rect, theme
from game.ui.dice import BLANK, Die
from game.ui.layout import around, columns, rows
from game.ui.motion import clamp

STRIP = Rect(MIDDLE.topleft, (MIDDLE.w, 50))
_CAPTION, _SHIPS, _SLOTS = 40, 114, 72


def _floor(headroom: float) -> Rect:
    top = STRIP.bottom + 6 + headroom
    return Rect(MIDDLE.x, top, MIDDLE.w, MIDDLE.bottom - top)


def _dice(place: int, share: Share) -> list[Die]:
    return looks.party_dice(place, share.faces, share.pirate_dice)


class Arena:
    """For so many parties. Each one's panel lies beside its own tray."""

    def __init__(self, scene: Scene, parties: int) -> None:
        self._scene = scene
        if parties <= 2:
            self.panels = [LEFT, RIGHT]
            self.cells = columns(_floor(_SHIPS if parties == 2 else _SLOTS), parties, 8)
        else:
            self.panels = [rows(side, 2, 8)[row] for row in (0, 1) for side in (LEFT, RIGHT)]
            self.cells = [cell for row in rows(_floor(0), 2, 6) for cell in columns(row, 2, 8)]
        self.captions = [Rect(cell.topleft, (cell.w, _CAPTION - 3)) for cell in self.cells[:parties]]
        trays = [Rect(cell.x, cell.y + _CAPTION, cell.w, cell.h - _CAPTION) for cell in self.cells[:parties]]
        self.throwers = [throwing.Thrower(scene, tray) for tray in trays]
        self.pairing = Pairing(scene, self.throwers)
        self.health: list[Health] = []
        """In the profile that is rolled. It falls when the blow lands."""
        self._ships = Broadside(scene) if parties == 2 else None
        self._lying: Pass | None = None
        self._slots: list[Rect] = []
        self._filled = 0
        self._fallen = ""

    def set_out(self, health: Sequence[Health], needed: int) -> None:
        self.health = list(health)
        row = around((MIDDLE.centerx, STRIP.bottom + 3 + _SLOTS / 2), 60 * needed - 8, 52)
        self._slots = columns(row, needed, 8) if needed else []

    def lay_out(self, pools: Sequence[tuple[int, int]]) -> None:
        """Each party's dice, and how many of them are pirate dice."""
        self._lying, self._filled = None, 0
        self.pairing.clear()
        for place, (thrower, (dice, pirate_dice)) in enumerate(zip(self.throwers, pools, strict=True)):
            thrower.lay_out(looks.party_dice(place, [BLANK] * dice, pirate_dice))

    def leave_lying(self, played: Pass) -> None:
        """A counted pass at once, unless its dice are there already."""
        if played != self._lying:
            self._lying, self._filled = played, played.shares[0].successes
            for place, share in enumerate(played.shares):
                self.throwers[place].launch(_dice(place, share))
            throwing.land(self.throwers)
            self.pairing.tick_at_once()

    def throw(self, played: Pass, flick: Point | None) -> None:
        """Queue the throw. Once it rests, `count` queues the rest."""
        self._lying = played
        dice = {self.throwers[place]: _dice(place, share) for place, share in enumerate(played.shares)}
        throwing.throw(self._scene, dice, flick)

    def count(self, played: Pass) -> None:
        timeline, audio = self._scene.timeline, self._scene.context.audio
        self.pairing.tick()
        if played.needed:
            self.pairing.fill([slot.center for slot in self._slots], self._fill)
        elif self._ships:
            self.pairing.pair_off()
        losers = [place for place, share in enumerate(played.shares) if share.damage]
        for loser in losers:
            self._blow(played.winner, loser, played.shares[loser].damage)
        if not losers:
            timeline.add(0.3, start=partial(audio.play, "win") if played.needed else self._stalemate)
        for loser in (place for place in losers if played.shares[place].knocked_out):
            timeline.add(0.9, "banner", start=partial(self._knock_out, loser, played.shares[loser]))

    def draw(self, canvas: Canvas) -> None:
        if self._ships:
            self._ships.draw(canvas, self.health)
        for place, slot in enumerate(self._slots):
            draw_slot(canvas, slot, SUCCESSES, UNKNOWN if place < self._filled else None)
        throwing.draw_trays(canvas, self.throwers)
        self.pairing.draw(canvas)
        if (share := self._scene.timeline.progress("banner")) is not None:
            opened = 1 if self._scene.effects.calm else clamp(share * 10)
            draw_banner(canvas, self._table, tr("Knocked out!"), self._fallen, theme.CORAL, opened)

    @property
    def _table(self) -> Rect:
        return self.cells[0].union(self.cells[-1])

    def _blow(self, winner: int | None, loser: int, damage: int) -> None:
        if winner is not None:
            self.pairing.strike(winner, damage, self._target(loser))
            if self._ships:
                self._ships.fire(winner)
        self._scene.timeline.call(partial(self._hurt, loser, damage))
        if self._ships:
            self._ships.flinch(loser)
        else:
            self._scene.timeline.add(0.3)

    def _target(self, place: int) -> Point:
        """Near the party's health."""
        panel = self.panels[place]
        return panel.centerx, panel.y + 0.42 * panel.h

    def _fill(self, place: int) -> None:
        self._filled = place + 1
        self._scene.effects.ring(self._slots[place].center, theme.TEAL, 50)

    def _stalemate(self) -> None:
        self._scene.effects.float_text(tr("Stalemate"), self._table.center, theme.CREAM, theme.TITLE)
        self._scene.context.audio.play("fail")

    def _hurt(self, place: int, damage: int) -> None:
        self.health[place] = self.health[place].hurt(damage)
        effects, spot = self._scene.effects, self._target(place)
        effects.burst(spot, SEAT_COLOURS[place], 10, 60, fall=50)
        effects.float_text(signed(-damage), spot, theme.WHITE, theme.TITLE)
        effects.shake(min(10, 3 + 2 * damage))
        self._scene.context.audio.play("hit", pan=place % 2 - 0.5)

    def _knock_out(self, place: int, share: Share) -> None:
        self._fallen = tr("{name} is down.", name=words.name(share.who))
        effects, spot = self._scene.effects, self._target(place)
        effects.ring(spot, theme.WHITE, 130)
        effects.burst(spot, theme.BRASS, 24, 150, fall=70)
        effects.shake(16)
        self._scene.context.audio.play("knockout")
