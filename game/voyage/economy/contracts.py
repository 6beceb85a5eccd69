"""The four kinds of contract: posting them, and paying or failing them."""

from game.content.level import in_play
from game.content.places import Errand
from game.effects.kinds import Tariff
from game.effects.triggers import Moment, Trigger
from game.rules.chance import Stream
from game.rules.scaling import percent
from game.text.message import Message, keyword, message, named
from game.vocabulary.fields import ContractKind
from game.vocabulary.outcome import Outcome, make_outcome
from game.voyage.economy import market
from game.voyage.economy.outcomes import apply_outcome, set_off
from game.voyage.state.ship import Contract
from game.voyage.turn import Turn
from game.voyage.view import View

MAX_CONTRACTS = 3
ESCORT_RISK = 30
"""What an escort adds to the pirate risk of each lane, in percent."""
FAILURE = make_outcome(renown=-1)

_POSTED = 2
_FARTHEST = 4
# For each kind: days of slack, pay in percent of the going rate, and renown.
_TERMS = {
    ContractKind.DELIVERY: (2, 150, 1),
    ContractKind.COURIER: (0, 80, 1),
    ContractKind.ESCORT: (2, 130, 2),
    ContractKind.PROCUREMENT: (4, 60, 1),
}
_PROCUREMENT_PAYS = 130


def terms(contract: Contract) -> Message:
    port = named("port", contract.port)
    good = {"good": named("good", contract.good)} if contract.good else {}
    return message(f"terms.{contract.kind}", n=contract.crates, port=port, risk=ESCORT_RISK, **good)


def drafts(view: View, chance: Stream) -> list[Contract]:
    """Contracts that the ship could sign and finish, no two of one kind or to one port."""
    if len(view.ship.contracts) >= MAX_CONTRACTS:
        return []
    signed = [contract.errand for contract in view.ship.contracts]
    errands = [errand for errand in in_play(view.level.errands) if errand.id not in signed]
    found: list[Contract] = []
    for errand in chance.some(errands, len(errands)):
        if len(found) < _POSTED and all(other.kind is not errand.kind for other in found):
            contract = _draft(view, errand, {other.port for other in found}, chance)
            found += [contract] if contract and contract.crates <= view.capacity - view.sealed_crates else []
    return found


def _draft(view: View, errand: Errand, taken: set[str], chance: Stream) -> Contract | None:
    today, stops = view.position.day, view.chart.stops
    routes, to_gate = (
        {port: days for port, (days, _) in view.chart.routes(origin).items()}
        for origin in (view.port, view.chart.gate)
    )
    in_time = (port for port, days in routes.items() if today + days + to_gate[port] <= view.deadline)
    ports = [port for port in in_time if 0 < routes[port] <= _FARTHEST and port not in taken]
    if not ports:
        return None
    port = chance.pick(ports)
    slack, rate, renown = _TERMS[errand.kind]
    pay = percent(view.level.economy.contract_pay * (routes[port] + 1), rate, view.sector.stakes)
    crates, good = (chance.between(2, 3) if errand.kind is ContractKind.DELIVERY else 0), None
    if errand.kind is ContractKind.PROCUREMENT:
        on_the_way = (view.port, *view.chart.routes(view.port)[port][1][:-1])
        goods = [made for near in on_the_way for made in stops[near].makes if made not in stops[port].makes]
        if not goods:
            return None
        crates, good = chance.between(2, 3), chance.pick(goods)
        pay += percent(view.level.goods[good].price * crates, view.sector.prices, _PROCUREMENT_PAYS)
    due = min(view.deadline, today + routes[port] + slack)
    return Contract(
        errand.id, errand.kind, port, due, percent(pay, view.rate(Tariff.CONTRACT)), renown, crates, good
    )


def refusal(view: View, errand: str) -> Message | None:
    contract = next((posted for posted in view.position.harbour.contracts if posted.errand == errand), None)
    if contract is None:
        return message("refused.no_contract")
    if len(view.ship.contracts) >= MAX_CONTRACTS:
        return message("refused.contracts", n=MAX_CONTRACTS)
    return message("refused.space", n=contract.space) if contract.space > view.space else None


def sign(turn: Turn, errand: str) -> None:
    posted = turn.view.position.harbour.contracts
    turn.update_ship(contracts=(*turn.view.ship.contracts, *(c for c in posted if c.errand == errand)))
    turn.update_harbour(contracts=tuple(c for c in posted if c.errand != errand))


def settle(turn: Turn) -> None:
    """On docking."""
    for contract in turn.view.ship.contracts:
        view = turn.view
        if view.position.day > contract.due:
            fail(turn, contract, "overdue")
        elif contract.port == view.port and (
            not contract.good or view.cargo[contract.good] >= contract.crates
        ):
            if contract.good:
                market.unload(turn, contract.good, contract.crates)
            _close(turn, contract, "done", make_outcome(coins=contract.pay, renown=contract.renown))
            set_off(turn, Trigger(Moment.CONTRACT_DONE, view.facts))


def fail(turn: Turn, contract: Contract, why: str) -> None:
    _close(turn, contract, why, FAILURE)


def _close(turn: Turn, contract: Contract, how: str, outcome: Outcome) -> None:
    turn.update_ship(contracts=tuple(other for other in turn.view.ship.contracts if other != contract))
    cause = message(f"cause.contract_{how}", kind=keyword(contract.kind))
    if outcome is FAILURE and not turn.view.ship.renown:
        turn.note(cause, message("contract.unpaid"), welcome=False)
    apply_outcome(turn, cause, outcome)
