"""What firing would come to: damage either way, overkill, loot, and what the weapons left would take."""

from dataclasses import replace
from typing import NamedTuple

from game.engagement import passes, temper
from game.engagement.conflict import Stage
from game.engagement.hand.hand import Hand, Result
from game.text.message import Message, message
from game.voyage.economy.outcomes import priced
from game.voyage.phases import clashes
from game.voyage.view import View


class Outlook(NamedTuple):
    result: Result
    blocked: tuple[int, int]
    knocks_out: bool
    knocked_out: bool
    gains: tuple[Message, ...]
    losses: tuple[Message, ...]
    cracks: bool
    provokes: bool
    """The foe would lose, and escalate."""


def outlook_of(view: View, hand: Hand) -> Outlook:
    """`hand` is the landed hand, or what a move would make of it."""
    result, conflict, sides = hand.result, clashes.conflict_of(view), clashes.sides_of(view)
    knocked_out, knocks_out = (not left for left in passes.referee(conflict, sides)(hand.table).health)
    coins = clashes.overkill_of(view, result) + result.coins
    loot = [socket.gain for socket in hand.sockets if socket.gain and socket.key in result.wrecks]
    coins += sum(gain.coins for gain in loot)
    gains = [part for gain in loot for part in gain.but(coins=0).parts()]
    armed = sides[1].armed(conflict.profile)
    firing = [] if knocks_out else [mount.weapon for mount in armed if mount.key not in result.wrecks]
    losses = [part for weapon in firing if weapon.steals for part in priced(view, weapon.steals).parts()]
    if coins:
        gains.insert(0, message("coins.gained", n=coins))
    if result.crates:
        (gains if result.crates > 0 else losses).append(
            message("crates.gained" if result.crates > 0 else "crates.lost", n=abs(result.crates))
        )
    ours, theirs = (sum(die.successes for die in dice) for dice in hand.table)
    blocked = ours - result.ours, theirs - result.theirs
    cracks = any(weapon.cracks for weapon in firing)
    counted, after = passes.count(replace(conflict, table=hand.table), sides)
    foe, may_answer = clashes.opponent(view), counted.stage is Stage.ANSWERING and counted.winner == 0
    provokes = bool(foe and may_answer and temper.will_escalate(foe.temper, counted, after, 1))
    return Outlook(result, blocked, knocks_out, knocked_out, tuple(gains), tuple(losses), cracks, provokes)
