"""The stage of a conflict: the tray between the parties' panels, and the playback of each pass."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Party, Sides
from game.engagement.pools import pools
from game.engagement.showdown import Contest
from game.scenes.base import Scene
from game.scenes.combat import commentary
from game.scenes.combat.broadside import BERTHS, Broadside
from game.scenes.combat.commentary import Caption
from game.scenes.combat.pairing import Pairing
from game.scenes.combat.parties import Corner, draw_party, health_spot, member
from game.scenes.parts.plurals import counted
from game.scenes.parts.throwing import Thrower, Waiting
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
        self.profile: Profile | None = None
        self.speech: tuple[int, str] | None = None
        self._scene, self._thrower = scene, thrower
        self._captions: list[Caption] = []
        self._banner: Banner | None = None

    def show(self, conflict: Conflict | None, sides: Sides) -> None:
        """Catch up with a conflict. Dice that have been counted stay where they lie."""
        self.parties = [side.party for side in sides]
        self.profile = conflict.profile if conflict else None
        self._captions = []
        if conflict and conflict.stage is Stage.DECLARING:
            dealt = pools(conflict, sides)
            self._captions = [commentary.caption(dealt, side) for side in range(len(sides))]
            self._lay_out(*(map(Waiting, hand.sources) for hand in dealt))
        elif conflict is None or (conflict.stage is Stage.OVER and commentary.unrolled(conflict)):
            self._lay_out()

    def restore(self, conflict: Conflict) -> None:
        """Put a counted pass back in the tray, for a game that is being resumed."""
        self._thrower.throw(conflict.table)
        self._scene.timeline.call(self.pairing.dim_failures)
        self._scene.timeline.skip()

    def play_pass(self, conflict: Conflict) -> None:
        """Queue the counting of an opposed pass, whose dice are at rest."""
        self.pairing.tick()
        self.pairing.pair_off()
        if conflict.winner is None:
            self._scene.timeline.add(0.3, start=partial(self._cry, "Stalemate", theme.CREAM, "fail"))
            return
        if len(set(commentary.scores(conflict))) == 1:
            colour = theme.PLAYER_COLOURS[conflict.winner]
            self._scene.timeline.add(0.4, start=partial(self._cry, "Tie won!", colour, "trick"))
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
            self.announce(
                Banner("Knocked out!", f"{victim} is down.", theme.PLAYER_COLOURS[conflict.winner]), 0.9
            )

    def announce(self, banner: Banner, seconds: float = 1.1, sound: str | None = None) -> None:
        """Queue a banner across the tray."""
        self._scene.timeline.add(seconds, "banner", start=partial(self._raise, banner, sound))

    def celebrate(self) -> None:
        for place, colour in enumerate((theme.BRASS, theme.TEAL, theme.CREAM, theme.CORAL, theme.BRASS)):
            self._scene.effects.burst((240 + 200 * place, 200 + 60 * (place % 2)), colour, 16, 190, fall=330)

    @property
    def panel_facts(self) -> object:
        """All that `draw_panels` shows."""
        return tuple(self.corners), tuple(self.parties), self.profile

    def draw_ships(self, canvas: Canvas) -> None:
        if self.ships:
            self.ships.draw(canvas, self.parties)

    def draw_panels(self, canvas: Canvas) -> None:
        for side, (corner, party) in enumerate(zip(self.corners, self.parties, strict=True)):
            draw_party(canvas, PANELS[side], side, corner, party, self.profile)

    def draw_speech(self, canvas: Canvas, centre: Point = (668, 168), width: float = 430) -> None:
        if self.speech:
            side, words = self.speech
            widgets.bubble(canvas, centre, f"“{words}”", width, (BERTHS[side][0], centre[1]))

    def draw_tray(self, canvas: Canvas, ringed: Sequence[int] = (), *, felt: bool = True) -> None:
        """Leave out the `felt` if the scene has it in its backdrop."""
        for side, box in enumerate(columns(_CAPTIONS, len(self.parties), 8)):
            if self._captions and not (self._thrower.table and self._thrower.tray.resting):
                canvas.still(box, _paint_caption, side, self._captions[side])
                canvas.explain(("pool", side), box, self._captions[side].tip)
            elif self._thrower.table and self._thrower.table[side] and self._thrower.tray.resting:
                self._draw_count(canvas, box, side)
        if felt:
            self._thrower.draw_felt(canvas)
        self._thrower.draw_dice(canvas, ringed)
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

    def _lay_out(self, *pools: Iterable[Waiting]) -> None:
        self.pairing.clear()
        self._thrower.lay_out(*pools)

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

    def _raise(self, banner: Banner, sound: str | None) -> None:
        self._banner = banner
        if sound:
            self._scene.context.audio.play(sound)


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


def draw_contest(canvas: Canvas, contest: Contest, attacker: int | None, tip: str) -> None:
    """A showdown's score: a place for each conflict that a side must win, and swords beside the attacker."""
    box = around((640, 88), 116 + 2 * 44 * contest.wins_needed, 52)
    canvas.still(box, _paint_contest, contest)
    if attacker is not None:
        beside = box.right + 22 if attacker else box.left - 22
        canvas.icon("swords", (beside, box.centery), 30, theme.PLAYER_COLOURS[attacker])
    canvas.explain("contest", box, f"First to {contest.wins_needed} conflicts\n{tip}")


def _paint_contest(canvas: Painter, box: Rect, contest: Contest) -> None:
    canvas.box(box, theme.INK, theme.SLATE, radius=26)
    for side, way in enumerate((-1, 1)):
        won, colour = [p for p, winner in contest.results if winner == side], theme.PLAYER_COLOURS[side]
        for place in range(contest.wins_needed):
            slot = around((box.centerx + way * (76 + 44 * place), box.centery), 38)
            canvas.box(slot, colour if place < len(won) else None, colour, radius=19)
            if place < len(won):
                canvas.icon(str(won[place]), slot.center, 24, theme.INK)
    score = f"{contest.wins(0)} – {contest.wins(1)}"
    canvas.text(score, around(box.center, 100, 44), theme.HEADING.sized(32), align="centre")
