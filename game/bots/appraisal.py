"""What a perk, a piece of gear or a quirk is worth for the rest of the voyage, judged by its effects."""

from collections.abc import Sequence
from math import exp, factorial

from game.bots import chains, rates
from game.bots.rates import Rate, how_often
from game.bots.style import Gate
from game.bots.worth import Worth
from game.content.cast import Perk, Recruit
from game.effects import kinds as fx
from game.effects import takes
from game.effects.conditions import When
from game.effects.kinds import Capacity, Rule, Tariff
from game.effects.kinds.faces import FaceChange
from game.effects.kinds.pool import Additive
from game.effects.moves import Move
from game.effects.table import Source
from game.effects.triggers import Moment
from game.rules.dice import Stamp
from game.vocabulary.fields import Profile, Stat, bare

SWING = {
    Move.REROLL: 0.5,
    Move.REROLL_FAILURES: 1.7,
    Move.FLIP: 1.0,
    Move.NUDGE: 0.8,
    Move.LOWER: 0.15,
    Move.KEEP: 0.7,
    Move.FUSE: 0.85,
    Move.SPLIT: 0.9,
    Move.PROMOTE: 1.0,
    Move.CLONE: 1.0,
    Move.GAUGE: 0.0,
    Move.MATCH: 0.95,
    Move.RAISE_ONES: 0.7,
    Move.CANCEL: 0.6,
    Move.SABOTAGE: 0.5,
    Move.SWAP: 2.0,
}
"""The successes that one use of a fitting tends to gain."""
_NARROW = 0.7
"""How much of that is left to a fitting that takes only certain dice."""

_FEEDS_PER_DAY = 0.9
_OWN_FAMILY = 1.3
_KIN_PER_DAY = 0.22
"""Pieces of its largest family that a ship tends to gain."""
# The coins that pass through each tariff, as a share of a day's worth. Charges are negative.
_TURNOVER = {
    Tariff.BUY: -0.9,
    Tariff.SELL: 1.6,
    Tariff.FEE: -0.08,
    Tariff.TOLL: -0.3,
    Tariff.YARD: -0.4,
    Tariff.TAVERN: -0.8,
    Tariff.CONTRACT: 0.3,
    Tariff.PRIZE: 0.2,
    Tariff.FINE: -0.1,
    Tariff.PIRATE_RISK: 0.0,
}
# Each in dice added to every roll: d6, then d10.
_LICENCES = {
    Rule.REPEAT_STAT: (0.2, 0.0),
    Rule.INSURED: (0.25, 0.0),
    Rule.NO_CRACKS: (0.2, 0.0),
    Rule.BURN_ANYTHING: (0.0, 0.9),
    Rule.WIN_TIES: (0.0, 0.4),
    Rule.FREE_ESCALATION: (0.0, 0.1),
    Rule.NO_INJURIES: (0.0, 0.05),
    Rule.SEE_PRICES: (0.1, 0.0),
    Rule.ONE_PRIZE: (-1.0, 0.0),
    Rule.NO_RECHARGE: (-0.7, -0.5),
    Rule.FOE_NO_TRICKS: (0.0, 0.0),
    Rule.FOE_NO_BURNING: (0.0, 0.0),
}


def of_effects(worth: Worth, effects: Sequence[fx.Effect]) -> float:
    """Those of one piece."""
    value = sum(of_effect(worth, effect) for effect in effects)
    return value + sum(_of_growth(worth, effects[0], one) for one in effects if isinstance(one, fx.Grow))


def _of_growth(worth: Worth, first: fx.Effect, grow: fx.Grow) -> float:
    """A piece is most of the way to its last size by the last showdown."""
    steps = min(grow.most, rates.of_trigger(worth.view, grow).daily * worth.days_to_fly)
    share = 0.5 if isinstance(first, fx.Spoils) else 0.75
    return (of_effect(worth, first.grown(1)) - of_effect(worth, first)) * steps * share


def _towards_knack(worth: Worth, piece: Perk | Recruit) -> float:
    """Each step up the knacks of the largest family, by the chance that it comes down to this piece."""
    view, best = worth.view, 0.0
    counts, expected = view.family_counts, _KIN_PER_DAY * worth.days_to_fly
    for family in (view.level.families[name] for name in piece.families):
        if counts[family.id] < max(counts.values(), default=0) - 1:
            continue
        with_it, value = counts[family.id] + (piece not in view.pieces), 0.0
        for goal in family.knacks:
            if (short := goal - with_it) >= 0:
                gain = _of_knack(worth, family.knack(goal)) - _of_knack(worth, family.knack(goal - 1))
                value += gain * exp(-expected) * expected**short / factorial(short)
        best = max(best, value)
    return best


def _of_knack(worth: Worth, knack: str | None) -> float:
    return of_effects(worth, worth.view.level.modifiers[knack].effects) if knack else 0.0


def of_having(worth: Worth, piece: Perk | Recruit) -> float:
    """What it does, and what it counts towards."""
    return of_effects(worth, piece.effects) + _towards_knack(worth, piece)


def of_piece(worth: Worth, piece: Perk | Recruit) -> float:
    """A bot that keeps to one family has no use for the pieces of another."""
    family, value = worth.style.family, of_having(worth, piece)
    if family is None or not piece.families:
        return value
    return value * _OWN_FAMILY if family in map(bare, piece.families) else value / 100 - worth.voyage


def of_perk(worth: Worth, perk: str) -> float:
    """Of gaining it. A fitting for a full rack is worth only what it adds to the one that must go."""
    view, piece = worth.view, worth.view.level.perks[perk]
    if not worth.style.drafts:
        return 2 * worth.whim(perk).random() * (piece.price or worth.die)
    value = of_piece(worth, piece)
    if len(view.rack) >= view.rack_places and any(isinstance(one, fx.Fitting) for one in piece.effects):
        value -= of_having(worth, view.level.perks[worst_fitting(worth)])
    return value


def worst_fitting(worth: Worth) -> str:
    return min(worth.view.rack, key=lambda perk: of_having(worth, worth.view.level.perks[perk]))


def of_stat_point(worth: Worth, stat: Stat) -> float:
    """The best stat is rolled most, but each die adds less than the one before."""
    stats = worth.view.ship.stats
    share = stats[stat] ** 2 / sum(points**2 for points in stats.values())
    return _d6(worth, None) * (0.15 + 0.65 * share) * 0.8 ** max(0, stats[stat] - 3)


def of_hold_space(worth: Worth, crates: int) -> float:
    return crates * worth.days_ahead * worth.day * (0.55 if worth.style.trades else 0.1) / worth.view.capacity


def _d6(worth: Worth, when: When | None) -> float:
    """One more on every Action Roll that meets the conditions."""
    return worth.every_roll * how_often(when, d10=False)


def _d10(worth: Worth, when: When | None) -> float:
    """One more on every pass that meets the conditions."""
    profiles = [when.profile] if when and when.profile else list(Profile)
    return sum(worth.dice[profile] for profile in profiles) * how_often(when, d10=True)


def _thrown(worth: Worth, source: Source, when: When | None) -> Rate:
    denied = {Source.CARGO: not worth.style.lends_cargo, Source.PIRATE: not worth.style.spends_pirate_dice}
    share = how_often(when, d10=source.die.sides == 10) * (0.25 if when and when.profile else 1)
    return rates.THROWN[source].times(0 if denied.get(source) else share)


def _per_die(worth: Worth, source: Source, when: When | None) -> float:
    """One more die for each that comes from this source."""
    thrown = _thrown(worth, source, when)
    return thrown.daily * worth.every_roll if source.die.sides == 6 else thrown.per_pass * worth.every_pass


def _of_more_successes(worth: Worth, change: FaceChange, faces: int) -> float:
    dice = sum(_per_die(worth, source, change.when) for source in change.sources)
    return dice * faces * 2 / change.plain.sides


def _of_stamped(worth: Worth, change: FaceChange, stamp: Stamp, faces: int) -> float:
    sides = change.plain.sides
    shown = (_thrown(worth, source, change.when).times(faces / sides) for source in change.sources)
    return sum(chains.of_stamp(worth, stamp, rate, sides) for rate in shown)


def _of_fitting(worth: Worth, fitting: fx.Fitting, uses: int) -> float:
    if not worth.style.uses_fittings:
        return 0.0
    if fitting.gain:
        pays = Rate(_FEEDS_PER_DAY, 0.2).times(1 / takes.size(fitting.socket) / fitting.holds)
        return chains.of_stream(worth, pays, fitting.gain)
    swing = SWING[fitting.move] * (_NARROW if fitting.takes else 1)
    if fitting.each_throw:
        throws = _d6(worth, None) * (fitting.only_on != 10) + _d10(worth, None) * (fitting.only_on != 6)
        return 1.8 * swing * throws + chains.of_answers(worth, Rate(1.2, 0.7), Moment.FITTING_USED)
    # It is used only where it counts, but a port gives only one use back.
    on_lanes = 0.0 if fitting.only_on == 10 else _d6(worth, None) * min(1.0, swing) * max(0, uses) ** 0.2
    in_showdowns = 0.0 if fitting.only_on == 6 else _d10(worth, None) * 0.2 * swing * (uses + 1.5)
    rivals = len(worth.view.effects.all(fx.Fitting))
    plays = uses + worth.days_ahead / 4
    price = fitting.coins + fitting.jettison * worth.crate
    answers = chains.of_answers(worth, Rate(0.3, 0.06 * uses), Moment.FITTING_USED)
    return max(0.0, answers + on_lanes * 0.75**rivals + in_showdowns * 0.95**rivals - plays * price * 0.6)


def of_effect(worth: Worth, effect: fx.Effect) -> float:
    times = rates.multiple(effect.per) if isinstance(effect, Additive | fx.Spoils) else 1
    return times * _of_one(worth, effect)


def _of_one(worth: Worth, effect: fx.Effect) -> float:
    match effect:
        case fx.Lend(tags=tags):
            return _d6(worth, None) * 0.22 * len(tags)
        case fx.BonusD6(amount=amount, when=when):
            return _d6(worth, when) * amount
        case fx.Allowance(amount=amount, when=when):
            return _d6(worth, when) * amount * 0.6
        case fx.BulkLend(crates=crates):
            return _per_die(worth, Source.CARGO, None) / crates
        case fx.BonusD10(amount=amount, when=when):
            return _d10(worth, when) * amount
        case fx.FoeD10(amount=amount, when=when):
            return -_d10(worth, when) * amount
        case fx.BurnDice(amount=amount, when=when):
            return _per_die(worth, Source.BURNT, when) * amount / worth.view.level.economy.burn_dice
        case fx.Keen(amount=amount):
            return _of_more_successes(worth, effect, amount)
        case fx.Double():
            return _of_stamped(worth, effect, Stamp.TWICE, 1)
        case fx.Damage(amount=amount, when=when) | fx.Armour(amount=amount, when=when):
            return _d10(worth, when) * amount * 0.7
        case fx.Toughness(amount=amount, profile=profile):
            return _d10(worth, None) * amount * (0.12 if profile else 0.5)
        case fx.Fitting():
            return _of_fitting(worth, effect, effect.charges)
        case fx.Block(amount=amount, when=when):
            return _d10(worth, when) * amount * 1.9
        case fx.Jam(when=when):
            return _d10(worth, when) * 1.4
        case fx.Bend(rule=rule, when=when):
            return _d6(worth, when) * _LICENCES[rule][0] + _d10(worth, when) * _LICENCES[rule][1]
        case fx.Spoils(gain=gain):
            return chains.of_stream(worth, rates.of_trigger(worth.view, effect), gain)
        case fx.Lucky(faces=faces):
            return _of_more_successes(worth, effect, len(faces))
        case fx.Stamped(faces=faces, stamp=stamp):
            return _of_stamped(worth, effect, stamp, len(faces))
        case fx.Grow():
            return 0.0
        case fx.Price():
            return _of_price(worth, effect)
        case fx.Extra():
            return _of_extra(worth, effect)


def _of_price(worth: Worth, price: fx.Price) -> float:
    style = worth.style
    unused = {
        Tariff.BUY: not style.trades,
        Tariff.SELL: not style.trades,
        Tariff.PRIZE: not style.turns_tables,
        Tariff.TOLL: style.gate is Gate.FIGHTS,
    }
    if unused.get(price.of):
        return 0.0
    share = how_often(price.when, d10=False) / (len(worth.view.level.goods) if price.good else 1)
    return worth.days_ahead * worth.day * _TURNOVER[price.of] * share * price.percent / 100


def _of_extra(worth: Worth, extra: fx.Extra) -> float:
    match extra.of:
        case Capacity.HOLD:
            return of_hold_space(worth, extra.amount)
        case Capacity.DAYS:
            return extra.amount * worth.day * (1 + worth.days_ahead / worth.view.sector.days)
        case Capacity.CHARGES:
            return sum(
                _of_fitting(worth, one, one.charges + extra.amount) - _of_fitting(worth, one, one.charges)
                for _, one in worth.view.effects.all(fx.Fitting)
            )
        case Capacity.RACK:
            return extra.amount * 0.3 * _d10(worth, None) * worth.style.uses_fittings
