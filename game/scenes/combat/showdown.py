"""The showdown at the gate: the lord's entrance, the knock-outs, new tactics and the verdict."""

from collections.abc import Iterator
from functools import partial

from game.effects.base import describe_effects
from game.engagement import showdown
from game.engagement.conflict import Conflict, Stage
from game.engagement.hand.hand import Result
from game.scenes.base import Scene
from game.scenes.combat.foe import BESIDE_THE_TRAY
from game.scenes.combat.lord_entrance import Entrance, draw_entrance
from game.scenes.combat.outlook import Outlook
from game.scenes.combat.showdown_spoils import Spoil, draw_spoils, spoils_of
from game.scenes.combat.stage.banner import Banner, Banners
from game.scenes.combat.stage.places import LORD_BERTHS, WEAPONS
from game.scenes.combat.stage.portraits import Mood
from game.scenes.combat.stage.score import draw_knock_outs
from game.scenes.combat.stage.ships import Ships
from game.scenes.combat.stage.vessel import Vessel, vessel_of
from game.scenes.combat.story import Stake, Way
from game.scenes.gate import terms
from game.text.catalogue import template, tr
from game.text.terms import term
from game.ui import Canvas, theme
from game.vocabulary.fields import Profile
from game.voyage.commands import Proceed
from game.voyage.events import ConflictEnded, Event, LordChanged
from game.voyage.phases import clashes, showdowns
from game.voyage.state.phases import Showdown, Verdict
from game.voyage.view import View

_VERDICTS = {
    Verdict.WON: (template("The gate is yours"), template("{name} is beaten."), 0),
    Verdict.WITHDREW: (template("The lord withdraws"), template("{name} lets you through."), 0),
    Verdict.RANSOMED: (template("Beaten, but through"), template("{name} takes twice the toll."), 1),
    Verdict.LOST: (template("Beaten"), template("{name} takes your ship."), 1),
}
_KNOCK_OUTS = 384, 86


class ShowdownStory:
    corner = BESIDE_THE_TRAY

    def __init__(self, scene: Scene, banners: Banners) -> None:
        self._scene, self._banners = scene, banners
        self.ships = Ships(scene, (), LORD_BERTHS)
        self._entrance: Entrance | None = None
        self._spoils: list[Spoil] = []

    @property
    def fills_screen(self) -> bool:
        return self._scene.timeline.progress("entrance") is not None

    def open(self, view: View) -> None:
        phase = view.during(Showdown)
        if not (phase.second_form or any(health.wounded for health in phase.foe.health.values())):
            self._enter(view, view.lord.name, Mood.PLEASED)

    def on_view(self, view: View) -> None:
        phase = view.during(Showdown)
        self._phase, self._spoils = phase, spoils_of(view)
        self._contest, self.ships.vessels = phase.contest, self._vessels(view)
        self._race = f"{terms.race(view).words}\n{terms.defeat(view).words}"
        sunk = phase.verdict and phase.verdict is not Verdict.WITHDREW
        self.ships.foundered = int(phase.verdict is Verdict.WON) if sunk else None

    def title(self, view: View) -> str:
        phase = view.during(Showdown)
        conflict = phase.conflict
        if phase.verdict:
            return tr(_VERDICTS[phase.verdict][0])
        if conflict is None:
            return tr("Pick a station")
        if conflict.stage is not Stage.OVER:
            return tr("They attack") if conflict.attacker else tr("You attack")
        if showdown.knocks_out(conflict, clashes.sides_of(view)):
            return tr("Knocked out") if conflict.winner else tr("Station down")
        return {None: tr("A stand-off"), 0: tr("A palpable hit"), 1: tr("That hurt")}[conflict.winner]

    def stakes(
        self, view: View, profile: Profile, *, attacking: bool, escalated: bool
    ) -> tuple[Stake, Stake]:
        """What a knock-out would settle, if anything."""
        phase = view.during(Showdown)
        final = phase.contest.to_go(0) == 1 and (phase.second_form or not view.lord.second_form)
        prize: Stake = (tr("A station"),) if escalated else ()
        loss: Stake = (tr("Your {role}", role=term(profile)),) if escalated else ()
        if phase.contest.to_go(1) == 1:
            cost = terms.cost_of_defeat(view)
            loss = (cost if escalated else tr("{cost}, if knocked out", cost=cost),)
        return showdowns.prize(view).parts() if final and escalated else prize, loss

    def settled(self, view: View, outlook: Outlook) -> Stake:
        prize, loss = self.stakes(view, clashes.conflict_of(view).profile, attacking=True, escalated=True)
        return loss if outlook.knocked_out else prize if outlook.knocks_out else ()

    def price_of_giving_in(self, view: View, conflict: Conflict) -> Stake:
        return (tr("Wounds stay"),)

    def ways_on(self, view: View) -> tuple[Way, Way | None]:
        phase = view.during(Showdown)
        if phase.verdict is Verdict.LOST:
            label, tip = tr("Strike colours"), tr("The voyage ends here.")
        elif phase.verdict:
            label, tip = tr("Sail through"), tr("Leave this sector behind.")
        elif showdown.victor(phase.contest) == 0:
            label, tip = tr("Is that it?"), ""
        else:
            label, tip = tr("Brace") if phase.contest.attacker else tr("Your turn"), ""
        return Way(Proceed(), label, tip), None

    def lessons(self, view: View, *, choosing: bool) -> Iterator[tuple[str, str]]:
        if choosing:
            yield "stations", tr("Wounds stay. Empty a station’s health to knock it out.")

    def play(self, before: View, after: View, event: Event) -> None:
        match event:
            case ConflictEnded(conflict):
                self._play_end(after, conflict)
            case LordChanged(second_form=False):
                self._enter(after, tr("New tactics"), Mood.DISMAYED)
            case LordChanged():
                self.ships.founder(1)
                self._enter(after, clashes.lord_as_fought(after).name, Mood.PLEASED)
                self._scene.timeline.call(partial(self.on_view, after))
                self.ships.arrive(1)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.glow(LORD_BERTHS[1].center, 250, theme.CORAL, 80)

    def draw(self, canvas: Canvas, result: Result | None) -> None:
        conflict = self._phase.conflict
        looked_at = canvas.controls.spotlight(canvas.inputs.device)
        aimed_at = next((profile for profile in Profile if looked_at == ("attack", profile)), None)
        self.ships.draw(canvas, result.wrecks if result else (), conflict.profile if conflict else aimed_at)
        draw_knock_outs(
            canvas, (canvas.grown(_KNOCK_OUTS[0], 440), _KNOCK_OUTS[1]), self._contest, self._race
        )

    def draw_over(self, canvas: Canvas) -> None:
        progress = self._scene.timeline.progress
        if self._entrance and (share := progress("entrance")) is not None:
            draw_entrance(canvas, self._entrance, 1 if self._scene.effects.calm else share)
        elif self._spoils:
            counting = progress("spoils")
            draw_spoils(
                canvas, WEAPONS, self._spoils, len(self._spoils) * (1 if counting is None else counting)
            )

    def _vessels(self, view: View) -> list[Vessel]:
        ours, theirs = clashes.sides_of(view)
        lord = vessel_of(clashes.lord_as_fought(view).ship, theirs, stations=True)
        return [vessel_of(view, ours), lord]

    def _enter(self, view: View, heading: str, mood: Mood) -> None:
        lord = clashes.lord_as_fought(view)
        rule = tr("{signature}: {rule}", signature=lord.signature, rule=describe_effects(lord.effects, view))

        def begin() -> None:
            self._entrance = Entrance(lord, heading, rule, mood)
            self._scene.context.audio.play("lord")

        self._scene.timeline.add(3.6, "entrance", start=begin)

    def _play_end(self, after: View, conflict: Conflict) -> None:
        phase, timeline = after.during(Showdown), self._scene.timeline
        if showdown.knocks_out(conflict, clashes.sides_of(after)):
            self.ships.knock_out(1 - (conflict.winner or 0), conflict.profile)
            timeline.call(partial(setattr, self, "_contest", phase.contest))
            timeline.call(partial(self._scene.effects.ring, _KNOCK_OUTS, theme.BRASS, 120))
        if phase.verdict is None:
            return
        heading, line, winner = _VERDICTS[phase.verdict]
        self.ships.founder(1 - winner)
        told = tr(line, name=clashes.lord_as_fought(after).name)
        banner = Banner(tr(heading), told, theme.PLAYER_COLOURS[winner])
        self._banners.announce(banner, 1.8, "defeat" if winner else "victory")
        if spoils := spoils_of(after):
            timeline.add(0.45 * len(spoils), "spoils", start=partial(self._pay_out, spoils))

    def _pay_out(self, spoils: list[Spoil]) -> None:
        self._spoils = spoils
        self._scene.effects.burst(WEAPONS.center, theme.BRASS, 40, 220, fall=200)
        self._scene.context.audio.play("coin")
