"""A port's one big deal: take its price, or commit to it and haggle."""

from game.effects.active import ActiveEffects
from game.effects.conditions import Occasion
from game.engagement import passes
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Sides, full_party
from game.rules.scaling import percent
from game.text.message import Message, message, named
from game.vocabulary.fields import Profile
from game.voyage.commands import Command, Proceed
from game.voyage.economy import market
from game.voyage.phases import clashes
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Docked, Haggling, Ledger
from game.voyage.turn import Turn
from game.voyage.view import View

WIDEST_MARGIN = 3
ESCALATED_MARGIN = 5
"""What an escalated haggle counts as, whoever wins it."""


def price(view: View, deal: Deal, margin: int = 0) -> int:
    """For each crate, after haggling to this margin."""
    phase = view.phase
    ledger = phase.ledger if isinstance(phase, Docked | Haggling) else Ledger()
    shift = max(-90, min(90, view.level.economy.haggle_step * margin))
    moved = max(1, percent(deal.price, 100 - shift if deal.buying else 100 + shift))
    return market.within_ledger(ledger, deal.good, moved, buying=deal.buying)


def margin_of(conflict: Conflict) -> int:
    if conflict.escalated:
        return -ESCALATED_MARGIN if conflict.winner else ESCALATED_MARGIN
    return max(-WIDEST_MARGIN, min(WIDEST_MARGIN, conflict.margin))


def sides(view: View, deal: Deal) -> Sides:
    dealer = view.level.dealers[deal.dealer]
    dice = {Profile.TRADER: dealer.dice + view.sector.dealer_dice}
    return clashes.facing(
        view,
        dealer,
        full_party(dice, dealer.pirate_dice, ActiveEffects([dealer]), dealer.health),
        Occasion.HAGGLE,
    )


def refusal(view: View, *, haggling: bool) -> Message | None:
    deal = view.position.harbour.deal
    if deal is None:
        return message("refused.no_deal")
    if haggling and Profile.TRADER not in view.party.usable:
        return message("refused.trader_down")
    if not deal.buying:
        short = view.cargo[deal.good] < deal.crates
        return message("refused.crates", n=deal.crates, good=named("good", deal.good)) if short else None
    if view.space < deal.crates:
        return message("refused.space", n=deal.crates)
    worst = deal.crates * price(view, deal, -WIDEST_MARGIN if haggling else 0)
    why = "refused.coins_to_haggle" if haggling else "refused.coins"
    return message(why, n=worst, coins=view.ship.coins) if worst > view.ship.coins else None


def _take_off_table(turn: Turn) -> Deal:
    deal = turn.view.position.harbour.deal
    assert deal
    turn.update_harbour(deal=None, dealer=None)
    return deal


def take(turn: Turn) -> None:
    deal, ledger = _take_off_table(turn), turn.view.during(Docked).ledger
    each = price(turn.view, deal)
    turn.update_phase(ledger=market.exchange(turn, ledger, deal.good, deal.crates, each, buying=deal.buying))


def begin(turn: Turn) -> None:
    deal = _take_off_table(turn)
    both = sides(turn.view, deal)
    conflict = clashes.opening(turn.level.dealers[deal.dealer], both, Profile.TRADER, 0)
    conflict = passes.declare(conflict, 0, clashes.stake(turn.view))
    turn.update(phase=Haggling(deal, both[1].party, conflict, turn.view.during(Docked).ledger))
    turn.meet("dealer", deal.dealer)


def legal(view: View) -> list[Command]:
    return [Proceed()] if view.during(Haggling).conflict.stage is Stage.OVER else clashes.legal(view)


def perform(turn: Turn, command: Command) -> None:
    if command == Proceed():
        turn.rest_crew()
        turn.update(phase=Docked(ledger=turn.view.during(Haggling).ledger))
    else:
        clashes.perform(turn, command, _conclude)


def _conclude(turn: Turn, conflict: Conflict) -> None:
    view, phase = turn.view, turn.view.during(Haggling)
    deal = phase.deal
    each = price(view, deal, margin_of(conflict))
    # Tricks, burnt crates or an escalation may have left the ship short of the whole deal.
    crates = min(deal.crates, view.ship.coins // each if deal.buying else view.cargo[deal.good])
    turn.update_phase(ledger=market.exchange(turn, phase.ledger, deal.good, crates, each, buying=deal.buying))
    traded, paid = ("cause.bought", "coins.lost") if deal.buying else ("cause.sold", "coins.gained")
    cause = message(traded, crates=crates, good=named("good", deal.good), price=each)
    turn.note(cause, message(paid, n=crates * each), welcome=conflict.winner != 1)
