"""Everything on the table: the characters, the three kinds of roll, and the log."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from game.evening import limits
from game.evening.facts import Entry, Fact, Pass, Rolled
from game.evening.limits import Count, Dice, Lent, Marks, Name, PirateDice, Small, Who
from game.rules.conflict import CHECK_DIFFICULTIES, DICE_CAP
from game.rules.health import Health
from game.vocabulary.fields import PROFILES, STATS, Profile, Stat


class Tab(StrEnum):
    ACTION = auto()
    CONFLICT = auto()
    CHECK = auto()
    CHARACTERS = auto()


class Stage(StrEnum):
    DECLARING = auto()
    ANSWERING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Character:
    portrait: Count = 0
    stats: dict[Stat, Dice] = field(default_factory=lambda: dict.fromkeys(STATS, 3))
    profiles: dict[Profile, Dice] = field(default_factory=lambda: dict.fromkeys(PROFILES, 4))
    health: dict[Profile, Health] = field(default_factory=lambda: dict.fromkeys(PROFILES, Health()))
    pirate_dice: PirateDice = 2

    @property
    def wounded(self) -> bool:
        return any(health.wounded for health in self.health.values())


@dataclass(frozen=True)
class ActionRoll:
    who: Who = limits.ACTION_EXTRA
    stat: Stat = Stat.CHARM
    perks: Lent = 0
    cargo: Lent = 0
    needed: Marks = 3
    allowed: Marks = 3
    safe: bool = False
    rolls: tuple[Rolled, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.rolls) and self.rolls[-1].outcome != "open"

    @property
    def marks(self) -> tuple[int, int]:
        """Successes and failures."""
        return (self.rolls[-1].successes, self.rolls[-1].failures) if self.rolls else (0, 0)

    @property
    def barred(self) -> Stat | None:
        """A6."""
        return self.rolls[-1].stat if self.rolls and not self.over else None


@dataclass(frozen=True)
class Seat:
    who: Who
    bonus: Annotated[int, Field(ge=-limits.MOST_BONUS, le=limits.MOST_BONUS)] = 0
    added: PirateDice = 0
    """Declared for the next pass."""
    spent: Count = 0
    """Pirate dice spent in this contest."""
    withdrawn: bool = False


@dataclass(frozen=True)
class Contest:
    """A conflict or, if it has a number `needed`, a check."""

    seats: Annotated[tuple[Seat, ...], Field(min_length=1, max_length=limits.MOST_PARTIES)]
    needed: Annotated[int, Field(ge=0, le=DICE_CAP)] = 0
    profile: Profile = Profile.PILOT
    stage: Stage = Stage.DECLARING
    escalated: bool = False
    passes: Count = 0
    last: Pass | None = None
    waiting: tuple[Small, ...] = ()
    """The seats that have yet to accept or escalate, in turn."""


def _extras() -> tuple[Character, ...]:
    return tuple(
        Character(number, dict.fromkeys(STATS, 4), dict.fromkeys(PROFILES, 5))
        for number in range(limits.EXTRAS)
    )


@dataclass(frozen=True)
class Evening:
    cast: Annotated[dict[Name, Character], Field(max_length=limits.MOST_CHARACTERS)] = field(
        default_factory=dict
    )
    extras: Annotated[tuple[Character, ...], Field(min_length=limits.EXTRAS, max_length=limits.EXTRAS)] = (
        field(default_factory=_extras)
    )
    day: Count = 1
    tab: Tab = Tab.ACTION
    action: ActionRoll = ActionRoll()
    conflict: Contest = Contest((Seat(0), Seat(1)))
    check: Contest = Contest((Seat(limits.CHECK_EXTRA),), CHECK_DIFFICULTIES["standard"])
    log: Annotated[tuple[Entry, ...], Field(max_length=limits.LONGEST_LOG)] = ()
    dropped: Count = 0
    """Entries that a full log has let go."""

    def __getitem__(self, who: Who) -> Character:
        return self.cast[who] if isinstance(who, str) else self.extras[who]

    def with_character(self, who: Who, character: Character) -> "Evening":
        if isinstance(who, str):
            return replace(self, cast=self.cast | {who: character})
        return replace(self, extras=(*self.extras[:who], character, *self.extras[who + 1 :]))

    def with_contest(self, contest: Contest) -> "Evening":
        return replace(self, check=contest) if contest.needed else replace(self, conflict=contest)

    def noting(self, fact: Fact) -> "Evening":
        log = (*self.log, Entry(self.day, fact))
        over = max(0, len(log) - limits.LONGEST_LOG)
        return replace(self, log=log[over:], dropped=self.dropped + over)
