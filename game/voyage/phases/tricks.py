"""Which of the ship's tricks can be played on the dice that have landed, and playing one."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.effects.active import Owner
from game.effects.conditions import Facts
from game.effects.kinds import Capacity, Trick
from game.effects.kinds.extra import Extra
from game.effects.kinds.trick import Touch, perform, plan, prospects
from game.effects.table import Table
from game.effects.triggers import Moment
from game.voyage.economy import market
from game.voyage.economy.outcomes import set_off_by_dice
from game.voyage.events import TrickPlayed
from game.voyage.turn import Turn
from game.voyage.view import View

Standing = tuple[int, ...]
"""How good a table is for the player. It starts with 1 for a win, 0 for neither and −1 for a loss."""


class HeldTrick(NamedTuple):
    owner: Owner
    trick: Trick
    charges: int
    """Those left."""


@dataclass(frozen=True, slots=True)
class TrickOption:
    held: HeldTrick
    touches: tuple[Touch, ...]
    wins: Fraction
    """The chance that the dice show a win after it."""
    loses: Fraction


def held_tricks(view: View) -> list[HeldTrick]:
    more = Extra.total(view.effects, Capacity.CHARGES)
    return [
        HeldTrick(owner, trick, max(0, trick.charges + more - view.ship.spent.get(owner.id, 0)))
        for owner, trick in view.effects.all(Trick)
    ]


def cheapest_crate(view: View) -> str:
    return min(market.unburnt(view), key=lambda good: view.level.goods[good].price)


def options(view: View, table: Table, judge: Callable[[Table], Standing]) -> list[TrickOption]:
    """Only those that can be paid for and could better the result."""
    found = []
    now = None
    for held in held_tricks(view):
        trick = held.trick
        affordable = (
            held.charges and trick.coins <= view.ship.coins and (not trick.jettison or market.unburnt(view))
        )
        if not (affordable and (touches := plan(trick, table, 0))):
            continue
        now = now or judge(table)
        ends = [(judge(after), chance) for after, chance in prospects(touches, table)]
        if any(standing > now for standing, _ in ends):
            wins, loses = (sum((c for s, c in ends if s[0] == result), Fraction(0)) for result in (1, -1))
            found.append(TrickOption(held, tuple(touches), wins, loses))
    return found


def play(turn: Turn, owner: str, table: Table, facts: Facts) -> Table:
    ship = turn.view.ship
    trick = next(held.trick for held in held_tricks(turn.view) if held.owner.id == owner)
    turn.update_ship(coins=ship.coins - trick.coins, spent=ship.spent | {owner: ship.spent.get(owner, 0) + 1})
    if trick.jettison:
        market.unload(turn, cheapest_crate(turn.view), 1)
    touches = tuple(plan(trick, table, 0))
    table = perform(touches, table, turn.stream("dice").face)
    turn.events.append(TrickPlayed(owner, touches, table))
    for side, index, face in touches:
        if side == 0:
            set_off_by_dice(
                turn, Moment.PLACED if face is None else Moment.CHANGED, facts, [(index, table[0][index])]
            )
    return table
