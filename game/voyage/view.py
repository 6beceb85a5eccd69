"""A voyage as the player knows it: no random streams and no unseen prices. Bots and scenes get this."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import TypeVar, cast

from game.content.cast import Captain, Lord, Perk, Recruit
from game.content.families import Family
from game.content.level import Level
from game.content.modifiers import Modifier
from game.effects.active import ActiveEffects
from game.effects.conditions import Facts
from game.effects.kinds import Capacity, Fitting, Tariff
from game.effects.kinds.extra import Extra
from game.effects.kinds.price import Price
from game.engagement.party import Party
from game.rules.scaling import percent
from game.text.prose import original
from game.voyage.state.chart import Lane
from game.voyage.state.position import Position

P = TypeVar("P")
Piece = TypeVar("Piece", bound=Captain | Recruit | Perk)

CRATES_PER_EXTENSION = 2
MAX_HOLD = 16
RACK_PLACES = 4


class View:
    def __init__(self, level: Level, position: Position) -> None:
        self.level = level
        self.position = position
        self.ship = position.ship
        self.phase = position.phase
        self.chart = position.chart
        self.port = position.route[-1]
        self.sector = level.sectors[position.sector]
        self.difficulty = level.difficulties[position.difficulty]

    def at(self, position: Position) -> "View":
        return View(self.level, position)

    @cached_property
    def effects(self) -> ActiveEffects:
        """The captain's, then the crew's, then the perks' in the order gained, as far as each has grown."""
        owners: list[Captain | Recruit | Perk] = [self.level.captains[self.ship.captain], *self.pieces]
        return ActiveEffects([*map(self.grown, owners), *self.modifiers])

    @cached_property
    def modifiers(self) -> list[Modifier]:
        """The steps of notoriety, a daily voyage's oddities, the sector's rule and the ship's knack."""
        charter = self.position.charter
        steps = self.level.manifest.notoriety[: charter.notoriety]
        names = *steps, *charter.oddities, self.sector.rule, self.knack
        return [self.level.modifiers[name] for name in names if name]

    @cached_property
    def pieces(self) -> list[Perk | Recruit]:
        """The crew, then the perks in the order gained."""
        crew = (self.level.recruits[member.recruit] for member in self.ship.crew.values())
        return [*crew, *(self.level.perks[perk] for perk in self.ship.perks)]

    @cached_property
    def family_counts(self) -> Counter[str]:
        return Counter([family for piece in self.pieces for family in piece.families])

    @property
    def leading_family(self) -> Family | None:
        """The largest aboard."""
        counts = self.family_counts
        return self.level.families[max(counts, key=counts.__getitem__)] if counts else None

    @property
    def knack(self) -> str | None:
        family = self.leading_family
        return family.knack(self.family_counts[family.id]) if family else None

    @cached_property
    def as_thrown(self) -> "View":
        """Landed dice are judged by the ship that threw them, whatever it has gained since."""
        ship = self.position.thrown_with
        return self if ship is None or ship is self.ship else self.at(replace(self.position, ship=ship))

    def grown(self, owner: Piece) -> Piece:
        if not (steps := self.ship.growth.get(owner.id)) or not owner.effects:
            return owner
        return cast(
            Piece, owner.model_copy(update={"effects": (owner.effects[0].grown(steps), *owner.effects[1:])})
        )

    def during(self, kind: type[P]) -> P:
        """The phase, which the caller knows to be of this kind."""
        assert isinstance(self.phase, kind)
        return self.phase

    @property
    def lord(self) -> Lord:
        return self.level.lords[self.position.lord]

    @property
    def captain_name(self) -> str:
        """The one that the player gave, or else the pack's, in the player's language."""
        usual = self.level.captains[self.ship.captain].name
        return usual if self.ship.name == original(usual) else self.ship.name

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
        return max(1, self.sector.days + self.difficulty.days + Extra.total(self.effects, Capacity.DAYS))

    @property
    def late(self) -> bool:
        return self.position.day > self.deadline

    @cached_property
    def cargo(self) -> Counter[str]:
        return Counter(crate.good for crate in self.ship.hold)

    @property
    def capacity(self) -> int:
        built = self.level.captains[self.ship.captain].hold + CRATES_PER_EXTENSION * self.ship.extensions
        return max(1, min(MAX_HOLD, built + Extra.total(self.effects, Capacity.HOLD)))

    @property
    def sealed_crates(self) -> int:
        return sum([contract.space for contract in self.ship.contracts])

    @property
    def space(self) -> int:
        return max(0, self.capacity - len(self.ship.hold) - self.sealed_crates)

    @cached_property
    def facts(self) -> Facts:
        ship, alike = self.ship, max(self.cargo.values(), default=0)
        return Facts(
            frozenset(self.cargo),
            alike,
            self.space,
            ship.coins,
            bool(ship.contracts),
            not ship.pirate_dice,
            pirate_dice=ship.pirate_dice,
        )

    @cached_property
    def party(self) -> Party:
        crew = self.ship.crew
        return Party(
            {profile: member.fit_pool for profile, member in crew.items()},
            {profile: member.health for profile, member in crew.items()},
            self.ship.pirate_dice,
        )

    def rate(self, tariff: Tariff, good: str | None = None) -> int:
        return Price.rate(self.effects, tariff, self.facts, good)

    @property
    def promised(self) -> Counter[str]:
        """The crates of each good that the signed contracts ask for."""
        return Counter(c.good for c in self.ship.contracts if c.good for _ in range(c.crates))

    def cost(self, coins: int, tariff: Tariff, scale: int = 100) -> int:
        """A charge, after the difficulty and the ship's perks."""
        return percent(coins, scale, self.difficulty.costs, self.rate(tariff))

    def name_of(self, kind: str, content_id: str) -> str:
        return self.level.name_of(kind, content_id)

    def scaled(self, coins: int) -> int:
        """What an outcome's coins come to here."""
        stakes = self.sector.stakes
        return percent(coins, stakes) if coins >= 0 else -self.cost(-coins, Tariff.FINE, stakes)

    @property
    def rack(self) -> list[str]:
        """The perks that take a place in it. A captain's or a recruit's own fitting takes none."""
        return [owner.id for owner, _ in self.effects.all(Fitting) if isinstance(owner, Perk)]

    @property
    def rack_places(self) -> int:
        return max(1, RACK_PLACES + Extra.total(self.effects, Capacity.RACK))

    @property
    def next_rank_at(self) -> int | None:
        """The renown that brings the next rank, if there is one."""
        steps = self.level.economy.ranks
        return sum(steps[: self.ship.rank + 1]) if self.ship.rank < len(steps) else None
