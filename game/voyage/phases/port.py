"""The commands of a ship in port, and why any of them would be refused."""

from dataclasses import replace

from game.text.message import Message, message
from game.voyage.commands import (
    Buy,
    BuyOff,
    BuyStamp,
    Challenge,
    Command,
    Fly,
    Haggle,
    PayToll,
    Purchase,
    Scrap,
    Sell,
    Service,
    Sign,
    TakeDeal,
    Undo,
)
from game.voyage.dice import rack
from game.voyage.economy import contracts, market, services, stamping
from game.voyage.phases import arrival, encounters, haggles, lanes, showdowns
from game.voyage.state.phases import Docked, Receipt
from game.voyage.turn import Turn
from game.voyage.view import View

MAX_UNDO = 99


def lord_is_here(view: View) -> bool:
    return view.late or view.port == view.chart.gate


def legal(view: View) -> list[Command]:
    harbour = view.position.harbour
    asked: list[Command] = [
        *(Fly(port) for port in view.chart.lanes_from(view.port)),
        Challenge(),
        PayToll(),
        *(BuyOff(escort) for escort in showdowns.escort_prices(view)),
        *(Buy(good) for good in view.chart.stops[view.port].makes),
        *(Sell(good) for good in view.cargo),
        *(Sign(contract.errand) for contract in harbour.contracts),
        TakeDeal(),
        Haggle(),
        Undo(),
        *(Scrap(perk) for perk in view.rack),
        *(offer.command for offer in services.offers(view)),
    ]
    allowed = [command for command in asked if refusal(view, command) is None]
    stamps = stamping.choices(view)
    # Any one stamp is as affordable as the next.
    return [*allowed, *stamps] if stamps and refusal(view, stamps[0]) is None else allowed


def refusal(view: View, command: Command) -> Message | None:
    if view.ship.to_scrap and view.rack and not isinstance(command, Undo):
        return (
            None if isinstance(command, Scrap) and command.perk in view.rack else message("refused.rack_full")
        )
    match command:
        case Buy(good):
            if not market.stock(view, good):
                return message("refused.no_stock")
            return _short_of(view, market.ask(view, good)) if view.space else message("refused.hold_full")
        case Sell(good):
            if not view.cargo[good]:
                return message("refused.none_aboard")
            return None if market.appetite(view, good) else message("refused.glut")
        case Purchase():
            price = services.price_of(view, command)
            return message("refused.not_for_sale") if price is None else _short_of(view, price)
        case BuyStamp():
            stamp = view.position.harbour.stamp
            if not stamp or command not in stamping.choices(view):
                return message("refused.no_such_face" if stamp else "refused.not_for_sale")
            return _short_of(view, stamping.price(view, stamp))
        case Sign(errand):
            return contracts.refusal(view, errand)
        case TakeDeal() | Haggle():
            return haggles.refusal(view, haggling=command == Haggle())
        case Undo():
            return None if view.during(Docked).receipts else message("refused.nothing_to_undo")
        case Fly(port):
            if view.late:
                return message("refused.late", lord=view.lord.label)
            return None if port in view.chart.lanes_from(view.port) else message("refused.no_lane")
        case Challenge() | PayToll() | BuyOff():
            return _gate_refusal(view, command)
    return message("refused.in_port")


def _gate_refusal(view: View, command: Challenge | PayToll | BuyOff) -> Message | None:
    if not lord_is_here(view):
        return message("refused.not_at_gate", lord=view.lord.label)
    match command:
        case PayToll():
            toll = showdowns.toll(view)
            if toll is None:
                return message("refused.no_toll", lord=view.lord.label)
            return message("refused.late_for_toll") if view.late else _short_of(view, toll)
        case BuyOff(escort):
            price = showdowns.escort_prices(view).get(escort)
            return message("refused.escort_gone") if price is None else _short_of(view, price)
    return None


def _short_of(view: View, price: int) -> Message | None:
    return message("refused.coins", n=price, coins=view.ship.coins) if price > view.ship.coins else None


def perform(turn: Turn, command: Command) -> None:
    match command:
        case Fly(port):
            lanes.depart(turn, port)
        case Haggle():
            haggles.begin(turn)
        case Challenge():
            encounters.begin(turn, None, safe=False)
        case PayToll():
            turn.earn(-(showdowns.toll(turn.view) or 0))
            arrival.open_hoard(turn, paid=True)
        case Undo():
            _undo(turn)
        case _:
            _transact(turn, command)


def _transact(turn: Turn, command: Command) -> None:
    now, phase = turn.view.position, turn.view.during(Docked)
    receipt = Receipt(now.ship, now.harbour, now.chart.lanes, now.bought_off, phase.ledger)
    match command:
        case Buy(good):
            market.trade(turn, good, buying=True)
        case Sell(good):
            market.trade(turn, good, buying=False)
        case Purchase():
            services.provide(turn, command)
        case Sign(errand):
            contracts.sign(turn, errand)
        case BuyStamp():
            stamping.buy(turn, command)
        case Scrap(perk):
            rack.scrap(turn, perk)
        case TakeDeal():
            haggles.take(turn)
        case BuyOff(escort):
            turn.earn(-showdowns.escort_prices(turn.view)[escort])
            turn.update(bought_off=(*now.bought_off, escort))
    # What has been heard cannot be handed back.
    heard = isinstance(command, Purchase) and command.service is Service.RUMOUR
    turn.update_phase(receipts=() if heard else (*phase.receipts, receipt)[-MAX_UNDO:])


def _undo(turn: Turn) -> None:
    phase = turn.view.during(Docked)
    last = phase.receipts[-1]
    turn.update(
        ship=last.ship,
        harbour=last.harbour,
        chart=replace(turn.view.chart, lanes=last.lanes),
        bought_off=last.bought_off,
        phase=replace(phase, ledger=last.ledger, receipts=phase.receipts[:-1]),
    )
