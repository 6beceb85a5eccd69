"""Who rolls which dice in a pass, and why (C2, C3)."""

from dataclasses import dataclass
from functools import lru_cache

from game.content.effects import BonusD10, BurnDice, FoeD10, Source
from game.content.fields import Profile
from game.effects import hooks
from game.effects.hooks import Bonus
from game.effects.kit import Facts, Kit
from game.engagement.conflict import Conflict, Stake, facts_of
from game.engagement.party import Sides
from game.rules import cap_pools
from game.rules.conflict import DICE_CAP
from game.rules.dice import Pool

_Backing = tuple[Kit, Facts]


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
    backing = [(side.kit, facts_of(conflict, sides, index)) for index, side in enumerate(sides)]
    ratings = [side.party.dice[conflict.profile] for side in sides]
    return _hands(conflict.profile, conflict.stakes, tuple(ratings), tuple(backing))


@lru_cache(maxsize=256)
def _hands(
    profile: Profile, stakes: tuple[Stake, ...], ratings: tuple[int, ...], backing: tuple[_Backing, ...]
) -> tuple[Hand, ...]:
    gathered = [
        _gather(rating, profile, stake, *backing[:: -1 if index else 1])
        for index, (rating, stake) in enumerate(zip(ratings, stakes, strict=True))
    ]
    sizes = [hand.size for hand in gathered]
    rolled = cap_pools(*sizes) if len(sizes) == 2 else (min(sizes[0], DICE_CAP),)
    return tuple(
        hand if kept == hand.size else Hand(hand.parts, hand.size, hand.sources[:kept], hand.pool[:kept])
        for hand, kept in zip(gathered, rolled, strict=True)
    )


@lru_cache(maxsize=256)
def _gather(rating: int, profile: Profile, stake: Stake, own: _Backing, foe: _Backing | None = None) -> Hand:
    """Before C3."""
    kit, facts = own
    parts = [Bonus(profile.title(), rating), *hooks.bonuses(kit, BonusD10, facts)]
    if foe:
        parts += hooks.bonuses(foe[0], FoeD10, foe[1])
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
    rules = {source: hooks.reading(kit, source, facts) for source, count in counts.items() if count}
    sources: tuple[Source, ...] = ()
    pool: Pool = ()
    # The best dice go first, so that those the cap leaves out are the worst.
    for source, rule in sorted(
        rules.items(), key=lambda pair: pair[1].succeeds_from - pair[1].top_counts_twice
    ):
        sources, pool = sources + (source,) * counts[source], pool + (rule,) * counts[source]
    return Hand(tuple(parts), len(pool), sources, pool)
