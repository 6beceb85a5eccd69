"""The stage of a conflict: the tray between the parties' panels, and the playback of each pass."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Party, Sides
from game.engagement.pools import pools
from game.scenes.base import Scene
from game.scenes.dice_table import commentary
from game.scenes.dice_table.broadside import Broadside
from game.scenes.dice_table.commentary import Caption
from game.scenes.dice_table.pairing import Pairing
from game.scenes.dice_table.parties import Corner, health_spot, member
from game.scenes.dice_table.throwing import Thrower
from game.scenes.parts.plurals import counted
from game.text.terms import signed
from game.ui import Canvas, Colour, Point, Rect, theme, widgets
from game.ui.layout import around, columns
from game.ui.motion import clamp
from game.ui.render.painter import Painter
from game.vocabulary.fields import Profile

PANELS = (Rect(16, 206, 240, 354), Rect(1024, 206, 240, 354))
MIDDLE = Rect(266, 206, 748, 354)
TRAY = Rect(266, 254, 748, 306)
_CAPTIONS = Rect(266, 206, 748, 44)


class Banner(NamedTuple):
    title: str
    line: str
    colour: Colour


class Arena:
    """What it shows follows the playback: health falls when the blow lands."""

    def __init__(self, scene: Scene, thrower: Thrower, corners: Sequence[Corner]) -> None:
        self.corners = corners
        self.pairing = Pairing(scene, thrower)
        self.ships: Broadside | None = None
        self.parties: list[Party] = []
        self._scene, self._thrower = scene, thrower
        self._captions: list[Caption] = []
        self._banner: Banner | None = None

    def show(self, conflict: Conflict, sides: Sides) -> None:
        """Catch up with a conflict. Dice that have been counted stay where they lie."""
        self.parties = [side.party for side in sides]
        self._captions = []
        if conflict.stage is Stage.DECLARING:
            dealt = pools(conflict, sides)
            self._captions = [commentary.caption(dealt, side) for side in range(len(sides))]
            self.pairing.clear()
            self._thrower.lay_out(*([die.source for die in side.dice] for side in dealt))

    def play_pass(self, conflict: Conflict) -> None:
        """Queue the counting of an opposed pass, whose dice are at rest."""
        self.pairing.tick()
        self.pairing.pair_off()
        if conflict.winner is None:
            self._scene.timeline.add(0.3, start=partial(self._cry, "Stalemate", theme.CREAM, "fail"))
            return
        self.pairing.strike(conflict.winner, self._health_spot(1 - conflict.winner, conflict.profile))
        self.play_blow(conflict)

    def play_blow(self, conflict: Conflict) -> None:
        """Queue the damage of a counted pass."""
        assert conflict.winner is not None
        loser, timeline = 1 - conflict.winner, self._scene.timeline
        if self.ships:
            self.ships.fire(conflict.winner)
        timeline.call(partial(self._hurt, loser, conflict))
        if self.ships:
            self.ships.flinch(loser)
        else:
            timeline.add(0.35)
        if self.parties[loser].hurt(conflict.profile, conflict.damage).health[conflict.profile].knocked_out:
            victim = member(self.corners[loser], conflict.profile)
            timeline.call(partial(self._knock_out, loser, conflict.profile))
            self._banner = Banner("Knocked out!", f"{victim} is down.", theme.PLAYER_COLOURS[conflict.winner])
            timeline.add(0.9, "banner")

    def draw_tray(self, canvas: Canvas) -> None:
        for side, box in enumerate(columns(_CAPTIONS, len(self.parties), 8)):
            if self._captions and not (self._thrower.table and self._thrower.tray.resting):
                canvas.still(box, _paint_caption, side, self._captions[side])
                canvas.explain(("pool", side), box, self._captions[side].tip)
            elif self._thrower.table and self._thrower.table[side] and self._thrower.tray.resting:
                self._draw_count(canvas, box, side)
        self._thrower.draw(canvas)
        self.pairing.draw(canvas)
        if self._banner and (share := self._scene.timeline.progress("banner")) is not None:
            draw_banner(canvas, self._banner, 1 if self._scene.effects.calm else clamp(share * 10))

    def _draw_count(self, canvas: Canvas, box: Rect, side: int) -> None:
        score, thrown = self.pairing.score(side), len(self._thrower.table[side])
        canvas.box(box, theme.INK, theme.SLATE)
        words = f"{counted(score, 'success', 'successes')} from {commentary.dice(thrown)}"
        colour = theme.PLAYER_COLOURS[side]
        widgets.figure(
            canvas, (box.x + 12, box.y, box.w - 24, box.h), "tick", words, colour, style=theme.STRONG
        )

    def _health_spot(self, side: int, profile: Profile) -> Point:
        return health_spot(PANELS[side], self.parties[side], profile)

    def _cry(self, words: str, colour: Colour, sound: str) -> None:
        self._scene.effects.float_text(words, TRAY.center, colour, theme.TITLE)
        self._scene.context.audio.play(sound)

    def _hurt(self, side: int, conflict: Conflict) -> None:
        self.parties[side] = self.parties[side].hurt(conflict.profile, conflict.damage)
        effects, spot = self._scene.effects, self._health_spot(side, conflict.profile)
        effects.burst(spot, theme.PLAYER_COLOURS[side], 10, 60, fall=50)
        effects.float_text(signed(-conflict.damage), spot, theme.WHITE, theme.TITLE)
        effects.shake(min(10, 3 + 2 * conflict.damage))
        self._scene.context.audio.play("hit", pan=side - 0.5)

    def _knock_out(self, side: int, profile: Profile) -> None:
        effects, spot = self._scene.effects, self._health_spot(side, profile)
        effects.ring(spot, theme.WHITE, 130)
        effects.burst(spot, theme.BRASS, 24, 150, fall=70)
        effects.shake(16)
        self._scene.context.audio.play("knockout")


def _paint_caption(canvas: Painter, box: Rect, side: int, caption: Caption) -> None:
    colour = theme.PLAYER_COLOURS[side]
    canvas.box(box, theme.INK, theme.SLATE)
    canvas.icon("d10", (box.x + 20, box.centery), 22, colour)
    canvas.text(str(caption.dice), (box.x + 34, box.y + 3, 32, box.h - 6), theme.NUMBER.sized(28), colour)
    words = Rect(box.x + 68, box.y + 1, box.w - 72, box.h - 2)
    if caption.cap:
        words.h /= 2
        canvas.text(caption.cap, words.move(0, words.h - 1), theme.SMALLEST, theme.BRASS)
    brief = f"{caption.reasons.partition(',')[0]}, and {caption.reasons.count(',')} more"
    canvas.text(
        caption.reasons if canvas.fits(caption.reasons, theme.SMALL, words) else brief, words, theme.SMALL
    )


def draw_banner(canvas: Canvas, banner: Banner, opened: float = 1) -> None:
    """A band across the tray, which unrolls as `opened` goes from 0 to 1."""
    band = around(TRAY.center, TRAY.w - 24, 132)
    with canvas.above(), canvas.clipped(around(band.center, band.w * opened + 2, band.h + 2)):
        canvas.box(band, theme.INK, banner.colour, line=4)
        if opened < 1:
            return
        canvas.text(
            banner.title,
            (band.x + 16, band.y + 10, band.w - 32, 72),
            theme.HUGE.sized(56),
            banner.colour,
            "centre",
        )
        canvas.text(
            banner.line, (band.x + 16, band.y + 84, band.w - 32, 36), theme.STRONG.sized(21), align="centre"
        )
