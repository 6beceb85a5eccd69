"""A pack's `pack.toml`, and the shape of its other files."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt

from game.content.cast import Captain, Dealer, Lord, Perk, Pirate, Recruit
from game.content.deeds import Deed
from game.content.endings import Ending
from game.content.families import Family
from game.content.happenings import Check, Dilemma, Encounter, Hazard
from game.content.modifiers import Modifier
from game.content.places import Chance, Errand, Good, News, Port, Sector
from game.content.weapons import Weapon
from game.effects.stamps import StampName
from game.rules.dice import Stamp
from game.text.catalogue import tr
from game.vocabulary.fields import (
    CaptainId,
    Coins,
    EncounterId,
    Entry,
    Model,
    ModifierId,
    Percent,
    Profile,
    RecruitId,
    SectorId,
    Word,
    fits,
)

FORMAT = 2
"""The newest version of the pack format that this release reads."""

MOST_NOTORIETY = 10

Small = Annotated[StrictInt, Field(ge=1, le=30)]
_UNTRANSLATED = AfterValidator(lambda text: str(text))


_STAMP_PRICES = {
    Stamp.TWICE: 16,
    Stamp.SPARK: 13,
    Stamp.PADDED: 7,
    Stamp.COIN: 10,
    Stamp.CRATE: 13,
    Stamp.CHARGE: 11,
}


class Difficulty(Entry):
    """Changes the purse and the calendar, never the dice."""

    name: Annotated[str, fits(14)]
    text: Annotated[str, fits(64)]
    coins: Annotated[StrictInt, Field(ge=-99, le=999)] = 0
    days: Annotated[StrictInt, Field(ge=-1, le=5)] = 0
    costs: Percent = 100
    """Scales tolls, fees, fines, and the yard's and tavern's prices."""
    score: Percent = 100


class Economy(Model):
    """The numbers behind markets, services and prizes."""

    made: Annotated[StrictInt, Field(ge=10, le=1000)] = 65
    """A good's price where it is made, in percent of its own."""
    wanted: Annotated[StrictInt, Field(ge=10, le=1000)] = 155
    elsewhere: Annotated[StrictInt, Field(ge=10, le=1000)] = 85
    scatter: Annotated[StrictInt, Field(ge=0, le=50)] = 15
    """How far a port's price may stray from those, in percent."""
    spread: Annotated[StrictInt, Field(ge=0, le=90)] = 20
    """How much less a port pays than it asks for a good that it makes, in percent."""
    slip: Annotated[StrictInt, Field(ge=0, le=20)] = 6
    """How far each crate moves the price, in percent."""
    stock: Small = 5
    appetite: Small = 7
    """The most crates of one good that a port takes."""
    recovery_days: Small = 2
    """A market forgets one crate in this many days."""
    deals: Chance = 34
    """The share of ports with a dealer."""
    haggle_step: Annotated[StrictInt, Field(ge=1, le=20)] = 10
    """How far each point of margin moves a deal's price, in percent."""
    news: Chance = 18
    """The chance of news on each day."""
    contract_pay: Coins = 7
    """For each day that the port lies away."""
    prize: Coins = 4
    """For each die in the pirate's profile."""
    shakedown: Coins = 12
    """What losing to a pirate costs."""
    tribute: Coins = 9
    """What buying a pirate off costs."""
    overkill: Coins = 2
    """For each point of damage beyond what a win needed."""
    coin_stamp: Coins = 1
    """What a Coin stamp pays for each crate."""
    burn_dice: Annotated[StrictInt, Field(ge=1, le=6)] = 4
    """The d10 that a burnt crate gives."""
    stamps: dict[StampName, Coins] = Field(default_factory=lambda: dict(_STAMP_PRICES))
    """The stamps that ports sell, with their prices before the sector's `stakes`."""
    lord_prize: Coins = 30
    hold: Coins = 18
    """The first two crates of added space. Each further pair costs this much more."""
    gear_markup: Chance = 0
    """How much of its price each piece of gear aboard adds to the next, in percent."""
    drill: Coins = 8
    """For each die that the crew member already has."""
    best_drill: Annotated[StrictInt, Field(ge=1, le=20)] = 9
    pirate_die: Coins = 14
    surgeon: Coins = 8
    rumour: Coins = 3
    beacon: Coins = 10
    ranks: Annotated[tuple[Small, ...], Field(max_length=20)] = (3, 4, 5, 6, 7, 8, 9, 10)
    """The renown that each rank takes beyond the one before."""


class Manifest(Model):
    format: Annotated[StrictInt, Field(ge=1, le=FORMAT)] = 1
    """The version of the pack format that the files are written in. It is not inherited."""
    id: Word
    name: Annotated[str, fits(24)]
    text: Annotated[str, fits(96)]
    author: Annotated[str, fits(40), _UNTRANSLATED] | None = None
    """Not inherited."""
    version: Annotated[str, fits(16), _UNTRANSLATED] | None = None
    """The pack's own, in quotes, such as "1.2". Not inherited."""
    extends: Word | None = None
    """A pack whose content this one shares, and whose values stand for the keys left out here."""
    sectors: Annotated[tuple[SectorId, ...], Field(max_length=9)] = ()
    forks: dict[SectorId, SectorId] = Field(default_factory=dict)
    """For any of `sectors`, another that may be flown in its place."""
    notoriety: Annotated[tuple[ModifierId, ...], Field(max_length=MOST_NOTORIETY)] = ()
    """The steps that wins open, in order. Each keeps those before it."""
    daily: tuple[ModifierId, ...] = ()
    """The odd rules that a daily voyage draws two of."""
    captains: tuple[CaptainId, ...] = ()
    """Left out, all of them."""
    crew: dict[Profile, RecruitId] = Field(default_factory=dict)
    """The four hands that a voyage starts with."""
    first: Annotated[tuple[EncounterId, ...], Field(max_length=9)] = ()
    """Encounters that come before any other, in this order. Unlike the other keys, it is not inherited."""
    economy: Economy = Economy.model_construct()
    ending: Ending = Ending.model_construct()

    @property
    def credit(self) -> str:
        if self.author and self.version:
            return tr("Version {version}, by {author}", version=self.version, author=self.author)
        if self.author:
            return tr("By {author}", author=self.author)
        return tr("Version {version}", version=self.version) if self.version else ""


KINDS: dict[str, type[Entry]] = {
    "good": Good,
    "hazard": Hazard,
    "encounter": Encounter,
    "check": Check,
    "dilemma": Dilemma,
    "modifier": Modifier,
    "family": Family,
    "perk": Perk,
    "recruit": Recruit,
    "captain": Captain,
    "weapon": Weapon,
    "dealer": Dealer,
    "pirate": Pirate,
    "lord": Lord,
    "port": Port,
    "sector": Sector,
    "news": News,
    "errand": Errand,
    "difficulty": Difficulty,
    "deed": Deed,
}
"""The `[[tables]]` that any other file of a pack may hold."""
