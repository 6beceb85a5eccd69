"""How the skilled bot plays its d10: checks, haggles, fights and showdowns."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.bots import showdown_estimate
from game.bots.worth import Worth
from game.effects.kinds import Fitting
from game.engagement import forecast, passes, temper
from game.engagement.conflict import Conflict, Stage, Stake
from game.engagement.party import Sides
from game.engagement.showdown import Contest
from game.vocabulary.fields import ContractKind, Profile
from game.voyage import engine
from game.voyage.commands import (
    Accept,
    AddPirateDice,
    Attack,
    Burn,
    Command,
    Escalate,
    GoRound,
    Mark,
    PlayTrick,
    PressOn,
    Proceed,
    Throw,
)
from game.voyage.phases import checks, clashes, fights, haggles, showdowns, tricks
from game.voyage.state.phases import Checking, Fighting, Haggling, Showdown

_USUAL_MARGIN = 2
_HOPELESS = -1e9


class Payoff(NamedTuple):
    """What each end of a conflict is worth."""

    won: float
    level: float
    lost: float

    def at(self, won: float, lost: float) -> float:
        return won * self.won + lost * self.lost + (1 - won - lost) * self.level


Terms = Callable[[int], Payoff]
"""The payoff, after spending this many pirate dice."""


def trick_cost(worth: Worth, trick: Fitting) -> float:
    """Charges come back in port, so one costs little more than its price."""
    return trick.coins + trick.jettison * worth.crate + worth.stakes


def defeat(worth: Worth) -> float:
    """What losing the showdown would cost."""
    view = worth.view
    ransom = showdowns.ransom(view)
    return ransom if ransom is not None and ransom <= view.ship.coins else worth.voyage


class Fighter:
    """One decision in a conflict."""

    def __init__(self, worth: Worth) -> None:
        self.worth, self.view, self.style = worth, worth.view, worth.style
        self.phase = clashes.clash_of(self.view)
        self.pirate_dice = self.view.ship.pirate_dice * self.style.spends_pirate_dice

    @cached_property
    def sides(self) -> Sides:
        return clashes.sides_of(self.view)

    def choose(self) -> Command:
        """At any stage but declaring."""
        conflict = self.phase.conflict
        if conflict is None:
            return self._showdown_attack()
        if conflict.stage is Stage.LANDED:
            return self._trick(conflict)
        if conflict.stage is Stage.ANSWERING:
            return self._answer(conflict)
        return self._turn_tables() if isinstance(self.phase, Fighting) else Proceed()

    def best_stake(self, conflict: Conflict) -> Stake | None:
        """None to go round."""
        value, stake = self._weigh(conflict, self.sides)
        if isinstance(self.phase, Checking) and (detour := checks.way_round(self.view)):
            return stake if value > self.worth.of(detour) else None
        return stake

    def _weigh(self, conflict: Conflict, sides: Sides, spent: int = 0) -> tuple[float, Stake]:
        terms = self._terms(conflict)
        goods = clashes.burnable(self.view, conflict, sides)
        fuel = min(goods, key=lambda good: self.view.level.goods[good].price, default=None)

        def value(stake: Stake) -> float:
            declared, payoff = passes.declare(conflict, 0, stake), terms(spent + stake.pirate_dice)
            if conflict.escalated:
                won = float(forecast.to_the_end(declared, sides))
                lost = 1 - won
            else:
                odds = forecast.this_pass(declared, sides)
                won, lost = float(odds.won), float(odds.lost)
            if not won and conflict.needed:
                return _HOPELESS + stake.pirate_dice
            return payoff.at(won, lost) - (self._crate(stake.burnt) if stake.burnt else 0)

        best = value(Stake()), Stake()
        if fuel:
            best = max(best, (value(Stake(0, fuel)), Stake(0, fuel)), key=lambda pair: pair[0])
        # An out-of-reach check has to be thrown for, even by a bot that is denied pirate dice.
        most = sides[0].party.pirate_dice if best[0] < _HOPELESS / 2 else self.pirate_dice - spent
        # An odd die beyond ten does nothing, so it takes two useless ones to end the search.
        dice = 1
        while dice <= min(most, best[1].pirate_dice + 2):
            stake = Stake(dice, best[1].burnt)
            best = max(best, (value(stake), stake), key=lambda pair: pair[0])
            dice += 1
        return best

    def _crate(self, good: str) -> float:
        if isinstance(self.phase, Showdown) and self.view.in_last_sector:
            return 1.0
        return self.view.level.goods[good].price * self.view.sector.prices / 100

    def _terms(self, conflict: Conflict) -> Terms:
        if isinstance(self.phase, Showdown):
            return self._showdown_terms(self.phase.contest, conflict)
        payoff, price = self._payoff(conflict), self.worth.pirate_die
        return lambda spent: Payoff(*(end - price * spent for end in payoff))

    def _payoff(self, conflict: Conflict) -> Payoff:
        view, worth = self.view, self.worth
        if isinstance(self.phase, Haggling):
            deal = self.phase.deal
            margin = haggles.ESCALATED_MARGIN if conflict.escalated else _USUAL_MARGIN
            swing = deal.crates * deal.price * margin * view.level.economy.haggle_step / 100
            return Payoff(swing, 0, -swing)
        if isinstance(self.phase, Checking):
            prize, loss = checks.stakes(view, escalated=conflict.escalated)
            forfeit = 0.0
        else:
            attacking = conflict.attacker == 0
            prize, loss = fights.stakes(
                view, conflict.profile, attacking=attacking, escalated=conflict.escalated
            )
            forfeit = sum(
                c.pay + 3 * worth.renown for c in view.ship.contracts if c.kind is ContractKind.ESCORT
            )
        injury = worth.surgeon(1) * (1 if conflict.escalated else 0.2)
        return Payoff(worth.of(prize), 0, worth.of(loss) - forfeit - injury)

    @cached_property
    def _matchups(self) -> dict[Profile, showdown_estimate.Matchup]:
        return showdown_estimate.matchups(
            self.view, self.style, self.sides, self.view.during(Showdown).contest
        )

    def _showdown_terms(self, contest: Contest, conflict: Conflict) -> Terms:
        worth = self.worth
        prize = defeat(worth) + worth.of(showdowns.prize(self.view))
        keep = 0.0 if self.view.in_last_sector else round(worth.pirate_die / max(prize, 1), 2)
        to_win = contest.wins_needed - contest.wins(0)
        level = replace(contest, attacker=1 - conflict.attacker)
        decided = replace(level, results=(*contest.results, (conflict.profile, 0)))
        after, again = (showdown_estimate.running_order(self._matchups, rest) for rest in (decided, level))
        ends = (after, to_win - 1), (again, to_win), (after, to_win)
        return lambda spent: Payoff(
            *(prize * showdown_estimate.outlook(*end, max(0, self.pirate_dice - spent), keep) for end in ends)
        )

    def _showdown_attack(self) -> Command:
        attacks = [command for command in engine.legal(self.view) if isinstance(command, Attack)]
        return max(
            attacks, key=lambda attack: showdown_estimate.conflict_chance(self._matchups[attack.profile])
        )

    def _answer(self, conflict: Conflict) -> Command:
        price = passes.escalation_price(conflict, self.sides, 0)
        if price > self.pirate_dice:
            return Accept()
        escalated, sides = passes.escalate(conflict, self.sides)
        escalated = clashes.foe_declares(clashes.opponent(self.view), escalated, sides)
        worthwhile = self._weigh(escalated, sides, price)[0] > self._terms(conflict)(0).lost
        return Escalate() if worthwhile else Accept()

    def _trick(self, conflict: Conflict) -> Command:
        if not self.style.plays_tricks or not any(held.charges for held in tricks.held_tricks(self.view)):
            return Mark()
        margin, winner, _ = passes.reckon(conflict, self.sides, conflict.table)
        if winner == 0 and not conflict.escalated:
            return Mark()
        options = clashes.trick_options(self.view)
        if not options:
            return Mark()
        payoff = self._terms(conflict)(0)
        swing, now = payoff.won - payoff.lost, payoff.at(winner == 0, winner == 1)
        if conflict.escalated:
            # Every point of margin is health, and so a part of the whole conflict.
            spare = 0.15 * swing * (winner != 0)
        else:
            # Tricks that cannot turn the result alone may do it together.
            spare = 0.25 * swing * (0 < -margin <= showdown_estimate.trick_reach(self.view, self.style) - 0.5)
        later = (
            0.1 * swing * (isinstance(self.phase, Showdown) and not self._could_be_last(self.phase.contest))
        )
        gains = {
            option.held.owner.id: max(payoff.at(float(option.wins), float(option.loses)) - now, spare)
            - trick_cost(self.worth, option.held.trick)
            for option in options
        }
        best = max(gains, key=lambda owner: gains[owner])
        return PlayTrick(best) if gains[best] > later else Mark()

    @staticmethod
    def _could_be_last(contest: Contest) -> bool:
        return contest.wins(1) + 1 == contest.wins_needed

    def _turn_tables(self) -> Command:
        legal, view = engine.legal(self.view), self.view
        if len(legal) == 1 or not self.style.turns_tables:
            return Proceed()
        values = {profile: self._attack_worth(profile, 0) for profile in fights.targets(view)}
        best = max(values, key=lambda profile: values[profile])
        if PressOn() not in legal:
            return Attack(best) if values[best] > 0 else Proceed()
        pirate, (ours, theirs) = view.level.pirates[view.during(Fighting).pirate], self.sides
        feared = temper.favourite_attack(pirate.temper, theirs.party, ours.party, theirs.party.usable)
        blows = [self._attack_worth(profile, 1) for profile in ([feared] if feared else theirs.party.usable)]
        return PressOn() if 0.7 * values[best] + sum(blows) / len(blows) > 0 else Proceed()

    def _attack_worth(self, profile: Profile, attacker: int) -> float:
        conflict = clashes.opening(clashes.opponent(self.view), self.sides, profile, attacker)
        if conflict.stage is Stage.OVER:
            return self._payoff(conflict).at(attacker == 0, attacker == 1)
        odds = forecast.this_pass(conflict, self.sides)
        saved = min(0.5, 0.25 * showdown_estimate.trick_reach(self.view, self.style))
        return self._payoff(conflict).at(
            float(odds.won) + saved * float(odds.level), float(odds.lost) * (1 - saved)
        )


def step_towards(stake: Stake | None, declared: Stake) -> Command:
    """The next press on the way from what is declared to what is wanted."""
    if stake is None:
        return GoRound()
    if stake.burnt and stake.burnt != declared.burnt:
        return Burn(stake.burnt)
    return AddPirateDice(1) if stake.pirate_dice > declared.pirate_dice else Throw()
