"""What is said about a conflict: why a pool has its size, and what a pass came to."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engagement.conflict import Conflict
from game.engagement.party import Party
from game.engagement.pools import SidePool
from game.rules.conflict import DICE_CAP
from game.scenes.dice_table.parties import Corner, member
from game.scenes.parts.plurals import counted
from game.text.sentences import say
from game.text.terms import signed

_CAP_RULE = (
    "Nobody rolls more than ten. Every two beyond ten take one die from the other side; "
    "if both are over, only the difference counts."
)


class Caption(NamedTuple):
    dice: int
    reasons: str
    cap: str
    """What the limit of ten does to this pool, if anything."""
    tip: str


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def caption(hands: Sequence[SidePool], side: int) -> Caption:
    hand = hands[side]
    first, *others = hand.parts
    reasons = ", ".join(
        [f"{say(first.reason)} {first.dice}", *(f"{say(p.reason)} {signed(p.dice)}" for p in others)]
    )
    cap = _cap(hands, side)
    rule = _CAP_RULE if len(hands) == 2 else "Nobody rolls more than ten."
    tip = f"{dice(len(hand.dice))}\n{reasons}. " + (f"{cap}. {rule}" if cap else "A 6 or more is a success.")
    return Caption(len(hand.dice), reasons, cap, tip)


def _cap(hands: Sequence[SidePool], side: int) -> str:
    hand, excess = hands[side], hands[side].size - DICE_CAP
    if hand.crowded_out:
        return f"{dice(hand.crowded_out)} lost to the other side’s excess"
    if excess <= 0:
        return ""
    taken = hands[1 - side].crowded_out if len(hands) == 2 else 0
    if not taken:
        return f"{excess} beyond ten: {'it does' if excess == 1 else 'they do'} nothing"
    idle = excess - max(0, hands[1 - side].size - DICE_CAP) - 2 * taken
    return f"{excess} beyond ten: other side −{taken}" + (", 1 wasted" if idle == 1 else "")


def scores(conflict: Conflict) -> list[int]:
    return [sum(die.successes for die in thrown) for thrown in conflict.table]


def account(conflict: Conflict, corners: Sequence[Corner], parties: Sequence[Party]) -> str:
    """The latest counted pass in a sentence or two."""
    if conflict.winner is None:
        return (
            "Level scores hurt nobody." if conflict.escalated else "Level scores: neither side gets its way."
        )
    loser = 1 - conflict.winner
    if loser == len(corners):
        return f"{counted(scores(conflict)[0], 'success', 'successes')}, with {conflict.needed} needed."
    victim = member(corners[loser], conflict.profile)
    out = " and is knocked out" if parties[loser].health[conflict.profile].knocked_out else ""
    hurt = f"{victim} takes {conflict.damage} damage{out}."
    return f"{-conflict.margin} short. {hurt}" if conflict.needed else hurt
