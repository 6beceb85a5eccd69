"""A voyage as the player knows it: no random streams and no unseen prices. Bots and scenes get this."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from math import prod
from typing import Any, TypeVar

from game.content.cast import Lord
from game.content.level import Level
from game.effects import hooks
from game.effects.active import ActiveEffects, Facts, Owner
from game.effects.kinds import Capacity, Tariff
from game.engagement.party import Party
from game.voyage.state.chart import Lane
from game.voyage.state.position import Position
from game.voyage.state.ship import Ship

P = TypeVar("P")

CRATES_PER_EXTENSION = 2
MAX_HOLD = 16


@lru_cache(maxsize=16384)
def percent(amount: int, *rates: int) -> int:
    """Whole-number scaling, so that every machine rounds alike."""
    divisor: int = 100 ** len(rates)
    return (prod(rates, start=amount) + divisor // 2) // divisor


@lru_cache(maxsize=256)
def _kit(level: Level, captain: str, recruits: tuple[str, ...], perks: tuple[str, ...]) -> ActiveEffects:
    owners: list[Owner] = [level.captains[captain], *(level.recruits[recruit] for recruit in recruits)]
    return ActiveEffects([*owners, *(level.perks[perk] for perk in perks)])


def _kit_of(level: Level, ship: Ship) -> ActiveEffects:
    perks = tuple([perk for perk in ship.perks if perk not in ship.broken]) if ship.broken else ship.perks
    return _kit(level, ship.captain, tuple([member.recruit for member in ship.crew.values()]), perks)


_counted = lru_cache(maxsize=4096)(Counter[str])


class View:
    """Its cached figures must depend on the ship alone, since `at` carries them over."""

    def __init__(self, level: Level, position: Position, kit: ActiveEffects | None = None) -> None:
        self.level = level
        self.position = position
        self.ship = position.ship
        self.phase = position.phase
        self.chart = position.chart
        self.port = position.route[-1]
        self.sector = level.sectors[position.sector]
        self.difficulty = level.difficulties[position.difficulty]
        self.kit = kit or _kit_of(level, position.ship)
        self.memo: dict[Hashable, Any] = {}
        """For other figures that depend on nothing but the ship and their key."""
        self._cargo: Counter[str] | None = None
        self._facts: Facts | None = None
        self._party: Party | None = None

    def at(self, position: Position) -> "View":
        """The view of a later position, keeping the figures that depend on an unchanged ship alone."""
        ship, was = position.ship, self.ship
        same_kit = ship.crew is was.crew and ship.perks is was.perks and ship.broken is was.broken
        view = View(self.level, position, self.kit if same_kit else None)
        if ship is was:
            view.memo, view._facts, view._party = self.memo, self._facts, self._party
        if ship.hold is was.hold:
            view._cargo = self._cargo
        return view

    def during(self, kind: type[P]) -> P:
        """The phase, which the caller knows to be of this kind."""
        assert isinstance(self.phase, kind)
        return self.phase

    @property
    def lord(self) -> Lord:
        return self.level.lords[self.position.lord]

    @property
    def in_last_sector(self) -> bool:
        return len(self.position.passed) + 1 >= len(self.level.manifest.sectors)

    @property
    def lane(self) -> Lane | None:
        """The lane being flown."""
        trip = self.position.trip
        return self.chart.lanes_from(self.port)[trip.destination] if trip else None

    @property
    def deadline(self) -> int:
        return self.sector.days + self.difficulty.days + hooks.extra(self.kit, Capacity.DAYS)

    @property
    def late(self) -> bool:
        return self.position.day > self.deadline

    @property
    def cargo(self) -> Counter[str]:
        if self._cargo is None:
            self._cargo = _counted(tuple([crate.good for crate in self.ship.hold]))
        return self._cargo

    @property
    def capacity(self) -> int:
        built = self.level.captains[self.ship.captain].hold + CRATES_PER_EXTENSION * self.ship.extensions
        return min(MAX_HOLD, built + hooks.extra(self.kit, Capacity.HOLD))

    @property
    def sealed_crates(self) -> int:
        return sum([contract.space for contract in self.ship.contracts])

    @property
    def space(self) -> int:
        return max(0, self.capacity - len(self.ship.hold) - self.sealed_crates)

    @property
    def facts(self) -> Facts:
        if self._facts is None:
            ship, cargo = self.ship, self.cargo
            alike = max(cargo.values()) if cargo else 0
            self._facts = Facts(
                frozenset(cargo), alike, self.space, ship.coins, bool(ship.contracts), not ship.pirate_dice
            )
        return self._facts

    @property
    def party(self) -> Party:
        if self._party is None:
            crew = self.ship.crew
            self._party = Party(
                {profile: member.rating for profile, member in crew.items()},
                {profile: member.health for profile, member in crew.items()},
                self.ship.pirate_dice,
            )
        return self._party

    def rate(self, tariff: Tariff, good: str | None = None) -> int:
        return hooks.rate(self.kit, tariff, self.facts, good) if tariff in self.kit.tariffs else 100

    def cost(self, coins: int, tariff: Tariff, scale: int = 100) -> int:
        """A charge, after the difficulty and the ship's perks."""
        return percent(coins, scale, self.difficulty.costs, self.rate(tariff))

    @property
    def next_rank_at(self) -> int | None:
        """The renown that brings the next rank, if there is one."""
        steps = self.level.economy.ranks
        return sum(steps[: self.ship.rank + 1]) if self.ship.rank < len(steps) else None
