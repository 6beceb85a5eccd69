"""Which move a socket and the dice in hand come to, what it would do, or why there is none."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.effects import takes
from game.effects.moves import Move
from game.engagement.hand import advice
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.previews import preview, prospects
from game.engagement.hand.sockets import Kind, Place, Socket
from game.scenes.table.board import Seat
from game.text.catalogue import tr, tr_n
from game.ui import Colour, theme, widgets


class Aim(NamedTuple):
    socket: Socket
    place: Place | None
    words: str
    colour: Colour = theme.CORAL
    after: Hand | None = None
    """None for a move that throws."""


def places_with(hand: Hand, socket: Socket, legal: Sequence[Place], held: Sequence[Seat]) -> list[Place]:
    """Of more dice than the socket takes, the last picked are meant."""
    meant = held[-takes.size(socket.takes) :]
    if any(side != hand.side_for(socket) for side, _ in meant):
        return []
    return [place for place in legal if all(index in place.dice for _, index in meant)]


def aim(hand: Hand, socket: Socket, legal: Sequence[Place], held: Sequence[Seat]) -> Aim:
    places = places_with(hand, socket, legal, held)
    place = advice.obvious(hand, socket, places if held else None) if places else None
    if place is None:
        return Aim(socket, None, _refusal(hand, socket, held[-takes.size(socket.takes) :]))
    if socket.throws:
        return Aim(socket, place, _chance(hand, place), theme.BRASS)
    after = hand.after(place)
    colour = (theme.CORAL, theme.CREAM, theme.TEAL)[after.result.standing + 1]
    return Aim(socket, place, _outcome(hand, after.result), colour, after)


def _chance(hand: Hand, place: Place) -> str:
    won, lost, _ = preview(hand, place)
    # Only for a single die do the prospects follow every face.
    one_die = len(place.dice) == 1 and hand.socket(place.socket).move is Move.REROLL
    if won == 1 and one_die and not _fills_a_prize(hand):
        chance = sum(share for after, share in prospects(hand, place) if _fills_a_prize(after))
        if chance:
            return tr("A new throw: {chance} to fit a prize", chance=widgets.percent(float(chance)))
    if won:
        return tr("A new throw: {chance} to win", chance=widgets.percent(float(won)))
    if lost < 1:
        return tr("A new throw: {chance} not to lose", chance=widgets.percent(float(1 - lost)))
    return tr("One new throw is not enough")


def _fills_a_prize(hand: Hand) -> bool:
    return any(hand.placements(one, distinct=True) for one in hand.sockets if one.kind is Kind.PRIZE)


def _outcome(hand: Hand, after: Result) -> str:
    same = after.standing == hand.result.standing
    if after.standing > 0:
        return tr("You still win") if same else tr("That wins it")
    if after.standing < 0:
        return tr("You still lose") if same else tr("That would lose it")
    return tr("That leaves it level") if len(hand.table) > 1 else tr("You would roll again")


def _refusal(hand: Hand, socket: Socket, held: Sequence[Seat]) -> str:
    if not hand.usable(socket):
        return _why_shut(hand, socket)
    side = hand.side_for(socket)
    if socket.kept:
        return tr("It already keeps a die.")
    if socket.kind is Kind.PRIZE and hand.result.standing <= 0:
        return tr("Prizes need a winning roll.")
    if any(other != side for other, _ in held):
        return tr("Takes one of their dice.") if socket.on_their_dice else tr("Takes one of your own dice.")
    dice = hand.table[side]
    suited = [index for index, die in enumerate(dice) if die.in_tray and takes.suits(socket.takes, die)]
    if not any(
        all(index in chosen for _, index in held)
        and takes.go_together(socket.takes, [dice[i] for i in chosen])
        for chosen in combinations(suited, takes.size(socket.takes))
    ):
        return takes.describe(socket.takes, hand.plain.sides)
    if socket.kind is Kind.WEAPON:
        return tr("A weapon takes only successes.")
    if socket.kind is Kind.PRIZE:
        return tr("Not spare: you would no longer win.")
    return tr("That would change nothing.")


def _why_shut(hand: Hand, socket: Socket) -> str:
    fitting = socket.fitting
    if fitting and socket.kept:
        same = socket.kept[0] == hand.plain.sides
        return tr("Kept for a later throw.") if same else tr("Only for d{sides}.", sides=socket.kept[0])
    if fitting and fitting.only_on not in (None, hand.plain.sides):
        return tr("Only for d{sides}.", sides=fitting.only_on)
    if fitting and socket.uses:
        if fitting.coins > hand.coins:
            return tr_n("Costs {n} coin.", "Costs {n} coins.", fitting.coins)
        return tr("Costs a crate.") if fitting.jettison > hand.crates else tr("Needs a foe.")
    if socket.kind in (Kind.LOAN, Kind.MIRROR) or socket.move is Move.GAUGE:
        return tr("Only once a throw.")
    if fitting:
        return tr("No uses left.")
    if any(die.socket == socket.key for die in hand.dice):
        return tr("Already filled.")
    return tr("Already wrecked.") if socket.kind is Kind.WEAPON else tr("This prize has closed.")
