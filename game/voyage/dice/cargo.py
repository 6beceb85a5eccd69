"""The die that each good lends this ship today."""

from game.content.places import GoodRule
from game.effects.stamps import with_stamps
from game.rules.dice import D6, Die, Stamp
from game.voyage.view import View

DAYS_TO_RIPEN = 2
"""For each success to be stamped Twice, from the 6 down."""


def stamped_die(view: View, good: str) -> Die:
    """With the stamps that the captain has bought, and unripened."""
    return view.ship.cargo_dice.get(good) or with_stamps(D6, view.level.goods[good].stamps)


def die_of(view: View, good: str) -> Die:
    die = stamped_die(view, good)
    if view.level.goods[good].rule is GoodRule.RIPENS:
        oldest = min(
            (crate.since for crate in view.ship.hold if crate.good == good), default=view.position.elapsed
        )
        for face in D6.succeeding[::-1][: max(0, view.position.elapsed - oldest) // DAYS_TO_RIPEN]:
            die = die.stamped(face, Stamp.TWICE)
    return die


def promised(view: View) -> tuple[str, ...]:
    """The goods aboard that a contract needs."""
    return tuple(good for good in view.cargo if view.promised[good])
