"""One side's effects, and the circumstances that switch them on."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from game.content.cast import Captain, Opponent, Perk, Recruit
from game.effects.kinds import Bend, Capacity, Conditional, Extra, Occasion, Price, When
from game.vocabulary.fields import Profile, Stat

C = TypeVar("C", bound=Conditional)
E = TypeVar("E")
Owner = Perk | Recruit | Captain | Opponent


class Facts(NamedTuple):
    """Everything that a condition can ask about."""

    goods: frozenset[str] = frozenset()
    alike: int = 0
    empty: int = 0
    coins: int = 0
    under_contract: bool = False
    out_of_pirate_dice: bool = False
    during: Occasion | None = None
    hazard: str | None = None
    stat: Stat | None = None
    profile: Profile | None = None
    attacking: bool | None = None
    escalated: bool | None = None
    first_roll: bool | None = None
    wounded: bool | None = None
    outnumbered: bool | None = None


_AT_LEAST = ("alike", "empty", "coins")

Switch = Callable[[Facts], bool]


def _test(condition: str, wanted: Any) -> Switch:
    if condition == "carrying":
        return lambda facts: wanted in facts.goods
    if condition == "kinds":
        return lambda facts: bool(len(facts.goods) >= wanted)
    place = Facts._fields.index(condition)
    if condition in _AT_LEAST:
        return lambda facts: bool(facts[place] >= wanted)
    return lambda facts: bool(facts[place] == wanted)


def switch(when: When) -> Switch:
    """Says whether all of the conditions hold."""
    tests = [_test(condition, getattr(when, condition)) for condition in when.model_fields_set]
    return tests[0] if len(tests) == 1 else lambda facts: all(test(facts) for test in tests)


class ActiveEffects:
    """Effects sorted by kind, each with what grants it, so that every die can be explained."""

    def __init__(self, owners: Iterable[Owner] = ()) -> None:
        self._by_kind: defaultdict[type, list[tuple[Owner, object]]] = defaultdict(list)
        self._switches: defaultdict[type, list[Switch | None]] = defaultdict(list)
        self.minds_first_roll = False
        for owner in owners:
            for effect in owner.effects:
                when = effect.when if isinstance(effect, Conditional) else None
                self._by_kind[type(effect)].append((owner, effect))
                self._switches[type(effect)].append(switch(when) if when else None)
                self.minds_first_roll |= bool(when and when.first_roll is not None)
        self._conditions = [on for switches in self._switches.values() for on in switches if on]
        self.conditional = bool(self._conditions)
        self._examples: dict[tuple[bool, ...], Facts] = {}
        self.licences = {effect.rule for _, effect in self.all(Bend)}
        """The rules that it bends, at least some of the time."""
        self.tariffs = {effect.of for _, effect in self.all(Price)}
        """The prices that it changes, at least some of the time."""
        self.extras = Counter[Capacity]()
        for _, extra in self.all(Extra):
            self.extras[extra.of] += extra.amount

    def all(self, kind: type[E]) -> list[tuple[Owner, E]]:
        return self._by_kind[kind]  # type: ignore[return-value]

    def active(self, kind: type[C], facts: Facts) -> list[tuple[Owner, C]]:
        owned: list[tuple[Owner, C]] = self._by_kind[kind]  # type: ignore[assignment]
        return owned and [
            pair for pair, on in zip(owned, self._switches[kind], strict=True) if not on or on(facts)
        ]

    def alike(self, facts: Facts) -> Facts:
        """The same facts for all that switch on the same effects, so that what follows can be cached."""
        return self._examples.setdefault(tuple([on(facts) for on in self._conditions]), facts)
