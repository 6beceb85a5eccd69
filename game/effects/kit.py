"""One side's effects, and the circumstances that switch them on."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.content.cast import Captain, Opponent, Perk, Recruit
from game.content.effects import Bend, Capacity, Conditional, Extra, Occasion, Price, When
from game.content.fields import Profile, Stat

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


def holds(when: When, facts: Facts) -> bool:
    for condition in when.model_fields_set:
        wanted = getattr(when, condition)
        if condition == "carrying":
            met = wanted in facts.goods
        elif condition == "kinds":
            met = len(facts.goods) >= wanted
        elif condition in _AT_LEAST:
            met = getattr(facts, condition) >= wanted
        else:
            met = getattr(facts, condition) == wanted
        if not met:
            return False
    return True


class Kit:
    """Effects sorted by kind, each with what grants it, so that every die can be explained."""

    def __init__(self, owners: Iterable[Owner] = ()) -> None:
        self._by_kind: defaultdict[type, list[tuple[Owner, object]]] = defaultdict(list)
        self.minds_first_roll = False
        for owner in owners:
            for effect in owner.effects:
                self._by_kind[type(effect)].append((owner, effect))
                if isinstance(effect, Conditional) and effect.when and effect.when.first_roll is not None:
                    self.minds_first_roll = True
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
        return owned and [pair for pair in owned if pair[1].when is None or holds(pair[1].when, facts)]
