"""What the log of an evening holds."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.evening.limits import MOST_DICE, MOST_LENT, MOST_PARTIES, Count, Lent, Marks, Small, Who
from game.rules.action import Verdict
from game.rules.conflict import DICE_CAP
from game.rules.dice import D10
from game.vocabulary.fields import Profile, Stat


@dataclass(frozen=True)
class Rolled:
    """One roll of an Action Roll, with the marks after it. The stat's dice come first, then the perks'."""

    who: Who
    stat: Stat
    faces: Annotated[
        tuple[Annotated[int, Field(ge=1, le=6)], ...],
        Field(min_length=1, max_length=MOST_DICE + 2 * MOST_LENT),
    ]
    perks: Lent
    cargo: Lent
    needed: Marks
    allowed: Marks
    safe: bool
    outcome: Verdict
    successes: Small
    failures: Small
    criticals: Small
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class Share:
    """One party's part in a pass. It has no faces if it did not roll, and its pirate dice come last."""

    who: Who
    faces: Annotated[tuple[Annotated[int, Field(ge=1, le=10)], ...], Field(max_length=DICE_CAP)] = ()
    pirate_dice: Small = 0
    damage: Small = 0
    knocked_out: bool = False

    @property
    def successes(self) -> int:
        return sum(face in D10.succeeding for face in self.faces)


@dataclass(frozen=True)
class Pass:
    """One throw of a conflict or, if it has a number `needed`, of a check."""

    profile: Profile
    needed: Small
    shares: Annotated[tuple[Share, ...], Field(min_length=1, max_length=MOST_PARTIES)]
    winner: Small | None
    """None for a stalemate or a failed check."""
    kind: Literal["pass"] = "pass"

    @property
    def unrolled(self) -> bool:
        return not any(share.faces for share in self.shares)


@dataclass(frozen=True)
class Answer:
    who: Who
    escalated: bool
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Rest:
    """A breather or a new day, and whom it healed."""

    overnight: bool
    healed: tuple[Who, ...]
    kind: Literal["rest"] = "rest"


@dataclass(frozen=True)
class Casting:
    who: Who
    joined: bool
    kind: Literal["casting"] = "casting"


Fact = Annotated[Rolled | Pass | Answer | Rest | Casting, Field(discriminator="kind")]


@dataclass(frozen=True)
class Entry:
    day: Count
    fact: Fact
