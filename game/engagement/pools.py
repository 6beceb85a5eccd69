"""Who rolls which dice in a pass, and why (C2, C3)."""

from typing import NamedTuple

from game.effects.kinds.faces import with_changes
from game.effects.kinds.pool import Bonus
from game.effects.table import Source
from game.engagement.conflict import Conflict, Stake, modifiers
from game.engagement.modifiers import PassModifiers
from game.engagement.party import Sides
from game.rules import cap_pools
from game.rules.conflict import DICE_CAP
from game.rules.dice import D10, Pool, expected_successes
from game.text.message import keyword, message
from game.vocabulary.fields import Profile


class Hand(NamedTuple):
    """One side's dice for a pass."""

    parts: tuple[Bonus, ...]
    """Everything that adds to or takes from the pool, the profile first."""
    size: int
    """Before C3."""
    sources: tuple[Source, ...]
    pool: Pool
    """As rolled, matching `sources`."""

    @property
    def crowded_out(self) -> int:
        """The dice lost to the opponent's excess."""
        return min(self.size, DICE_CAP) - len(self.pool)

    def cut_to(self, dice: int) -> "Hand":
        return (
            self if dice >= self.size else Hand(self.parts, self.size, self.sources[:dice], self.pool[:dice])
        )


def hands(conflict: Conflict, sides: Sides) -> tuple[Hand, ...]:
    profile, own = conflict.profile, [modifiers(conflict, sides, side) for side in (0, 1)]
    uncapped = [
        _gather(profile, sides[side].party.pools[profile], stake, own[side], own[1 - side].against_foe)
        for side, stake in enumerate(conflict.stakes)
    ]
    sizes = cap_pools(uncapped[0].size, uncapped[1].size) if len(sides) == 2 else (DICE_CAP,)
    return tuple(hand.cut_to(size) for hand, size in zip(uncapped, sizes, strict=True))


def _gather(
    profile: Profile, crew: Pool, stake: Stake, own: PassModifiers, from_foe: tuple[Bonus, ...]
) -> Hand:
    """Before C3."""
    parts = [Bonus(keyword(profile), len(crew)), *own.bonuses, *from_foe]
    size = max(1, sum(part.dice for part in parts))
    groups = {
        Source.PIRATE: (D10,) * stake.pirate_dice,
        Source.BURNT: (D10,) * own.burnt_dice if stake.burnt else (),
        Source.CREW: (crew + (D10,) * size)[:size],
    }
    if stake.pirate_dice:
        parts.append(Bonus(message("pool.pirate_dice"), stake.pirate_dice))
    if stake.burnt:
        parts.append(Bonus(message("pool.burnt"), own.burnt_dice))
    dice = [
        (source, with_changes(die, source, own.face_changes))
        for source, pool in groups.items()
        for die in pool
    ]
    # The best dice go first, so that those the cap leaves out are the worst.
    dice.sort(key=lambda pair: -expected_successes(pair[1]))
    sources, pool = zip(*dice, strict=True)
    return Hand(tuple(parts), len(pool), sources, pool)
