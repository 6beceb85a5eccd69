"""Finds effects that could never do anything for their owner."""

from collections.abc import Iterator

from game.content.cast import Captain, Dealer, Lord, Opponent, Perk, Pirate, Recruit
from game.content.weapons import Weapon
from game.effects.conditions import Occasion
from game.effects.kinds import Fitting
from game.effects.kinds.spoils import Grow
from game.effects.triggers import Triggered

MET_DURING: dict[type, Occasion] = {
    Dealer: Occasion.HAGGLE,
    Pirate: Occasion.FIGHT,
    Lord: Occasion.SHOWDOWN,
    Weapon: Occasion.FIGHT,
}


def idle_effects(owner: Perk | Recruit | Captain | Opponent | Weapon) -> Iterator[tuple[str, str]]:
    """Each field with its fault."""
    grows = any(isinstance(effect, Grow) for effect in owner.effects)
    for place, effect in enumerate(owner.effects, 1):
        # What will grow may start at nothing.
        if reason := (effect.grown(1) if grows and place == 1 else effect).fault(MET_DURING.get(type(owner))):
            yield f"effects[{place}]", f"can do nothing: {reason}"
    if sum(isinstance(effect, Fitting) for effect in owner.effects) > 1:
        yield "effects", "can hold only one fitting"
    if grows and owner.effects[0].grown(1) == owner.effects[0]:
        yield "effects[1]", "is the one that grows, and needs an `amount`, `charges` or a `gain` to add to"
    if sum(isinstance(effect, Triggered) and effect.every > 1 for effect in owner.effects) > 1:
        yield "effects", "can hold only one effect with `every`"
