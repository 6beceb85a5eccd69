"""Where the skilled bot would put a port's stamp."""

from game.bots import chains, rates
from game.bots.rates import Rate
from game.bots.worth import Worth
from game.effects.table import Source
from game.rules.dice import Stamp
from game.vocabulary.fields import PROFILES, STATS, Profile, Stat
from game.voyage.commands import BuyStamp
from game.voyage.economy import stamping

_STAYS_ABOARD = 0.2
"""The share of the cargo dice to come that a good now aboard will throw."""


def best_place(worth: Worth, stamp: Stamp) -> tuple[BuyStamp, float] | None:
    """With its worth. Only bare faces and spills are covered, and one face of a die is like another."""
    view, pools = worth.view, stamping.dice(worth.view)
    places: dict[tuple[str, bool], BuyStamp] = {}
    for choice in stamping.choices(view):
        covered = dict(pools[choice.holder][choice.die].stamps).get(choice.face)
        if covered in (None, Stamp.SPILL):
            places.setdefault((choice.holder, covered is Stamp.SPILL), choice)
    if not places:
        return None
    if not worth.style.drafts:
        whim = worth.whim(f"{view.position.elapsed}/stamp")
        return whim.choice(list(places.values())), 2 * whim.random() * stamping.price(view, stamp)
    values = {
        choice: of_holder(worth, stamp, choice.holder) - spills * of_holder(worth, Stamp.SPILL, choice.holder)
        for (_, spills), choice in places.items()
    }
    return max(values.items(), key=lambda pair: pair[1])


def of_holder(worth: Worth, stamp: Stamp, holder: str) -> float:
    view = worth.view
    if holder in STATS:
        stats = view.ship.stats
        share = stats[Stat(holder)] ** 2 / sum(points**2 for points in stats.values())
        return chains.of_stamp(worth, stamp, Rate(share / 6, 0), 6)
    if holder in PROFILES:
        share = worth.dice[Profile(holder)] / (worth.every_pass or 1)
        return chains.of_stamp(worth, stamp, Rate(1.4, 1).times(share / 10), 10)
    share = _STAYS_ABOARD * (1 if view.cargo[holder] else 0.4)
    lent = chains.of_stamp(worth, stamp, rates.THROWN[Source.CARGO].times(share / 6), 6)
    burns = stamp not in (Stamp.CRATE, Stamp.CHARGE)
    burnt = chains.of_stamp(worth, stamp, rates.THROWN[Source.BURNT].times(share / 10), 10)
    return lent * worth.style.lends_cargo + burnt * burns
