"""A pirate on the lane: beating off the attack, and turning the tables."""

from collections.abc import Iterable
from functools import partial

from game.engagement.conflict import Conflict, Stage
from game.scenes.base import Context
from game.scenes.combat.broadside import Broadside, draw_planet
from game.scenes.combat.clash import ClashScene
from game.scenes.combat.clash_parts import BREATHER, Lesson, breather
from game.scenes.combat.console import LOWER, Readout
from game.scenes.combat.targets import Target, target_of
from game.scenes.parts.ships import cargo_colours
from game.scenes.session import Session
from game.text.sentences import say
from game.ui import Action, Canvas, Key, Press, theme, widgets
from game.vocabulary.fields import ContractKind, Profile
from game.voyage.commands import Attack, Command, PressOn, Proceed
from game.voyage.phases import clashes, fights
from game.voyage.state.phases import Fighting

# By who attacked, the heading for a win and for a loss.
_ENDINGS = {
    Profile.PILOT: (("Run to ground", "Outflown"), ("Shaken off", "Run down")),
    Profile.TRADER: (("Held to ransom", "Out-talked"), ("Not a penny", "Shaken down")),
    Profile.TECH: (("Stripped for parts", "Short-circuited"), ("Still running", "Crippled")),
    Profile.MERCENARY: (("Plundered", "Thrown back"), ("Boarders repelled", "Boarded")),
}
_TURN = "turn the tables"

_GOALS = {
    Profile.PILOT: "run you down",
    Profile.TRADER: "shake you down",
    Profile.TECH: "cripple you",
    Profile.MERCENARY: "board you",
}


class FightScene(ClashScene):
    music = "combat"
    hint_at = 640, 128
    raised = "prize and loss double"
    afterwards = "Then you fly on."

    def __init__(self, context: Context, session: Session) -> None:
        phase = session.view.during(Fighting)
        self._pirate = session.level.pirates[phase.pirate]
        super().__init__(context, session)
        self.arena.ships = Broadside(self, [cargo_colours(self.view), self._pirate.ship])
        if self.unopened and not phase.tried:
            self.arena.ships.arrive(1)
            self.arena.speech = 1, self._pirate.hail
        if self.stage is Stage.OVER:
            self.react(phase.conflict.winner)

    def goal(self, conflict: Conflict) -> str:
        if conflict.attacker == 0:
            return f"You go for the {say(fights.loot(conflict.profile), self.view.level)}"
        return f"They mean to {_GOALS[conflict.profile]}"

    def stakes(self, conflict: Conflict, *, escalated: bool) -> tuple[str, str]:
        both = fights.stakes(
            self.view, conflict.profile, attacking=conflict.attacker == 0, escalated=escalated
        )
        prize, loss = (say(outcome.parts(), self.view.level) for outcome in both)
        escorting = any(contract.kind is ContractKind.ESCORT for contract in self.view.ship.contracts)
        return prize, f"{loss}, your escort contract" if escorting else loss

    def ending(self) -> Readout:
        conflict = clashes.conflict_of(self.view)
        lines = [(self.account(conflict), theme.CREAM), *self.notes()]
        if PressOn() in self.legal:
            choice = f"Fly on for {BREATHER}, or press on: {self._pirate.name} strikes back."
            lines.append((choice, theme.BRASS))
        elif len(self.legal) > 1:
            lines.append((f"Fly on for {BREATHER}, or go after them for a prize.", theme.MIST))
        else:
            lines += breather(self.view)
        if conflict.winner is None:
            return Readout("Stalemate", tuple(lines))
        heading = _ENDINGS[conflict.profile][conflict.attacker][conflict.winner]
        return Readout(heading, tuple(lines), theme.PLAYER_COLOURS[conflict.winner])

    def play_end(self, conflict: Conflict) -> None:
        super().play_end(conflict)
        self.timeline.call(partial(self.react, conflict.winner))

    def on_view(self) -> None:
        self.targets = []
        if self.arena.ships:
            self.arena.ships.hulls[0] = cargo_colours(self.view)
        if self.stage is Stage.DECLARING and self.thrower.table:
            self.arena.speech = None
        super().on_view()

    def lessons(self) -> Iterable[Lesson]:
        if self.targets:
            yield "tables", "The richest prize lies behind the pirate’s strongest profile."

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or (_TURN if isinstance(command, Attack) else None)

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.BACK and self.targets and not self.busy:
            self.on_view()
            return True
        return False

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        draw_planet(canvas, self.view.sector.sky[1], self._pirate.id)

    def draw_scenery(self, canvas: Canvas) -> None:
        self.draw_speech(canvas)

    def draw_ways_on(self, canvas: Canvas) -> None:
        self.draw_button(
            canvas,
            Proceed(),
            "Fly on",
            "Leave with what you have. Your crew takes a breather.",
            main=len(self.legal) == 1,
        )
        if self.targets:
            self.draw_attack(canvas)
        elif PressOn() in self.legal:
            self.draw_button(
                canvas,
                PressOn(),
                "Press on",
                "The pirate attacks first. Unless you lose, you may then attack again.",
            )
        elif len(self.legal) > 1:
            tip = "Turn the tables\nSee each attack’s odds, prize and cost. You can still fly on."
            widgets.button(canvas, _TURN, LOWER, "Turn the tables", self._choose, "brass", tip=tip)

    def _choose(self) -> None:
        self.targets = [self._target(profile) for profile in Profile]
        self.arena.profile = None
        lines = (
            ("Each profile can be tried once, and a defeat ends the fight.", theme.CREAM),
            (
                "There is no breather until you fly on, and the pirate strikes back between your attacks.",
                theme.MIST,
            ),
        )
        self.readout = Readout("Choose your attack", lines)

    def _target(self, profile: Profile) -> Target:
        if profile in self.view.during(Fighting).tried:
            return Target(profile, "Already tried. Each profile can be tried once.")
        if Attack(profile) not in self.legal:
            return Target(profile, f"Your {profile.title()} is knocked out, and cannot attack.")
        sides = clashes.sides_of(self.view)
        conflict = clashes.opening(self._pirate, sides, profile, 0)
        prize, loss = self.stakes(conflict, escalated=False)
        lines = (
            (f"{say(fights.loot(profile), self.view.level)}: {prize}", theme.TEAL),
            (f"Lose: {loss}", theme.CORAL),
        )
        return target_of(conflict, sides, lines[:1] if conflict.stage is Stage.OVER else lines, self._pirate)
