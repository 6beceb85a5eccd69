"""The `skilled` bot and its variations. It decides once for each port or throw, then presses on."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.bots import appraisal, docking, fighting, forks, rolling, shopping
from game.bots.bot import main_button
from game.bots.handling import Handler
from game.bots.style import Style
from game.bots.worth import Worth
from game.effects.table import Table
from game.engagement.conflict import Stage
from game.engagement.hand.hand import Hand
from game.voyage import engine
from game.voyage.commands import Command, Mark, Place, Proceed, Purchase, Scrap, Service
from game.voyage.state.phases import Choosing, Clash, Crossroads, Docked, Encountering, Promotion
from game.voyage.view import View

T = TypeVar("T")


def _is_mirror(command: Command) -> bool:
    return isinstance(command, Place) and command.socket.startswith("mirror:")


class Skilled:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._occasion: object = None
        self._decision: Any = None
        self._moves: list[tuple[object, Command]] = []
        """Those planned for the landed dice, each with how things must stand for it."""

    def choose(self, view: View) -> Command:
        phase = view.phase
        if isinstance(phase, Encountering) and phase.stage is Stage.OVER:
            return Proceed()
        worth = Worth(view, self._style)
        if isinstance(phase, Docked):
            if view.ship.to_scrap and view.rack:
                return Scrap(appraisal.worst_fitting(worth))
            if shopping.wants_rumour(worth):
                return Purchase(Service.RUMOUR)
            plan = self._decide(view, view.position.harbour.deal, lambda: docking.make_plan(worth))
            return docking.follow(plan, worth)
        if isinstance(phase, Promotion):
            return shopping.best_promotion(worth)
        if isinstance(phase, Choosing):
            return forks.best_option(worth)
        if isinstance(phase, Crossroads):
            return forks.best_way(worth)
        if isinstance(phase, Encountering):
            if phase.stage is Stage.LANDED:
                return self._play(worth, (phase.dice,))
            return rolling.step_towards(
                self._decide(view, None, lambda: rolling.Roller(worth).best_pool()), view
            )
        if not isinstance(phase, Clash):
            return Proceed()
        fighter, conflict = fighting.Fighter(worth), phase.conflict
        if conflict and conflict.stage is Stage.LANDED:
            return self._play(worth, conflict.table)
        if conflict is None or conflict.stage is not Stage.DECLARING:
            return fighter.choose()
        wish = self._decide(view, (conflict.profile, conflict.attacker), lambda: fighter.best_stake(conflict))
        return fighting.step_towards(wish, conflict.stakes[0])

    def _play(self, worth: Worth, table: Table) -> Command:
        view = worth.view
        now = view.position.log, len(view.position.used), table
        for planned, command in self._moves:
            # A mirror may be on another die after a move, and so not as it was planned for.
            if planned == now and not (_is_mirror(command) and engine.refusal(view, command)):
                return command
        hand = engine.hand(view)
        assert hand
        if not self._style.plays_by_hand:
            return main_button(hand)
        self._plan(worth, hand)
        return self._moves[0][1]

    def _plan(self, worth: Worth, hand: Hand) -> None:
        position = worth.view.position
        player = (
            rolling.Roller(worth) if isinstance(position.phase, Encountering) else fighting.Fighter(worth)
        )
        line, counts = Handler(worth, hand, player.aims()).best_line()
        commands: list[Command] = [*line, *[Mark()] * counts]
        self._moves = []
        for index, command in enumerate(commands):
            hand = hand.after(line[index - 1]) if index else hand
            self._moves.append(((position.log, len(position.used) + index, hand.table), command))

    def _decide(self, view: View, detail: object, think: Callable[[], T]) -> T:
        now = view.position
        # A piece that adds days can make a late ship early again.
        occasion = now.phase.kind, now.sector, now.route, now.met, len(now.log), view.late, detail
        if occasion != self._occasion:
            self._occasion, self._decision = occasion, think()
        decision: T = self._decision
        return decision
