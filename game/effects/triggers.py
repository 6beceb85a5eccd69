"""The moments at which effects go off, and the chain in which one sets off the next."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from game.effects.active import ActiveEffects, Owner
from game.effects.base import Conditional
from game.effects.conditions import Facts
from game.effects.table import Thrown
from game.vocabulary.fields import Keyword
from game.vocabulary.outcome import Outcome

MAX_LINKS = 60
"""The most effects that one command sets off, however they feed each other."""


class Moment(Keyword):
    # Each of the owner's dice, in the order of a throw.
    LANDED = "landed"
    CHANGED = "changed"
    PLACED = "placed"
    COUNTED = "counted"

    ENCOUNTER_WON = "encounter_won"
    ENCOUNTER_LOST = "encounter_lost"
    CONFLICT_WON = "conflict_won"
    CONFLICT_LOST = "conflict_lost"
    CHECK_PASSED = "check_passed"
    CRATE_BURNT = "crate_burnt"
    CRATE_GAINED = "crate_gained"
    CONTRACT_DONE = "contract_done"
    DOCKED = "docked"
    SECTOR_ENTERED = "sector_entered"


DIE_MOMENTS = (Moment.LANDED, Moment.CHANGED, Moment.PLACED, Moment.COUNTED)


class Trigger(NamedTuple):
    moment: Moment
    facts: Facts
    die: Thrown | None = None
    place: int | None = None
    """The die's place among its side's."""


class Actions(Protocol):
    """What an effect that goes off can have the engine do. Any of it may raise further triggers."""

    def gain(self, outcome: Outcome) -> None: ...


class Triggered(Conditional):
    on: Moment

    def answers(self, trigger: Trigger) -> bool:
        return trigger.moment is self.on and self.applies(trigger.facts)

    def act(self, actions: Actions) -> None:
        raise NotImplementedError


class Chain:
    """Triggers are answered in the order raised, each by the effects in the order owned."""

    def __init__(self) -> None:
        self._waiting: deque[Trigger] = deque()
        self._links = 0
        self._running = False

    def run(
        self,
        triggers: Iterable[Trigger],
        effects: Callable[[], ActiveEffects],
        fire: Callable[[Owner, Triggered, Trigger], None],
    ) -> None:
        """Triggers that are raised while `fire` runs wait their turn."""
        self._waiting.extend(triggers)
        if self._running:
            return
        self._running = True
        while self._waiting:
            trigger = self._waiting.popleft()
            for owner, effect in effects().in_order:
                if isinstance(effect, Triggered) and self._links < MAX_LINKS and effect.answers(trigger):
                    self._links += 1
                    fire(owner, effect, trigger)
        self._running = False
