"""The pools that an encounter offers, with their odds and stakes (A1, A2, A6)."""

from collections.abc import Collection
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.content.happenings import ActionRoll
from game.content.level import justification
from game.effects.conditions import Facts, Occasion
from game.effects.kinds import Allowance, Bend, BonusD6, BulkLend, Lend, Rule
from game.effects.kinds.faces import face_changes, with_changes
from game.effects.kinds.pool import Bonus
from game.effects.table import PoolDie, Source
from game.effects.twists import NO_TWIST, BaseTwist
from game.engagement.conflict import Stage
from game.rules.action import BestPlay, Terms, roll_odds
from game.rules.dice import D6, Die, Pool, Stamp
from game.rules.scaling import percent
from game.text.message import keyword, message, named
from game.vocabulary.fields import STATS, Stat
from game.vocabulary.outcome import NOTHING, Outcome, make_outcome
from game.voyage.dice import cargo
from game.voyage.economy.outcomes import PIRATE_DIE_WORTH, costless, priced, worth
from game.voyage.state.phases import Encountering
from game.voyage.view import View

MAX_D6 = 20
"""What the tray holds before any Spark. No Action Roll needs nearly so many."""


class Lender(NamedTuple):
    """A good or a perk that the captain can justify."""

    id: str
    name: str
    line: str
    dice: tuple[PoolDie, ...]
    is_cargo: bool


class ApproachDice(NamedTuple):
    """One approach as it stands for this ship, before the card's twist."""

    parts: tuple[Bonus, ...]
    """The stat, and what is added to it without asking."""
    own: tuple[PoolDie, ...]
    lenders: tuple[Lender, ...]


class Chances(NamedTuple):
    """Of this roll, with nothing done by hand."""

    won: Fraction
    again: Fraction
    lost: Fraction


class Approaches:
    """Everything that the player is told before an Action Roll."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.phase = phase = view.during(Encountering)
        self.encounter = view.level.encounters[phase.encounter] if phase.encounter else None
        self.card: ActionRoll = self.encounter or view.lord.parley
        twists = (self.card.twist, *(modifier.twist for modifier in view.modifiers))
        self.twist: BaseTwist = next((twist for twist in twists if twist), NO_TWIST)
        self.label = self.encounter.label if self.encounter else named("parley", view.lord.id)
        self._effects = view.as_thrown.effects
        self.facts = view.as_thrown.facts._replace(
            during=Occasion.ENCOUNTER if self.encounter else Occasion.SHOWDOWN,
            hazard=self.encounter.hazard if self.encounter else None,
        )
        self.facts_now = self.facts_on(phase.stat, first_roll=not phase.rolls)
        # What an earlier roll cost in cargo or coins can end an allowance that depended on them.
        least = phase.failures + (phase.stage is not Stage.OVER)
        allowed = max(self.card.allows + Allowance.total(self._effects, self.facts), least)
        self.plain: Die = self.twist.change_die(D6, Source.STAT).without(Stamp.SPARK)
        self.terms = self.twist.change_terms(Terms(self.card.needs, allowed, spark=self.plain))
        self._may_repeat = Rule.REPEAT_STAT in Bend.rules(self._effects, self.facts)

    @property
    def stats(self) -> list[Stat]:
        """Those that may be rolled now."""
        return [stat for stat in STATS if self._may_repeat or stat is not self.phase.last_stat]

    def facts_on(self, stat: Stat, *, first_roll: bool) -> Facts:
        return self.facts._replace(stat=stat, first_roll=first_roll)

    def bends(self, rule: Rule) -> bool:
        return rule in self._bent

    @cached_property
    def _bent(self) -> frozenset[Rule]:
        return Bend.rules(self._effects, self.facts_now)

    def dice(self, stat: Stat) -> ApproachDice:
        return self._dice_now[stat]

    def pool(self, stat: Stat, held_back: Collection[str] | None = None) -> tuple[PoolDie, ...]:
        """What would be thrown. Left out, `held_back` is as the player has it."""
        return self._pool(self.dice(stat), self.phase.held_back if held_back is None else held_back)

    def bystanders(self, stat: Stat) -> int:
        """How many of the pool's first dice are the twist's, which no effect on stat dice touches."""
        dice, held_back = self.dice(stat), self.phase.held_back
        ours = len(dice.own) + sum(len(one.dice) for one in dice.lenders if one.id not in held_back)
        return max(0, len(self.pool(stat)) - ours)

    def chances(self, stat: Stat, held_back: Collection[str] | None = None) -> Chances:
        odds = roll_odds(_sorted(self.pool(stat, held_back)), self.terms, self.phase.marks)
        return Chances(odds.won, odds.again, odds.lost)

    def in_the_end(self, stat: Stat) -> float:
        """The chance to win, if each later roll is on the best stat and has the same goods held back."""
        held_back = self.phase.held_back
        later = tuple(_sorted(self._pool(dice, held_back)) for dice in self._dice_later.values())
        best = BestPlay(later, self.terms, self._may_repeat)
        return best.chance(_sorted(self.pool(stat, held_back)), STATS.index(stat), self.phase.marks)

    def reward(self, stat: Stat) -> Outcome:
        win = self.card.approach(stat).win
        return priced(self.view, costless(win) if self.phase.safe else win)  # A7

    @cached_property
    def penalty(self) -> Outcome:
        lose = (self.encounter.lose if self.encounter else None) or NOTHING
        # A beacon takes the cost away (A7), but a story still goes on.
        return (
            make_outcome(leads_to=lose.leads_to, flag=lose.flag)
            if self.phase.safe
            else priced(self.view, lose)
        )

    def crates_lost(self, staked: Collection[str], cracked: Collection[str]) -> dict[str, int]:
        """What losing costs of each good: one crate for being thrown, and one more for a critical."""
        if self.phase.safe:
            return {}
        thrown, cracks = not self.bends(Rule.INSURED), not self.bends(Rule.NO_CRACKS)
        lost = {good: min(self.view.cargo[good], thrown + (cracks and good in cracked)) for good in staked}
        return {good: crates for good, crates in lost.items() if crates}

    def at_stake(self, stat: Stat) -> dict[str, tuple[int, int]]:
        """For each good, the fewest and the most crates that losing on this approach would cost."""
        thrown = {one.lender: one.die for one in self.pool(stat) if one.source is Source.CARGO and one.lender}
        brittle = [good for good, die in thrown.items() if die.face(1).score.failures]
        staked, cracked = dict.fromkeys((*self.phase.staked, *thrown)), self.phase.cracked
        fewest, most = self.crates_lost(staked, cracked), self.crates_lost(staked, (*cracked, *brittle))
        return {good: (fewest.get(good, 0), crates) for good, crates in most.items()}

    def best_stat(self) -> Stat:
        """The one that is chosen for the player to begin with."""
        view = self.view
        parley = 0 if self.encounter else percent(2 * PIRATE_DIE_WORTH, view.sector.stakes)
        # Winning at once also keeps the prizes open, and the cargo safe.
        common = parley + percent(PIRATE_DIE_WORTH, view.sector.stakes) - worth(view, self.penalty)

        def value(stat: Stat) -> Fraction:
            won, again, _ = self.chances(stat)
            # Only the approach of the winning roll pays its reward.
            return (won + again / 2) * common + won * max(0, worth(view, self.reward(stat)))

        return max(self.stats, key=value)

    def _pool(self, dice: ApproachDice, held_back: Collection[str]) -> tuple[PoolDie, ...]:
        lent = [die for lender in dice.lenders if lender.id not in held_back for die in lender.dice]
        pool = self.twist.change_pool([*dice.own, *lent])[-MAX_D6:]
        return tuple(one._replace(die=self.twist.change_die(one.die, one.source)) for one in pool)

    @cached_property
    def _dice_now(self) -> dict[Stat, ApproachDice]:
        return {stat: self._dice(stat, first_roll=not self.phase.rolls) for stat in STATS}

    @cached_property
    def _dice_later(self) -> dict[Stat, ApproachDice]:
        return {stat: self._dice(stat, first_roll=False) for stat in STATS}

    def _dice(self, stat: Stat, *, first_roll: bool) -> ApproachDice:
        view, goods, approach = self.view, self.view.level.goods, self.card.approach(stat)
        effects, facts = view.effects, self.facts_on(stat, first_roll=first_roll)
        changes = face_changes(effects, facts)

        def pool_die(source: Source, die: Die, lender: str | None = None) -> PoolDie:
            return PoolDie(source, with_changes(die, source, changes), lender)

        def cargo_dice(good: str, crates: int) -> tuple[PoolDie, ...]:
            die, frozen = cargo.die_of(view, good), view.ship.frozen.get(good, 0) if first_roll else 0
            more = [die] * (BulkLend.dice_lent(effects, crates) - 1)
            return tuple(pool_die(Source.CARGO, one, good) for one in (die._replace(down=frozen), *more))

        perks = {
            owner.id: Lender(
                owner.id, owner.name, effect.tags[tag], (pool_die(Source.PERK, D6, owner.id),), False
            )
            for owner, effect in effects.all(Lend)
            for tag in reversed(approach.tags)
            if tag in effect.tags
        }
        lenders = [
            Lender(good, goods[good].name, line, cargo_dice(good, crates), True)
            for good, crates in view.cargo.items()
            if (line := justification(goods[good], approach))
        ]
        owned = view.ship.stat_dice[stat]
        parts = (Bonus(keyword(stat), len(owned)), *BonusD6.bonuses(effects, facts))
        if first_roll and view.ship.momentum:
            parts += (Bonus(message("pool.momentum"), view.ship.momentum),)
        size = min(MAX_D6, max(1, sum(part.dice for part in parts)))
        own = tuple(pool_die(Source.STAT, die) for die in (owned + (D6,) * size)[:size])
        return ApproachDice(parts, own, (*perks.values(), *lenders))


def _sorted(dice: Collection[PoolDie]) -> Pool:
    return tuple(sorted(one.die for one in dice))
