"""One side's effects, in the order in which they act."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from game.effects.base import BaseEffect
from game.effects.conditions import Facts
from game.text.message import Message

E = TypeVar("E", bound=BaseEffect)


class Owner(Protocol):
    """A captain, recruit, perk or opponent."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def art(self) -> Path: ...
    @property
    def label(self) -> Message: ...
    @property
    def effects(self) -> Sequence[BaseEffect]: ...


class ActiveEffects:
    """Each comes with what grants it, so that every die can be explained."""

    def __init__(self, owners: Iterable[Owner] = ()) -> None:
        self.owners = tuple(owners)
        self.in_order = [(owner, effect) for owner in self.owners for effect in owner.effects]
        self._by_kind: dict[type, list[tuple[Owner, BaseEffect]]] = {}
        for owned in self.in_order:
            self._by_kind.setdefault(type(owned[1]), []).append(owned)

    def all(self, kind: type[E]) -> list[tuple[Owner, E]]:
        return self._by_kind.get(kind, [])  # type: ignore[return-value]

    def active(self, kind: type[E], facts: Facts) -> list[tuple[Owner, E]]:
        return [owned for owned in self.all(kind) if owned[1].applies(facts)]
