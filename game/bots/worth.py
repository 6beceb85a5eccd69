"""What things are worth to the skilled bot, all in coins."""

import random
from functools import cached_property

from game.bots.style import Style
from game.effects.conditions import Facts, Occasion
from game.effects.kinds import BonusD10
from game.rules.conflict import DICE_CAP
from game.vocabulary.fields import Profile
from game.vocabulary.outcome import Outcome
from game.voyage.phases import lanes, showdowns
from game.voyage.state.chart import Lane
from game.voyage.view import View

# At stakes and prices of 100.
_DAY = 30
_ENCOUNTER = 32
_CRATE = 12

_DIE = 5.5
"""In first drills."""
_NET_GAIN = 0.3
"""What meeting an encounter is worth, against winning one rather than losing it."""

EXTRA_D6 = 0.09
"""What one more die adds to a typical Action Roll, prizes included, against winning it."""


class Worth:
    def __init__(self, view: View, style: Style) -> None:
        self.view, self.style = view, style
        economy, sector = view.level.economy, view.sector
        self.stakes = max(sector.stakes, 1) / 100
        self.die = _DIE * economy.drill
        """One more on a profile, for good. It is worth more than any drill that a crew reaches."""
        self.voyage = 16 * self.die
        self.day = _DAY * self.stakes
        self.encounter = _ENCOUNTER * self.stakes
        """Winning one rather than losing it."""
        self.crate = _CRATE * sector.prices / 100
        self.use = 0.14 * self.encounter
        """One use of a fitting, on the lanes."""
        self.relic = 0.0 if view.in_last_sector else 3 * self.die
        self.choice_of_relics = self.relic / 3
        """Against the one that comes with the toll."""

    def whim(self, about: str) -> random.Random:
        """The same each time that it is asked about the same thing."""
        return random.Random(f"{self.style.seed}/{about}")

    @cached_property
    def every_roll(self) -> float:
        """One more d6 on every Action Roll."""
        return EXTRA_D6 * self.encounters_ahead

    @cached_property
    def every_pass(self) -> float:
        """One more d10 on every pass."""
        return sum(self.dice.values())

    @cached_property
    def defeat(self) -> float:
        """What losing the showdown would cost."""
        ransom = showdowns.ransom(self.view)
        return ransom if ransom is not None and ransom <= self.view.ship.coins else self.voyage

    def of_crate(self, good: str) -> float:
        """One that is aboard. A contract that needs them all makes it dearer."""
        view = self.view
        short = (c.pay for c in view.ship.contracts if c.good == good and view.cargo[good] <= c.crates)
        return view.level.goods[good].price * view.sector.prices / 100 + sum(short) / 2

    @property
    def days_left(self) -> int:
        return max(0, self.view.deadline - self.view.position.day)

    @property
    def days_to_fly(self) -> int:
        later = self.view.level.manifest.sectors[len(self.view.position.passed) + 1 :]
        return self.days_left + sum(self.view.level.sectors[sector].days - 1 for sector in later)

    @cached_property
    def days_ahead(self) -> float:
        """Those left in the voyage, each weighted by how its stakes compare with today's."""
        level = self.view.level
        later = (level.sectors[s] for s in level.manifest.sectors[len(self.view.position.passed) + 1 :])
        return self.days_left + sum((s.days - 1) * s.stakes / 100 for s in later) / self.stakes

    @cached_property
    def encounters_ahead(self) -> float:
        """The worth of winning them all. The last parley counts for several."""
        return (self.days_ahead * self.view.sector.bustle / 130 + 2) * self.encounter

    @cached_property
    def pirate_die(self) -> float:
        if not self.style.spends_pirate_dice:
            return 0.0
        return self.die * max(0.15, 0.42 - 0.02 * self.view.ship.pirate_dice)

    @cached_property
    def renown(self) -> float:
        steps, rank = self.view.level.economy.ranks, self.view.ship.rank
        return 1.6 * self.die / steps[rank] if rank < len(steps) else 0.0

    def bonus_dice(self, profile: Profile, facts: Facts) -> int:
        """What the ship's effects would add in a showdown."""
        if not self.view.effects.all(BonusD10):
            return 0
        facts = facts._replace(profile=profile, during=Occasion.SHOWDOWN, attacking=True)
        return BonusD10.total(self.view.effects, facts)

    @cached_property
    def dice(self) -> dict[Profile, float]:
        """One more die on each profile. It counts for most where the pools are close, and under the cap."""
        view, worths = self.view, {}
        lord = view.lord.dice.by_profile()
        for profile, member in view.ship.crew.items():
            pool = member.dice + self.bonus_dice(profile, view.facts)
            closeness = max(0.6, 1.1 - 0.02 * (pool + 1 - lord[profile]) ** 2) if view.in_last_sector else 1
            worths[profile] = self.die * closeness * (1 if pool < DICE_CAP else 0.55)
        return worths

    def of_pirates(self, lane: Lane) -> float:
        """The risk of meeting this lane's pirate, which is a gain for a crew that outmatches them."""
        view, risk = self.view, lanes.pirate_risk(self.view, lane)
        if not lane.pirate or not risk:
            return 0.0
        ours, theirs = view.party.dice, view.level.pirates[lane.pirate].dice.by_profile()
        lead = min([ours[profile] - dice for profile, dice in theirs.items()])
        return risk / 100 * self.day * 0.25 * (max(-4, lead) + 2 * self.style.turns_tables)

    def of_quiet(self, lane: Lane) -> float:
        """The encounters that are missed on a lane flown before."""
        missed = (self.view.sector.bustle - lanes.bustle(self.view, lane)) / 100 * lane.days
        return missed * self.encounter * _NET_GAIN

    def surgeon(self, injuries: int) -> float:
        return injuries * self.view.level.economy.surgeon * self.stakes * 1.5

    def of(self, outcome: Outcome) -> float:
        """Of a priced outcome."""
        o, ship = outcome, self.view.ship
        total = o.coins + o.crates * self.crate + o.days * self.day
        if o.days < 0 and self.days_left + o.days < 2:
            total -= self.die
        if o.renown:
            total += max(o.renown, -ship.renown) * self.renown
        if o.pirate_dice:
            total += o.pirate_dice * self.pirate_die
        if o.heal:
            total += self.surgeon(sum(member.injured for member in ship.crew.values()))
        if o.injury:
            total -= self.surgeon(1)
        total += o.uses * self.use + o.momentum * EXTRA_D6 * self.encounter
        favours = 3 * o.recharge + o.rumour + o.beacon + 3 * bool(o.leads_to)
        return total + self.die * (bool(o.drill) + 1.5 * bool(o.perk)) + favours * self.stakes
