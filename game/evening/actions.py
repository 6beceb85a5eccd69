"""An evening's Action Rolls (A1 to A7)."""

from collections.abc import Callable
from dataclasses import replace

from game.evening.facts import Rolled
from game.evening.limits import Who
from game.evening.state import Evening
from game.rules import mark_roll
from game.rules.dice import D6
from game.vocabulary.fields import STATS, Stat


def pool(evening: Evening) -> int:
    """A2."""
    action = evening.action
    return evening[action.who].stats[action.stat] + action.perks + action.cargo


def restart(evening: Evening) -> Evening:
    return replace(evening, action=replace(evening.action, rolls=()))


def ready(evening: Evening) -> Evening:
    """Clears away a finished roll, and leaves one that is under way."""
    return restart(evening) if evening.action.over else evening


def hand_to(evening: Evening, who: Who) -> Evening:
    """The marks of a roll under way stay, so that another character can take it over."""
    evening = ready(evening)
    return replace(evening, action=replace(evening.action, who=who))


def choose_stat(evening: Evening, stat: Stat) -> Evening:
    if stat is evening.action.barred:
        raise ValueError("the next roll is on a different stat")
    evening = ready(evening)
    return replace(evening, action=replace(evening.action, stat=stat))


def lend(evening: Evening, perks: int, cargo: int) -> Evening:
    evening = ready(evening)
    return replace(evening, action=replace(evening.action, perks=perks, cargo=cargo))


def set_terms(evening: Evening, needed: int, allowed: int) -> Evening:
    return replace(evening, action=replace(evening.action, needed=needed, allowed=allowed, rolls=()))


def set_safe(evening: Evening, safe: bool) -> Evening:
    evening = ready(evening)
    return replace(evening, action=replace(evening.action, safe=safe))


def throw(evening: Evening, face: Callable[[int], int]) -> Evening:
    """If it stays open, the best other stat is made ready. Perks and cargo must be justified anew."""
    action = evening.action
    if action.over:
        raise ValueError("the roll is over")
    faces = tuple(face(D6.sides) for _ in range(pool(evening)))
    successes, failures = action.marks
    tally = mark_roll(
        faces, needed=action.needed, allowed=action.allowed, successes=successes, failures=failures
    )
    rolled = Rolled(
        action.who,
        action.stat,
        faces,
        action.perks,
        action.cargo,
        action.needed,
        action.allowed,
        action.safe,
        tally.outcome,
        tally.successes,
        tally.failures,
        tally.criticals,
    )
    after = replace(action, rolls=(*action.rolls, rolled), perks=0, cargo=0)
    if not after.over:
        others = (stat for stat in STATS if stat is not action.stat)
        after = replace(after, stat=max(others, key=evening[action.who].stats.__getitem__))
    return replace(evening, action=after).noting(rolled)
