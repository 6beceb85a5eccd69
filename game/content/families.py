"""The families that a ship's pieces belong to."""

from typing import Annotated

from pydantic import Field

from game.vocabulary.fields import Colour, Entry, FamilyId, ModifierId, Picture, fits

Families = Annotated[tuple[FamilyId, ...], Field(max_length=2)]


class Family(Entry):
    name: Annotated[str, fits(16)]
    text: Annotated[str, fits(64)]
    """Its plan, in a line."""
    art: Picture
    colour: Colour
    ship_names: Annotated[tuple[Annotated[str, fits(28)], ...], Field(min_length=1, max_length=12)]
    """What a ship that is built around it may be called."""
    knacks: dict[Annotated[int, Field(ge=1, le=30)], ModifierId] = Field(default_factory=dict, max_length=4)
    """By the pieces that each takes. A ship has the highest that its largest family has reached."""

    def knack(self, pieces: int) -> str | None:
        return self.knacks.get(max((goal for goal in self.knacks if goal <= pieces), default=0))

    def next_goal(self, pieces: int) -> int | None:
        return min((goal for goal in self.knacks if goal > pieces), default=None)
