"""What the skilled bot leaves port with: crates for the market, for the road and for the showdown."""

from collections import Counter
from functools import cache, cached_property
from operator import itemgetter
from typing import cast

from game.bots import appraisal, rates
from game.bots.rolling import of_stamps
from game.bots.routes import Course, Navigator
from game.bots.showdown_estimate import keenness
from game.bots.worth import EXTRA_D6
from game.content.level import justification
from game.effects.active import ActiveEffects
from game.effects.conditions import Facts, Measure
from game.effects.kinds import Allowance, Bend, BonusD6, BonusD10, Effect, Rule, Spoils
from game.vocabulary.fields import Stat
from game.voyage.dice.cargo import die_of
from game.voyage.economy import market
from game.voyage.state.ship import Contract

_LENDS = {True: 0.33, False: 0.12}
"""How often a good lends a die in an encounter, by whether the lane's hazard lists it."""
_BURNS = (0.3, 0.22, 0.13, 0.06)
"""What a burnt die is worth against a crew die, for a profile's first crate, its second, and so on."""
_RESALE = 0.75
"""Of a good's own price, for a crate with no buyer in sight."""


@cache
def _slips(slip: float, crates: int) -> list[float]:
    return [1 - slip * index for index in range(crates)]


class Loader:
    def __init__(
        self, navigator: Navigator, course: Course, contracts: list[Contract], *, fights: bool
    ) -> None:
        """`fights` says that a showdown is in sight."""
        self.navigator, self.course, self.contracts, self.fights = navigator, course, contracts, fights
        self.worth, self.view = navigator.worth, navigator.view
        self._may_burn = fights and Rule.FOE_NO_BURNING not in Bend.rules(
            ActiveEffects([self.view.lord]), Facts()
        )
        self.slip = self.view.level.economy.slip / 100

    def best_hold(self, purse: float) -> tuple[Counter[str], float]:
        """The crates to leave with and their worth, given the coins that may be spent before any sale."""
        view = self.view
        room = view.capacity - sum(contract.space for contract in self.contracts)
        slots, worths = [], dict[str, list[float]]()
        for good in dict.fromkeys((*view.cargo, *view.chart.stops[view.port].makes)):
            aboard, uses = view.cargo.get(good, 0), worths.setdefault(good, self.uses(good))
            stock, unsold = market.stock(view, good), aboard - market.appetite(view, good)
            bid, ask = aboard and market.bid(view, good), stock and market.ask(view, good)
            for index in range(min(len(uses), aboard + stock)):
                if index < unsold:
                    price = 0.0
                elif index < aboard:
                    price = bid * (1 - self.slip * (aboard - 1 - index))
                else:
                    price = ask * (1 + self.slip * (index - aboard))
                purse += price * (index < aboard)
                slots.append((uses[index] - price if index >= unsold else self.worth.voyage, price, good))
        hold: Counter[str] = Counter()
        for gain, price, good in sorted(slots, key=itemgetter(0), reverse=True):
            if gain <= 0 or room <= 0:
                break
            if price <= max(0, purse):
                hold[good] += 1
                room, purse = room - 1, purse - price
        return hold, sum(sum(worths[good][:crates]) for good, crates in hold.items())

    def uses(self, good: str) -> list[float]:
        """What the first crate is worth to the ship, then the second, and so on."""
        view, most = self.view, max(self.view.capacity, self.view.cargo[good])
        markets = {call.port: self.navigator.margins.sale(call, good) for call in reversed(self.course)}
        firsts = sorted([*markets.values(), self._resale(good)], reverse=True)[:2]
        slips = _slips(self.slip, most)
        uses = [first * slip for first in firsts for slip in slips]
        if not self.worth.style.trades:
            ceiling = market.bid(view, good) - 0.5
            uses = [min(use, ceiling) for use in uses]
        for contract in self.contracts:
            if contract.good == good:
                uses += [(contract.pay + 2 * self.worth.renown) / contract.crates] * contract.crates
        uses += self._as_fuel(good)
        uses = sorted(uses, reverse=True)[:most]
        wants = self._wants
        uses[0] += self._on_the_road(good) + wants[Measure.KINDS]
        each = wants[Measure.ALIKE] * (good == self._deepest) - wants[Measure.EMPTY]
        return [use + each for use in uses] if each else uses

    @cached_property
    def _deepest(self) -> str | None:
        view = self.view
        at_hand = (*view.cargo, *view.chart.stops[view.port].makes)
        return max(at_hand, key=lambda good: 1.1 * view.cargo[good] + market.stock(view, good), default=None)

    @cached_property
    def _wants(self) -> dict[Measure, float]:
        """What the ship's pieces make of one more good, crate in the deepest stack or free space."""
        worth, found = self.worth, dict.fromkeys(Measure, 0.0)
        leg = (self.course[0].days if self.course else 0) / max(1.0, worth.days_ahead)
        showdown = (0.7 if self.view.in_last_sector else 0.25) if self.fights else leg / 5
        for _, effect in self.view.effects.in_order:
            per, when = getattr(effect, "per", None), getattr(effect, "when", None)
            steps = {one: least for one in Measure if (least := getattr(when, one.value, 0))}
            for measure, crates in (steps | ({per.of: per.every} if per else {})).items():
                whole = appraisal.of_effect(worth, cast(Effect, effect)) / rates.multiple(per)
                on_d10 = not isinstance(effect, Spoils | BonusD6 | Allowance)
                found[measure] += whole * (showdown if on_d10 else leg) / crates * (1 if per else 2)
        return found

    def _resale(self, good: str) -> float:
        view = self.view
        price = view.level.goods[good].price * _RESALE / 100
        if self.navigator.days > (self.course[-1].days if self.course else self.navigator.days) + 1:
            return price * view.sector.prices
        if view.in_last_sector:
            return 0.0
        following = view.level.sectors[view.level.manifest.sectors[len(view.position.passed) + 1]]
        return price * following.prices * (1 if self.course else 1.1)

    def _as_fuel(self, good: str) -> list[float]:
        """Of the goods at hand, only the cheapest for each profile is kept to burn."""
        view, goods = self.view, self.view.level.goods
        if not self._may_burn:
            return []
        at_hand = (*view.cargo, *view.chart.stops[view.port].makes)
        alike = [other for other in at_hand if goods[other].burns_for is goods[good].burns_for]
        if good != min(alike, key=lambda other: goods[other].price, default=None):
            return []
        die = self.worth.dice[goods[good].burns_for] * (1 if view.in_last_sector else 0.45)
        return [die * share * view.level.economy.burn_dice for share in _BURNS]

    def _on_the_road(self, good: str) -> float:
        """What having any of it aboard adds."""
        view, worth, value = self.view, self.worth, 0.0
        for _, effect in view.effects.all(BonusD10):
            if effect.when and effect.when.carrying == good:
                value += effect.amount * worth.die * (0.8 if self.fights else 0.15)
        if not worth.style.lends_cargo:
            return value
        if self.fights:
            parley = view.lord.parley
            best = max(Stat, key=lambda stat: view.ship.stats[stat])
            value += (
                worth.die
                * (0.4 if view.in_last_sector else 0.2)
                * bool(justification(view.level.goods[good], parley.approach(best)))
            )
        port, handy, bustle = view.port, view.level.handy_goods, view.sector.bustle
        throw = max(
            0.0,
            EXTRA_D6 * worth.encounter * (1 + 2 * keenness((die_of(view, good),))) + of_stamps(worth, good),
        )
        for call in self.course[:2]:
            lane, port = view.chart.lanes_from(port)[call.port], call.port
            lends = sum([_LENDS[good in handy.get(hazard, ())] for hazard in lane.hazards])
            value += lends / len(lane.hazards) * lane.days * throw * bustle / 130
        return value
