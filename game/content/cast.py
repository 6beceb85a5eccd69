"""The people of a level, and the perks they carry."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from game.content.families import Families
from game.content.happenings import ActionRoll
from game.effects.kinds import Effects
from game.effects.stamps import StampsOfTen, with_stamps
from game.rules.dice import D10, Die
from game.text.catalogue import tr
from game.vocabulary.fields import (
    ONCE_EACH,
    PROFILES,
    Coins,
    Entry,
    GoodId,
    Keyword,
    Model,
    PerkId,
    Picture,
    Pool,
    Profile,
    SectorId,
    Stat,
    Tier,
    WeaponId,
    fits,
)

STAT_POINTS = 6
HIGHEST_STARTING_STAT = 3

Name = Annotated[str, fits(20)]
Quip = Annotated[str, fits(64)]
PirateDice = Annotated[StrictInt, Field(ge=0, le=12)]


class Ratings(Model):
    pilot: Pool
    trader: Pool
    tech: Pool
    mercenary: Pool

    def by_profile(self) -> dict[Profile, int]:
        return {profile: getattr(self, profile) for profile in PROFILES}


class Perk(Entry):
    """Chosen on gaining a rank or, if it has a price, bought as gear."""

    name: Name
    text: Quip
    art: Picture
    effects: Annotated[Effects, Field(min_length=1)]
    price: Coins | None = None
    tier: Tier = 1
    reward_only: StrictBool = False
    """Never offered: it comes from an outcome or with a captain."""
    relic: StrictBool = False
    """Offered only by a lord, beaten or paid."""
    families: Families = ()


class Person(Entry):
    name: Name
    art: Picture


class Recruit(Person):
    text: Quip
    profile: Profile
    dice: Pool
    """Before the sector's `recruit_dice`."""
    price: Coins | None = None
    """Left out, never found in a tavern."""
    effects: Effects = ()
    stamps: StampsOfTen
    """Those of the one die that is their own."""
    families: Families = ()

    def pool(self, dice: int) -> tuple[Die, ...]:
        return (with_stamps(D10, self.stamps), *[D10] * (dice - 1))


def legal_stats(stats: dict[Stat, int]) -> bool:
    in_range = all(1 <= stats.get(stat, 0) <= HIGHEST_STARTING_STAT for stat in Stat)
    return in_range and sum(stats.values()) == STAT_POINTS


class Captain(Person):
    text: Annotated[str, fits(96)]
    stats: dict[Stat, StrictInt]
    built: StrictBool = False
    """The player names this captain, moves the points and picks the trick."""
    effects: Effects = ()
    trick: PerkId
    """The fitting that they start with."""
    perks: Annotated[tuple[PerkId, ...], Field(max_length=2), ONCE_EACH] = ()
    """What else they start with."""
    crew: Ratings
    coins: Coins
    pirate_dice: PirateDice = 4
    hold: Annotated[StrictInt, Field(ge=2, le=12)] = 8
    cargo: Annotated[tuple[GoodId, ...], Field(max_length=6)] = ()

    @model_validator(mode="after")
    def _is_seaworthy(self) -> Self:
        if not legal_stats(self.stats):
            raise ValueError(
                tr(
                    "`stats` must spread {stat_points} points over charm, force and wit, 1 to 3 each",
                    stat_points=STAT_POINTS,
                )
            )
        if len(self.cargo) > self.hold:
            raise ValueError(tr("`cargo` does not fit the `hold`"))
        return self


class Attacks(Keyword):
    STRONGEST = "strongest"
    WEAKEST = "weakest"
    BEST_ODDS = "best_odds"
    WOUNDED = "wounded"
    WHIM = "whim"


class Spends(Keyword):
    NEVER = "never"
    BEHIND = "behind"
    STEADILY = "steadily"
    ESCALATED = "escalated"
    ALL_IN = "all_in"


class Escalates(Keyword):
    NEVER = "never"
    FAVOURED = "favoured"
    ALWAYS = "always"


class Temper(Model):
    attacks: Attacks = Attacks.STRONGEST
    """Their own `strongest` profile, the player's `weakest` or most `wounded`, `best_odds` or a `whim`."""
    spends: Spends = Spends.BEHIND
    """When they add pirate dice."""
    escalates: Escalates = Escalates.FAVOURED


class Opponent(Person):
    tier: Tier = 1
    pirate_dice: PirateDice = 1
    health: Annotated[StrictInt, Field(ge=2, le=8)] = 4
    temper: Temper = Temper.model_construct()
    effects: Effects = ()
    hail: Quip
    gloat: Quip
    """Said on winning."""
    sulk: Quip
    """Said on losing."""


class Dealer(Opponent):
    dice: Pool
    """Trader dice, before the sector's `dealer_dice`."""


class Pirate(Opponent):
    ship: Picture
    dice: Ratings
    weapons: Annotated[tuple[WeaponId, ...], Field(max_length=2)] = ()
    """They act in every conflict."""
    sector: SectorId | None = None
    """A sector that has pirates or lords of its own meets only those."""
    yelp: Quip | None = None
    """Said when a weapon is wrecked."""


class Escort(Model):
    name: Name
    profile: Profile
    dice: Annotated[StrictInt, Field(ge=1, le=5)] = 1
    price: Coins


class Tactics(Model):
    """How a lord fights once a station has fallen. What is left out stays as it was."""

    line: Quip
    signature: Name | None = None
    temper: Temper | None = None
    effects: Effects | None = None


class SecondForm(Tactics):
    """What a beaten lord turns into, with four fresh stations. The crew has a breather first."""

    name: Name
    art: Picture
    ship: Picture
    dice: Ratings
    stations: dict[Profile, WeaponId] = Field(default_factory=dict)
    health: Annotated[StrictInt, Field(ge=2, le=8)] = 4
    pirate_dice: PirateDice = 1
    wins: Annotated[StrictInt, Field(ge=1, le=3)] = 1
    """The further knock-outs that it takes."""


class Lord(Pirate):
    signature: Name
    """The name of the rule that `effects` spell out."""
    parley: ActionRoll
    escorts: Annotated[tuple[Escort, ...], Field(max_length=4)] = ()
    stations: dict[Profile, WeaponId] = Field(default_factory=dict)
    """The weapon that acts in conflicts on each profile."""
    hurt: Tactics | None = None
    second_form: SecondForm | None = None

    def with_tactics(self, tactics: Tactics | None) -> "Lord":
        if tactics is None:
            return self
        changes = {name: value for name, value in tactics if value is not None and name in Lord.model_fields}
        return self.model_copy(update=changes | {"hail": tactics.line})
