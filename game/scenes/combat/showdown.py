"""The showdown at the gate: the lord's entrance, the conflicts in turn, and the verdict."""

from collections.abc import Iterable
from functools import partial

from game.effects.base import describe_effects
from game.engagement.conflict import Conflict, Stage
from game.scenes.base import Context
from game.scenes.combat import showdown_spoils
from game.scenes.combat.arena import Banner, draw_contest
from game.scenes.combat.broadside import Broadside
from game.scenes.combat.clash import ClashScene
from game.scenes.combat.clash_parts import Lesson
from game.scenes.combat.console import LOWER, Readout
from game.scenes.combat.targets import ONCE_EACH, Target, health_line, target_of, why_barred
from game.scenes.parts.plurals import counted
from game.scenes.parts.ships import cargo_colours
from game.scenes.session import Session
from game.scenes.voyage import VoyageScene
from game.text.sentences import say
from game.ui import Canvas, Point, theme
from game.ui.layout import around
from game.ui.motion import clamp, ease_out
from game.vocabulary.fields import Profile
from game.voyage.commands import Proceed
from game.voyage.phases import clashes, showdowns
from game.voyage.state.phases import Showdown, Verdict

_ENTRANCE, _SPOILS = "entrance", "spoils"
_VERDICTS = {
    Verdict.WON: ("The gate is yours", "{} is beaten.", 0),
    Verdict.WITHDREW: ("The lord withdraws", "Nobody is left to attack, and {} lets you pass.", 0),
    Verdict.RANSOMED: ("Beaten, but through", "{} takes a doubled toll and lets you limp on.", 1),
    Verdict.LOST: ("Beaten", "{} takes your ship.", 1),
}


class ShowdownScene(ClashScene):
    music = "combat"
    hint_at = 640, 156

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        lord, phase = self.view.lord, self.view.during(Showdown)
        self._ships = self.arena.ships = Broadside(self, [cargo_colours(self.view), lord.ship])
        if self.unopened and not phase.contest.results:
            self.timeline.add(2.6, _ENTRANCE, start=partial(context.audio.play, "lord"))
            self.timeline.call(self.turn_page)
            self.arena.speech = 1, lord.hail
        if phase.verdict:
            self.react(_VERDICTS[phase.verdict][2])
            if phase.verdict is not Verdict.WITHDREW:
                self._ships.foundered = 1 - _VERDICTS[phase.verdict][2]

    @property
    def last_chance(self) -> bool:
        contest = self.view.during(Showdown).contest
        return contest.wins(1) + 1 >= contest.wins_needed

    def goal(self, conflict: Conflict) -> str:
        return f"{'They attack' if conflict.attacker else 'You attack'} on {conflict.profile.title()}"

    def stakes(self, conflict: Conflict, *, escalated: bool) -> tuple[str, str]:
        contest = self.view.during(Showdown).contest
        ours, theirs = contest.wins(0), contest.wins(1)
        prize = f"the showdown, {say(showdowns.prize(self.view).parts(), self.view.level)}"
        return (
            prize if ours + 1 >= contest.wins_needed else f"the score goes to {ours + 1} – {theirs}",
            self._defeat()
            if theirs + 1 >= contest.wins_needed
            else f"the score goes to {ours} – {theirs + 1}",
        )

    def ending(self) -> Readout:
        phase, lord = self.view.during(Showdown), self.view.lord
        conflict = phase.conflict
        if conflict is None:
            race = f"The first to win {counted(phase.contest.wins_needed, 'conflict')} takes the showdown."
            loss = f"Losing it costs {self._defeat()}."
            lines = (race, theme.CREAM), (loss, theme.CORAL), (ONCE_EACH, theme.MIST)
            return Readout("Your attack: choose a profile", lines)
        told = self.account(conflict)
        if phase.verdict:
            heading, line, winner = _VERDICTS[phase.verdict]
            first = f"{told} {line.format(lord.name)}", theme.CREAM
            return Readout(heading, (first, *self.notes()), theme.PLAYER_COLOURS[winner])
        turn = f"{lord.name} attacks next." if phase.contest.attacker else "You attack next."
        news = (told, theme.CREAM), *self.notes(), (turn, theme.MIST)
        if conflict.winner is None:
            return Readout("Stalemate: no score", news)
        heading = f"{conflict.profile.title()} {'lost' if conflict.winner else 'won'}"
        return Readout(heading, news, theme.PLAYER_COLOURS[conflict.winner])

    def play_end(self, conflict: Conflict) -> None:
        verdict = self.session.view.during(Showdown).verdict
        if verdict is None:
            super().play_end(conflict)
            return
        heading, line, winner = _VERDICTS[verdict]
        self.timeline.call(self.catch_up)
        if verdict is not Verdict.WITHDREW:
            self._ships.founder(1 - winner)
        self.timeline.call(partial(self.react, winner))
        if winner == 0:
            self.timeline.call(self.arena.celebrate)
        banner = Banner(heading, line.format(self.view.lord.name), theme.PLAYER_COLOURS[winner])
        spoils = showdown_spoils.spoils_of(self.session.view)
        self.arena.announce(banner, 1.3 if spoils else 2, "defeat" if winner else "victory")
        for place, cell in enumerate(showdown_spoils.places(len(spoils)) if spoils else ()):
            self.timeline.add(0.45, f"{_SPOILS} {place}", end=partial(self._pay_out, cell.midtop))

    def on_view(self) -> None:
        self.targets = [self._target(profile) for profile in Profile] if self.conflict is None else []
        if self.arena.ships:
            self.arena.ships.hulls[0] = cargo_colours(self.view)
        contest = self.view.during(Showdown).contest
        self.afterwards = "The showdown goes on." if contest.wins(1) + 1 < contest.wins_needed else ""
        self._spoils = showdown_spoils.spoils_of(self.view)
        self._headline = showdown_spoils.headline(self.view, self._spoils)
        super().on_view()

    def lessons(self) -> Iterable[Lesson]:
        if not self.view.during(Showdown).verdict:
            yield "showdown", "You attack in turn, and nobody heals until the showdown ends."

    def draw_scenery(self, canvas: Canvas) -> None:
        phase = self.view.during(Showdown)
        attacker = (
            phase.conflict.attacker
            if phase.conflict and self.stage is not Stage.OVER
            else phase.contest.attacker
        )
        tip = f"The swords mark the attacker. Losing the showdown costs {self._defeat()}."
        draw_contest(canvas, phase.contest, None if phase.verdict else attacker, tip)
        self.draw_speech(canvas)

    def draw_sky(self, canvas: Canvas) -> None:
        if self.timeline.progress(_ENTRANCE) is None:
            super().draw_sky(canvas)
        else:
            VoyageScene.draw_sky(self, canvas)

    def draw_scene(self, canvas: Canvas) -> None:
        if (share := self.timeline.progress(_ENTRANCE)) is None:
            super().draw_scene(canvas)
            self._draw_spoils(canvas)
        else:
            self._draw_entrance(canvas, 1 if self.effects.calm else share)

    def draw_ways_on(self, canvas: Canvas) -> None:
        phase = self.view.during(Showdown)
        if self.targets:
            self.draw_attack(canvas)
        elif phase.verdict is None:
            label = "Brace yourself" if phase.contest.attacker else "Your attack"
            self.draw_button(canvas, Proceed(), label, "On to the next conflict.")
        elif phase.verdict is Verdict.LOST:
            self.draw_button(canvas, Proceed(), "Strike colours", "The voyage ends here.")
        else:
            self.draw_button(canvas, Proceed(), "Pass the gate", "Leave this sector behind.")

    def _pay_out(self, at: Point) -> None:
        self.effects.burst(at, theme.BRASS, 20, 130, fall=160)
        self.context.audio.play("coin")

    def _draw_spoils(self, canvas: Canvas) -> None:
        for place in range(len(self._spoils)):
            if (share := self.timeline.progress(f"{_SPOILS} {place}")) is not None:
                showdown_spoils.draw_spoils(canvas, self._headline, self._spoils, place + share)
        if self._spoils and not self.busy:
            showdown_spoils.draw_spoils(canvas, self._headline, self._spoils, len(self._spoils))

    def _draw_entrance(self, canvas: Canvas, share: float) -> None:
        lord, came = self.view.lord, ease_out(share * 2.6)
        canvas.picture(lord.ship, around((850 + (800 - canvas.bounds.left) * (1 - came), 240), 720, 296))
        canvas.picture(lord.art, around((250, 250), 300), alpha=round(255 * clamp(share * 6)))
        canvas.box(
            (canvas.bounds.left - 20, 430, canvas.bounds.w + 40, 190),
            theme.INK,
            theme.CORAL,
            radius=0,
            line=3,
        )
        rule = f"{lord.signature}: {describe_effects(lord.effects, self.view)}"
        for start, text, box, style, colour in (
            (0.1, lord.name, (100, 440, 1080, 84), theme.HUGE, theme.CORAL),
            (0.2, f"“{lord.hail}”", (100, 524, 1080, 36), theme.FLAVOUR.sized(24), theme.CREAM),
            (0.3, rule, (100, 562, 1080, 48), theme.STRONG, theme.BRASS),
        ):
            canvas.text(text, box, style, colour, "centre", alpha=round(255 * clamp((share - start) * 10)))
        self.draw_hurry(canvas, LOWER)

    def _defeat(self) -> str:
        ransom = showdowns.ransom(self.view)
        if ransom is None:
            return "the voyage"
        short = ransom > self.view.ship.coins
        return f"a doubled toll of {ransom} coins" + (
            ", or the voyage if cargo cannot cover it" if short else ""
        )

    def _target(self, profile: Profile) -> Target:
        sides = clashes.sides_of(self.view)
        if why := why_barred(self.view.during(Showdown).contest, sides, profile):
            return Target(profile, why)
        conflict = clashes.opening(self.view.lord, sides, profile, 0)
        return target_of(conflict, sides, (health_line(sides, profile),), self.view.lord)
