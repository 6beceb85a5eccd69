"""The pools that an encounter offers, with their odds and stakes (A1, A2, A6)."""

from collections.abc import Collection
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.content.happenings import ActionRoll
from game.content.level import justification
from game.effects.conditions import Facts, Occasion
from game.effects.kinds import Allowance, Bend, BonusD6, Lend, Rule
from game.effects.kinds.faces import face_changes, with_changes
from game.effects.kinds.pool import Bonus, BulkLend
from game.effects.table import Source
from game.rules.action import BestPlay, best_play, roll_odds
from game.rules.dice import D6, Die, Pool
from game.text.message import Message, keyword, named
from game.vocabulary.fields import STATS, Stat
from game.vocabulary.outcome import NOTHING, Outcome, make_outcome
from game.voyage.economy.outcomes import CRATE_WORTH, PIRATE_DIE_WORTH, costless, priced, worth
from game.voyage.state.phases import Encountering
from game.voyage.view import View, percent

MAX_D6 = 30
"""What the tray holds. No Action Roll needs nearly so many."""
CRACKED_STAT_DIE = make_outcome(coins=-2)


class PoolDie(NamedTuple):
    source: Source
    die: Die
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


def _rules(dice: Collection[PoolDie]) -> Pool:
    return tuple(sorted([rule for _, rule, _ in dice]))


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
        self.label = self.encounter.label if self.encounter else named("parley", view.lord.id)
        self.facts = view.facts._replace(
            during=Occasion.ENCOUNTER if self.encounter else Occasion.SHOWDOWN,
            hazard=self.encounter.hazard if self.encounter else None,
        )
        self.facts_now = self.facts_on(phase.stat, first_roll=not phase.rolls)
        self.allows = self.card.allows + Allowance.total(view.effects, self.facts)
        self._may_repeat = Rule.REPEAT_STAT in Bend.rules(view.effects, self.facts)

    @property
    def stats(self) -> list[Stat]:
        """Those that may be rolled now."""
        return [stat for stat in STATS if self._may_repeat or stat is not self.phase.last_stat]

    def facts_on(self, stat: Stat, *, first_roll: bool) -> Facts:
        return self.facts._replace(stat=stat, first_roll=first_roll)

    def bends(self, rule: Rule) -> bool:
        return rule in Bend.rules(self.view.effects, self.facts_now)

    def way(self, stat: Stat) -> Way:
        return self._way(stat, first_roll=not self.phase.rolls)

    def perk_labels(self, lenders: Collection[str]) -> list[Message]:
        return [owner.label for owner, _ in self.view.effects.all(Lend) if owner.id in lenders]

    def chances(self, stat: Stat, lent: Collection[str]) -> Chances:
        marks = self.phase.successes, self.phase.failures
        pool = _rules(self.way(stat).pool(lent))
        odds = roll_odds(pool, self.card.needs, self.allows, marks)
        return Chances(
            odds.won, odds.again, odds.lost, self._best_play.chance(pool, STATS.index(stat), marks)
        )

    def reward(self, stat: Stat) -> Outcome:
        return self._stakes.rewards[stat]

    @property
    def penalty(self) -> Outcome:
        return self._stakes.penalty

    @cached_property
    def _stakes(self) -> _Stakes:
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

    @cached_property
    def _best_play(self) -> BestPlay:
        later = [
            _pools(_rules(way.dice), tuple([_rules(lender.dice) for lender in way.lenders]))
            for way in (self._way(stat, first_roll=False) for stat in STATS)
        ]
        return best_play(tuple(later), self.card.needs, self.allows, self._may_repeat)

    def _way(self, stat: Stat, *, first_roll: bool) -> Way:
        view, goods, approach = self.view, self.view.level.goods, self.card.approach(stat)
        effects, facts = view.effects, self.facts_on(stat, first_roll=first_roll)
        changes = face_changes(effects, facts)

        def dice(source: Source, count: int, lender: str | None = None) -> tuple[PoolDie, ...]:
            return (PoolDie(source, with_changes(source.die, source, changes), lender),) * count

        parts = (Bonus(keyword(stat), view.ship.stats[stat]), *BonusD6.bonuses(effects, facts))
        lenders = [
            Lender(
                good,
                goods[good].name,
                line,
                dice(Source.CARGO, BulkLend.dice_lent(effects, crates), good),
                True,
            )
            for good, crates in view.cargo.items()
            if (line := justification(goods[good], approach))
        ]
        perks = {
            owner.id: Lender(owner.id, owner.name, effect.tags[tag], dice(Source.PERK, 1, owner.id), False)
            for owner, effect in effects.all(Lend)
            for tag in reversed(approach.tags)
            if tag in effect.tags and owner.id not in view.ship.broken
        }
        size = min(MAX_D6, max(1, sum(part.dice for part in parts)))
        owned = (view.ship.stat_dice[stat] + (D6,) * size)[:size]
        own = tuple(PoolDie(Source.STAT, with_changes(die, Source.STAT, changes)) for die in owned)
        return Way(parts, own, (*lenders, *perks.values()), tuple(perks))
