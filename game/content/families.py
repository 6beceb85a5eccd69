"""The families that a ship's pieces belong to."""

from typing import Annotated

from pydantic import Field, StrictInt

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
    knack: ModifierId | None = None
    """It holds while this is the ship's largest family, and has `knack_at` pieces aboard."""
    knack_at: Annotated[StrictInt, Field(ge=1, le=30)] = 9
