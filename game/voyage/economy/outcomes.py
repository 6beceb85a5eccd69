"""Putting a price on an outcome, and bringing it about."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.content.level import in_play
from game.effects.active import Owner
from game.effects.conditions import Facts
from game.effects.table import Thrown
from game.effects.triggers import Moment, Trigger, Triggered, moments_of
from game.rules.scaling import percent
from game.text.message import Message, message, named
from game.vocabulary.fields import Profile
from game.vocabulary.outcome import AMOUNTS, NOTHING, Outcome
from game.voyage.dice import rack
from game.voyage.economy import market
from game.voyage.events import EffectFired
from game.voyage.map.calendar import pass_day
from game.voyage.state.chart import Lane
from game.voyage.turn import Turn
from game.voyage.view import View

# In coins at the first sector's stakes. These set prizes and the preselected approach.
RENOWN_WORTH = 6
DAY_WORTH = 8
PIRATE_DIE_WORTH = 12
CRATE_WORTH = 9
_INJURY_WORTH = 8
_DRILL_WORTH = 35
_PERK_WORTH = 30
_FAVOUR_WORTH = 4

MAX_MOMENTUM = 3
MOST_DAYS_WON = 6
"""In one sector. Without a limit, a piece that gives days could put the deadline off for ever."""


def priced(view: View, outcome: Outcome) -> Outcome:
    """The outcome as it would fall on this ship here: coins scaled, and coins in place of what cannot be.

    Crates that the hold has no room for or does not have, days past the sector's limit, a perk already
    owned and a needless favour turn into coins.
    """
    crates = _crates_possible(view, outcome)
    ship = view.ship
    needless = {
        "perk": outcome.perk in ship.perks,
        "heal": outcome.heal
        and not outcome.injury
        and not any(member.injured for member in ship.crew.values()),
        "recharge": outcome.recharge and not any(ship.spent.values()),
        "beacon": outcome.beacon and lane_to_light(view) is None,
    }
    days = min(outcome.days, MOST_DAYS_WON - view.position.days_won)
    coins = outcome.coins + (outcome.days - days) * DAY_WORTH
    gone = [part for part, is_needless in needless.items() if is_needless]
    coins += sum(_PERK_WORTH if part == "perk" else _FAVOUR_WORTH for part in gone)
    return outcome.but(
        coins=view.scaled(coins) + (outcome.crates - crates) * _crate_worth(view, outcome.good),
        crates=crates,
        days=days,
        **{part: getattr(NOTHING, part) for part in gone},
    )


def coins_for_refill(view: View, outcome: Outcome) -> int:
    """Those of its priced coins that stand in for a Refill, and that using a fitting would turn back."""
    if not outcome.recharge or all(one.fitting and one.fitting.once_a_throw for one in rack.sockets(view)):
        return 0
    return priced(view, outcome).coins - priced(view, outcome.but(recharge=False)).coins


def _crates_possible(view: View, outcome: Outcome) -> int:
    if not outcome.crates:
        return 0
    cargo = market.unburnt(view)
    aboard = cargo[outcome.good] if outcome.good else cargo.total()
    return max(-aboard, min(max(0, view.capacity - view.sealed_crates - cargo.total()), outcome.crates))


def lane_to_light(view: View) -> Lane | None:
    """Where a beacon that is won goes: on the worst lane onward from the next port."""
    trip = view.position.trip
    lanes = view.chart.lanes_from(trip.destination if trip else view.port)
    onward = [lane for port, lane in lanes.items() if not lane.beacon and not (trip and port == view.port)]
    return max(onward, key=lambda lane: (lane.risk, lane.days), default=None)


def worth(view: View, outcome: Outcome) -> int:
    """Of a priced outcome, in coins."""
    o = outcome
    rest = (
        o.renown * RENOWN_WORTH
        + o.days * DAY_WORTH
        + o.pirate_dice * PIRATE_DIE_WORTH
        + (o.uses + o.momentum) * _FAVOUR_WORTH
        + _uncounted_worth(o)
    )
    return o.coins + o.crates * _crate_worth(view, o.good) + percent(rest, view.sector.stakes)


def _crate_worth(view: View, good: str | None) -> int:
    return percent(view.level.goods[good].price if good else CRATE_WORTH, view.sector.prices)


def _uncounted_worth(outcome: Outcome) -> int:
    """Of the parts that do not come in amounts."""
    o = outcome
    return (
        bool(o.drill) * _DRILL_WORTH
        + bool(o.perk) * _PERK_WORTH
        + (o.heal + o.recharge + o.rumour + o.beacon) * _FAVOUR_WORTH
        - bool(o.injury) * _INJURY_WORTH
    )


def costless(outcome: Outcome) -> Outcome:
    """Its gains alone."""
    gains = {amount: max(0, getattr(outcome, amount)) for amount in AMOUNTS}
    return outcome.but(**gains, injury=None)


def doubled(outcome: Outcome) -> Outcome:
    """What escalating makes of a prize or a loss. One with no amount to double adds its worth in coins."""
    return (
        outcome.times(2)
        if any(getattr(outcome, amount) for amount in AMOUNTS)
        else outcome.but(coins=_uncounted_worth(outcome))
    )


def apply_outcome(turn: Turn, cause: Message, outcome: Outcome) -> None:
    """Applies a priced outcome, and notes what it really came to: nobody pays more than they have."""
    before = turn.view
    ship, now = before.ship, before.position
    # What was paid out earlier in the same count may have filled the hold, or given the perk.
    surplus = max(0, outcome.crates - _crates_possible(before, outcome)) if outcome.crates > 0 else 0
    if surplus or outcome.perk in ship.perks:
        instead = priced(before, outcome.but(coins=0))
        outcome = instead.but(coins=outcome.coins + instead.coins)
    taken = {
        name: max(getattr(outcome, name), -getattr(ship, name)) for name in ("coins", "renown", "pirate_dice")
    }
    if any(taken.values()):
        turn.update_ship(**{name: getattr(ship, name) + change for name, change in taken.items()})
    taken["days"] = min(outcome.days, now.day - 1, MOST_DAYS_WON - now.days_won)
    if outcome.days > 0:
        turn.update(day=now.day - taken["days"], days_won=now.days_won + taken["days"])
    for _ in range(-outcome.days):
        pass_day(turn)
    # A crate that is already gone costs nothing more.
    outcome = outcome.but(crates=_crates_possible(turn.view, outcome))
    good = _shift_crates(turn, outcome) if outcome.crates else None
    taken["momentum"] = min(outcome.momentum, MAX_MOMENTUM - ship.momentum)
    turn.update_ship(momentum=ship.momentum + taken["momentum"])
    taken["uses"] = sum(rack.give_back_one(turn) is not None for _ in range(outcome.uses))
    _tend_crew(turn, outcome)
    _do_favours(turn, outcome)
    if told := outcome.but(**taken, good=good, rumour=False, beacon=False).parts():
        turn.note(cause, *told, welcome=worth(turn.view, outcome) >= 0)
    _mark_the_map(turn, outcome)
    set_off(turn, *(Trigger(moment, turn.view.facts) for moment in moments_of(outcome.but(**taken))))


def _mark_the_map(turn: Turn, outcome: Outcome) -> None:
    view = turn.view
    if outcome.rumour:
        ports = len(market.within_earshot(view))
        turn.note(message("cause.rumour", n=ports), message("rumour.mapped"), welcome=True)
    if outcome.beacon and (lane := lane_to_light(view)):
        turn.update(chart=view.chart.with_lane(replace(lane, beacon=True)))
        one, other = (named("port", end) for end in lane.ends)
        turn.note(message("cause.lane", one=one, other=other), message("beacon.lit"), welcome=True)


class _Actions(NamedTuple):
    turn: Turn
    owner: Owner

    def gain(self, outcome: Outcome) -> None:
        apply_outcome(self.turn, self.owner.label, priced(self.turn.view, outcome))

    def tick(self, every: int) -> bool:
        ticks = self.turn.view.ship.ticks
        count = (ticks.get(self.owner.id, 0) + 1) % every
        self.turn.update_ship(ticks=ticks | {self.owner.id: count})
        return count == 0

    def grow(self) -> None:
        turn, growth = self.turn, self.turn.view.ship.growth
        steps = growth.get(self.owner.id, 0) + 1
        turn.update_ship(growth=growth | {self.owner.id: steps})
        turn.note(self.owner.label, message("growth.step", step=steps), welcome=True)
        set_off(turn, Trigger(Moment.GREW, turn.view.facts))


def set_off(turn: Turn, *triggers: Trigger) -> None:
    """Fires the effects that answer these triggers, and those that they set off in turn."""

    def fire(owner: Owner, effect: Triggered, trigger: Trigger) -> bool:
        if effect.is_idle(turn.view.ship.growth.get(owner.id, 0), trigger.facts):
            return False
        actions = _Actions(turn, owner)
        acts = effect.every == 1 or actions.tick(effect.every)
        count = turn.view.ship.ticks.get(owner.id, 0) % effect.every, effect.every
        turn.events.append(EffectFired(owner.id, trigger.moment, trigger.place, acts, count))
        if acts:
            turn.update(fired=turn.view.position.fired + 1)
            effect.act(actions, trigger.facts)
        return True

    turn.tally.update(str(trigger.stamp or trigger.moment) for trigger in triggers)
    turn.chain.run(triggers, lambda: turn.view.effects, fire)


def set_off_by_dice(turn: Turn, moment: Moment, facts: Facts, dice: Iterable[tuple[int, Thrown]]) -> None:
    set_off(
        turn,
        *(
            Trigger(moment, facts, die, index)
            for index, die in dice
            if die.in_tray or moment is Moment.PLACED
        ),
    )


def treat_injuries(turn: Turn) -> None:
    for profile in Profile:
        turn.update_member(profile, injured=False)


def _shift_crates(turn: Turn, outcome: Outcome) -> str | None:
    """Returns the good, if the crates were all of one."""
    chance = turn.stream("cargo")
    if outcome.crates > 0:
        good = outcome.good or chance.pick(in_play(turn.level.goods)).id
        market.stow(turn, good, outcome.crates, paid=0)
        return good
    at_risk = Counter(crate.good for crate in turn.view.ship.hold if outcome.good in (None, crate.good))
    # Crates that a contract needs are the last to go.
    spare = at_risk - turn.view.promised
    lost = chance.some([*spare.elements()], -outcome.crates)
    lost += chance.some([*(at_risk - spare).elements()], -outcome.crates - len(lost))
    for good in lost:
        market.unload(turn, good, 1)
    return lost[0] if len(set(lost)) == 1 else None


def _tend_crew(turn: Turn, outcome: Outcome) -> None:
    if outcome.heal:
        treat_injuries(turn)
    if outcome.injury:
        turn.update_member(outcome.injury, injured=True)
    if outcome.drill:
        turn.drill(outcome.drill)


def _do_favours(turn: Turn, outcome: Outcome) -> None:
    if outcome.perk:
        turn.take_perk(outcome.perk)
    if outcome.recharge:
        turn.update_ship(spent={})
    if outcome.rumour:
        market.learn_prices(turn, market.within_earshot(turn.view))
    if outcome.flag and outcome.flag not in turn.view.position.flags:
        turn.update(flags=(*turn.view.position.flags, outcome.flag))
    if outcome.leads_to and outcome.leads_to not in turn.secrets.leads:
        turn.update_secrets(leads=(*turn.secrets.leads, outcome.leads_to))
