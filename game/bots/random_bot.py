"""The `random` bot: any legal command, except one that takes back a choice."""

import random

from game.voyage import engine
from game.voyage.commands import AddPirateDice, Approach, Burn, Command, HoldBack, Undo
from game.voyage.phases import clashes
from game.voyage.state.phases import Encountering
from game.voyage.view import View


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._last: Command | None = None

    def choose(self, view: View) -> Command:
        onward = [command for command in engine.legal(view) if not self._goes_back(view, command)]
        self._last = self._chance.choice(onward)
        return self._last

    def _goes_back(self, view: View, command: Command) -> bool:
        match command:
            case Approach():
                return isinstance(self._last, Approach | HoldBack)
            case HoldBack(lender):
                return lender in view.during(Encountering).held_back
            case Burn():
                return clashes.conflict_of(view).stakes[0].burnt is not None
        return command in (Undo(), AddPirateDice(-1))
