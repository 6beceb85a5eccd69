"""The `skilled` bot and its variations. It decides once for each port or throw, then presses on."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.bots import docking, fighting, rolling, shopping
from game.bots.style import Style
from game.bots.worth import Worth
from game.engagement.conflict import Stage
from game.voyage.commands import Command, Mark, Proceed, Purchase, Service
from game.voyage.phases import encounters
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Clash, Docked, Encountering, Promotion
from game.voyage.view import View

T = TypeVar("T")


class Skilled:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._occasion: object = None
        self._decision: Any = None

    def choose(self, view: View) -> Command:
        phase = view.phase
        if isinstance(phase, Encountering) and phase.stage is Stage.OVER:
            return Proceed()
        worth = Worth(view, self._style)
        if isinstance(phase, Docked):
            if shopping.wants_rumour(worth):
                return Purchase(Service.RUMOUR)
            plan = self._decide(view, view.position.harbour.deal, lambda: docking.make_plan(worth))
            return docking.follow(plan, worth)
        if isinstance(phase, Promotion):
            return shopping.best_promotion(worth)
        if isinstance(phase, Encountering):
            return self._roll(worth, phase)
        if not isinstance(phase, Clash):
            return Proceed()
        fighter, conflict = fighting.Fighter(worth), phase.conflict
        if conflict is None or conflict.stage is not Stage.DECLARING:
            return fighter.choose()
        stake = self._decide(
            view, (conflict.profile, conflict.attacker), lambda: fighter.best_stake(conflict)
        )
        return fighting.step_towards(stake, conflict.stakes[0])

    def _roll(self, worth: Worth, phase: Encountering) -> Command:
        if phase.stage is Stage.DECLARING:
            pool = self._decide(worth.view, None, lambda: rolling.Roller(worth).best_pool())
            return rolling.step_towards(pool, phase)
        if self._style.plays_tricks and encounters.tally(Approaches(worth.view), phase.dice).outcome != "won":
            return rolling.Roller(worth).trick()
        return Mark()

    def _decide(self, view: View, detail: object, think: Callable[[], T]) -> T:
        now = view.position
        occasion = now.phase.kind, now.sector, now.route, now.met, len(now.log), detail
        if occasion != self._occasion:
            self._occasion, self._decision = occasion, think()
        decision: T = self._decision
        return decision
