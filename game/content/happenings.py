"""What can happen on a lane: encounters and checks, and the hazards that sort them."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from game.effects.takes import Takes, least_face
from game.effects.twists import Twist
from game.rules.conflict import CHECK_DIFFICULTIES
from game.rules.dice import D6
from game.text.catalogue import tr
from game.vocabulary.fields import (
    ContractKind,
    Entry,
    GoodId,
    HazardId,
    Justification,
    Keyword,
    Model,
    Paragraph,
    Picture,
    PortId,
    Profile,
    SectorId,
    Stat,
    Tag,
    Tier,
    Word,
    fits,
)
from game.vocabulary.outcome import NOTHING, Outcome

Title = Annotated[str, fits(30)]
Marks = Annotated[StrictInt, Field(ge=1, le=6)]


class Hazard(Entry):
    name: Annotated[str, fits(16)]
    art: Picture


class Approach(Model):
    line: Annotated[str, fits(32)]
    """What the captain tries."""
    tags: Annotated[tuple[Tag, ...], Field(max_length=3)]
    lines: dict[GoodId, Justification] = Field(default_factory=dict)
    """Justifications written for this approach, in place of a good's own."""
    win: Outcome = NOTHING
    won: Paragraph


class Prize(Model):
    """Won by putting spare dice in its socket."""

    takes: Takes
    gain: Outcome


def _fit_a_d6(prizes: tuple[Prize, ...]) -> tuple[Prize, ...]:
    if beyond := [prize.takes for prize in prizes if least_face(prize.takes) > D6.sides]:
        raise ValueError(tr("no d6 shows '{takes}'", takes=beyond[0]))
    return prizes


Prizes = Annotated[tuple[Prize, ...], Field(max_length=2)]


class ActionRoll(Model):
    title: Title
    text: Paragraph
    needs: Marks
    allows: Marks
    charm: Approach
    force: Approach
    wit: Approach
    lost: Paragraph
    prizes: Annotated[Prizes, AfterValidator(_fit_a_d6)] = ()
    """Left out, one of coins. Each further roll closes one, the last first."""
    twist: Twist | None = None

    def approach(self, stat: Stat) -> Approach:
        return {Stat.CHARM: self.charm, Stat.FORCE: self.force, Stat.WIT: self.wit}[stat]


Flags = Annotated[tuple[Word, ...], Field(max_length=4)]


class Meeting(Entry):
    """When and where an encounter or a dilemma can happen."""

    art: Picture
    hazard: HazardId | None = None
    """Left out, it can happen on any lane."""
    tier: Tier = 1
    """The lowest tier of sector that has it."""
    sector: SectorId | None = None
    """Happens only there."""
    port: PortId | None = None
    """Happens only on this port's lanes."""
    lane: tuple[PortId, PortId] | None = None
    """Happens only between these two ports."""
    cargo: GoodId | None = None
    """Happens only with this good aboard."""
    contract: ContractKind | None = None
    """Happens only under this kind of contract."""
    sequel: StrictBool = False
    """Happens only when an earlier outcome `leads_to` it."""
    after: Flags = ()
    """Happens once, and soon, when earlier outcomes have set each of these flags."""
    unless: Flags = ()
    """Never happens once any of these flags is set."""

    @property
    def met_as(self) -> str:
        return f"{type(self).__name__.lower()}/{self.id}"


class Encounter(Meeting, ActionRoll):
    lose: Outcome | None = None
    """Left out, the encounter is Safe."""


class Option(Model):
    line: Annotated[str, fits(32)]
    """What the captain does."""
    outcome: Outcome = NOTHING
    """The option is open only to a ship that has what this takes."""
    carrying: GoodId | None = None
    """Open only with this good aboard."""
    result: Paragraph


class Dilemma(Meeting):
    """An encounter with no dice."""

    title: Title
    text: Paragraph
    options: Annotated[tuple[Option, ...], Field(min_length=2, max_length=3)]
    """The last is always open."""


class Grade(Keyword):
    EASY = "easy"
    STANDARD = "standard"
    DIFFICULT = "difficult"
    TAXING = "taxing"
    IMPOSSIBLE = "impossible"


class Check(Entry):
    title: Title
    text: Paragraph
    art: Picture
    hazard: HazardId | None = None
    tier: Tier = 1
    sector: SectorId | None = None
    """Happens only there."""
    profile: Profile
    difficulty: Grade
    win: Outcome
    won: Paragraph
    lose: Outcome
    lost: Paragraph
    way_round: Outcome | None = None
    """The price of not trying."""
    prizes: Prizes = ()
    """Left out, one of coins."""

    @property
    def needs(self) -> int:
        return CHECK_DIFFICULTIES[self.difficulty]

    @model_validator(mode="after")
    def _dares_have_a_way_round(self) -> Self:
        if self.difficulty in (Grade.TAXING, Grade.IMPOSSIBLE) and self.way_round is None:
            raise ValueError(
                tr(
                    "a check this hard ({difficulty}) is a dare, and needs a `way_round`",
                    difficulty=self.difficulty,
                )
            )
        return self
