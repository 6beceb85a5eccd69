"""Quick estimates of passes, knock-outs and showdowns. A pass's margin is taken to be bell-shaped."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stake, blows
from game.engagement.party import Sides
from game.engagement.pools import pools
from game.engagement.showdown import Contest, targets
from game.rules import cap_pools
from game.rules.conflict import Blows, Swing, health_after, settle
from game.rules.dice import Pool, Score, expected_successes
from game.vocabulary.fields import Profile

PASSES_TO_A_KNOCK_OUT = 3.5
_WIDEST_MARGIN = 7
_WILDNESS = 3.4
"""What each success expected from stamps adds to twice the variance."""
_NO_STAKES = Stake(), Stake()

Healths = tuple[int, int]


class Matchup(NamedTuple):
    """One profile against the foe's."""

    ours: int
    theirs: int
    """Before the cap."""
    edge: float
    """In successes, from everything but the size of the pools and the foe's keenness."""
    blows: tuple[Blows, Blows]
    foe_keenness: float = 0.0
    """For each of its dice, since the cap can take some of them away."""

    def plus(self, dice: int = 0, edge: float = 0.0) -> "Matchup":
        """The edge is rounded, so that like matchups share their cached figures."""
        return self._replace(ours=self.ours + dice, edge=round((self.edge + edge) * 4) / 4)


def keenness(pool: Pool) -> float:
    """The successes that these dice expect beyond plain ones."""
    return sum(map(expected_successes, pool)) - len(pool) / 2


def matchup(conflict: Conflict, sides: Sides) -> Matchup:
    (ours, theirs), (a, b) = pools(conflict, sides), blows(conflict, sides)
    unblocked, each = (a._replace(blocks=0), b._replace(blocks=0)), keenness(theirs.pool) / len(theirs.pool)
    bare = Matchup(ours.size, theirs.size, 0, unblocked, round(each * 20) / 20)
    return bare.plus(edge=keenness(ours.pool) + a.blocks - b.blocks)


def usual_matchup(sides: Sides, profile: Profile, attacker: int, *, escalated: bool = False) -> Matchup:
    """With nothing added by either side."""
    return matchup(Conflict(profile, attacker, _NO_STAKES, escalated=escalated, passes=int(escalated)), sides)


def healths(sides: Sides, profile: Profile) -> Healths:
    return sides[0].party.health[profile].points, sides[1].party.health[profile].points


@lru_cache(maxsize=16384)
def swings(one: Matchup) -> tuple[tuple[Swing, float], ...]:
    """What a pass may come to, with the chance of each."""
    ours, theirs = cap_pools(one.ours, one.theirs)
    lead = (ours - theirs) / 2 + one.edge - theirs * one.foe_keenness
    spread = math.sqrt((ours + theirs) / 2 + _WILDNESS * theirs * max(0, one.foe_keenness))
    margins = range(-_WIDEST_MARGIN, _WIDEST_MARGIN + 1)
    above = [1.0, *(math.erfc((margin - 0.5 - lead) / spread) / 2 for margin in margins[1:]), 0.0]
    return tuple(
        (settle(Score(max(0, margin)), Score(max(0, -margin)), *one.blows), chance)
        for margin, more, less in zip(margins, above, above[1:], strict=False)
        if (chance := more - less) > 0.002
    )


@lru_cache(maxsize=65536)
def knock_out_chance(one: Matchup, health: Healths) -> float:
    """That the foe falls first."""
    if 0 in health:
        return float(health[0] > 0)
    won = moving = 0.0
    for swing, chance in swings(one):
        if (after := health_after(swing, health, *one.blows)) != health:
            won, moving = won + chance * knock_out_chance(one, after), moving + chance
    return won / moving if moving else 0.5


def stations(sides: Sides, edges: dict[Profile, float]) -> dict[Profile, float]:
    """The chance of the knock-out on each profile that both can use, with these edges from play by hand."""
    return {
        profile: knock_out_chance(
            usual_matchup(sides, profile, index % 2, escalated=index > 1).plus(edge=edges[profile]),
            healths(sides, profile),
        )
        for index, profile in enumerate(targets(sides))
    }


def outlook(chances: list[float], to_go: tuple[int, int], attacker: int) -> float:
    """The chance of the showdown, if each side in turn fights out the station that suits it best."""
    if min(to_go) <= 0:
        return float(to_go[0] <= 0)
    rest = sorted(chances) or [0.5]
    chance = rest.pop(0 if attacker else -1)
    won, lost = outlooks_after(rest, to_go, attacker)
    return chance * won + (1 - chance) * lost


def outlooks_after(others: list[float], to_go: tuple[int, int], attacker: int) -> tuple[float, float]:
    """Once the station being fought over is won, and once it is lost."""
    ours, theirs = to_go
    return outlook(others, (ours - 1, theirs), 1 - attacker), outlook(
        others, (ours, theirs - 1), 1 - attacker
    )


def passes_left(contest: Contest) -> float:
    return PASSES_TO_A_KNOCK_OUT * (contest.to_go(0) + contest.to_go(1) - 1) * 0.85
