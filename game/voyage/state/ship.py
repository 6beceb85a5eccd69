"""What the captain owns."""

from dataclasses import dataclass, field

from game.rules.dice import Die, Pool
from game.rules.health import Health
from game.vocabulary.fields import ContractKind, Profile, Stat


@dataclass(frozen=True, slots=True)
class Crate:
    good: str
    paid: int
    since: int = 0
    """When it came aboard, counted like `Position.elapsed`."""


@dataclass(frozen=True)
class CrewMember:
    recruit: str
    pool: Pool
    health: Health
    injured: bool = False

    @property
    def dice(self) -> int:
        return len(self.pool)

    @property
    def fit_pool(self) -> Pool:
        """An injury takes the last die, but never the only one."""
        return self.pool[: max(1, self.dice - self.injured)]

    @property
    def rating(self) -> int:
        return len(self.fit_pool)


@dataclass(frozen=True, slots=True)
class Contract:
    errand: str
    kind: ContractKind
    port: str
    due: int
    """The last day on which it pays."""
    pay: int
    renown: int
    crates: int = 0
    """Sealed crates that a delivery puts in the hold, or the crates of `good` to procure."""
    good: str | None = None

    @property
    def space(self) -> int:
        return self.crates if self.kind is ContractKind.DELIVERY else 0


@dataclass(frozen=True)
class Ship:
    captain: str
    name: str
    stat_dice: dict[Stat, Pool]
    crew: dict[Profile, CrewMember]
    coins: int
    pirate_dice: int
    hold: tuple[Crate, ...]
    perks: tuple[str, ...]
    extensions: int = 0
    """How often the hold has been enlarged."""
    renown: int = 0
    rank: int = 0
    contracts: tuple[Contract, ...] = ()
    spent: dict[str, int] = field(default_factory=dict)
    """The uses that each fitting lacks, by its owner."""
    kept: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The sides and face of the die in each fitting that keeps one."""
    gauges: dict[str, int] = field(default_factory=dict)
    frozen: dict[str, int] = field(default_factory=dict)
    """The face that a good's die keeps for its next encounter."""
    cargo_dice: dict[str, Die] = field(default_factory=dict)
    """The dice of the goods that the captain has stamped."""
    ticks: dict[str, int] = field(default_factory=dict)
    """How far each piece has counted towards its `every`."""
    growth: dict[str, int] = field(default_factory=dict)
    """The steps that each piece has grown."""
    momentum: int = 0
    tally: dict[str, int] = field(default_factory=dict)
    """How often each moment has come, and each stamp has fired, for deeds."""
    to_scrap: int = 0
    """Fittings gained with the rack full. As many must go before the ship does any business in port."""

    @property
    def stats(self) -> dict[Stat, int]:
        return {stat: len(pool) for stat, pool in self.stat_dice.items()}
