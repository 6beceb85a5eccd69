"""How large an evening may grow, and the types that hold a saved one to it."""

from typing import Annotated

from pydantic import Field

MOST_CHARACTERS = 12
LONGEST_NAME = 18
LONGEST_LOG = 500
MOST_UNDOS = 20
MOST_PARTIES = 4
MOST_DICE = 30
"""In a stat or a profile."""
MOST_LENT = 5
"""Dice for perks, and again for cargo."""
MOST_BONUS = 20
MOST_MARKS = 12
MOST_HEALTH = 12
MOST_PIRATE_DICE = 12

ACTION_EXTRA, CHECK_EXTRA = MOST_PARTIES, MOST_PARTIES + 1
EXTRAS = MOST_PARTIES + 2
"""Nameless stand-ins: one for each party of a conflict, one for Action Rolls and one for checks."""

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Who = Name | Annotated[int, Field(ge=0, lt=EXTRAS)]
"""A character's name, or an extra's number."""
Dice = Annotated[int, Field(ge=1, le=MOST_DICE)]
Lent = Annotated[int, Field(ge=0, le=MOST_LENT)]
Marks = Annotated[int, Field(ge=1, le=MOST_MARKS)]
PirateDice = Annotated[int, Field(ge=0, le=MOST_PIRATE_DICE)]
Small = Annotated[int, Field(ge=0, le=MOST_DICE + 2 * MOST_LENT)]
Count = Annotated[int, Field(ge=0, le=10**9)]
