"""An evening with the changes that can be undone."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Annotated

from pydantic import ConfigDict, Field, with_config

from game.evening.facts import Entry
from game.evening.limits import LONGEST_LOG, MOST_UNDOS, Count
from game.evening.state import Evening


class Change(StrEnum):
    SET_UP = auto()
    THROW = auto()
    ANSWER = auto()
    RESTART = auto()
    SHEET = auto()
    ADD = auto()
    DELETE = auto()
    BREATHER = auto()
    NEXT_DAY = auto()
    NEW_EVENING = auto()


@dataclass(frozen=True)
class Step:
    """What stood before a change. Its log is not saved again: it is what was `lost`, and then today's."""

    change: Change
    topic: str
    before: Evening
    log_length: Count
    lost: Annotated[tuple[Entry, ...], Field(max_length=LONGEST_LOG)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class History:
    now: Evening = field(default_factory=Evening)
    steps: Annotated[tuple[Step, ...], Field(max_length=MOST_UNDOS)] = ()

    def then(self, change: Change, evening: Evening, topic: str = "") -> "History":
        """A run of changes with one `topic`, such as the presses of a stepper, is undone as one."""
        if evening == self.now:
            return self
        if topic and self.steps and self.steps[-1].topic == topic:
            return replace(self, now=evening)
        kept = set(map(id, evening.log))
        lost = tuple(entry for entry in self.now.log if id(entry) not in kept)
        step = Step(change, topic, replace(self.now, log=()), len(self.now.log), lost)
        return History(evening, (*self.steps, step)[-MOST_UNDOS:])

    def undone(self) -> "History":
        if not self.steps:
            raise ValueError("there is nothing to undo")
        step = self.steps[-1]
        log = (*step.lost, *self.now.log)[: step.log_length]
        return History(replace(step.before, log=log), self.steps[:-1])
