"""What the skilled bot makes of stamps, and of pieces that set each other off."""

from collections.abc import Callable, Sequence
from math import exp

from game.bots import rates
from game.bots.rates import Rate
from game.bots.worth import Worth
from game.effects import takes
from game.effects.kinds import Grow, Spoils
from game.effects.table import Source, Thrown
from game.effects.triggers import Moment, Triggered, moments_of
from game.rules.dice import Stamp
from game.vocabulary.outcome import Outcome, make_outcome
from game.voyage.economy.outcomes import MAX_MOMENTUM, priced

_RENOWN = 0.07
"""In crew dice. A steady supply of it is spent on the late ranks, which take far more."""
_A_STEP = 0.6
"""One step of growth, in crew dice."""
_DICE_FOR_A_STAMP = {Stamp.TWICE: (2.0, 2.0), Stamp.SPARK: (1.0, 1.0), Stamp.PADDED: (0.4, 0.9)}
"""What it is worth each time that it fires: in d6, then in d10."""
_GAINS_OF_A_STAMP = {
    Stamp.CRATE: make_outcome(crates=1),
    Stamp.CHARGE: make_outcome(uses=1),
    Stamp.SPILL: make_outcome(crates=-1),
}


def _spoils_at(worth: Worth, moment: Moment, stamp: Stamp | None = None) -> list[Spoils]:
    return [e for _, e in worth.view.effects.all(Spoils) if e.on is moment and e.stamp in (None, stamp)]


def of_stream(worth: Worth, rate: Rate, gain: Outcome, *, followed: bool = True) -> float:
    """Of gaining this so often for the rest of the voyage, with what the ship's pieces then make of it."""
    view = worth.view
    momentum = MAX_MOMENTUM * (1 - exp(-rate.per_pass * gain.momentum / MAX_MOMENTUM))
    spare = 1.2 * gain.uses * worth.style.uses_fittings + 1.2 * gain.crates
    spare += 0.8 * gain.pirate_dice * worth.style.spends_pirate_dice
    room = 1 / (1 + rates.of_moment(view, Moment.MOMENTUM_GAINED).per_pass)
    value = worth.every_pass * (momentum * room + min(2.0, rate.per_pass * spare))
    each = worth.of(priced(view, gain.but(renown=0) if gain.renown else gain))
    value += 0.75 * rate.daily * worth.days_ahead * (each + gain.renown * _RENOWN * worth.die)
    if followed:
        value += sum(of_answers(worth, rate, moment) for moment in moments_of(gain))
    return value


def of_answers(worth: Worth, rate: Rate, moment: Moment, stamp: Stamp | None = None) -> float:
    """Of what is aboard, if the moment came this much more often."""
    return sum(
        rates.multiple(one.per) * of_stream(worth, rate.times(*rates.shares(one)), one.gain, followed=False)
        for one in _spoils_at(worth, moment, stamp)
    )


def of_stamp(worth: Worth, stamp: Stamp, rate: Rate, sides: int) -> float:
    """Of having it fire this often for the rest of the voyage."""
    in_d6, in_d10 = _DICE_FOR_A_STAMP.get(stamp, (0, 0))
    value = rate.per_pass * in_d10 * worth.every_pass
    value += rate.daily * in_d6 * worth.every_roll if sides == 6 else 0
    if stamp is Stamp.COIN:
        value += 3 * of_stream(worth, rate, make_outcome(coins=worth.view.level.economy.coin_stamp))
    elif stamp in _GAINS_OF_A_STAMP:
        value += of_stream(worth, rate, _GAINS_OF_A_STAMP[stamp])
    return value + of_answers(worth, rate, Moment.STAMP, stamp)


def for_a_stamp(worth: Worth, stamp: Stamp) -> float:
    """What the pieces aboard give when it fires once, on the lanes."""
    answers = _spoils_at(worth, Moment.STAMP, stamp)
    return sum(worth.of(priced(worth.view, one.gain)) / one.every for one in answers)


class Answers:
    """What the pieces aboard would give for each thing that can happen in a throw."""

    def __init__(self, worth: Worth, use: float) -> None:
        """`use` is what one use of a fitting is worth just now. Dice for later are dear when it is."""
        self._worth, self._dearer = worth, max(0.0, use - worth.use)
        self._effects: dict[Moment, list[Triggered]] = {}
        view = worth.view
        for owner, effect in view.effects.in_order:
            if isinstance(effect, Triggered) and not effect.is_idle(
                view.ship.growth.get(owner.id, 0), view.facts
            ):
                self._effects.setdefault(effect.on, []).append(effect)
        self._values: dict[int, float] = {}

    def to(self, moment: Moment, stamp: Stamp | None = None, die: Thrown | None = None) -> float:
        return sum(
            self._of(effect)
            for effect in self._effects.get(moment, ())
            if effect.stamp in (None, stamp)
            if not die or (effect.source in (None, die.source) and takes.suits(effect.die or "any", die))
        )

    def of_gain(self, gain: Outcome) -> float:
        dice = 0.5 * gain.momentum + gain.uses + 0.8 * gain.pirate_dice
        return self._worth.of(priced(self._worth.view, gain)) + dice * self._dearer

    def of_trays(self) -> Callable[[Sequence[Thrown]], float] | None:
        """What counting some dice would set off, or None if no piece cares."""
        if not self._effects.keys() & {Moment.COUNTED, Moment.PAIR, Moment.STAMP}:
            return None
        known: dict[tuple[Source, int, int, tuple[Stamp, ...]], tuple[float, float]] = {}

        def of_tray(dice: Sequence[Thrown]) -> float:
            value, unpaired = 0.0, 0
            for die in dice:
                if die.socket is None:
                    if (key := (die.source, die.die.sides, die.face, die.top.stamps)) not in known:
                        known[key] = self._of_die(die), self.to(Moment.PAIR, die=die)
                    alone, paired = known[key]
                    value += alone + paired * (unpaired >> die.face & 1)
                    unpaired ^= 1 << die.face
            return value

        return of_tray

    def _of_die(self, die: Thrown) -> float:
        stamps = (self.to(Moment.STAMP, stamp, die) for stamp in die.top.stamps if stamp is not Stamp.SPARK)
        return self.to(Moment.COUNTED, die=die) + sum(stamps)

    def _of(self, effect: Triggered) -> float:
        if id(effect) not in self._values:
            value = _A_STEP * self._worth.die * isinstance(effect, Grow) / 4
            if isinstance(effect, Spoils):
                times = effect.per.times(self._worth.view.facts) if effect.per else 1
                value = self.of_gain(effect.gain) * times
            self._values[id(effect)] = value / effect.every * (0.5 if effect.when else 1)
        return self._values[id(effect)]
