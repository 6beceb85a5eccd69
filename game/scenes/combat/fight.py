"""A pirate on the lane: beating off the attack, and turning the tables."""

from collections.abc import Iterator

from game.engagement.conflict import Conflict, Stage
from game.engagement.hand.hand import Result
from game.scenes.base import Scene
from game.scenes.combat.foe import BESIDE_THE_TRAY
from game.scenes.combat.outlook import Outlook
from game.scenes.combat.stage.ships import Ships
from game.scenes.combat.stage.vessel import vessel_of
from game.scenes.combat.story import Stake, Way
from game.text.catalogue import template, tr
from game.ui import Canvas, theme
from game.vocabulary.fields import ContractKind, Profile
from game.voyage.commands import Attack, PressOn, Proceed
from game.voyage.events import Event
from game.voyage.phases import clashes, fights
from game.voyage.state.phases import Fighting
from game.voyage.view import View

# By who attacks: what it is about, what a win is called and what a loss is called.
_TITLES = {
    Profile.PILOT: (
        (template("Give chase"), template("Run to ground"), template("Outflown")),
        (template("Chased!"), template("Shaken off"), template("Run down")),
    ),
    Profile.TRADER: (
        (template("Demand a ransom"), template("Held to ransom"), template("Out-talked")),
        (template("A shakedown!"), template("Not a penny"), template("Shaken down")),
    ),
    Profile.TECH: (
        (template("Strip their ship"), template("Stripped for parts"), template("Short-circuited")),
        (template("Sabotage!"), template("Still running"), template("Crippled")),
    ),
    Profile.MERCENARY: (
        (template("Board them"), template("Plundered"), template("Thrown back")),
        (template("Boarders!"), template("Boarders repelled"), template("Boarded")),
    ),
}


class FightStory:
    corner, fills_screen = BESIDE_THE_TRAY, False

    def __init__(self, scene: Scene, view: View) -> None:
        self._pirate = view.level.pirates[view.during(Fighting).pirate]
        self._tint = theme.mix(theme.rgb(view.sector.sky[1]), theme.CORAL, 0.35)
        self.ships = Ships(scene, ())

    def open(self, view: View) -> None:
        if not view.during(Fighting).tried:
            self.ships.arrive(1)

    def on_view(self, view: View) -> None:
        ours, theirs = clashes.sides_of(view)
        self.ships.vessels = [vessel_of(view, ours), vessel_of(self._pirate.ship, theirs)]

    def title(self, view: View) -> str:
        phase = view.during(Fighting)
        conflict = phase.conflict
        titles = _TITLES[conflict.profile][conflict.attacker]
        if phase.paid_off:
            return tr("Paid off")
        if conflict.stage is not Stage.OVER:
            return tr(titles[0])
        return tr("A stand-off") if conflict.winner is None else tr(titles[1 + conflict.winner])

    def stakes(
        self, view: View, profile: Profile, *, attacking: bool, escalated: bool
    ) -> tuple[Stake, Stake]:
        prize, loss = fights.stakes(view, profile, attacking=attacking, escalated=escalated)
        escorting = any(contract.kind is ContractKind.ESCORT for contract in view.ship.contracts)
        return prize.parts(), (*loss.parts(), *([tr("Your escort job")] if escorting else []))

    def settled(self, view: View, outlook: Outlook) -> Stake:
        conflict, standing = clashes.conflict_of(view), outlook.result.standing
        goes_on = conflict.escalated and not (outlook.knocks_out or outlook.knocked_out)
        if goes_on or outlook.provokes or not standing:
            return ()
        both = self.stakes(
            view, conflict.profile, attacking=conflict.attacker == 0, escalated=conflict.escalated
        )
        return both[standing < 0]

    def price_of_giving_in(self, view: View, conflict: Conflict) -> Stake:
        return self.stakes(view, conflict.profile, attacking=conflict.attacker == 0, escalated=False)[1]

    def ways_on(self, view: View) -> tuple[Way, Way | None]:
        leave = Way(Proceed(), tr("Fly on"), tr("Leave with what you have. Your crew gets its breath back."))
        legal = fights.legal(view)
        if PressOn() in legal:
            tip = tr(
                "{name} strikes back first. Unless you lose, you may attack again.", name=self._pirate.name
            )
            return leave, Way(PressOn(), tr("Let them strike"), tip)
        if any(isinstance(command, Attack) for command in legal):
            tip = tr("Go after them for a prize. Nobody heals until you fly on.")
            return leave, Way(None, tr("Turn the tables"), tip)
        return leave, None

    def lessons(self, view: View, *, choosing: bool) -> Iterator[tuple[str, str]]:
        if choosing:
            yield "tables", tr("Their strongest side hides the richest prize.")

    def play(self, before: View, after: View, event: Event) -> None:
        """The common playback says it all."""

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.planet((548, 96), 26, self._tint, self._pirate.id, ring=True)

    def draw(self, canvas: Canvas, result: Result | None) -> None:
        self.ships.draw(canvas, result.wrecks if result else ())

    def draw_over(self, canvas: Canvas) -> None:
        """Nothing covers a fight."""
