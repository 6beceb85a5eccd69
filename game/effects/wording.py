"""The sentence on a card for each effect. It is made from the data, so the two cannot disagree."""

from collections.abc import Iterable
from typing import assert_never

from game.content.level import Level
from game.effects import kinds as fx
from game.effects.kinds import Capacity, Effect, Moment, Move, Occasion, Rule, Source, Tariff, When
from game.vocabulary.outcome import Outcome

_SOURCES = {
    Source.STAT: "Stat dice",
    Source.CARGO: "Cargo dice",
    Source.PERK: "Perk dice",
    Source.CREW: "Crew dice",
    Source.PIRATE: "Pirate dice",
    Source.BURNT: "Burnt crates’ dice",
}
_MOVES = {
    Move.REROLL: "throw a failed die again",
    Move.REROLL_FAILURES: "throw every failed die again",
    Move.FLIP: "turn a failed die over",
    Move.NUDGE: "dice one short succeed",
    Move.MATCH: "a failed die copies your best",
    Move.RAISE_ONES: "turn every 1 over",
    Move.CANCEL: "cancel a failure",
    Move.SABOTAGE: "they throw a success again",
    Move.SWAP: "swap your worst die for their best",
}
_LICENCES = {
    Rule.REPEAT_STAT: "The same stat may be rolled again",
    Rule.INSURED: "Lent cargo is lost only if its die shows a 1",
    Rule.NO_CRACKS: "Rolling a 1 breaks nothing",
    Rule.BURN_ANYTHING: "Any crate burns for any profile",
    Rule.WIN_TIES: "Wins stalemates by 1",
    Rule.FREE_ESCALATION: "Escalating costs no pirate die",
    Rule.NO_INJURIES: "Knock-outs leave no injury",
    Rule.SEE_PRICES: "Shows prices one lane away",
    Rule.FOE_NO_TRICKS: "The other side can play no tricks",
    Rule.FOE_NO_BURNING: "The other side can burn no crates",
}
_MOMENTS = {
    Moment.ENCOUNTER_WON: "for winning an encounter",
    Moment.ENCOUNTER_LOST: "for losing an encounter",
    Moment.CONFLICT_WON: "for beating a pirate",
    Moment.CONFLICT_LOST: "for losing to a pirate",
    Moment.CHECK_PASSED: "for passing a check",
    Moment.CRATE_BURNT: "for burning a crate",
    Moment.CONTRACT_DONE: "for each contract done",
    Moment.DOCKED: "on docking",
    Moment.SECTOR_ENTERED: "in each new sector",
}
_TARIFFS = {
    Tariff.BUY: "Buying prices",
    Tariff.SELL: "Selling prices",
    Tariff.FEE: "Docking fees",
    Tariff.TOLL: "Tolls and escorts",
    Tariff.YARD: "Yard prices",
    Tariff.TAVERN: "Tavern prices",
    Tariff.CONTRACT: "Contract pay",
    Tariff.PRIZE: "Prizes from pirates",
    Tariff.FINE: "Coins lost on a lane",
    Tariff.PIRATE_RISK: "Pirate risk",
}
_OCCASIONS = {
    Occasion.ENCOUNTER: "in encounters",
    Occasion.CHECK: "in checks",
    Occasion.HAGGLE: "when haggling",
    Occasion.FIGHT: "against lane pirates",
    Occasion.SHOWDOWN: "in showdowns",
}
_STATES = {
    "attacking": ("when defending", "when attacking"),
    "escalated": ("unless escalated", "once escalated"),
    "first_roll": ("after the first roll", "on the first roll"),
    "wounded": ("at full health", "when wounded"),
    "outnumbered": ("unless outnumbered", "when outnumbered"),
    "under_contract": ("with no contract", "while under contract"),
    "out_of_pirate_dice": ("with a pirate die in hand", "when out of pirate dice"),
}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def _change(number: int, one: str, many: str = "") -> str:
    return ("+" if number > 0 else "−") + counted(abs(number), one, many)


def describe_outcome(outcome: Outcome, level: Level) -> str:
    """Coins are given as they stand: scale them first."""
    o = outcome
    crates = f" of {level.goods[o.good].name.lower()}" if o.good else ""
    parts = (
        o.coins and _change(o.coins, "coin"),
        o.renown and _change(o.renown, "renown", "renown"),
        o.days and f"{counted(abs(o.days), 'day')} {'saved' if o.days > 0 else 'lost'}",
        o.pirate_dice and _change(o.pirate_dice, "pirate die", "pirate dice"),
        o.crates and _change(o.crates, "crate") + crates,
        o.injury and f"{o.injury.title()} injured",
        o.heal and "injuries treated",
        o.drill and f"+1 {o.drill.title()} die",
        o.perk and level.perks[o.perk].name,
        o.recharge and "tricks recharged",
        o.rumour and "a rumour",
        o.beacon and "a beacon",
    )
    return ", ".join(part for part in parts if part) or "nothing"


def describe_effects(effects: Iterable[Effect], level: Level) -> str:
    return " ".join(_sentence(effect, level) for effect in effects)


def describe_move(trick: fx.Trick) -> str:
    costs = (trick.coins and counted(trick.coins, "coin"), trick.jettison and "a crate")
    price = " and ".join(cost for cost in costs if cost)
    return _MOVES[trick.move] + (f", for {price}" if price else "")


def _sentence(effect: Effect, level: Level) -> str:
    when = effect.when if isinstance(effect, fx.Conditional) else None
    conditions = " ".join(_conditions(when, level)) if when else ""
    head, first, rest = conditions.partition("when ")
    return f"{_claim(effect, level)} {head}{first}{rest.replace('when ', 'and ')}".rstrip() + "."


def _claim(effect: Effect, level: Level) -> str:
    match effect:
        case fx.Lend():
            return f"Lends a d6 for {' or '.join(effect.tags)}"
        case fx.BonusD6() | fx.BonusD10():
            return f"{signed(effect.amount)} {effect.kind}"
        case fx.FoeD10():
            return f"{signed(effect.amount)} d10 to the other side"
        case fx.BulkLend():
            return f"A good lends two dice from {counted(effect.crates, 'crate')} up"
        case fx.Allowance():
            return f"{_change(effect.amount, 'failure')} allowed"
        case fx.BurnDice():
            return f"{signed(effect.amount)} d10 for a burnt crate"
        case fx.Keen():
            return (
                f"{_SOURCES[effect.source]} succeed from {effect.source.die.succeeds_from - effect.amount} up"
            )
        case fx.Double():
            return f"{_SOURCES[effect.source]} count a {effect.source.die.sides} twice"
        case fx.Trick():
            dice = f"d{effect.sides}, " if effect.sides else ""
            return f"Trick ({dice}{counted(effect.charges, 'charge')}): {describe_move(effect)}"
        case fx.Bend():
            return _LICENCES[effect.rule]
        case fx.Spoils():
            gain = describe_outcome(effect.gain, level)
            return f"{gain[0].upper()}{gain[1:]} {_MOMENTS[effect.on]}"
        case fx.Damage():
            return f"{signed(effect.amount)} damage dealt"
        case fx.Armour():
            return f"{signed(-effect.amount)} damage taken (never below 1)"
        case fx.Toughness():
            where = effect.profile.title() if effect.profile else "every profile"
            return f"{signed(effect.amount)} health on {where}"
        case fx.Price():
            good = f" for {level.goods[effect.good].name.lower()}" if effect.good else ""
            return f"{_TARIFFS[effect.of]} {signed(effect.percent)}%{good}"
        case fx.Extra():
            return {
                Capacity.HOLD: f"{signed(effect.amount)} hold space",
                Capacity.DAYS: f"{_change(effect.amount, 'day')} in each sector",
                Capacity.CHARGES: f"{_change(effect.amount, 'charge')} on every trick",
            }[effect.of]
        case _:
            assert_never(effect)


def _conditions(when: When, level: Level) -> list[str]:
    parts = (
        when.stat and f"on {when.stat.title()}",
        when.profile and f"on {when.profile.title()}",
        when.hazard and f"against {level.hazards[when.hazard].name.lower()}",
        when.during and _OCCASIONS[when.during],
        *(words[state] for name, words in _STATES.items() if (state := getattr(when, name)) is not None),
        when.carrying and f"with {level.goods[when.carrying].name.lower()} aboard",
        when.kinds and f"with {when.kinds}+ different goods",
        when.alike and f"with {when.alike}+ crates of one good",
        when.empty and f"with {when.empty}+ hold spaces free",
        when.coins and f"with {when.coins}+ coins",
    )
    return [part for part in parts if part]
