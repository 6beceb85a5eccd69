"""How the skilled bot plays its d10: checks, haggles, fights and showdowns."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from game.bots import rates
from game.bots import showdown_estimate as estimate
from game.bots.appraisal import SWING
from game.bots.chains import Answers
from game.bots.handling import Aims
from game.bots.showdown_estimate import Healths, Matchup
from game.bots.worth import Worth
from game.effects.triggers import Moment
from game.engagement import forecast, passes, temper
from game.engagement.conflict import Conflict, Stage, Stake
from game.engagement.hand.hand import Result
from game.engagement.party import Sides, with_party
from game.engagement.showdown import Contest
from game.rules.conflict import health_after
from game.rules.dice import Stamp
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
    PayOff,
    PressOn,
    Proceed,
    Throw,
)
from game.voyage.dice import rack
from game.voyage.economy.outcomes import priced
from game.voyage.phases import checks, clashes, fights, haggles, showdowns
from game.voyage.state.phases import Checking, Fighting, Haggling, Showdown

_HOPELESS = -1e9
_DICE_TRIED = 12
_FREE_USES = 4
"""What a fitting that works once a throw counts as."""
_NO_HOPE = 0.25
"""A pirate is paid off only if the best stake leaves less than this chance of holding them off."""
_ONE_SUCCESS = 0.11
"""What it adds to the chance of an even knock-out."""

Ending = Callable[[int, Healths], float]
"""What a pass is worth, by its margin and the health that it leaves."""


class Payoff(NamedTuple):
    """What each end of a conflict is worth. In a showdown, the ends are its knock-outs."""

    won: float
    lost: float

    def at(self, won: float) -> float:
        return won * self.won + (1 - won) * self.lost


def reach(worth: Worth) -> float:
    """The successes that the rack could gain on d10."""
    sockets = rack.sockets(worth.view) if worth.style.uses_fittings else []
    return sum(
        SWING[s.fitting.move] * (_FREE_USES if s.fitting.each_throw else s.uses)
        for s in sockets
        if s.fitting and s.fitting.only_on != 6
    )


def edges(worth: Worth, sides: Sides, contest: Contest) -> dict[Profile, float]:
    """The successes that burning, the rack and pirate dice will add to a pass on each profile."""
    view, left = worth.view, max(1.0, estimate.passes_left(contest))
    dice = view.ship.pirate_dice * worth.style.spends_pirate_dice - sides[1].party.pirate_dice
    common = max(-1.0, min(1.5, (1.5 * reach(worth) + dice / 2) / left))
    common += min(1.0, rates.of_moment(view, Moment.MOMENTUM_GAINED).per_pass / 2)
    found = {}
    for profile in Profile:
        fuel = clashes.burnable(view, Conflict(profile, 0, ()), sides)
        burning = min(1.0, sum(view.cargo[good] for good in fuel) / estimate.PASSES_TO_A_KNOCK_OUT)
        found[profile] = common + burning * view.level.economy.burn_dice * 0.45
    return found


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
        """Between passes."""
        conflict = self.phase.conflict
        if conflict is None:
            chances = estimate.stations(self.sides, self._edges)
            return Attack(max(chances, key=chances.__getitem__))
        if conflict.stage is Stage.ANSWERING:
            return self._answer(conflict)
        return self._turn_tables() if isinstance(self.phase, Fighting) else Proceed()

    def best_stake(self, conflict: Conflict) -> Stake | GoRound | PayOff:
        value, stake = self._weigh(conflict, self.sides, self.pirate_dice)
        if isinstance(self.phase, Checking) and (detour := checks.way_round(self.view)):
            return stake if value > self.worth.of(detour) else GoRound()
        if isinstance(self.phase, Fighting) and conflict.attacker == 1 and not conflict.passes:
            by_hand = min(1.0, reach(self.worth)) * 0.2 * -self._payoff(conflict).lost
            dear = value + by_hand - self._fire(conflict, self.sides) < -fights.tribute(self.view)
            if dear and self._is_hopeless(passes.declare(conflict, 0, stake)):
                return PayOff()
        return stake

    def _is_hopeless(self, declared: Conflict) -> bool:
        now = estimate.matchup(declared, self.sides).plus(edge=self._edges[declared.profile])
        return sum(chance for swing, chance in estimate.swings(now) if swing.margin >= 0) < _NO_HOPE

    def aims(self) -> Aims:
        conflict, view = clashes.conflict_of(self.view), self.view
        payoff, use = self._payoff(conflict), self._price(conflict, self.worth.use, _ONE_SUCCESS * 0.55)
        if conflict.needed:
            again = 0.5 * conflict.escalated
            ends = {1: payoff.won, -1: payoff.at(again)}
            return Aims(
                lambda result: ends[result.standing] - result.taken, use, self.worth.crate, conflict.needed
            )
        ours, theirs = estimate.healths(self.sides, conflict.profile)

        @cache
        def after(wrecks: frozenset[str]) -> tuple[Ending, float]:
            foe = self.sides[1].party
            sides = with_party(self.sides, 1, replace(foe, wrecked=(*foe.wrecked, *sorted(wrecks))))
            return self._ending(conflict, sides, payoff), self._fire(conflict, sides)

        @cache
        def value(result: Result) -> float:
            ending, fire = after(result.wrecks)
            health = max(0, ours - result.taken), max(0, theirs - result.dealt)
            margin = result.standing * max(1, abs(result.ours - result.theirs))
            return ending(margin, health) - fire * bool(health[1]) + clashes.overkill_of(view, result)

        return Aims(value, use, self.worth.crate, margin_counts=True)

    def _fire(self, conflict: Conflict, sides: Sides) -> float:
        """What the foe's weapons will take, from this count on. Their damage is in the estimates."""
        view, each = self.view, 0.0
        for _, weapon, _ in sides[1].armed(conflict.profile):
            each += weapon.cracks * self._price(conflict, self.worth.use, _ONE_SUCCESS * 0.4)
            if weapon.steals and not (isinstance(self.phase, Showdown) and view.in_last_sector):
                each -= self.worth.of(priced(view, weapon.steals))
            elif weapon.steals:  # At the last gate, only what gives dice is missed.
                dice = -weapon.steals.pirate_dice * bool(self.pirate_dice) - weapon.steals.crates * bool(
                    view.cargo
                )
                each += dice * self._price(conflict, 0, _ONE_SUCCESS / 2)
        return each * (2.2 if conflict.escalated or isinstance(self.phase, Showdown) else 1.5)

    def _price(self, conflict: Conflict, on_the_lanes: float, share: float) -> float:
        """Of spending something now. In a showdown it could gain this share of a later knock-out."""
        if not isinstance(self.phase, Showdown):
            return on_the_lanes
        payoff = self._payoff(conflict)
        return max(on_the_lanes * (not self.view.in_last_sector), share * (payoff.won - payoff.lost))

    def _ending(self, conflict: Conflict, sides: Sides, payoff: Payoff) -> Ending:
        if conflict.escalated or isinstance(self.phase, Showdown):
            later = estimate.usual_matchup(
                sides, conflict.profile, conflict.attacker, escalated=conflict.escalated
            )
            later = later.plus(edge=self._edges[conflict.profile] * 0.7)
            return lambda _, health: payoff.at(estimate.knock_out_chance(later, health))
        if isinstance(self.phase, Haggling):
            widest = haggles.WIDEST_MARGIN
            return lambda margin, _: payoff.won * max(-widest, min(widest, margin))
        injury = self.worth.surgeon(1)
        return lambda margin, health: (payoff.at(margin > 0) if margin else 0) - injury * (not health[0])

    def _weigh(self, conflict: Conflict, sides: Sides, pirate_dice: int) -> tuple[float, Stake]:
        """The best stake for the coming pass, and what the conflict is worth with it."""
        view, bare = self.view, clashes.stake(self.view)
        gross = self._gross(passes.declare(conflict, 0, bare), sides)
        die = self._price(conflict, self.worth.pirate_die, _ONE_SUCCESS / 2 * self._scarcity(pirate_dice))
        goods = clashes.burnable(view, conflict, sides)
        fuels = [
            (bare, 0.0),
            *(
                (fuel, self._of_fuel(conflict, fuel))
                for fuel in (clashes.stake(view, 0, good) for good in goods)
            ),
        ]

        def value(fuel: Stake, cost: float, dice: int) -> tuple[float, Stake]:
            stake = replace(fuel, pirate_dice=dice)
            return gross(stake) - cost - dice * die, stake

        best, cost = max(((value(fuel, cost, 0), cost) for fuel, cost in fuels), key=lambda pair: pair[0][0])
        # An out-of-reach check has to be thrown for, even by a bot that is denied pirate dice.
        most = sides[0].party.pirate_dice if best[0] < _HOPELESS / 2 else pirate_dice
        # An odd die beyond ten does nothing, so it takes two useless ones to end the search. Against a lord
        # the first few may be useless where a dozen would turn the pass.
        patience, dice = _DICE_TRIED if isinstance(self.phase, Showdown) else 2, 1
        while dice <= most and (dice <= best[1].pirate_dice + patience or best[0] < _HOPELESS / 2):
            best = max(best, value(best[1], cost, dice), key=lambda pair: pair[0])
            dice += 1
        return best

    def _scarcity(self, pirate_dice: int) -> float:
        left = estimate.passes_left(self.phase.contest) if isinstance(self.phase, Showdown) else 0
        return min(1.0, 0.6 * left / (pirate_dice + 1))

    def _of_fuel(self, conflict: Conflict, fuel: Stake) -> float:
        """The crate, and those that its dice may spill."""
        assert fuel.burnt
        spills = sum(stamp is Stamp.SPILL for die in fuel.fuel for _, stamp in die.stamps) / 10
        crates = 1 + min(spills, self.view.cargo[fuel.burnt] - 1)
        cost = crates * self._price(conflict, self.worth.of_crate(fuel.burnt), 0.005)
        return cost - self._for_burning

    @cached_property
    def _for_burning(self) -> float:
        """What the ship's pieces give for it. They give nothing in a haggle."""
        answers = Answers(self.worth, self.worth.use)
        return 0.0 if isinstance(self.phase, Haggling) else answers.to(Moment.CRATE_BURNT)

    def _gross(self, conflict: Conflict, sides: Sides) -> Callable[[Stake], float]:
        payoff = self._payoff(conflict)

        def of_check(stake: Stake) -> float:
            declared = passes.declare(conflict, 0, stake)
            won = (
                forecast.to_the_end(declared, sides)
                if conflict.escalated
                else forecast.this_pass(declared, sides).won
            )
            return payoff.at(float(won)) if won else _HOPELESS

        if conflict.needed:
            return of_check
        now, ending = estimate.matchup(conflict, sides), self._ending(conflict, sides, payoff)
        health = estimate.healths(sides, conflict.profile)
        return lambda stake: _expected(
            now.plus(stake.pirate_dice + len(stake.fuel), estimate.keenness(stake.fuel)), health, ending
        )

    def _payoff(self, conflict: Conflict) -> Payoff:
        view, worth = self.view, self.worth
        if isinstance(self.phase, Showdown):
            return self._knock_outs
        if isinstance(self.phase, Haggling):
            deal, margin = self.phase.deal, haggles.ESCALATED_MARGIN if conflict.escalated else 1
            swing = deal.crates * deal.price * margin * view.level.economy.haggle_step / 100
            return Payoff(swing, -swing)
        if isinstance(self.phase, Checking):
            (prize, loss), forfeit = checks.stakes(view, escalated=conflict.escalated), 0.0
        else:
            attacking = conflict.attacker == 0
            prize, loss = fights.stakes(
                view, conflict.profile, attacking=attacking, escalated=conflict.escalated
            )
            forfeit = sum(
                c.pay + 3 * worth.renown for c in view.ship.contracts if c.kind is ContractKind.ESCORT
            )
        return Payoff(worth.of(prize), worth.of(loss) - forfeit - worth.surgeon(conflict.escalated))

    @cached_property
    def _edges(self) -> dict[Profile, float]:
        if isinstance(self.phase, Showdown):
            return edges(self.worth, self.sides, self.phase.contest)
        return dict.fromkeys(Profile, min(0.7, reach(self.worth) / 3))

    @cached_property
    def _knock_outs(self) -> Payoff:
        """The other stations are taken to be even."""
        contest, conflict = self.view.during(Showdown).contest, clashes.conflict_of(self.view)
        prize = self.worth.defeat + self.worth.relic + self.worth.of(showdowns.prize(self.view))
        won, lost = estimate.outlooks_after([], (contest.to_go(0), contest.to_go(1)), conflict.attacker)
        return Payoff(prize * won, prize * lost)

    def _answer(self, conflict: Conflict) -> Command:
        price = passes.escalation_price(conflict, self.sides, 0)
        if price > self.pirate_dice:
            return Accept()
        escalated, sides = passes.escalate(conflict, self.sides)
        escalated = clashes.foe_declares(clashes.opponent(self.view), escalated, sides)
        payoff, die = self._payoff(conflict), self._price(conflict, self.worth.pirate_die, _ONE_SUCCESS / 2)
        value = self._weigh(escalated, sides, self.pirate_dice - price)[0] - price * die
        if not isinstance(self.phase, Showdown):
            fire = 0 if conflict.needed else self._fire(escalated, sides)
            return Escalate() if value - fire > payoff.lost else Accept()
        # Fighting on is for a station that is wanted anyway, and on which the lord would not come back.
        chances = estimate.stations(self.sides, self._edges)
        wanted = sorted(chances.values())[-self.phase.contest.to_go(0) :][0]
        return Escalate() if value >= payoff.at(max(0.5, wanted) - 0.05) else Accept()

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
        payoff = self._payoff(conflict)
        if conflict.stage is Stage.OVER:
            return payoff.at(attacker == 0)
        now = estimate.matchup(conflict, self.sides).plus(edge=self._edges[profile])
        value = _expected(
            now, estimate.healths(self.sides, profile), self._ending(conflict, self.sides, payoff)
        )
        return value - self._fire(conflict, self.sides) / 3


def _expected(now: Matchup, health: Healths, ending: Ending) -> float:
    return sum(
        chance * ending(swing.margin, health_after(swing, health, *now.blows))
        for swing, chance in estimate.swings(now)
    )


def step_towards(wish: Stake | GoRound | PayOff, declared: Stake) -> Command:
    """The next press on the way from what is declared to what is wanted."""
    if not isinstance(wish, Stake):
        return wish
    if burnt := wish.burnt != declared.burnt and (wish.burnt or declared.burnt):
        return Burn(burnt)
    return AddPirateDice(1) if wish.pirate_dice > declared.pirate_dice else Throw()
