"""A showdown: the sides attack in turn until one has won enough conflicts."""

from dataclasses import dataclass, replace

from game.engagement.conflict import Conflict
from game.engagement.party import Sides
from game.vocabulary.fields import Profile


@dataclass(frozen=True, slots=True)
class Contest:
    wins_needed: int
    attacker: int
    results: tuple[tuple[Profile, int], ...] = ()
    """Each decided conflict: its profile and who won it."""

    def wins(self, side: int) -> int:
        return sum(winner == side for _, winner in self.results)


def targets(contest: Contest, sides: Sides) -> list[Profile]:
    """What the attacker may attack: undecided profiles before decided ones, and knocked-out ones last."""
    decided = {profile for profile, _ in contest.results}
    defence = sides[1 - contest.attacker].party.health
    order = {p: (defence[p].knocked_out, p in decided) for p in sides[contest.attacker].party.usable}
    return [profile for profile, place in order.items() if place == min(order.values())]


def next_turn(contest: Contest, sides: Sides) -> Contest:
    """An attacker with no usable profile passes."""
    return (
        contest if sides[contest.attacker].party.usable else replace(contest, attacker=1 - contest.attacker)
    )


def record(contest: Contest, conflict: Conflict, sides: Sides) -> Contest:
    results = contest.results + (() if conflict.winner is None else ((conflict.profile, conflict.winner),))
    return next_turn(Contest(contest.wins_needed, 1 - conflict.attacker, results), sides)


def victor(contest: Contest) -> int | None:
    return next((side for side in (0, 1) if contest.wins(side) >= contest.wins_needed), None)


def deadlocked(sides: Sides) -> bool:
    return not any(side.party.usable for side in sides)
