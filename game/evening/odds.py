"""The exact chances of whatever is about to be thrown."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from game.evening import actions, contests
from game.evening.state import Contest, Evening
from game.rules import action_odds, check_odds
from game.rules.action import Terms, roll_odds
from game.rules.conflict import PLAIN, blend, fight_odds, persist_odds, swing_ways, wounds
from game.rules.dice import D6, D10, success_ways


def this_roll(evening: Evening) -> tuple[Fraction, Fraction, Fraction]:
    """To win, roll again and lose."""
    action = evening.action
    odds = roll_odds((D6,) * actions.pool(evening), Terms(action.needed, action.allowed), action.marks)
    return odds.won, odds.again, odds.lost


def action_in_the_end(evening: Evening) -> Fraction:
    """If every later roll has as many dice as this one."""
    action, (successes, failures) = evening.action, evening.action.marks
    needed, allowed = action.needed - successes, action.allowed - failures
    return action_odds([actions.pool(evening)], needed=needed, allowed=allowed)


def lead_odds(pools: Sequence[int]) -> list[Fraction]:
    """For each pool as rolled, the chance of more successes than every other."""
    ways = [success_ways((D10,) * pool) for pool in pools]

    def below(at: int, score: int) -> int:
        return sum(count for successes, count in ways[at][0].items() if successes < score)

    def leads(at: int) -> int:
        rivals = [rival for rival in range(len(pools)) if rival != at]
        return sum(count * prod(below(r, score) for r in rivals) for score, count in ways[at][0].items())

    return [Fraction(leads(at), prod(total for _, total in ways)) for at in range(len(pools))]


def this_pass(evening: Evening, contest: Contest) -> dict[int, Fraction]:
    """Each standing seat's chance to win. The rest is a stalemate, or a failed check."""
    pools = contests.pools(evening, contest)
    if contest.needed:
        return {place: check_odds(dice, contest.needed) for place, dice in pools.items()}
    return dict(zip(pools, lead_odds(list(pools.values())), strict=True))


def to_the_end(evening: Evening, contest: Contest) -> dict[int, Fraction]:
    """Each seat's chance once escalated, adding no further pirate dice. Empty for more than two."""
    first, later = (
        [(D10,) * dice for dice in contests.pools(evening, contest, pirate_dice=declared).values()]
        for declared in (True, False)
    )
    places = contests.standing(evening, contest)
    health = [contests.health(evening, contest, place).points for place in places]
    if contest.needed and places:
        return {0: persist_odds(first[0], later[0], contest.needed, health[0])}
    if len(places) != 2:
        return {}
    counts, total = swing_ways(first[0], first[1], PLAIN, PLAIN)
    left = wounds(counts, (health[0], health[1]), PLAIN, PLAIN)
    chance = blend([(count, fight_odds(later[0], later[1], *after)) for after, count in left.items()], total)
    return {places[0]: chance, places[1]: 1 - chance}
