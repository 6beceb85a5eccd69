"""Finds effects that could never do anything for their owner."""

from collections.abc import Iterator

from game.content.cast import Captain, Dealer, Lord, Opponent, Perk, Recruit
from game.effects import kinds as fx
from game.effects.kinds import Effect, Moment, Move, Occasion, Rule, Source
from game.rules.dice import D6

# The conditions that the engine knows the answer to when it asks for an effect.
_SHIP = {"under_contract", "out_of_pirate_dice", "carrying", "kinds", "alike", "empty", "coins"}
_CARD = _SHIP | {"during", "hazard"}
_ACTION_ROLL = _CARD | {"stat", "first_roll"}
_CONFLICT = _CARD | {"profile", "attacking", "escalated", "first_roll", "wounded", "outnumbered"}
_FOE = _CONFLICT - _SHIP - {"hazard"} | {"out_of_pirate_dice"}

_FOES_ONLY = (Rule.FOE_NO_TRICKS, Rule.FOE_NO_BURNING)
_TRICK_SIDES = {Move.CANCEL: 6, Move.SABOTAGE: 10, Move.SWAP: 10}


def idle_effects(owner: Perk | Recruit | Captain | Opponent) -> Iterator[tuple[str, str]]:
    """Each field with its fault."""
    for place, effect in enumerate(owner.effects, 1):
        if reason := _why_idle(effect, owner if isinstance(owner, Opponent) else None):
            yield f"effects[{place}]", f"can do nothing: {reason}"
    if sum(isinstance(effect, fx.Trick) for effect in owner.effects) > 1:
        yield "effects", "can hold only one trick"


def _why_idle(effect: Effect, foe: Opponent | None) -> str | None:
    if foe and not _serves_foes(effect):
        return "an opponent has no use for it"
    match effect:
        case fx.Bend(rule=rule) if rule in _FOES_ONLY and not foe:
            return f"`{rule}` is for opponents"
        case fx.Trick(move=move, sides=int(sides)) if _TRICK_SIDES.get(move, sides) != sides:
            return f"`{move}` does not work on a d{sides}"
        case fx.BonusD6(amount=0) | fx.BonusD10(amount=0) | fx.FoeD10(amount=0) | fx.Price(percent=0):
            return "it changes things by 0"
        case fx.Price(good=str(), of=tariff) if tariff not in (fx.Tariff.BUY, fx.Tariff.SELL):
            return "`good` goes only with `buy` and `sell`"
        case fx.Conditional(when=fx.When() as when):
            known = _FOE if foe else _conditions(effect)
            if unknown := when.model_fields_set - known:
                return f"`{min(unknown)}` never holds for it; `when` may use {', '.join(sorted(known))}"
            if when.during and when.during not in _occasions(known, foe):
                return f"it never comes into play during '{when.during}'"
    return None


def _serves_foes(effect: Effect) -> bool:
    match effect:
        case fx.Keen(source=source) | fx.Double(source=source):
            return source in (Source.CREW, Source.PIRATE)
        case fx.Bend(rule=rule):
            return rule in (*_FOES_ONLY, Rule.WIN_TIES, Rule.FREE_ESCALATION)
    return isinstance(effect, fx.BonusD10 | fx.FoeD10 | fx.Damage | fx.Armour | fx.Toughness)


def _conditions(effect: Effect) -> set[str]:
    match effect:
        case fx.Price() | fx.Bend(rule=Rule.SEE_PRICES):
            return _SHIP
        case fx.Spoils(on=Moment.CONTRACT_DONE | Moment.DOCKED | Moment.SECTOR_ENTERED):
            return _SHIP
        case fx.Allowance() | fx.Bend(rule=Rule.REPEAT_STAT):
            return _CARD
        case fx.BonusD6() | fx.Bend(rule=Rule.INSURED | Rule.NO_CRACKS):
            return _ACTION_ROLL
        case fx.Spoils(on=Moment.ENCOUNTER_WON | Moment.ENCOUNTER_LOST):
            return _ACTION_ROLL
        case fx.Keen(source=source) | fx.Double(source=source) if source.die == D6:
            return _ACTION_ROLL
    return _CONFLICT


def _occasions(known: set[str], foe: Opponent | None) -> set[Occasion]:
    if foe:
        return {{Dealer: Occasion.HAGGLE, Lord: Occasion.SHOWDOWN}.get(type(foe), Occasion.FIGHT)}
    return (
        set(Occasion) - {Occasion.ENCOUNTER}
        if known is _CONFLICT
        else {Occasion.ENCOUNTER, Occasion.SHOWDOWN}
    )
