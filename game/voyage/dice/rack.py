"""The ship's fittings, and their uses."""

from dataclasses import replace

from game.effects.kinds import Capacity, Extra, Fitting
from game.effects.moves import Move
from game.engagement.hand.sockets import Kind, Socket
from game.voyage.turn import Turn
from game.voyage.view import View

MAX_MOVES = 20
"""The rack jams after this many moves in one throw, or pieces that recharge it could go on for ever."""


def key_of(owner: str) -> str:
    return f"fitting:{owner}"


def sockets(view: View) -> list[Socket]:
    found = _sockets(view)
    return [replace(socket, uses=0) for socket in found] if len(view.position.used) >= MAX_MOVES else found


def _sockets(view: View) -> list[Socket]:
    ship, more = view.ship, Extra.total(view.effects, Capacity.CHARGES)
    found = []
    for owner, fitting in view.effects.all(Fitting):
        key, most = key_of(owner.id), max(1, fitting.charges + more)
        uses = max(0, most - ship.spent.get(owner.id, 0))
        if fitting.once_a_throw:
            uses, most = int(key not in view.position.used), 0
        kept = ship.kept.get(owner.id) if fitting.move is Move.KEEP else None
        level = ship.gauges.get(owner.id, 0)
        found.append(Socket(key, Kind.FITTING, fitting.socket, uses, most, owner, fitting, kept, level))
    return found


def give_back_one_each(turn: Turn) -> None:
    turn.update_ship(spent={owner: used - 1 for owner, used in turn.view.ship.spent.items() if used > 1})


def give_back_one(turn: Turn) -> Socket | None:
    """To the fitting that has the fewest left, which is returned."""
    spent = [socket for socket in _sockets(turn.view) if socket.uses < socket.most_uses]
    return _change_uses(turn, min(spent, key=lambda socket: socket.uses, default=None), 1)


def take_one(turn: Turn) -> Socket | None:
    """From the fitting that has the most, which is returned."""
    charged = [socket for socket in _sockets(turn.view) if socket.uses and socket.most_uses]
    return _change_uses(turn, max(charged, key=lambda socket: socket.uses, default=None), -1)


def _change_uses(turn: Turn, socket: Socket | None, change: int) -> Socket | None:
    if socket and socket.owner:
        turn.update_ship(
            spent=turn.view.ship.spent | {socket.owner.id: socket.most_uses - socket.uses - change}
        )
    return socket


def scrap(turn: Turn, perk: str) -> None:
    ship = turn.view.ship
    turn.update_ship(
        perks=tuple(other for other in ship.perks if other != perk),
        to_scrap=ship.to_scrap - 1,
        **{
            name: {owner: value for owner, value in getattr(ship, name).items() if owner != perk}
            for name in ("spent", "kept", "gauges", "ticks", "growth")
        },
    )
    turn.fit_health()
