"""A voyage as the player knows it: no random streams and no unseen prices. Bots and scenes get this."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property, lru_cache
from math import prod
from typing import Any, TypeVar

from game.content.cast import Lord
from game.content.effects import Capacity, Tariff
from game.content.level import Level
from game.content.manifest import Difficulty
from game.content.places import Sector
from game.effects import hooks
from game.effects.kit import Facts, Kit, Owner
from game.engagement.party import Party
from game.rules.copying import changed
from game.voyage.chart import Lane
from game.voyage.state import Position

P = TypeVar("P")

CRATES_PER_EXTENSION = 2
MAX_HOLD = 16


def percent(amount: int, *rates: int) -> int:
    """Whole-number scaling, so that every machine rounds alike."""
    divisor: int = 100 ** len(rates)
    return (prod(rates, start=amount) + divisor // 2) // divisor


@lru_cache(maxsize=256)
def _kit(level: Level, captain: str, recruits: tuple[str, ...], perks: tuple[str, ...]) -> Kit:
    owners: list[Owner] = [level.captains[captain], *(level.recruits[recruit] for recruit in recruits)]
    return Kit([*owners, *(level.perks[perk] for perk in perks)])


class View:
    """Its cached figures must depend on the ship alone, since `at` carries them over."""

    def __init__(self, level: Level, position: Position) -> None:
        self.level = level
        self.position = position
        self.ship = position.ship
        self.phase = position.phase
        self.chart = position.chart
        self.port = position.route[-1]

    def at(self, position: Position) -> "View":
        """The view of a later position, keeping the figures that depend on an unchanged ship alone."""
        if position.ship is self.ship:
            now = position
            return changed(self, position=now, phase=now.phase, chart=now.chart, port=now.route[-1])
        view, ship, was = View(self.level, position), position.ship, self.ship
        if ship.crew is was.crew and ship.perks is was.perks and ship.broken is was.broken:
            view.kit = self.kit
        if ship.hold is was.hold and "cargo" in self.__dict__:
            view.cargo = self.cargo
        return view

    def during(self, kind: type[P]) -> P:
        """The phase, which the caller knows to be of this kind."""
        assert isinstance(self.phase, kind)
        return self.phase

    @property
    def sector(self) -> Sector:
        return self.level.sectors[self.position.sector]

    @property
    def lord(self) -> Lord:
        return self.level.lords[self.position.lord]

    @property
    def difficulty(self) -> Difficulty:
        return self.level.difficulties[self.position.difficulty]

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

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """For other figures that depend on nothing but the ship and their key."""
        return {}

    @cached_property
    def kit(self) -> Kit:
        ship = self.ship
        perks = tuple(perk for perk in ship.perks if perk not in ship.broken)
        return _kit(self.level, ship.captain, tuple(member.recruit for member in ship.crew.values()), perks)

    @cached_property
    def cargo(self) -> Counter[str]:
        return Counter([crate.good for crate in self.ship.hold])

    @property
    def capacity(self) -> int:
        built = self.level.captains[self.ship.captain].hold + CRATES_PER_EXTENSION * self.ship.extensions
        return min(MAX_HOLD, built + hooks.extra(self.kit, Capacity.HOLD))

    @property
    def sealed_crates(self) -> int:
        return sum(contract.space for contract in self.ship.contracts)

    @cached_property
    def space(self) -> int:
        return max(0, self.capacity - len(self.ship.hold) - self.sealed_crates)

    @cached_property
    def facts(self) -> Facts:
        ship = self.ship
        alike = max(self.cargo.values(), default=0)
        return Facts(
            frozenset(self.cargo), alike, self.space, ship.coins, bool(ship.contracts), not ship.pirate_dice
        )

    @cached_property
    def party(self) -> Party:
        crew = self.ship.crew
        return Party(
            {profile: member.rating for profile, member in crew.items()},
            {profile: member.health for profile, member in crew.items()},
            self.ship.pirate_dice,
        )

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
