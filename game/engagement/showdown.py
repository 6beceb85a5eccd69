"""A showdown: the sides attack in turn until one has lost enough profiles to knock-outs."""

from dataclasses import dataclass, replace

from game.engagement.conflict import Conflict
from game.engagement.party import Sides
from game.vocabulary.fields import Profile


@dataclass(frozen=True, slots=True)
class Contest:
    needed: tuple[int, int]
    """The knock-outs that each side must deal."""
    attacker: int
    knock_outs: tuple[tuple[Profile, int], ...] = ()
    """Each with its profile and the side that dealt it."""

    def dealt(self, side: int) -> int:
        return sum(dealer == side for _, dealer in self.knock_outs)

    def to_go(self, side: int) -> int:
        return self.needed[side] - self.dealt(side)


def targets(sides: Sides) -> list[Profile]:
    """The profiles that both sides can use."""
    return [profile for profile in sides[0].party.usable if profile in sides[1].party.usable]


def knocks_out(conflict: Conflict, sides: Sides) -> bool:
    """Of a conflict that is over."""
    return (
        conflict.winner is not None and sides[1 - conflict.winner].party.health[conflict.profile].knocked_out
    )


def record(contest: Contest, conflict: Conflict, sides: Sides) -> Contest:
    dealt = ((conflict.profile, conflict.winner or 0),) if knocks_out(conflict, sides) else ()
    return replace(contest, attacker=1 - conflict.attacker, knock_outs=contest.knock_outs + dealt)


def victor(contest: Contest) -> int | None:
    return next((side for side in (0, 1) if contest.to_go(side) <= 0), None)
