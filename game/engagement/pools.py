"""Who rolls which dice in a pass, and why (C2, C3)."""

from functools import lru_cache
from typing import NamedTuple

from game.effects.hooks import Bonus
from game.effects.kinds import Source
from game.engagement.conflict import Conflict, backing
from game.engagement.modifiers import PassModifiers
from game.engagement.party import Sides
from game.rules import cap_pools
from game.rules.conflict import DICE_CAP
from game.rules.dice import Pool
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


Lineup = tuple[int, int, bool, PassModifiers]
"""All that one side's hand depends on: its rating, its pirate dice, whether it burns a crate, its effects."""


def lineups(conflict: Conflict, sides: Sides) -> tuple[Lineup, ...]:
    profile, found = conflict.profile, []
    for side, stake in enumerate(conflict.stakes):
        rating = sides[side][0].dice[profile]
        found.append((rating, stake.pirate_dice, stake.burnt is not None, backing(conflict, sides, side)))
    return tuple(found)


def hands(conflict: Conflict, sides: Sides) -> tuple[Hand, ...]:
    return dealt(conflict.profile, lineups(conflict, sides))


@lru_cache(maxsize=4096)
def dealt(profile: Profile, lined_up: tuple[Lineup, ...]) -> tuple[Hand, ...]:
    if len(lined_up) == 1:
        return (_gather(profile, lined_up[0], ()).cut_to(DICE_CAP),)
    ours, theirs = lined_up
    a, b = _gather(profile, ours, theirs[3].against_foe), _gather(profile, theirs, ours[3].against_foe)
    a_rolls, b_rolls = cap_pools(a.size, b.size)
    return a.cut_to(a_rolls), b.cut_to(b_rolls)


@lru_cache(maxsize=4096)
def _gather(profile: Profile, lineup: Lineup, from_foe: tuple[Bonus, ...]) -> Hand:
    """Before C3."""
    rating, pirate_dice, burns, own = lineup
    parts = [Bonus(profile.title(), rating), *own.bonuses, *from_foe]
    groups = [
        (Source.PIRATE, own.pirate_die, pirate_dice),
        (Source.BURNT, own.burnt_die, own.burnt_dice * burns),
        (Source.CREW, own.crew_die, max(1, sum([dice for _, dice in parts]))),
    ]
    if pirate_dice:
        parts.append(Bonus("Pirate dice", pirate_dice))
    if burns:
        parts.append(Bonus("Burnt crate", own.burnt_dice))
    # The best dice go first, so that those the cap leaves out are the worst.
    groups.sort(key=lambda group: group[1].succeeds_from - group[1].top_counts_twice)
    sources: tuple[Source, ...] = ()
    pool: Pool = ()
    for source, rule, count in groups:
        sources, pool = sources + (source,) * count, pool + (rule,) * count
    return Hand(tuple(parts), len(pool), sources, pool)
