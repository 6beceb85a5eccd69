"""How the skilled bot plays its d6: the approach, what to hold back, and what the landed dice are for."""

from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

from game.bots import chains
from game.bots.handling import Aims
from game.bots.worth import Worth
from game.engagement.hand.hand import Result
from game.rules.action import roll_odds
from game.rules.dice import Stamp
from game.vocabulary.fields import Stat
from game.voyage.commands import Approach, Command, HoldBack, Throw
from game.voyage.dice import cargo, playing
from game.voyage.phases.approaches import Approaches, Lender
from game.voyage.view import View

_PARLEY = 0.08
"""What attacking first and a pirate die add to the chance in a showdown."""
_CRACKS = 0.28
"""The chance that a thrown die showed a 1, given that the encounter was lost."""
_HAND_SAVES = 0.3
"""The share of losses, and of spills, that play by hand prevents."""


class Pool(NamedTuple):
    stat: Stat
    held_back: tuple[str, ...]


class Roller:
    """One decision in an Action Roll."""

    def __init__(self, worth: Worth) -> None:
        self.worth, self.view = worth, worth.view
        self.approaches = approaches = Approaches(self.view)
        self.phase = approaches.phase
        parley = 0.0 if approaches.encounter else _PARLEY * worth.defeat
        self.gains = {stat: parley + worth.of(approaches.reward(stat)) for stat in Stat}
        self.penalty = -worth.of(approaches.penalty)

    def best_pool(self) -> Pool:
        return max(map(self._best_on, self.approaches.stats), key=lambda pair: pair[0])[1]

    def aims(self) -> Aims:
        phase, terms, worth = self.phase, self.approaches.terms, self.worth
        staked = sum(map(self._at_stake, phase.staked))

        def value(result: Result) -> float:
            if result.standing:
                return self.gains[phase.stat] if result.standing > 0 else -self.penalty
            return self._still_open(phase.stat, (result.ours, result.theirs), staked)

        thrown = [worth.of_crate(good) for good in phase.staked] or [worth.crate]
        # A use spent on the parley is missing in the showdown.
        use = worth.use if self.approaches.encounter else 0.02 * worth.defeat
        return Aims(value, use, sum(thrown) / len(thrown), terms.needed - phase.successes)

    @cached_property
    def _prizes(self) -> list[float]:
        """Those still open. The last closes first."""
        found = playing.prize_sockets(
            self.view, self.approaches.card.prizes, self.phase.rolls, safe=self.phase.safe
        )
        return [max(0, self.worth.of(socket.gain)) for socket in found if socket.gain and socket.uses]

    @cached_property
    def _next_rolls(self) -> dict[Stat, tuple[int, float]]:
        """After a roll on each stat, the dice and the gain of the next."""
        stats, lent = self.view.ship.stats, self.worth.style.lends_cargo
        best = {
            stat: max((other for other in Stat if other is not stat), key=stats.__getitem__) for stat in Stat
        }
        prizes = sum(self._prizes[:-1]) / 2
        return {stat: (stats[other] + lent, self.gains[other] + prizes) for stat, other in best.items()}

    def _still_open(self, stat: Stat, marks: tuple[int, int], staked: float) -> float:
        terms, (dice, gain) = self.approaches.terms, self._next_rolls[stat]
        chance = _plain_chance(dice, terms.needed - marks[0], terms.allowed - marks[1])
        return chance * gain - (1 - chance) * (self.penalty + staked)

    def _best_on(self, stat: Stat) -> tuple[float, Pool]:
        goods = [lender for lender in self.approaches.dice(stat).lenders if lender.is_cargo]
        if not self.worth.style.lends_cargo:
            return self._value(stat, [], goods), Pool(stat, tuple(good.id for good in goods))
        goods.sort(key=lambda good: self._of_stamps(good) - 0.2 * self._at_stake(good.id))
        best, thrown, held = self._value(stat, goods, []), goods, list[Lender]()
        for good in goods:
            others = [other for other in thrown if other is not good]
            if (value := self._value(stat, others, [*held, good])) <= best:
                break
            best, thrown, held = value, others, [*held, good]
        return best, Pool(stat, tuple(good.id for good in held))

    def _value(self, stat: Stat, thrown: list[Lender], held: list[Lender]) -> float:
        approaches, phase = self.approaches, self.phase
        pool = tuple(sorted(one.die for one in approaches.pool(stat, [good.id for good in held])))
        odds = roll_odds(pool, approaches.terms, phase.marks)
        staked = sum(map(self._at_stake, dict.fromkeys((*phase.staked, *(good.id for good in thrown)))))
        spare = max(0, len(pool) - approaches.terms.needed + phase.successes)
        won = self.gains[stat] + sum(self._prizes) * min(0.8, 0.2 * spare)
        saved = _HAND_SAVES * self.worth.style.uses_fittings
        return (
            float(odds.won) * won
            + float(odds.lost) * (saved * self.gains[stat] - (1 - saved) * (self.penalty + staked))
            + sum(float(chance) * self._still_open(stat, marks, staked) for marks, chance in odds.open)
            + sum(map(self._of_stamps, thrown))
        )

    def _of_stamps(self, good: Lender) -> float:
        return len(good.dice) * of_stamps(self.worth, good.id, spills=not self.phase.safe)

    def _at_stake(self, good: str) -> float:
        """What losing the encounter would cost, on average, with this good thrown."""
        fewest, most = (self.approaches.crates_lost([good], cracked).get(good, 0) for cracked in ((), [good]))
        return (fewest + _CRACKS * (most - fewest)) * self.worth.of_crate(good)


def of_stamps(worth: Worth, good: str, *, spills: bool = True) -> float:
    """What its stamps bring in and set off, on an average throw of this good's die."""
    view, crate = worth.view, worth.of_crate(good)
    values = {
        Stamp.COIN: view.level.economy.coin_stamp * max(1, view.cargo[good]) * worth.stakes,
        Stamp.CRATE: crate,
        Stamp.CHARGE: worth.use / 2,
        Stamp.SPILL: -crate * (1 - _HAND_SAVES) * spills,
    }
    stamps = [stamp for _, stamp in cargo.die_of(view, good).stamps]
    return sum(values.get(stamp, 0) + chains.for_a_stamp(worth, stamp) for stamp in stamps) / 6


@lru_cache(maxsize=4096)
def _plain_chance(dice: int, needed: int, allowed: int) -> float:
    """Of winning in the end, with this many plain dice on every roll."""
    if needed <= 0 or allowed <= 0:
        return float(needed <= 0)
    ends = (
        comb(dice, hits) * _plain_chance(dice, needed - hits, allowed - dice + hits)
        for hits in range(dice + 1)
    )
    return sum(ends) / (1 << dice)


def step_towards(pool: Pool, view: View) -> Command:
    """The next press on the way from the pool on the screen to the one wanted."""
    approaches = Approaches(view)
    phase = approaches.phase
    if pool.stat is not phase.stat:
        return Approach(pool.stat)
    if not (pool.held_back or phase.held_back):
        return Throw()
    lenders = (lender.id for lender in approaches.dice(phase.stat).lenders)
    return next(
        (HoldBack(one) for one in lenders if (one in pool.held_back) != (one in phase.held_back)), Throw()
    )
