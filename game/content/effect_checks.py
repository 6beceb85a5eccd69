"""Finds effects that could never do anything for their owner."""

from collections.abc import Iterator

from game.content.cast import Captain, Dealer, Lord, Opponent, Perk, Pirate, Recruit
from game.content.weapons import Weapon
from game.effects.conditions import Occasion
from game.effects.kinds import Fitting

MET_DURING: dict[type, Occasion] = {
    Dealer: Occasion.HAGGLE,
    Pirate: Occasion.FIGHT,
    Lord: Occasion.SHOWDOWN,
    Weapon: Occasion.FIGHT,
}


def idle_effects(owner: Perk | Recruit | Captain | Opponent | Weapon) -> Iterator[tuple[str, str]]:
    """Each field with its fault."""
    for place, effect in enumerate(owner.effects, 1):
        if reason := effect.fault(MET_DURING.get(type(owner))):
            yield f"effects[{place}]", f"can do nothing: {reason}"
    if sum(isinstance(effect, Fitting) for effect in owner.effects) > 1:
        yield "effects", "can hold only one fitting"
