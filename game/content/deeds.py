"""Deeds: things to try on a voyage, and what they unlock."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, model_validator

from game.effects.triggers import Moment
from game.rules.dice import Stamp
from game.text.catalogue import tr
from game.vocabulary.fields import (
    CaptainId,
    Entry,
    FamilyId,
    PerkId,
    Picture,
    RecruitId,
    did_you_mean,
    fits,
    fold,
)

OF_A_VOYAGE = (
    *("voyages", "wins", "dailies", "gates", "notoriety", "score", "days_spare", "links", "takings"),
    *("coins", "rank", "crates", "kinds", "alike", "pirate_dice", "pieces", "family", "families"),
    *("fittings", "growth", "best_crew", "worst_crew", "lords_beaten"),
    *Moment,
    *Stamp,
)
"""What is measured at the end of a voyage. A moment or a stamp stands for how often it came."""
OF_A_CAREER = ("captains_won", "encounters_met", "pirates_met", "lords_met", "ports_met", "sectors_met")


def _known(measure: str) -> str:
    known = (*OF_A_VOYAGE, *OF_A_CAREER)
    if measure not in known:
        raise ValueError(
            tr("there is no measure '{measure}'{hint}", measure=measure, hint=did_you_mean(measure, known))
        )
    return measure


Measure = Annotated[str, BeforeValidator(fold), AfterValidator(_known)]


class Deed(Entry):
    name: Annotated[str, fits(26)]
    text: Annotated[str, fits(80)]
    """What to do, in the player's words."""
    art: Picture
    at_least: Annotated[dict[Measure, Annotated[StrictInt, Field(ge=1)]], Field(min_length=1, max_length=3)]
    at_most: dict[Measure, Annotated[StrictInt, Field(ge=0)]] = Field(default_factory=dict)
    career: StrictBool = False
    """`at_least` is added up over all voyages, and not asked of one."""
    captain: CaptainId | None = None
    family: FamilyId | None = None
    """The one whose pieces the measure `family` counts. Left out, the ship's largest."""
    captains: tuple[CaptainId, ...] = ()
    perks: tuple[PerkId, ...] = ()
    recruits: tuple[RecruitId, ...] = ()
    """These three are locked until the deed is done."""

    @model_validator(mode="after")
    def _can_be_measured(self) -> Self:
        if not self.career and (wrong := {*self.at_least, *self.at_most} & {*OF_A_CAREER}):
            raise ValueError(
                tr("'{measure}' is measured over all voyages, and needs career = true", measure=min(wrong))
            )
        if self.career and self.at_most:
            raise ValueError(tr("`at_most` is asked of one voyage, and cannot go with career = true"))
        return self

    @property
    def unlocks(self) -> tuple[str, ...]:
        return (*self.captains, *self.perks, *self.recruits)
