"""Who rolls which dice in a pass, and why (C2, C3)."""

from dataclasses import dataclass

from game.content.effects import BonusD10, BurnDice, FoeD10, Source
from game.effects import hooks
from game.effects.hooks import Bonus
from game.engagement.conflict import Conflict, facts_of
from game.engagement.party import Sides
from game.rules import cap_pools
from game.rules.conflict import DICE_CAP
from game.rules.dice import Die, Pool


@dataclass(frozen=True, slots=True)
class Hand:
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


def hands(conflict: Conflict, sides: Sides) -> tuple[Hand, ...]:
    gathered = [_gather(conflict, sides, side) for side in range(len(sides))]
    sizes = [len(dice) for _, dice in gathered]
    rolled = cap_pools(*sizes) if len(sides) == 2 else (min(sizes[0], DICE_CAP),)
    return tuple(
        Hand(
            parts, len(dice), tuple(source for source, _ in dice[:kept]), tuple(die for _, die in dice[:kept])
        )
        for (parts, dice), kept in zip(gathered, rolled, strict=True)
    )


def _gather(
    conflict: Conflict, sides: Sides, side: int
) -> tuple[tuple[Bonus, ...], list[tuple[Source, Die]]]:
    party, kit, _ = sides[side]
    facts, stake = facts_of(conflict, sides, side), conflict.stakes[side]
    parts = [
        Bonus(conflict.profile.title(), party.dice[conflict.profile]),
        *hooks.bonuses(kit, BonusD10, facts),
    ]
    if len(sides) == 2:
        parts += hooks.bonuses(sides[1 - side].kit, FoeD10, facts_of(conflict, sides, 1 - side))
    counts = {
        Source.PIRATE: stake.pirate_dice,
        Source.BURNT: 0,
        Source.CREW: max(1, sum(p.dice for p in parts)),
    }
    if stake.pirate_dice:
        parts.append(Bonus("Pirate dice", stake.pirate_dice))
    if stake.burnt:
        counts[Source.BURNT] = 1 + hooks.total(kit, BurnDice, facts)
        parts.append(Bonus("Burnt crate", counts[Source.BURNT]))
    dice = [
        pair
        for source, count in counts.items()
        if count
        for pair in [(source, hooks.reading(kit, source, facts))] * count
    ]
    # The best dice go first, so that those the cap leaves out are the worst.
    dice.sort(key=lambda pair: pair[1].succeeds_from - pair[1].top_counts_twice)
    return tuple(parts), dice
