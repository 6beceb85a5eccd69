"""The moments at which effects go off, and the chain in which one sets off the next."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple, Protocol

from pydantic import Field, StrictInt

from game.effects import conditions, takes
from game.effects.active import ActiveEffects, Owner
from game.effects.base import Conditional
from game.effects.conditions import Facts, Occasion
from game.effects.stamps import StampName, stamp_name
from game.effects.table import SOURCE_NAMES, Source, Thrown
from game.effects.takes import Takes
from game.rules.dice import Stamp
from game.text.catalogue import template_n, tr, tr_n
from game.text.terms import listed
from game.vocabulary.fields import Keyword
from game.vocabulary.outcome import Outcome

MAX_LINKS = 120
"""The most effects that one command sets off."""


class Moment(Keyword):
    # Each of the owner's dice, in the order of a throw.
    LANDED = "landed"
    CHANGED = "changed"
    PLACED = "placed"
    STAMP = "stamp"
    COUNTED = "counted"
    PAIR = "pair"

    FITTING_USED = "fitting_used"
    PRIZE_WON = "prize_won"
    WEAPON_WRECKED = "weapon_wrecked"
    ENCOUNTER_WON = "encounter_won"
    ENCOUNTER_LOST = "encounter_lost"
    CONFLICT_WON = "conflict_won"
    CONFLICT_LOST = "conflict_lost"
    CHECK_PASSED = "check_passed"
    CRATE_BURNT = "crate_burnt"
    CONTRACT_DONE = "contract_done"
    DOCKED = "docked"
    SECTOR_ENTERED = "sector_entered"

    # What other effects bring about.
    CRATE_GAINED = "crate_gained"
    PIRATE_DIE_GAINED = "pirate_die_gained"
    USE_GAINED = "use_gained"
    MOMENTUM_GAINED = "momentum_gained"
    GREW = "grew"


class _Timing(NamedTuple):
    words: tuple[str, str]
    answerable: frozenset[str]
    has_die: bool = False


_TIMINGS = {
    Moment.LANDED: _Timing(
        template_n("A die lands", "Every {n} dice that land"), conditions.IN_ANY_THROW, True
    ),
    Moment.CHANGED: _Timing(
        template_n("You change a die", "Every {n} dice you change"), conditions.IN_ANY_THROW, True
    ),
    Moment.PLACED: _Timing(
        template_n("You give up a die", "Every {n} dice you give up"), conditions.IN_ANY_THROW, True
    ),
    Moment.STAMP: _Timing(
        template_n("A stamp fires", "Every {n} stamps fired"), conditions.IN_ANY_THROW, True
    ),
    Moment.COUNTED: _Timing(
        template_n("Each die counted", "Every {n} dice counted"), conditions.IN_ANY_THROW, True
    ),
    Moment.PAIR: _Timing(
        template_n("Each pair counted", "Every {n} pairs counted"), conditions.IN_ANY_THROW, True
    ),
    Moment.FITTING_USED: _Timing(
        template_n("Use a fitting", "Every {n} fitting uses"), conditions.IN_ANY_THROW
    ),
    Moment.PRIZE_WON: _Timing(template_n("Win a prize", "Every {n} prizes"), conditions.IN_ANY_THROW),
    Moment.WEAPON_WRECKED: _Timing(
        template_n("Wreck a weapon", "Every {n} weapons wrecked"), conditions.IN_A_CONFLICT
    ),
    Moment.ENCOUNTER_WON: _Timing(
        template_n("Win an encounter", "Every {n} encounters won"), conditions.IN_AN_ACTION_ROLL
    ),
    Moment.ENCOUNTER_LOST: _Timing(
        template_n("Lose an encounter", "Every {n} encounters lost"), conditions.IN_AN_ACTION_ROLL
    ),
    Moment.CONFLICT_WON: _Timing(
        template_n("Beat a pirate", "Every {n} pirates beaten"), conditions.IN_A_CONFLICT
    ),
    Moment.CONFLICT_LOST: _Timing(
        template_n("Lose to a pirate", "Every {n} losses to pirates"), conditions.IN_A_CONFLICT
    ),
    Moment.CHECK_PASSED: _Timing(
        template_n("Pass a check", "Every {n} checks passed"), conditions.IN_A_CONFLICT
    ),
    Moment.CRATE_BURNT: _Timing(
        template_n("Burn a crate", "Every {n} crates burnt"), conditions.IN_A_CONFLICT
    ),
    Moment.CONTRACT_DONE: _Timing(
        template_n("Finish a contract", "Every {n} contracts done"), conditions.ABOARD
    ),
    Moment.DOCKED: _Timing(template_n("Each port", "Every {n} ports"), conditions.ABOARD),
    Moment.SECTOR_ENTERED: _Timing(template_n("Enter a sector", "Every {n} sectors"), conditions.ABOARD),
    Moment.CRATE_GAINED: _Timing(
        template_n("Win crates", "Every {n} times you win crates"), conditions.ABOARD
    ),
    Moment.PIRATE_DIE_GAINED: _Timing(
        template_n("Win a pirate die", "Every {n} times you win pirate dice"), conditions.ABOARD
    ),
    Moment.USE_GAINED: _Timing(
        template_n("A fitting is recharged", "Every {n} recharges"), conditions.ABOARD
    ),
    Moment.MOMENTUM_GAINED: _Timing(
        template_n("Gain dice for the next throw", "Every {n} gains of dice for the next throw"),
        conditions.ABOARD,
    ),
    Moment.GREW: _Timing(template_n("Something grows", "Every {n} times something grows"), conditions.ABOARD),
}


_GAINS = {
    "crates": Moment.CRATE_GAINED,
    "pirate_dice": Moment.PIRATE_DIE_GAINED,
    "uses": Moment.USE_GAINED,
    "momentum": Moment.MOMENTUM_GAINED,
}


def moments_of(gain: Outcome) -> list[Moment]:
    """Those that gaining this brings about."""
    gained = gain.but(uses=gain.uses + gain.recharge)
    return [moment for amount, moment in _GAINS.items() if getattr(gained, amount) > 0]


class Trigger(NamedTuple):
    moment: Moment
    facts: Facts
    die: Thrown | None = None
    place: int | None = None
    """The die's place among its side's."""
    stamp: Stamp | None = None


class Actions(Protocol):
    """What an effect that goes off can have the engine do. Any of it may raise further triggers."""

    def gain(self, outcome: Outcome) -> None: ...

    def tick(self, every: int) -> bool:
        """Counts one for the owner, and says whether that makes `every`, which starts the count again."""

    def grow(self) -> None: ...


class Triggered(Conditional):
    on: Moment
    die: Takes | None = None
    """At a die's moment, what the die must be, as for a socket."""
    source: Source | None = None
    """At a die's moment, where the die must come from."""
    stamp: StampName | None = None
    """With `on = "stamp"`, which one."""
    every: Annotated[StrictInt, Field(ge=1, le=30)] = 1
    """It acts only each time that the moment has come this often."""

    def answers(self, trigger: Trigger) -> bool:
        if trigger.moment is not self.on or self.stamp not in (None, trigger.stamp):
            return False
        die = trigger.die
        suits = not die or (self.source in (None, die.source) and takes.suits(self.die or "any", die))
        return suits and self.applies(trigger.facts)

    def is_idle(self, steps: int, facts: Facts) -> bool:
        """Whether it would do nothing, for an owner that has grown this far."""
        return False

    def act(self, actions: Actions, facts: Facts) -> None:
        raise NotImplementedError

    @property
    def answerable(self) -> frozenset[str]:
        return _TIMINGS[self.on].answerable

    def fault(self, foe_during: Occasion | None) -> str | None:
        if (self.die or self.source) and not _TIMINGS[self.on].has_die:
            moments = ", ".join(moment for moment, timing in _TIMINGS.items() if timing.has_die)
            return tr("`die` and `source` go only with {moments}", moments=moments)
        if self.die and takes.size(self.die) > 1:
            return tr("`die` describes a single die")
        if self.stamp and self.on is not Moment.STAMP:
            return tr('`stamp` goes only with on = "stamp"')
        return super().fault(foe_during)

    def with_moment(self, result: str) -> str:
        """The clause that says when it gives this."""
        which = [self.die and takes.noun(self.die, 2), self.source and tr(SOURCE_NAMES[self.source])]
        if self.stamp:
            moment = tr_n(
                "{stamp} fires", "Every {n} times {stamp} fires", self.every, stamp=stamp_name(self.stamp)
            )
        elif self.die and self.on is Moment.COUNTED:
            which, dice = which[1:], takes.noun(self.die, self.every)
            moment = tr_n("Each {dice} counted", "Every {n} {dice} counted", self.every, dice=dice)
        elif self.die and self.on is Moment.PAIR:
            moment = tr_n("Each pair of {dice}", "Every {n} pairs of {dice}", self.every, dice=which.pop(0))
        else:
            moment = tr_n(*_TIMINGS[self.on].words, self.every)
        if details := listed(detail for detail in which if detail):
            return tr("{moment} ({details}): {result}", moment=moment, details=details, result=result)
        return tr("{moment}: {result}", moment=moment, result=result)


_Link = tuple[str, int]
"""An owner, and the place of one of its effects."""


class Chain:
    """Triggers are answered in the order raised, each by the effects in the order owned.

    No effect answers what it has itself brought about, even by way of others.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[Trigger, frozenset[_Link]]] = deque()
        self._causes: frozenset[_Link] = frozenset()
        self._links = 0
        self._running = False

    def run(
        self,
        triggers: Iterable[Trigger],
        effects: Callable[[], ActiveEffects],
        fire: Callable[[Owner, Triggered, Trigger], bool],
    ) -> None:
        """`fire` says whether the effect did anything. Triggers that it raises wait their turn."""
        self._waiting.extend((trigger, self._causes) for trigger in triggers)
        if self._running:
            return
        self._running = True
        while self._waiting:
            trigger, causes = self._waiting.popleft()
            for owner in effects().owners:
                for place, effect in enumerate(owner.effects):
                    if not isinstance(effect, Triggered) or not effect.answers(trigger):
                        continue
                    if self._links < MAX_LINKS and (owner.id, place) not in causes:
                        self._causes = causes | {(owner.id, place)}
                        self._links += fire(owner, effect, trigger)
        self._running, self._causes = False, frozenset()
