"""What a piece needs around it before it does anything."""

from game.content.cast import Perk, Recruit
from game.content.modifiers import Modifier
from game.content.places import Good
from game.effects.base import BaseEffect
from game.effects.conditions import Occasion, When
from game.effects.kinds import Fitting
from game.effects.table import Source
from game.effects.triggers import Moment
from game.vocabulary.fields import Profile

Piece = Good | Perk | Recruit | Modifier

_WITH_D10 = (
    *("d10", "foe_d10", "burn_dice", "jam", "block", "damage", "armour", "health"),
    *(Source.CREW, Source.PIRATE, Source.BURNT),
    *(Moment.WEAPON_WRECKED, Moment.CONFLICT_WON, Moment.CONFLICT_LOST, Moment.CRATE_BURNT),
)
_IN_PORT = ("price", "extra", Moment.SECTOR_ENTERED, Moment.DOCKED, Moment.CONTRACT_DONE)


def effects_of(piece: Piece) -> tuple[BaseEffect, ...]:
    return () if isinstance(piece, Good) else piece.effects


def conditions_of(piece: Piece) -> list[When]:
    return [when for effect in effects_of(piece) if (when := getattr(effect, "when", None))]


def carried(piece: Piece) -> list[str]:
    """The goods that must be aboard."""
    return [piece.id] if isinstance(piece, Good) else [w.carrying for w in conditions_of(piece) if w.carrying]


def profile_for(piece: Piece) -> Profile | None:
    """The one that a pirate must attack, if not any will do."""
    match piece:
        case Good():
            return piece.burns_for
        case Recruit():
            return piece.profile
    return next((when.profile for when in conditions_of(piece) if when.profile), None)


def occasions_for(piece: Piece) -> list[Occasion | None]:
    """Where it is likeliest to act comes first. None is a port."""
    own_die = [Occasion.CHECK] * isinstance(piece, Recruit)
    wanted = (*own_die, *map(_occasion_of, effects_of(piece)), Occasion.ENCOUNTER, Occasion.FIGHT, None)
    return [*dict.fromkeys(wanted)]


def _occasion_of(effect: BaseEffect) -> Occasion | None:
    when: When = getattr(effect, "when", None) or When()
    traits = [getattr(effect, key, None) for key in ("kind", "source", "on")]
    if when.during:
        return when.during
    if Moment.CHECK_PASSED in traits:
        return Occasion.CHECK
    if any(trait in _IN_PORT for trait in traits):
        return None
    only_d10 = isinstance(effect, Fitting) and effect.only_on == 10
    if only_d10 or when.profile or any(trait in _WITH_D10 for trait in traits):
        return Occasion.FIGHT
    return Occasion.ENCOUNTER
