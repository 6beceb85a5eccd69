"""The stamps that act at the count, on the dice still in the tray."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.effects.conditions import Facts
from game.effects.table import Thrown
from game.effects.triggers import Moment, Trigger
from game.engagement.hand.hand import Result
from game.rules.dice import Stamp
from game.rules.scaling import percent
from game.text.message import keyword
from game.vocabulary.outcome import Outcome, make_outcome
from game.voyage.economy import market
from game.voyage.economy.outcomes import apply_outcome, set_off
from game.voyage.events import StampFired
from game.voyage.turn import Turn
from game.voyage.view import View

_AT_THE_COUNT = (Stamp.COIN, Stamp.CRATE, Stamp.CHARGE, Stamp.SPILL)


class Yield(NamedTuple):
    die: int
    stamp: Stamp
    good: str | None
    coins: int = 0
    crates: int = 0


_Stamped = tuple[tuple[int, str | None, Stamp], ...]
"""For each stamp that acts at the count: its die's index and good, and itself."""


def yields(view: View, dice: Iterable[Thrown], *, safe: bool = False) -> list[Yield]:
    """In the order of the dice. Nothing spills in a Safe encounter (A7)."""
    return list(_yields(view, _stamped(dice), safe))


def assessor(view: View, *, safe: bool = False) -> Callable[[Iterable[Thrown]], list[Yield]]:
    """As `yields`, for the many trays that one hand tries. Most of them show the same stamps."""
    assess = cache(lambda stamped: list(_yields(view, stamped, safe)))
    return lambda dice: assess(_stamped(dice))


def _stamped(dice: Iterable[Thrown]) -> _Stamped:
    return tuple(
        (index, die.good, stamp)
        for index, die in enumerate(dice)
        if die.socket is None and die.top.stamps
        for stamp in die.top.stamps
        if stamp in _AT_THE_COUNT
    )


def _yields(view: View, stamped: _Stamped, safe: bool) -> Iterator[Yield]:
    if not stamped:
        return
    aboard = market.unburnt(view)
    left, room = Counter(aboard), view.space + view.cargo.total() - aboard.total()
    for index, own, stamp in stamped:
        # A die that is no good's own speaks for the deepest stack.
        good = own or max(aboard, key=aboard.__getitem__, default=None)
        if stamp is Stamp.COIN:
            crates = max(1, view.cargo[good]) if good else 1
            yield Yield(
                index, stamp, good, percent(view.level.economy.coin_stamp * crates, view.sector.stakes)
            )
        elif stamp is Stamp.CHARGE:
            yield Yield(index, stamp, good)
        elif good and stamp is Stamp.CRATE:
            # With no room for it, it is sold on the spot.
            price = percent(view.level.goods[good].price, view.sector.prices)
            yield Yield(index, stamp, good, crates=1) if room else Yield(index, stamp, good, price)
            left[good], room = left[good] + bool(room), max(0, room - 1)
        elif good and not safe and left[good]:
            yield Yield(index, stamp, good, crates=-1)
            left[good], room = left[good] - 1, room + 1


def with_yields(result: Result, found: Sequence[Yield]) -> Result:
    if not found:
        return result
    return result._replace(
        crates=result.crates + sum([one.crates for one in found]),
        coins=result.coins + sum([one.coins for one in found]),
        charges=result.charges + sum([one.stamp is Stamp.CHARGE for one in found]),
    )


def _outcome(one: Yield) -> Outcome:
    return make_outcome(
        coins=one.coins,
        crates=one.crates,
        good=one.good if one.crates else None,
        uses=int(one.stamp is Stamp.CHARGE),
    )


def count(turn: Turn, dice: Sequence[Thrown], found: Iterable[Yield], facts: Facts) -> None:
    """Die by die, its stamps fire and then what they set off. Pairs come last."""
    paying = {(one.die, one.stamp): one for one in found}
    unpaired: set[int] = set()
    pairs = []
    for index, die in enumerate(dice):
        if not die.in_tray:
            continue
        for stamp in die.top.stamps:
            one = paying.get((index, stamp))
            if one or stamp is Stamp.TWICE or (stamp is Stamp.PADDED and die.failed):
                turn.events.append(StampFired(index, stamp))
                if one:
                    apply_outcome(turn, keyword(stamp), _outcome(one))
                set_off(turn, Trigger(Moment.STAMP, facts, die, index, stamp))
        set_off(turn, Trigger(Moment.COUNTED, facts, die, index))
        if die.face in unpaired:
            pairs.append(Trigger(Moment.PAIR, facts, die, index))
        unpaired ^= {die.face}
    set_off(turn, *pairs)
