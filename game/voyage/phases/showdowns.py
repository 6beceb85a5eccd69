"""The lord at the gate: the toll, the escorts and the showdown."""

from game.content.cast import SecondForm
from game.effects.conditions import Occasion
from game.effects.kinds import Tariff
from game.engagement import showdown, temper
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Sides
from game.text.message import message
from game.vocabulary.outcome import Outcome, make_outcome
from game.voyage.commands import Attack, Command, Proceed
from game.voyage.dice import rack
from game.voyage.economy import market
from game.voyage.economy.outcomes import apply_outcome, priced
from game.voyage.events import LordChanged
from game.voyage.map.sectors import pass_gate
from game.voyage.phases import arrival, clashes
from game.voyage.state.phases import Fate, Showdown, Verdict
from game.voyage.turn import Turn
from game.voyage.view import View

_LORD_RENOWN = 3


def toll(view: View) -> int | None:
    usual = view.sector.toll
    return None if usual is None or view.in_last_sector else view.cost(usual, Tariff.TOLL)


def ransom(view: View) -> int | None:
    """The doubled toll that saves a captain who loses the showdown."""
    usual = toll(view)
    return None if usual is None else 2 * usual


def escort_prices(view: View) -> dict[int, int]:
    """Of those still with the lord, by their place in `lord.escorts`."""
    return {
        index: view.cost(escort.price, Tariff.TOLL)
        for index, escort in enumerate(view.lord.escorts)
        if index not in view.position.bought_off
    }


def prize(view: View) -> Outcome:
    return priced(view, make_outcome(coins=view.level.economy.lord_prize, renown=_LORD_RENOWN))


def sides(view: View) -> Sides:
    """The ship against the lord as things stand, with escorts and any dice for lateness."""
    lord = view.lord
    dice = {
        profile: pool + view.late * view.sector.late_dice for profile, pool in lord.dice.by_profile().items()
    }
    for index in escort_prices(view):
        dice[lord.escorts[index].profile] += lord.escorts[index].dice
    return clashes.facing(view, lord, clashes.foe_party(view, lord, dice), Occasion.SHOWDOWN)


def begin(turn: Turn, *, won_parley: bool) -> None:
    foe = sides(turn.view)[1].party
    if won_parley:
        turn.update_ship(pirate_dice=turn.view.ship.pirate_dice + 1)
    contest = showdown.Contest((turn.view.sector.wins,) * 2, attacker=int(not won_parley))
    turn.update(phase=Showdown(foe if won_parley else foe.spending(-1), contest))
    _next_attack(turn)


def legal(view: View) -> list[Command]:
    phase = view.during(Showdown)
    if phase.conflict is None:
        return [Attack(profile) for profile in showdown.targets(clashes.sides_of(view))]
    return [Proceed()] if phase.conflict.stage is Stage.OVER else clashes.legal(view)


def perform(turn: Turn, command: Command) -> None:
    verdict = turn.view.during(Showdown).verdict
    match command:
        case Attack(profile):
            clashes.attack(turn, profile, 0, _conclude)
        case Proceed() if verdict is None:
            _next_attack(turn)
        case Proceed() if verdict is Verdict.LOST:
            turn.end(Fate.BEATEN)
        case Proceed() if verdict is Verdict.WON:
            arrival.open_hoard(turn, paid=False)
        case Proceed():
            pass_gate(turn)
        case _:
            clashes.perform(turn, command, _conclude)


def _next_attack(turn: Turn) -> None:
    phase, form = turn.view.during(Showdown), turn.view.lord.second_form
    turn.update_phase(conflict=None, notes=())
    if form and showdown.victor(phase.contest) == 0:
        _transform(turn, form)
    both = clashes.sides_of(turn.view)
    if not showdown.targets(both):  # Both sides take a breather (C8), and play on.
        turn.rest_crew()
        turn.update_phase(foe=both[1].party.rested())
    if turn.view.during(Showdown).contest.attacker == 1:
        both, lord = clashes.sides_of(turn.view), clashes.lord_as_fought(turn.view)
        options, whims = showdown.targets(both), turn.stream("whims")
        clashes.attack(
            turn,
            temper.choose_attack(lord.temper, both[1].party, both[0].party, options, whims),
            1,
            _conclude,
        )


def _transform(turn: Turn, form: SecondForm) -> None:
    view = turn.view
    lord, contest = view.lord.with_tactics(form), view.during(Showdown).contest
    foe = clashes.foe_party(view, lord, form.dice.by_profile())
    turn.rest_crew()
    turn.update_phase(
        foe=foe, second_form=True, contest=showdown.Contest((form.wins, contest.to_go(1)), attacker=0)
    )
    turn.events.append(LordChanged(second_form=True))


def _conclude(turn: Turn, conflict: Conflict) -> None:
    both = clashes.sides_of(turn.view)
    phase, lord = turn.view.during(Showdown), turn.view.lord
    contest = showdown.record(phase.contest, conflict, both)
    if showdown.knocks_out(conflict, both):
        rack.give_back_one_each(turn)
    clashes.share_conflict_spoils(turn, conflict)
    victor, verdict = showdown.victor(contest), None
    if victor == 0 and (phase.second_form or not lord.second_form):
        verdict = Verdict.WON
        turn.tally["lords_beaten"] += 1
        apply_outcome(turn, message("cause.lords_purse"), prize(turn.view))
    elif victor == 1:
        due = ransom(turn.view)
        paid = due is not None and market.settle_debt(turn, message("cause.doubled_toll"), due)
        verdict = Verdict.RANSOMED if paid else Verdict.LOST
    elif (
        victor is None
        and lord.hurt
        and not phase.second_form
        and contest.dealt(0) > phase.contest.dealt(0) == 0
    ):
        turn.events.append(LordChanged(second_form=False))
    turn.update_phase(contest=contest, verdict=verdict)
