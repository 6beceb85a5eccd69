"""Who rolls which dice in a pass, and why (C2, C3)."""

from typing import NamedTuple

from game.effects.kinds.faces import with_changes
from game.effects.kinds.pool import Bonus
from game.effects.table import PoolDie, Source
from game.engagement.conflict import Conflict, Stake, modifiers
from game.engagement.modifiers import PassModifiers
from game.engagement.party import Sides
from game.rules import cap_pools
from game.rules.conflict import DICE_CAP
from game.rules.dice import D10, Pool, Stamp, expected_successes
from game.text.message import keyword, message
from game.vocabulary.fields import Profile


class SidePool(NamedTuple):
    """One side's dice for a pass."""

    parts: tuple[Bonus, ...]
    """Everything that adds to or takes from the pool, the profile first."""
    size: int
    """Before C3."""
    dice: tuple[PoolDie, ...]
    """As rolled."""

    @property
    def pool(self) -> Pool:
        return tuple(one.die for one in self.dice)


def pools(conflict: Conflict, sides: Sides) -> tuple[SidePool, ...]:
    profile, own = conflict.profile, [modifiers(conflict, sides, side) for side in (0, 1)]
    uncapped = [
        _gather(profile, sides[side].party.pools[profile], stake, own[side], own[1 - side])
        for side, stake in enumerate(conflict.stakes)
    ]
    sizes = cap_pools(uncapped[0].size, uncapped[1].size) if len(sides) == 2 else (DICE_CAP,)
    return tuple(one._replace(dice=one.dice[:size]) for one, size in zip(uncapped, sizes, strict=True))


def _gather(profile: Profile, crew: Pool, stake: Stake, own: PassModifiers, foe: PassModifiers) -> SidePool:
    """Before C3."""
    parts = [Bonus(keyword(profile), len(crew)), *own.bonuses, *foe.against_foe]
    if stake.momentum:
        parts.append(Bonus(message("pool.momentum"), stake.momentum))
    size, fuel = max(1, sum(part.dice for part in parts)), stake.fuel + stake.fuel[:1] * own.more_burnt_dice
    if stake.pirate_dice:
        parts.append(Bonus(message("pool.pirate_dice"), stake.pirate_dice))
    if fuel:
        parts.append(Bonus(message("pool.burnt"), len(fuel)))
    groups = {
        Source.BURNT: fuel,
        Source.PIRATE: (D10,) * stake.pirate_dice,
        Source.CREW: (crew + (D10,) * size)[:size],
    }
    dice = [
        PoolDie(
            source,
            with_changes(die, source, own.face_changes),
            stake.burnt if source is Source.BURNT else None,
        )
        for source, pool in groups.items()
        for die in pool
    ]
    # The cap cuts from the end: plain dice first, and then the worst.
    dice.sort(key=lambda one: (one.die == D10 and not one.lender, -expected_successes(one.die)))
    for face in foe.jams:
        dice = [one._replace(die=one.die.stamped(face, Stamp.SEIZED)) for one in dice]
    return SidePool(tuple(parts), len(dice), tuple(dice))
