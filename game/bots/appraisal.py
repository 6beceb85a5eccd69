"""What a perk, a piece of gear or a quirk is worth for the rest of the voyage, judged by its effects."""

from collections.abc import Iterable

from game.bots.style import Gate
from game.bots.worth import EXTRA_D6, Worth
from game.effects import kinds as fx
from game.effects import takes
from game.effects.conditions import Occasion, When
from game.effects.kinds import Capacity, Rule, Tariff
from game.effects.moves import Move
from game.effects.table import Source
from game.effects.triggers import Moment
from game.vocabulary.fields import Profile, Stat
from game.voyage.economy.outcomes import priced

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

# How much of the time each condition holds when it matters: for d6, then for d10.
_HOLDS = {
    "stat": (0.4, 0.0),
    "hazard": (0.17, 0.01),
    "attacking": (0.0, 0.5),
    "escalated": (0.0, 0.3),
    "wounded": (0.0, 0.25),
    "outnumbered": (0.0, 0.5),
    "under_contract": (0.6, 0.15),
    "out_of_pirate_dice": (0.15, 0.3),
    "carrying": (0.5, 0.55),
    "kinds": (0.55, 0.3),
    "alike": (0.35, 0.3),
    "empty": (0.15, 0.6),
    "coins": (0.35, 0.35),
}
_OCCASIONS = {Occasion.SHOWDOWN: 0.8, Occasion.FIGHT: 0.15, Occasion.HAGGLE: 0.05, Occasion.CHECK: 0.06}
_D6_PER_ROLL = {Source.STAT: 3.3, Source.CARGO: 1.6, Source.PERK: 0.6}
_D10_PER_PASS = {Source.CREW: 6.0, Source.PIRATE: 0.6, Source.BURNT: 2.0}
_FEEDS_PER_DAY = 0.6
_MOMENTS_PER_DAY = {
    Moment.ENCOUNTER_WON: 0.95,
    Moment.ENCOUNTER_LOST: 0.12,
    Moment.CONFLICT_WON: 0.4,
    Moment.CONFLICT_LOST: 0.12,
    Moment.CHECK_PASSED: 0.15,
    Moment.CRATE_BURNT: 0.2,
    Moment.CONTRACT_DONE: 0.5,
    Moment.CRATE_GAINED: 0.3,
    Moment.LANDED: 8.0,
    Moment.COUNTED: 8.0,
    Moment.CHANGED: 0.6,
    Moment.PLACED: 0.3,
    Moment.STAMP: 2.5,
    Moment.PAIR: 2.5,
    Moment.FITTING_USED: 0.8,
    Moment.PRIZE_WON: 0.8,
    Moment.WEAPON_WRECKED: 0.25,
    Moment.PIRATE_DIE_GAINED: 0.15,
    Moment.USE_GAINED: 0.4,
    Moment.MOMENTUM_GAINED: 0.5,
    Moment.GREW: 0.1,
    Moment.DOCKED: 0.85,
    Moment.SECTOR_ENTERED: 0.06,
}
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


def of_effects(worth: Worth, effects: Iterable[fx.Effect]) -> float:
    return sum(_of_effect(worth, effect) for effect in effects)


def of_perk(worth: Worth, perk: str) -> float:
    """Of gaining it. A fitting for a full rack is worth only what it adds to the one that must go."""
    view, effects = worth.view, worth.view.level.perks[perk].effects
    value = of_effects(worth, effects)
    if len(view.rack) >= view.rack_places and any(isinstance(effect, fx.Fitting) for effect in effects):
        value -= of_effects(worth, view.level.perks[worst_fitting(worth)].effects)
    return value


def worst_fitting(worth: Worth) -> str:
    return min(worth.view.rack, key=lambda perk: of_effects(worth, worth.view.level.perks[perk].effects))


def of_stat_point(worth: Worth, stat: Stat) -> float:
    """The best stat is rolled most, but each die adds less than the one before."""
    stats = worth.view.ship.stats
    share = stats[stat] ** 2 / sum(points**2 for points in stats.values())
    return _d6(worth, None) * (0.15 + 0.65 * share) * 0.8 ** max(0, stats[stat] - 3)


def of_hold_space(worth: Worth, crates: int) -> float:
    return crates * worth.days_ahead * worth.day * (0.55 if worth.style.trades else 0.1) / worth.view.capacity


def _how_often(when: When | None, *, d10: bool) -> float:
    if when is None:
        return 1.0
    share = _OCCASIONS.get(when.during, 0.0) if when.during and d10 else 1.0
    if when.first_roll is not None:
        share *= 0.75 if when.first_roll else 0.25
    for condition, shares in _HOLDS.items():
        if condition in when.model_fields_set:
            share *= shares[d10] if getattr(when, condition) else 1 - shares[d10]
    return share


def _d6(worth: Worth, when: When | None) -> float:
    """One more on every Action Roll that meets the conditions."""
    return EXTRA_D6 * worth.encounters_ahead * _how_often(when, d10=False)


def _d10(worth: Worth, when: When | None) -> float:
    """One more on every pass that meets the conditions."""
    profiles = [when.profile] if when and when.profile else list(Profile)
    return sum(worth.dice[profile] for profile in profiles) * _how_often(when, d10=True)


def _per_die(worth: Worth, source: Source, when: When | None) -> float:
    """One more die for each that comes from this source."""
    style = worth.style
    if source in _D6_PER_ROLL:
        return _d6(worth, when) * _D6_PER_ROLL[source] * (style.lends_cargo or source is not Source.CARGO)
    return (
        _d10(worth, when) * _D10_PER_PASS[source] * (style.spends_pirate_dice or source is not Source.PIRATE)
    )


def _of_fitting(worth: Worth, fitting: fx.Fitting, uses: int) -> float:
    if not worth.style.uses_fittings:
        return 0.0
    if fitting.gain:
        feeds = _FEEDS_PER_DAY * worth.days_ahead / takes.size(fitting.socket)
        return feeds / fitting.holds * worth.of(priced(worth.view, fitting.gain))
    swing = SWING[fitting.move] * (_NARROW if fitting.takes else 1)
    # It is used only where it counts, but a port gives only one use back.
    on_lanes = 0.0 if fitting.only_on == 10 else _d6(worth, None) * min(1.0, swing) * uses**0.2
    in_showdowns = 0.0 if fitting.only_on == 6 else _d10(worth, None) * 0.2 * swing * (uses + 1.5)
    rivals = len(worth.view.effects.all(fx.Fitting))
    plays = uses + worth.days_ahead / 4
    price = fitting.coins + fitting.jettison * worth.crate
    return max(0.0, on_lanes * 0.75**rivals + in_showdowns * 0.95**rivals - plays * price * 0.6)


def _of_effect(worth: Worth, effect: fx.Effect) -> float:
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
        case fx.Keen(source=source, amount=amount, when=when):
            return _per_die(worth, source, when) * amount * 2 / source.die.sides
        case fx.Double(source=source, when=when):
            return _per_die(worth, source, when) * 2 / source.die.sides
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
        case fx.Spoils(on=moment, gain=gain, when=when):
            in_conflict = moment in (Moment.CONFLICT_WON, Moment.CONFLICT_LOST)
            share = _how_often(when, d10=in_conflict) * (0.25 if when and when.profile else 1)
            share *= (0.3 if effect.die or effect.source or effect.stamp else 1) / effect.every
            return (
                worth.days_ahead * _MOMENTS_PER_DAY[moment] * share * worth.of(priced(worth.view, gain)) * 0.8
            )
        case fx.Lucky(source=source, faces=faces, when=when):
            return _per_die(worth, source, when) * len(faces) * 2 / source.die.sides
        case fx.Stamped(source=source, faces=faces, when=when):
            return _per_die(worth, source, when) * len(faces) / source.die.sides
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
    share = _how_often(price.when, d10=False) / (len(worth.view.level.goods) if price.good else 1)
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
