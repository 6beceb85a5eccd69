"""How the skilled bot plays its d6: the approach, what to lend, and when to play a trick."""

from typing import NamedTuple

from game.bots.fighting import defeat, trick_cost
from game.bots.worth import Worth
from game.effects.kinds import Rule
from game.vocabulary.fields import Stat
from game.voyage.commands import Approach, Command, Lend, Mark, PlayTrick, Throw
from game.voyage.phases import encounters
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Encountering

_PARLEY = 0.1
"""What attacking first and a pirate die add to the chance in a showdown."""
_CRACKS = 0.28
"""The chance that a lent die showed a 1, given that the encounter was lost."""
_TRICKS_SAVE = 0.25
"""The share of losses that a trick in hand prevents."""


class Pool(NamedTuple):
    stat: Stat
    lent: tuple[str, ...]


class Roller:
    """One decision in an Action Roll."""

    def __init__(self, worth: Worth) -> None:
        self.worth, self.view = worth, worth.view
        self.approaches = approaches = Approaches(self.view)
        self.phase = approaches.phase
        parley = 0.0 if approaches.encounter else _PARLEY * defeat(worth)
        self.gains = {stat: parley + worth.of(approaches.reward(stat)) for stat in Stat}
        self.loss = sum(map(self._at_stake, self.phase.staked)) - worth.of(approaches.penalty)

    def best_pool(self) -> Pool:
        return max(map(self._best_on, self.approaches.stats), key=lambda pair: pair[0])[1]

    def _best_on(self, stat: Stat) -> tuple[float, Pool]:
        way, approaches = self.approaches.way(stat), self.approaches
        now = self.gains[stat] + approaches.first_roll_bonus(stat)
        later = sum(gain for other, gain in self.gains.items() if other is not stat) / (len(Stat) - 1)
        goods = [lender.id for lender in way.lenders if lender.is_cargo and self.worth.style.lends_cargo]
        risks = {good: 0.0 if good in self.phase.staked else self._at_stake(good) for good in goods}
        goods.sort(key=lambda good: risks[good])
        options = []
        for count in range(len(goods) + 1):
            lent = (*way.perks, *goods[:count])
            chances = approaches.chances(stat, lent)
            won, lost = float(chances.won), 1 - chances.in_the_end
            staked = sum(risks[good] for good in goods[:count]) * (
                1 - _TRICKS_SAVE * self.worth.style.plays_tricks
            )
            value = won * now + (1 - won - lost) * later - lost * (self.loss + staked)
            options.append((value, Pool(stat, lent)))
        return max(options, key=lambda pair: pair[0])

    def _at_stake(self, good: str) -> float:
        """What losing the encounter would cost, on average, with this good lent."""
        if self.phase.safe:
            return 0.0
        sure = not self.approaches.bends(Rule.INSURED)
        cracks = 0 if self.approaches.bends(Rule.NO_CRACKS) else _CRACKS
        crates = sure + cracks * (self.view.cargo[good] - sure)
        return crates * self.view.level.goods[good].price * self.view.sector.prices / 100

    def trick(self) -> Command:
        stat, outcome = self.phase.stat, encounters.tally(self.approaches, self.phase.dice).outcome
        won, lost = self.gains[stat] + self.approaches.first_roll_bonus(stat), -self.loss
        still_open = 0.55 * self.gains[stat] + 0.45 * lost
        now = lost if outcome == "lost" else still_open
        # A charge spent on the parley is missing in the showdown.
        parley = self.approaches.encounter is None
        gains = {
            option.held.owner.id: float(option.wins) * (won - still_open)
            + float(option.loses) * (lost - still_open)
            + (still_open - now)
            - trick_cost(self.worth, option.held.trick)
            for option in encounters.trick_options(self.view)
            if not parley or option.held.trick.sides == 6
        }
        best = max(gains, key=lambda owner: gains[owner], default=None)
        return PlayTrick(best) if best and gains[best] > 0 else Mark()


def step_towards(pool: Pool, phase: Encountering) -> Command:
    """The next press on the way from the pool on the screen to the one wanted."""
    if pool.stat is not phase.stat:
        return Approach(pool.stat)
    return next((Lend(lender) for lender in pool.lent if lender not in phase.lent), Throw())
