"""The racks of a duel. Both players are dealt the same fittings, and each spends their own uses."""

from dataclasses import replace

from game.content.level import Level, in_play
from game.effects.active import ActiveEffects
from game.effects.kinds import Fitting
from game.engagement.hand.sockets import Kind, Socket
from game.rules.chance import Stream
from game.rules.dice import D10

RACK_PLACES = 3

Rack = tuple[Socket, ...]


def deal(level: Level, chance: Stream) -> Rack:
    """Each has a different move. There are no coins or crates here to pay a fitting, or to be paid by one."""
    free = [
        Socket(f"fitting:{owner.id}", Kind.FITTING, one.socket, one.charges, one.charges, owner, one)
        for owner, one in ActiveEffects(in_play(level.perks)).all(Fitting)
        if one.only_on in (None, D10.sides) and not (one.coins or one.jettison or one.gain)
    ]
    rack: list[Socket] = []
    while free and len(rack) < RACK_PLACES:
        rack.append(chance.pick(free))
        free = [socket for socket in free if socket.move is not rack[-1].move]
    return tuple(rack)


def with_one_back(rack: Rack) -> Rack:
    return tuple(replace(socket, uses=min(socket.most_uses, socket.uses + 1)) for socket in rack)


def cracked(rack: Rack) -> Rack:
    """The fitting with the most uses loses one."""
    fullest = max(rack, key=lambda socket: socket.uses, default=None)
    return tuple(replace(one, uses=max(0, one.uses - 1)) if one is fullest else one for one in rack)
