"""Playing the landed dice of a voyage by hand: what every kind of throw shares."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.content.happenings import Prize
from game.content.places import GoodRule
from game.effects.conditions import Facts
from game.effects.kinds import Bend, Rule
from game.effects.moves import Move
from game.effects.table import SEIZED, Change, Step, Table, TableEdit
from game.effects.triggers import Moment, Trigger
from game.engagement.hand.hand import Hand, Judge
from game.engagement.hand.sockets import Kind, Place, Socket
from game.rules.dice import Die, Stamp
from game.text.message import message
from game.vocabulary.outcome import make_outcome
from game.voyage.commands import Command, Mark, Undo
from game.voyage.dice import rack
from game.voyage.economy import market
from game.voyage.economy.outcomes import (
    apply_outcome,
    coins_for_refill,
    costless,
    priced,
    set_off,
    set_off_by_dice,
    worth,
)
from game.voyage.events import DiceMoved, DiceThrown, MoveUndone, SocketPaid
from game.voyage.state.position import UndoStep
from game.voyage.turn import Turn
from game.voyage.view import View

SetTable = Callable[[Turn, Table], None]

_USUAL_PRIZES = (Prize.model_construct(takes="success", gain=make_outcome(coins=4)),)
_MOMENTS = {Step.THROWN_AGAIN: Moment.CHANGED, Step.TURNED: Moment.CHANGED, Step.TAKEN: Moment.PLACED}


def prize_sockets(view: View, prizes: tuple[Prize, ...], rolls: int, *, safe: bool = False) -> list[Socket]:
    """Each roll that has been counted closes one, the last first."""
    prizes, found = prizes or _USUAL_PRIZES, []
    if Rule.ONE_PRIZE in Bend.rules(view.effects, view.facts):
        prizes = prizes[:1]
    for number, prize in enumerate(prizes):
        key, gain = f"prize:{number}", priced(view, costless(prize.gain) if safe else prize.gain)
        is_open = number < len(prizes) - rolls and key not in view.position.used
        socket = Socket(key, Kind.PRIZE, prize.takes, int(is_open), gain=gain, worth=worth(view, gain))
        instead = coins_for_refill(view, prize.gain)
        found.append(replace(socket, for_refill=instead) if instead else socket)
    return found


def _mirror_sockets(view: View, table: Table) -> list[Socket]:
    """One for each good that copies, on its first failed die or else its first."""
    first: dict[str, int] = {}
    for index, die in sorted(enumerate(table[0] if table else ()), key=lambda pair: not pair[1].failed):
        if die.good and die.in_tray and view.level.goods[die.good].rule is GoodRule.COPIES:
            first.setdefault(die.good, index)
    return [
        Socket(key, Kind.MIRROR, "any", int(key not in view.position.used), mirror=index)
        for good, index in first.items()
        for key in [f"mirror:{good}"]
    ]


def hand(view: View, table: Table, sockets: Iterable[Socket], judge: Judge, plain: Die) -> Hand:
    everything = (*sockets, *_mirror_sockets(view, table))
    return Hand(table, everything, judge, plain, 0, view.ship.coins, market.unburnt(view).total())


def legal(view: View, landed: Hand) -> list[Command]:
    return [Mark(), *landed.placements(), *([Undo()] if view.position.undo else [])]


def cheapest_crate(view: View) -> str:
    return min(market.unburnt(view), key=lambda good: view.level.goods[good].price)


def landed(turn: Turn, thrown: TableEdit, facts: Facts) -> None:
    turn.events.append(DiceThrown(thrown.table, tuple(thrown.changes)))
    turn.update(fired=0, thrown_with=turn.view.ship)
    set_off_by_dice(turn, Moment.LANDED, facts, enumerate(thrown.table[0]))
    _set_off_sparks(turn, thrown.table, thrown.changes, facts)


def _set_off_sparks(turn: Turn, table: Table, changes: Iterable[Change], facts: Facts) -> None:
    for step, side, _, parent in changes:
        if step is Step.SPARKED and side == 0 and parent is not None:
            set_off(turn, Trigger(Moment.STAMP, facts, table[0][parent], parent, Stamp.SPARK))


def place(turn: Turn, before: Hand, command: Place, set_table: SetTable, facts: Facts) -> None:
    was, socket = turn.voyage, before.socket(command.socket)
    draws = dict(was.secrets.draws)
    after, changes = before.play(command, turn.stream("dice").face)
    set_table(turn, after.table)
    if socket.owner:
        _use_fitting(turn, socket, after.socket(socket.key))
    turn.events.append(DiceMoved(command, after.table, tuple(changes)))
    for step, side, index, _ in changes:
        if side == 0 and step in _MOMENTS and after.dice[index].socket != SEIZED:
            set_off_by_dice(turn, _MOMENTS[step], facts, [(index, after.dice[index])])
    _set_off_sparks(turn, after.table, changes, facts)
    if socket.owner and not socket.kept:
        set_off(turn, Trigger(Moment.FITTING_USED, facts))
    # Only what changed nothing but the ship and the dice, and drew nothing, can be taken back.
    now, then = turn.view.position, was.position
    simple = (
        turn.secrets == replace(was.secrets, draws=draws)
        and replace(now, ship=then.ship, phase=then.phase, fired=then.fired) == then
    )
    step_back = UndoStep(then.ship, before.table, then.used, then.fired)
    turn.update(used=(*then.used, socket.key), undo=(*then.undo, step_back) if simple else ())


def _use_fitting(turn: Turn, socket: Socket, used: Socket) -> None:
    ship, fitting = turn.view.ship, socket.fitting
    assert socket.owner and fitting
    owner = socket.owner.id
    kept = {other: die for other, die in ship.kept.items() if other != owner}
    turn.update_ship(kept=kept | {owner: used.kept} if used.kept else kept)
    if socket.kept:
        return
    if fitting.move is Move.GAUGE:
        turn.update_ship(gauges=ship.gauges | {owner: used.level})
    elif not fitting.each_throw:
        turn.update_ship(spent=ship.spent | {owner: socket.most_uses - used.uses})
    turn.earn(-fitting.coins)
    if fitting.jettison:
        market.unload(turn, cheapest_crate(turn.view), 1)


def undo(turn: Turn, set_table: SetTable) -> None:
    *earlier, last = turn.view.position.undo
    turn.update(ship=last.ship, used=last.used, fired=last.fired, undo=tuple(earlier))
    set_table(turn, last.table)
    turn.events.append(MoveUndone(last.table))


def collect(turn: Turn, counted: Hand, facts: Facts) -> None:
    """At the count: prizes, loot and full gauges pay, and the moves become final."""
    turn.update(used=(), undo=(), thrown_with=None)
    for socket in counted.sockets:
        if socket.gain and socket.key in counted.result.prizes | counted.result.wrecks:
            turn.events.append(SocketPaid(socket.key))
            cause = (
                message("cause.wrecked", weapon=socket.weapon.label)
                if socket.weapon
                else message("cause.prize")
            )
            apply_outcome(turn, cause, socket.gain)
            set_off(turn, Trigger(Moment.WEAPON_WRECKED if socket.weapon else Moment.PRIZE_WON, facts))
    for socket in rack.sockets(turn.view):
        if socket.owner and socket.fitting and socket.fitting.gain and socket.level >= socket.fitting.holds:
            turn.update_ship(gauges=turn.view.ship.gauges | {socket.owner.id: 0})
            turn.events.append(SocketPaid(socket.key))
            apply_outcome(turn, socket.owner.label, priced(turn.view, socket.fitting.gain))
