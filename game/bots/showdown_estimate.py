"""A quick estimate of a showdown, for weighing the toll and sharing out pirate dice."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.bots.appraisal import SWING
from game.bots.style import Style
from game.effects.kinds import Rule
from game.engagement.conflict import Conflict, Stake, bends
from game.engagement.party import Sides
from game.engagement.pools import SidePool, pools
from game.engagement.showdown import Contest
from game.rules import cap_pools
from game.rules.dice import expected_successes
from game.vocabulary.fields import PROFILES, Profile
from game.voyage.phases import clashes, tricks
from game.voyage.view import View

_MOST_ON_A_PASS = 4
_BATCH = 7
_NO_STAKES = Stake(), Stake()


class Matchup(NamedTuple):
    """One profile against the lord's, with no pirate dice."""

    ours: int
    theirs: int
    edge: float
    """In successes, from everything but the size of the pools."""


def trick_reach(view: View, style: Style) -> float:
    """The successes that the d10 tricks in hand could gain."""
    held = tricks.held_tricks(view) if style.plays_tricks else []
    return sum(SWING[one.trick.move] * one.charges for one in held if one.trick.sides != 6)


def matchups(view: View, style: Style, sides: Sides, contest: Contest) -> dict[Profile, Matchup]:
    conflicts = 2 * contest.wins_needed - len(contest.results)
    reach, found = trick_reach(view, style), {}
    for index, profile in enumerate(PROFILES):
        # Half of them will be fought in attack and half in defence.
        conflict = Conflict(profile, index % 2, _NO_STAKES)
        ours, theirs = pools(conflict, sides)
        ties = [bends(conflict, sides, side, Rule.WIN_TIES) for side in (0, 1)]
        wounds = [side.party.health[profile] for side in sides]
        edge = (
            _keenness(ours)
            - _keenness(theirs)
            + 0.4 * (ties[0] - ties[1] + bool(clashes.burnable(view, conflict, sides)))
            + (0 if bends(conflict, sides, 1, Rule.FOE_NO_TRICKS) else 0.9 * reach / conflicts)
            - 0.45 * sides[1].party.pirate_dice / conflicts
            + 9 * (wounds[1].knocked_out - wounds[0].knocked_out)
        )
        found[profile] = Matchup(ours.size, theirs.size, round(edge * 4) / 4)
    return found


def _keenness(hand: SidePool) -> float:
    return sum(expected_successes(die) - 0.5 for die in hand.pool)


@lru_cache(maxsize=16384)
def conflict_chance(matchup: Matchup, pirate_dice: int = 0) -> float:
    """Of winning, given that somebody does."""
    ours, theirs = cap_pools(matchup.ours + pirate_dice, matchup.theirs)
    lead, spread = (ours - theirs) / 2 + matchup.edge, math.sqrt((ours + theirs) / 2)
    won, lost = math.erfc((0.5 - lead) / spread), math.erfc((0.5 + lead) / spread)
    return won / (won + lost)


def running_order(found: dict[Profile, Matchup], contest: Contest) -> tuple[Matchup, ...]:
    """The conflicts to come, if each side attacks where it does best, undecided profiles first."""
    ranked = sorted(found, key=lambda profile: conflict_chance(found[profile]))
    undecided = [profile for profile in ranked if all(profile is not done for done, _ in contest.results)]
    order = []
    for turn in range(2 * contest.wins_needed - 1 - len(contest.results)):
        end = 0 if (contest.attacker + turn) % 2 else -1
        order.append(found[undecided.pop(end) if undecided else ranked[end]])
    return tuple(order)


def outlook(order: tuple[Matchup, ...], to_win: int, pirate_dice: int, keep: float = 0.0) -> float:
    """The chance of winning `to_win` of these, plus `keep` for each pirate die left over."""
    return _outlooks(order, to_win, keep, pirate_dice // _BATCH * _BATCH + _BATCH)[pirate_dice]


@lru_cache(maxsize=16384)
def _outlooks(order: tuple[Matchup, ...], to_win: int, keep: float, below: int) -> list[float]:
    """For each number of pirate dice below the one given."""
    if to_win <= 0 or to_win > len(order):
        return [(to_win <= 0) + keep * dice for dice in range(below)]
    won, lost = _outlooks(order[1:], to_win - 1, keep, below), _outlooks(order[1:], to_win, keep, below)
    best = [0.0] * below
    for spent in range(_MOST_ON_A_PASS + 1):
        chance = conflict_chance(order[0], spent)
        for left in range(below - spent):
            value = chance * won[left] + (1 - chance) * lost[left]
            if value > best[left + spent]:
                best[left + spent] = value
    return best
