"""All that the screen of a fight shows of one view, worked out once."""

from functools import cached_property
from typing import NamedTuple

from game.effects.table import PoolDie, Table
from game.engagement import forecast, passes
from game.engagement.conflict import Conflict, Stage
from game.engagement.escalation import fought_out
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Kind
from game.engagement.pools import SidePool, pools
from game.scenes.combat.foe import about
from game.scenes.combat.matchups import Matchup, matchup, members_of, pools_words
from game.scenes.combat.outlook import Outlook, outlook_of
from game.scenes.combat.stage.crew import crew_rows
from game.text.catalogue import tr
from game.ui import widgets
from game.ui.render.frame_budget import frame_budget
from game.vocabulary.fields import Profile
from game.voyage import main_button
from game.voyage.commands import Attack, Burn
from game.voyage.dice import rack
from game.voyage.phases import clashes
from game.voyage.view import View


class Fuel(NamedTuple):
    """What burning a crate would come to."""

    die: PoolDie | None
    """None if the cap leaves no room for it."""
    dice: int
    promised: bool
    """A contract would be left short."""


class Escalation(NamedTuple):
    chance: float
    price: int


class CombatModel:
    def __init__(self, view: View) -> None:
        foe = clashes.opponent(view)
        assert foe
        self.view, self.foe, self.sides = view, foe, clashes.sides_of(view)
        self.conflict = clashes.clash_of(view).conflict
        self.stage = self.conflict.stage if self.conflict else None
        self.profile = self.conflict.profile if self.conflict else None
        self.sockets = clashes.sockets(view) if self.conflict else rack.sockets(view)
        self.weapons = [socket for socket in self.sockets if socket.kind is Kind.WEAPON]
        self.crew = crew_rows(view.party, members_of(view))
        self.about_foe = about(view, foe, self.sides[1].party)
        declared = (
            self.conflict.stakes[1].pirate_dice if self.conflict and self.stage is Stage.DECLARING else 0
        )
        self.spare_dice = self.sides[1].party.pirate_dice - declared
        self._chances_burning: dict[str, float] = {}
        self._matchups: list[Matchup] = []
        self._outlooks: dict[Table, Outlook] = {}

    @cached_property
    def pools(self) -> list[tuple[PoolDie, ...]]:
        return [pool.dice for pool in self.side_pools]

    @cached_property
    def side_pools(self) -> tuple[SidePool, ...]:
        return pools(self._declared, self.sides)

    @cached_property
    def chances(self) -> list[float]:
        return [float(chance) for chance in forecast.this_pass(self._declared, self.sides)]

    @cached_property
    def about_chances(self) -> str:
        words = pools_words(self.view, self.side_pools)
        if not self._declared.escalated:
            return words
        chance = widgets.percent(fought_out(self.foe.temper, self._declared, self.sides))
        return f"{words} {tr('You have {chance} to deal the knock-out.', chance=chance)}"

    @cached_property
    def fuels(self) -> dict[str, Fuel]:
        if self.stage is not Stage.DECLARING:
            return {}
        return {good: self._fuel(good) for good in clashes.burnable(self.view, self._declared, self.sides)}

    @cached_property
    def escalation(self) -> Escalation:
        conflict, sides = passes.escalate(self._declared, self.sides)
        chance = fought_out(self.foe.temper, clashes.foe_declares(self.foe, conflict, sides), sides)
        return Escalation(chance, passes.escalation_price(self._declared, self.sides, 0))

    @cached_property
    def matchups(self) -> list[Matchup]:
        """A screen that is getting ready may work these out over several frames."""
        for profile in list(Profile)[len(self._matchups) :]:
            self._matchups.append(matchup(self.view, self.foe, self.sides, profile))
            frame_budget.check()
        return self._matchups

    @cached_property
    def best_attack(self) -> Attack:
        return main_button.best_attack(self.view)

    @cached_property
    def free_prize(self) -> Attack | None:
        return main_button.free_prize(self.view)

    @cached_property
    def best_fuel(self) -> Burn | None:
        return main_button.best_fuel(self.view)

    def chance_burning(self, good: str) -> float:
        if good not in self._chances_burning:
            self._chances_burning[good] = float(forecast.this_pass(self._burning(good), self.sides).won)
        return self._chances_burning[good]

    def outlook(self, hand: Hand) -> Outlook:
        if hand.table not in self._outlooks:
            self._outlooks[hand.table] = outlook_of(self.view, hand)
        return self._outlooks[hand.table]

    @property
    def _declared(self) -> Conflict:
        return clashes.conflict_of(self.view)

    def _burning(self, good: str) -> Conflict:
        stake = clashes.stake(self.view, self._declared.stakes[0].pirate_dice, good)
        return passes.declare(self._declared, 0, stake)

    def _fuel(self, good: str) -> Fuel:
        view, conflict = self.view, self._burning(good)
        dice = [one for one in pools(conflict, self.sides)[0].dice if one.lender == good]
        needed = sum(contract.crates for contract in view.ship.contracts if contract.good == good)
        return Fuel(dice[0] if dice else None, len(dice), view.cargo[good] <= needed)
