"""The pools that an encounter offers, with their odds and stakes (A1, A2, A6)."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar, cast

from game.content.effects import Allowance, BonusD6, Lend, Licence, Occasion, Source
from game.content.fields import Stat
from game.content.happenings import ActionRoll
from game.content.level import justification
from game.content.outcome import NOTHING, Outcome, worked_out
from game.effects import hooks
from game.effects.hooks import Bonus
from game.effects.kit import Facts
from game.rules.action import BestPlay, best_play, roll_odds
from game.rules.dice import Die, Pool
from game.voyage.outcomes import CRATE_WORTH, PIRATE_DIE_WORTH, costless, priced, worth
from game.voyage.phases import Encountering
from game.voyage.view import View, percent

T = TypeVar("T")


MAX_D6 = 30
"""What the tray holds. No Action Roll needs nearly so many."""
CRACKED_STAT_DIE = worked_out(coins=-2)


class PoolDie(NamedTuple):
    source: Source
    rule: Die
    lender: str | None = None


@dataclass(frozen=True, slots=True)
class Lender:
    """A good or a perk that the captain can justify."""

    id: str
    name: str
    line: str
    dice: tuple[PoolDie, ...]

    @property
    def is_cargo(self) -> bool:
        return self.dice[0].source is Source.CARGO


@dataclass(frozen=True, slots=True)
class Way:
    """One approach as it stands for this ship."""

    parts: tuple[Bonus, ...]
    """The stat, and what is added to it without asking."""
    dice: tuple[PoolDie, ...]
    lenders: tuple[Lender, ...]

    def pool(self, lent: Collection[str]) -> tuple[PoolDie, ...]:
        added = (die for lender in self.lenders if lender.id in lent for die in lender.dice)
        return (*self.dice, *added)[:MAX_D6]

    @property
    def perks(self) -> tuple[str, ...]:
        return tuple(lender.id for lender in self.lenders if not lender.is_cargo)


class Chances(NamedTuple):
    """With no tricks. `in_the_end` takes it that later pools are the best that could be built."""

    won: Fraction
    again: Fraction
    lost: Fraction
    in_the_end: float


def _rules(dice: Collection[PoolDie]) -> Pool:
    return tuple(sorted([die.rule for die in dice]))


class Approaches:
    """Everything that the player is told before an Action Roll."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.phase = phase = view.during(Encountering)
        self.encounter = view.level.encounters[phase.encounter] if phase.encounter else None
        self.card: ActionRoll = self.encounter or view.lord.parley
        self.facts = view.facts._replace(
            during=Occasion.ENCOUNTER if self.encounter else Occasion.SHOWDOWN,
            hazard=self.encounter.hazard if self.encounter else None,
        )
        self.allows = self.card.allows + hooks.total(view.kit, Allowance, self.facts)
        self._may_repeat = hooks.bends(view.kit, Licence.REPEAT_STAT, self.facts)

    @property
    def stats(self) -> list[Stat]:
        """Those that may be rolled now."""
        return [stat for stat in Stat if self._may_repeat or stat is not self.phase.last_stat]

    def facts_on(self, stat: Stat, *, first_roll: bool) -> Facts:
        return self.facts._replace(stat=stat, first_roll=first_roll)

    def bends(self, rule: Licence) -> bool:
        return hooks.bends(
            self.view.kit, rule, self.facts_on(self.phase.stat, first_roll=not self.phase.rolls)
        )

    def way(self, stat: Stat) -> Way:
        return self._ways(first_roll=not self.phase.rolls)[stat]

    def perk_names(self, lenders: Collection[str]) -> list[str]:
        return [owner.name for owner, _ in self.view.kit.all(Lend) if owner.id in lenders]

    def chances(self, stat: Stat, lent: Collection[str]) -> Chances:
        pool, marks = _rules(self.way(stat).pool(lent)), (self.phase.successes, self.phase.failures)
        odds = roll_odds(pool, self.card.needs, self.allows, marks)
        in_the_end = self._best_play.chance(pool, list(Stat).index(stat), marks)
        return Chances(odds.won, odds.again, odds.lost, in_the_end)

    def reward(self, stat: Stat) -> Outcome:
        return self._rewards[stat]

    @cached_property
    def _rewards(self) -> dict[Stat, Outcome]:
        def reward(stat: Stat) -> Outcome:
            win = self.card.approach(stat).win
            return priced(self.view, costless(win) if self.phase.safe else win)  # A7

        return self._remember("rewards", lambda: {stat: reward(stat) for stat in Stat})

    @cached_property
    def penalty(self) -> Outcome:
        lose = (self.encounter.lose if self.encounter else None) or NOTHING
        # A beacon takes the cost away (A7), but a story still goes on.
        return worked_out(leads_to=lose.leads_to) if self.phase.safe else priced(self.view, lose)

    def first_roll_bonus(self, stat: Stat) -> int:
        """Half of reward plus penalty. Without it, opening on the worst stat would usually be best."""
        if self.phase.rolls:
            return 0
        return max(0, self._gains[stat] + self._loss + 1) // 2

    def expected_value(self, stat: Stat, lent: Collection[str]) -> float:
        """In coins, near enough to rank the approaches."""
        won, _, _, in_the_end = self.chances(stat, lent)
        now = float(won)
        later = sum(gain for other, gain in self._gains.items() if other is not stat) / (len(Stat) - 1)
        staked = {*self.phase.staked, *(good for good in lent if good in self.view.cargo)}
        at_stake = 0 if self.phase.safe else percent(CRATE_WORTH * len(staked), self.view.sector.stakes)
        loss = at_stake + self._loss
        gain = self._gains[stat] + self.first_roll_bonus(stat)
        return now * gain + (in_the_end - now) * later - (1 - in_the_end) * loss

    def best_stat(self) -> Stat:
        def value(stat: Stat) -> float:
            way = self.way(stat)
            choices = dict.fromkeys((way.perks, tuple(lender.id for lender in way.lenders)))
            return max(self.expected_value(stat, lent) for lent in choices)

        return max(self.stats, key=value)

    @cached_property
    def _loss(self) -> int:
        return -worth(self.view, self.penalty)

    @cached_property
    def _gains(self) -> dict[Stat, int]:
        parley = 0 if self.encounter else percent(2 * PIRATE_DIE_WORTH, self.view.sector.stakes)
        return {stat: parley + max(0, worth(self.view, self.reward(stat))) for stat in Stat}

    def _remember(self, name: str, work_out: Callable[[], T]) -> T:
        """Every command of an encounter asks again for what only a change in the ship can alter."""
        memo, now = self.view.memo, self.view.position
        key = name, self.phase.encounter or now.lord, self.phase.safe, now.sector
        if key not in memo:
            memo[key] = work_out()
        return cast(T, memo[key])

    def _ways(self, *, first_roll: bool) -> dict[Stat, Way]:
        first_roll = first_roll and self.view.kit.minds_first_roll
        name = "first ways" if first_roll else "later ways"
        return self._remember(name, lambda: {stat: self._way(stat, first_roll=first_roll) for stat in Stat})

    @cached_property
    def _best_play(self) -> BestPlay:
        return self._remember("best play", self._plan_later_rolls)

    def _plan_later_rolls(self) -> BestPlay:
        later = []
        for way in self._ways(first_roll=False).values():
            pools = {_rules(way.dice): None}
            for lender in way.lenders:
                pools |= {tuple(sorted((*pool, *_rules(lender.dice))))[:MAX_D6]: None for pool in pools}
            later.append(tuple(sorted(pools)))
        return best_play(tuple(later), self.card.needs, self.allows, self._may_repeat)

    def _way(self, stat: Stat, *, first_roll: bool) -> Way:
        view, approach = self.view, self.card.approach(stat)
        kit, facts = view.kit, self.facts_on(stat, first_roll=first_roll)

        def dice(source: Source, count: int, lender: str | None = None) -> tuple[PoolDie, ...]:
            return (PoolDie(source, hooks.reading(kit, source, facts), lender),) * count

        parts = (Bonus(stat.title(), view.ship.stats[stat]), *hooks.bonuses(kit, BonusD6, facts))
        lenders = [
            Lender(good.id, good.name, line, dice(Source.CARGO, hooks.dice_lent(kit, crates), good.id))
            for good, crates in ((view.level.goods[aboard], crates) for aboard, crates in view.cargo.items())
            if (line := justification(good, approach))
        ]
        perks = {
            owner.id: Lender(owner.id, owner.name, effect.tags[tag], dice(Source.PERK, 1, owner.id))
            for owner, effect in kit.all(Lend)
            for tag in reversed(approach.tags)
            if tag in effect.tags and owner.id not in view.ship.broken
        }
        own = dice(Source.STAT, min(MAX_D6, max(1, sum(part.dice for part in parts))))
        return Way(parts, own, (*lenders, *perks.values()))
