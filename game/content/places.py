"""Sectors, their ports and what is traded there."""

from itertools import combinations
from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from game.effects.stamps import StampsOfSix
from game.text.catalogue import tr
from game.vocabulary.fields import (
    ONCE_EACH,
    Coins,
    Colour,
    ContractKind,
    Entry,
    GoodId,
    HazardId,
    Justification,
    Keyword,
    LordId,
    Model,
    ModifierId,
    Music,
    Paragraph,
    Percent,
    Picture,
    PortId,
    Profile,
    SectorId,
    Tier,
    Word,
    bare,
    fits,
)

MAX_PORTS = 16
_ACROSS, _DOWN = 12, 22
"""A planet and its name need this much of the map, across or down."""

Chance = Annotated[StrictInt, Field(ge=0, le=100)]
PortCount = Annotated[StrictInt, Field(ge=3, le=12)]
Bonus = Annotated[StrictInt, Field(ge=0, le=10)]


class GoodRule(Keyword):
    COPIES = "copies"
    """Once a throw, its die takes the number of a die that the player picks."""
    FREEZES = "freezes"
    """A success that ends an encounter in the tray is already down in the next."""
    RIPENS = "ripens"
    """Its successes are stamped Twice, one by one, as its oldest crate ages."""


class Good(Entry):
    name: Annotated[str, fits(12)]
    art: Picture
    colour: Colour
    price: Annotated[StrictInt, Field(ge=3, le=200)]
    tags: Annotated[dict[Word, Justification], Field(min_length=1, max_length=4)]
    """Each tag, with the justification used where an approach has none of its own."""
    burns_for: Profile
    burn_line: Justification
    stamps: StampsOfSix
    """By face. Left out, it lends a plain die."""
    rule: GoodRule | None = None
    text: Annotated[str, fits(24)] | None = None
    """Its die's character, in about three words."""


class Port(Entry):
    name: Annotated[str, fits(14)]
    text: Annotated[str, fits(22)]
    """What kind of place it is."""
    motto: Annotated[str, fits(64)]
    art: Picture
    colour: Colour
    ring: StrictBool = False
    tier: Tier = 1
    """Generated maps draw the ports of the sector's own tier."""
    sector: SectorId | None = None
    """A sector that has ports of its own draws only those."""
    gate: StrictBool = False
    makes: Annotated[tuple[GoodId, ...], Field(max_length=4), ONCE_EACH] = ()
    wants: Annotated[tuple[GoodId, ...], Field(max_length=3), ONCE_EACH] = ()

    @model_validator(mode="after")
    def _wants_what_it_lacks(self) -> Self:
        if both := set(self.makes) & set(self.wants):
            raise ValueError(tr("'{good}' is both made and wanted", good=bare(min(both))))
        return self


class Place(Model):
    port: PortId
    x: Chance
    """0 is the map's left edge and 100 its right."""
    y: Chance


class Route(Model):
    between: tuple[PortId, PortId]
    days: Annotated[StrictInt, Field(ge=1, le=3)] = 1
    hazards: Annotated[tuple[HazardId, ...], Field(min_length=1, max_length=2)]
    pirates: Chance = 0


class PlacedMap(Model):
    start: PortId
    gate: PortId
    places: Annotated[tuple[Place, ...], Field(min_length=2, max_length=MAX_PORTS)]
    lanes: Annotated[tuple[Route, ...], Field(min_length=1, max_length=3 * MAX_PORTS)]

    @model_validator(mode="after")
    def _can_be_flown(self) -> Self:
        ports = [place.port for place in self.places]
        pairs = [frozenset(lane.between) for lane in self.lanes]
        faults = [
            tr("'{port}' is placed twice", port=bare(port))
            for port in sorted(set(ports))
            if ports.count(port) > 1
        ]
        named = {self.start, self.gate}.union(*pairs)
        faults += [
            tr("'{port}' is not among the `places`", port=bare(port)) for port in sorted(named - set(ports))
        ]
        if self.start == self.gate:
            faults.append(tr("`start` and `gate` are the same port"))
        if len(set(pairs)) < len(pairs) or any(len(pair) < 2 for pair in pairs):
            faults.append(tr("a lane is given twice, or joins a port to itself"))
        reached = {self.start}
        for _ in ports:
            reached = reached.union(*(pair for pair in pairs if pair & reached))
        faults += [
            tr("'{port}' cannot be reached from the start", port=bare(port))
            for port in ports
            if port not in reached
        ]
        faults += [
            tr(
                "'{port}' and '{other_port}' are too close to draw: "
                "keep them {across} apart in `x` or {down} in `y`",
                port=bare(a.port),
                other_port=bare(b.port),
                across=_ACROSS,
                down=_DOWN,
            )
            for a, b in combinations(self.places, 2)
            if abs(a.x - b.x) < _ACROSS and abs(a.y - b.y) < _DOWN
        ]
        if faults:
            raise ValueError("\n".join(faults))
        return self


class Sector(Entry):
    name: Annotated[str, fits(20)]
    text: Paragraph
    sky: Annotated[tuple[Colour, ...], Field(min_length=2, max_length=4)]
    music: Music | None = None
    """One of the game's themes, or an .ogg file of the pack. Left out, a theme that goes by its tier."""
    tier: Tier = 1
    """Picks its ports, pirates and lords, and the hardest encounters, checks and gear."""
    days: Annotated[StrictInt, Field(ge=2, le=20)] = 12
    ports: tuple[PortCount, PortCount] = (8, 12)
    """The fewest and the most on a generated map."""
    map: PlacedMap | None = None
    hazards: Annotated[dict[HazardId, Annotated[StrictInt, Field(ge=1, le=99)]], Field(min_length=1)]
    """How often each marks a lane, relative to the others."""
    pirates: Chance = 40
    """The usual risk on a lane that has pirates."""
    pirate_lanes: Chance = 50
    """The share of lanes that have them."""
    bustle: Annotated[StrictInt, Field(ge=0, le=300)] = 110
    """Encounters and checks for each hundred days of flight."""
    flown_bustle: Chance = 100
    """The percent of those that is left on a lane after each flight along it."""
    checks: Chance = 22
    """The share of those that are checks."""
    primer: StrictBool = False
    """The first lane flown has one encounter and the second a pirate, whatever is drawn."""
    stakes: Percent = 100
    """Scales the coins of outcomes, prizes and contracts."""
    prices: Annotated[StrictInt, Field(ge=50, le=1000)] = 100
    """Scales the prices of goods."""
    fee: Coins = 2
    toll: Coins | None = None
    """Left out, the lord must be fought."""
    lords: tuple[LordId, ...] = ()
    """Left out, any lord of the sector's tier."""
    wins: Annotated[StrictInt, Field(ge=1, le=3)] = 2
    """The knock-outs that win the showdown."""
    late_dice: Bonus = 1
    """Added to each of the lord's profiles when the days have run out."""
    rule: ModifierId | None = None
    """It holds while the ship is here."""
    recruit_dice: Bonus = 0
    dealer_dice: Bonus = 0

    @model_validator(mode="after")
    def _ports_in_order(self) -> Self:
        if self.ports[0] > self.ports[1]:
            raise ValueError(tr("`ports` gives the fewest first, then the most"))
        return self


class News(Entry):
    title: Annotated[str, fits(30)]
    text: Annotated[str, fits(96)]
    days: Annotated[StrictInt, Field(ge=1, le=12)] = 4
    prices: Annotated[dict[GoodId, Annotated[StrictInt, Field(ge=-60, le=150)]], Field(max_length=3)] = Field(
        default_factory=dict
    )
    """The change in percent, at every port of the sector."""
    pirates: Annotated[StrictInt, Field(ge=-100, le=100)] = 0
    """The change in percent to every lane's risk."""


class Errand(Entry):
    """The wording of a contract. Its terms are generated."""

    kind: ContractKind
    text: Annotated[str, fits(44)]
