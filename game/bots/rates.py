"""How often the skilled bot expects each moment to come, and each condition to hold."""

from functools import cache
from typing import NamedTuple

from game.effects import takes
from game.effects.conditions import Measure, Occasion, Per, When
from game.effects.table import Source, Thrown
from game.effects.triggers import Moment, Triggered
from game.rules.dice import D6, D10, Die, Stamp
from game.voyage.view import View


class Rate(NamedTuple):
    daily: float
    per_pass: float
    """Of a showdown."""

    def times(self, daily: float, per_pass: float | None = None) -> "Rate":
        return Rate(self.daily * daily, self.per_pass * (daily if per_pass is None else per_pass))


_USUAL: dict[Moment | Stamp, Rate] = {
    Moment.LANDED: Rate(15, 9),
    Moment.CHANGED: Rate(1.2, 0.6),
    Moment.PLACED: Rate(2.8, 0.3),
    Moment.COUNTED: Rate(12.5, 8.7),
    Moment.PAIR: Rate(3.2, 2.1),
    Moment.FITTING_USED: Rate(1, 0.6),
    Moment.PRIZE_WON: Rate(1.3, 0),
    Moment.WEAPON_WRECKED: Rate(0.4, 0.2),
    Moment.ENCOUNTER_WON: Rate(0.8, 0),
    Moment.ENCOUNTER_LOST: Rate(0.06, 0),
    Moment.CONFLICT_WON: Rate(0.7, 0.2),
    Moment.CONFLICT_LOST: Rate(0.12, 0.1),
    Moment.CHECK_PASSED: Rate(0.13, 0),
    Moment.CRATE_BURNT: Rate(0.45, 0.65),
    Moment.CONTRACT_DONE: Rate(0.4, 0),
    Moment.DOCKED: Rate(0.8, 0),
    Moment.SECTOR_ENTERED: Rate(0.07, 0),
    Moment.CRATE_GAINED: Rate(0.35, 0.02),
    Moment.PIRATE_DIE_GAINED: Rate(0.3, 0.03),
    Moment.USE_GAINED: Rate(0.25, 0.08),
    Moment.MOMENTUM_GAINED: Rate(0.6, 0.2),
    Moment.GREW: Rate(0.1, 0),
    Stamp.TWICE: Rate(0.5, 0.35),
    Stamp.SPARK: Rate(0.5, 0.35),
    Stamp.PADDED: Rate(0.5, 0.3),
    Stamp.COIN: Rate(0.3, 0.15),
    Stamp.CRATE: Rate(0.05, 0.01),
    Stamp.CHARGE: Rate(0.1, 0.03),
    Stamp.SPILL: Rate(0.05, 0.05),
}
_DAYS_OF_DOUBT = 14
"""The usual rate weighs as much as this many days of the ship's own tally."""

THROWN = {
    Source.STAT: Rate(3.0, 0),
    Source.CARGO: Rate(1.3, 0),
    Source.PERK: Rate(0.4, 0),
    Source.CREW: Rate(8.3, 6.3),
    Source.PIRATE: Rate(0.6, 0.7),
    Source.BURNT: Rate(1.4, 2.0),
}
"""Dice, by where they come from."""
_STAMPED_AS_OFTEN = {Source.CARGO: 3.0, Source.BURNT: 2.5, Source.CREW: 0.8}

# How much of the time each condition holds when it matters: for d6, then for d10. The hold is loaded to suit.
_HOLDS = {
    "stat": (0.4, 0.0),
    "hazard": (0.17, 0.01),
    "attacking": (0.0, 0.5),
    "escalated": (0.0, 0.3),
    "wounded": (0.0, 0.25),
    "outnumbered": (0.0, 0.6),
    "under_contract": (0.6, 0.15),
    "out_of_pirate_dice": (0.15, 0.3),
    "carrying": (0.5, 0.55),
    "kinds": (0.5, 0.45),
    "alike": (0.5, 0.5),
    "empty": (0.15, 0.6),
    "coins": (0.35, 0.35),
}
_OCCASIONS = {Occasion.SHOWDOWN: 0.85, Occasion.FIGHT: 0.12, Occasion.HAGGLE: 0.04, Occasion.CHECK: 0.05}
_MEASURES = {Measure.KINDS: 3.6, Measure.ALIKE: 4.5, Measure.EMPTY: 3.5, Measure.PIRATE_DICE: 5.0}


def of_moment(view: View, moment: Moment | Stamp) -> Rate:
    """The usual rate, moved towards this voyage's own."""
    if moment is Moment.STAMP:
        stamps = [of_moment(view, stamp) for stamp in Stamp if stamp in _USUAL]
        return Rate(sum(rate.daily for rate in stamps), sum(rate.per_pass for rate in stamps))
    if moment not in _USUAL:
        return Rate(0, 0)
    usual, seen = _USUAL[moment], view.ship.tally.get(str(moment), 0)
    return usual.times((seen / usual.daily + _DAYS_OF_DOUBT) / (view.position.elapsed + _DAYS_OF_DOUBT))


def of_trigger(view: View, effect: Triggered) -> Rate:
    """How often it would act."""
    return of_moment(view, effect.stamp or effect.on).times(*shares(effect))


def shares(effect: Triggered) -> tuple[float, float]:
    """The part of its moments at which it acts: over a day, and in a showdown."""
    on_d6, on_d10 = how_often(effect.when, d10=False), how_often(effect.when, d10=True)
    on_d10 *= 0.25 if effect.when and effect.when.profile else 1
    daily, per_pass = max(on_d6, on_d10), on_d10
    if effect.die:
        daily *= (_suited(effect.die, D6) + 2 * _suited(effect.die, D10)) / 3
        per_pass *= _suited(effect.die, D10)
    if effect.source:
        every, thrown = _USUAL[Moment.LANDED], THROWN[effect.source]
        more = _STAMPED_AS_OFTEN.get(effect.source, 0.3) if effect.on is Moment.STAMP else 1
        daily *= more * thrown.daily / every.daily
        per_pass *= more * thrown.per_pass / every.per_pass
    return daily / effect.every, per_pass / effect.every


@cache
def _suited(wanted: str, die: Die) -> float:
    fitting = (takes.suits(wanted, Thrown(Source.CREW, die, face.number, None)) for face in die.faces)
    return sum(fitting) / die.sides or 0.08


def how_often(when: When | None, *, d10: bool) -> float:
    if when is None:
        return 1.0
    share = _OCCASIONS.get(when.during, 0.0) if when.during and d10 else 1.0
    if when.first_roll is not None:
        share *= (0.6 if d10 else 0.85) if when.first_roll else (0.4 if d10 else 0.15)
    for condition, holds in _HOLDS.items():
        if condition in when.model_fields_set:
            share *= holds[d10] if getattr(when, condition) else 1 - holds[d10]
    return share


def multiple(per: Per | None) -> float:
    """What an effect is multiplied by, on average. Part of a multiple is lost to rounding down."""
    return max(0.2, (_MEASURES[per.of] - (per.every - 1) / 2) / per.every) if per else 1.0
