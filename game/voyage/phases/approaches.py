"""The pools that an encounter offers, with their odds and stakes (A1, A2, A6)."""

from collections.abc import Callable, Collection, Hashable
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from game.content.happenings import ActionRoll
from game.content.level import justification
from game.effects import hooks
from game.effects.active import Facts
from game.effects.hooks import Bonus
from game.effects.kinds import Allowance, BonusD6, Lend, Occasion, Rule, Source
from game.rules.action import BestPlay, best_play, roll_odds
from game.rules.dice import Die, Pool
from game.vocabulary.fields import STATS, Stat
from game.vocabulary.outcome import NOTHING, Outcome, make_outcome
from game.voyage.economy.outcomes import CRATE_WORTH, PIRATE_DIE_WORTH, costless, priced, worth
from game.voyage.state.phases import Encountering
from game.voyage.view import View, percent

T = TypeVar("T")


MAX_D6 = 30
"""What the tray holds. No Action Roll needs nearly so many."""
CRACKED_STAT_DIE = make_outcome(coins=-2)


class PoolDie(NamedTuple):
    source: Source
    rule: Die
    lender: str | None = None


class Lender(NamedTuple):
    """A good or a perk that the captain can justify."""

    id: str
    name: str
    line: str
    dice: tuple[PoolDie, ...]
    is_cargo: bool


class Way(NamedTuple):
    """One approach as it stands for this ship."""

    parts: tuple[Bonus, ...]
    """The stat, and what is added to it without asking."""
    dice: tuple[PoolDie, ...]
    lenders: tuple[Lender, ...]
    perks: tuple[str, ...]
    """The lenders that are not cargo."""

    def pool(self, lent: Collection[str]) -> tuple[PoolDie, ...]:
        dice = self.dice
        for lender in self.lenders:
            if lender.id in lent:
                dice += lender.dice
        return dice[:MAX_D6]


class Chances(NamedTuple):
    """With no tricks. `in_the_end` takes it that later pools are the best that could be built."""

    won: Fraction
    again: Fraction
    lost: Fraction
    in_the_end: float


class _Stakes(NamedTuple):
    rewards: dict[Stat, Outcome]
    penalty: Outcome
    gains: dict[Stat, int]
    loss: int
    """These two are in coins."""


@lru_cache(maxsize=1024)
def _dice(source: Source, rule: Die, count: int, lender: str | None = None) -> tuple[PoolDie, ...]:
    return (PoolDie(source, rule, lender),) * count


def _rules(dice: Collection[PoolDie]) -> Pool:
    return tuple(sorted([rule for _, rule, _ in dice]))


@lru_cache(maxsize=1024)
def _pools(own: Pool, loans: tuple[Pool, ...]) -> tuple[Pool, ...]:
    """Every pool that can be built by adding some of the loans."""
    pools = {own: None}
    for loan in loans:
        pools |= {tuple(sorted(pool + loan))[:MAX_D6]: None for pool in pools}
    return tuple(sorted(pools))


class Approaches:
    """Everything that the player is told before an Action Roll."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.phase = phase = view.during(Encountering)
        self.encounter = view.level.encounters[phase.encounter] if phase.encounter else None
        self.card: ActionRoll = self.encounter or view.lord.parley
        # Every command of an encounter asks again for what only a change in the ship can alter.
        key = phase.encounter or view.position.lord, phase.safe, view.position.sector
        self._known: dict[Hashable, Any] = view.memo.setdefault(key, {})
        self.facts, self.allows, self._may_repeat = self._remember("terms", self._terms)

    def _remember(self, name: str, work_out: Callable[[], T]) -> T:
        if name not in self._known:
            self._known[name] = work_out()
        remembered: T = self._known[name]
        return remembered

    def _terms(self) -> tuple[Facts, int, bool]:
        kit, encounter = self.view.kit, self.encounter
        facts = self.view.facts._replace(
            during=Occasion.ENCOUNTER if encounter else Occasion.SHOWDOWN,
            hazard=encounter.hazard if encounter else None,
        )
        allows = self.card.allows + hooks.total(kit, Allowance, facts)
        return facts, allows, hooks.bends(kit, Rule.REPEAT_STAT, facts)

    @property
    def stats(self) -> list[Stat]:
        """Those that may be rolled now."""
        return [stat for stat in STATS if self._may_repeat or stat is not self.phase.last_stat]

    def facts_on(self, stat: Stat, *, first_roll: bool) -> Facts:
        return self.facts._replace(stat=stat, first_roll=first_roll)

    def bends(self, rule: Rule) -> bool:
        kit, phase = self.view.kit, self.phase
        return rule in kit.licences and hooks.bends(
            kit, rule, self.facts_on(phase.stat, first_roll=not phase.rolls)
        )

    def way(self, stat: Stat) -> Way:
        return self._ways(first_roll=not self.phase.rolls)[stat]

    def perk_names(self, lenders: Collection[str]) -> list[str]:
        return [owner.name for owner, _ in self.view.kit.all(Lend) if owner.id in lenders]

    def chances(self, stat: Stat, lent: Collection[str]) -> Chances:
        phase = self.phase
        marks = phase.successes, phase.failures
        key = stat, frozenset(lent), marks, not phase.rolls
        if key not in self._known:
            pool = _rules(self.way(stat).pool(lent))
            odds = roll_odds(pool, self.card.needs, self.allows, marks)
            in_the_end = self._remember("best play", self._plan_later_rolls).chance(
                pool, STATS.index(stat), marks
            )
            self._known[key] = Chances(odds.won, odds.again, odds.lost, in_the_end)
        chances: Chances = self._known[key]
        return chances

    def reward(self, stat: Stat) -> Outcome:
        return self._stakes.rewards[stat]

    @property
    def penalty(self) -> Outcome:
        return self._stakes.penalty

    @property
    def _stakes(self) -> _Stakes:
        return self._remember("stakes", self._price_stakes)

    def _price_stakes(self) -> _Stakes:
        view, safe = self.view, self.phase.safe
        wins = {stat: self.card.approach(stat).win for stat in STATS}
        rewards = {stat: priced(view, costless(win) if safe else win) for stat, win in wins.items()}  # A7
        lose = (self.encounter.lose if self.encounter else None) or NOTHING
        # A beacon takes the cost away (A7), but a story still goes on.
        penalty = make_outcome(leads_to=lose.leads_to) if safe else priced(view, lose)
        parley = 0 if self.encounter else percent(2 * PIRATE_DIE_WORTH, view.sector.stakes)
        gains = {stat: parley + max(0, worth(view, reward)) for stat, reward in rewards.items()}
        return _Stakes(rewards, penalty, gains, -worth(view, penalty))

    def first_roll_bonus(self, stat: Stat) -> int:
        """Half of reward plus penalty. Without it, opening on the worst stat would usually be best."""
        if self.phase.rolls:
            return 0
        _, _, gains, loss = self._stakes
        return max(0, gains[stat] + loss + 1) // 2

    def expected_value(self, stat: Stat, lent: Collection[str]) -> float:
        """In coins, near enough to rank the approaches."""
        won, _, _, in_the_end = self.chances(stat, lent)
        now, (_, _, gains, loss) = float(won), self._stakes
        later = (sum(gains.values()) - gains[stat]) / (len(STATS) - 1)
        staked = (self.view.cargo.keys() & lent).union(self.phase.staked)
        at_stake = 0 if self.phase.safe else percent(CRATE_WORTH * len(staked), self.view.sector.stakes)
        loss += at_stake
        gain = gains[stat] + self.first_roll_bonus(stat)
        return now * gain + (in_the_end - now) * later - (1 - in_the_end) * loss

    def best_stat(self) -> Stat:
        def value(stat: Stat) -> float:
            way = self.way(stat)
            choices = dict.fromkeys((way.perks, tuple(lender.id for lender in way.lenders)))
            return max(self.expected_value(stat, lent) for lent in choices)

        return max(self.stats, key=value)

    def _ways(self, *, first_roll: bool) -> dict[Stat, Way]:
        first_roll = first_roll and self.view.kit.minds_first_roll
        name = "first ways" if first_roll else "later ways"
        return self._remember(name, lambda: {stat: self._way(stat, first_roll=first_roll) for stat in STATS})

    def _plan_later_rolls(self) -> BestPlay:
        later = [
            _pools(_rules(way.dice), tuple([_rules(lender.dice) for lender in way.lenders]))
            for way in self._ways(first_roll=False).values()
        ]
        return best_play(tuple(later), self.card.needs, self.allows, self._may_repeat)

    def _way(self, stat: Stat, *, first_roll: bool) -> Way:
        view, goods, approach = self.view, self.view.level.goods, self.card.approach(stat)
        kit, facts = view.kit, self.facts_on(stat, first_roll=first_roll)

        def dice(source: Source, count: int, lender: str | None = None) -> tuple[PoolDie, ...]:
            return _dice(source, hooks.reading(kit, source, facts), count, lender)

        parts = (Bonus(stat.title(), view.ship.stats[stat]), *hooks.bonuses(kit, BonusD6, facts))
        lenders = [
            Lender(good, goods[good].name, line, dice(Source.CARGO, hooks.dice_lent(kit, crates), good), True)
            for good, crates in view.cargo.items()
            if (line := justification(goods[good], approach))
        ]
        perks = {
            owner.id: Lender(owner.id, owner.name, effect.tags[tag], dice(Source.PERK, 1, owner.id), False)
            for owner, effect in kit.all(Lend)
            for tag in reversed(approach.tags)
            if tag in effect.tags and owner.id not in view.ship.broken
        }
        own = dice(Source.STAT, min(MAX_D6, max(1, sum(part.dice for part in parts))))
        return Way(parts, own, (*lenders, *perks.values()), tuple(perks))
