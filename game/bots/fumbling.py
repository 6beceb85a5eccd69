"""How the `novice` plays landed dice: one press at a time, on the first socket whose preview looks good."""

from game.effects.moves import Move
from game.engagement.hand.advice import Press, main_press, obvious
from game.engagement.hand.hand import Hand
from game.engagement.hand.previews import preview
from game.engagement.hand.sockets import Kind, Place, Socket
from game.voyage.commands import Command, Mark

_WORTH_A_THROW = 0.3
"""How much a reroll must add to the chance of winning, or take from that of losing."""


def next_press(hand: Hand, *, in_showdown: bool) -> Command:
    """It never picks a die itself, and saves no use for later."""
    main = main_press(hand)
    if main.press is not Press.SAVE and (in_showdown or hand.result.standing < 0):
        for socket in sorted(hand.sockets, key=lambda socket: socket.kind is Kind.WEAPON):
            helps = socket.kind is Kind.FITTING and socket.move not in (Move.GAUGE, Move.KEEP)
            if helps or (in_showdown and socket.kind is Kind.WEAPON):
                place = obvious(hand, socket)
                if place and _looks_good(hand, socket, place):
                    return place
    return next(iter(main.places), Mark())


def _looks_good(hand: Hand, socket: Socket, place: Place) -> bool:
    now, shown = hand.result, preview(hand, place)
    if shown.certain is None:
        return shown.won - shown.lost - now.standing >= _WORTH_A_THROW
    if socket.kind is Kind.WEAPON:
        return shown.certain.standing > 0
    return shown.certain.dealt - shown.certain.taken > now.dealt - now.taken
