"""What the game does for a player who does not choose: the obvious die, the main button, and when to wait."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from game.effects.moves import Move
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.previews import prospects
from game.engagement.hand.sockets import Kind, Place, Socket

_MOST_HANDS = 60
"""How far a search goes, so that it stays well inside a frame."""
_MANY_MOVES = 15
"""Beyond this many for one socket, dice that show the same face are taken to be alike."""

Line = tuple[Place, ...]


class Press(Enum):
    COUNT = auto()
    COLLECT = auto()
    """Places spare dice, and then counts."""
    SAVE = auto()
    """Makes one move, and does not count."""


class MainPress(NamedTuple):
    press: Press
    places: Line = ()


def _options(hand: Hand, socket: Socket) -> list[Place]:
    """The moves of a socket that are worth trying apart."""
    if not (places := hand.placements(socket, distinct=True)):
        return []
    dice = hand.table[hand.side_for(socket)]
    if socket.move is Move.REROLL_FAILURES:  # Whichever failure goes in, the same dice are thrown.
        return _first_of_each(places, lambda place: dice[place.dice[0]].failed or place)
    if len(places) > _MANY_MOVES:
        return _first_of_each(places, lambda place: tuple(sorted([dice[index].top for index in place.dice])))
    return places


def _first_of_each(places: list[Place], sort: Callable[[Place], Hashable]) -> list[Place]:
    found: dict[Hashable, Place] = {}
    for place in places:
        found.setdefault(sort(place), place)
    return list(found.values())


def _lead(hand: Hand) -> int:
    return hand.result.ours - hand.result.theirs


def _sure_lines(hand: Hand) -> Iterator[tuple[Line, Hand]]:
    """Hands that moves without a throw can reach: all at one move, and then the most hopeful beyond."""
    seen, level, further = {hand.state}, list[tuple[Line, Hand]]([((), hand)]), 0
    while level:
        yield from level
        hopeful, level = sorted(level, key=lambda found: -_lead(found[1])), []
        for line, now in hopeful:
            sockets = (socket for socket in now.sockets if _changes_dice(socket) and not socket.throws)
            for place in (place for socket in sockets for place in _options(now, socket)):
                if further < _MOST_HANDS and (after := now.after(place)).state not in seen:
                    seen.add(after.state)
                    level.append(((*line, place), after))
                    further += bool(line)
            if further >= _MOST_HANDS:
                yield from level
                return


def _collections(hand: Hand, line: Line = ()) -> Iterator[tuple[Line, Hand]]:
    """Prizes and weapons, filled with their obvious dice in every order."""
    yield line, hand
    for socket in hand.sockets:
        if socket.kind in (Kind.PRIZE, Kind.WEAPON) and (place := obvious(hand, socket)):
            yield from _collections(hand.after(place), (*line, place))


def _appeal(hand: Hand) -> tuple[float, ...]:
    result = hand.result
    filled = result.prizes | result.wrecks
    spoils = sum(socket.worth + 1 for socket in hand.sockets if socket.key in filled) if filled else 0
    return (
        result.standing,
        result.dealt - result.taken,
        spoils,
        result.crates,
        result.coins + result.charges,
        _lead(hand),
    )


def _mean_appeal(ends: list[tuple[Hand, Fraction]]) -> tuple[float, ...]:
    chances, appeals = [float(chance) for _, chance in ends], (_appeal(after) for after, _ in ends)
    return tuple(round(sum(map(mul, parts, chances)), 9) for parts in zip(*appeals, strict=True))


def _room_for_prizes(hand: Hand) -> int:
    return sum(hand.can_fill(socket) for socket in hand.sockets if socket.kind is Kind.PRIZE)


def obvious(hand: Hand, socket: Socket, among: list[Place] | None = None) -> Place | None:
    """The move for a press on the socket alone, or the best `among` some of its moves."""

    def merit(place: Place) -> tuple[float, ...]:
        appeal = _mean_appeal(prospects(hand, place)) if socket.throws else _appeal(hand.after(place))
        faces = sum(hand.table[hand.side_for(socket)][index].face for index in place.dice)
        # What is kept is wanted for later.
        return (appeal[0], faces) if socket.move is Move.KEEP else (*appeal, -faces)

    places = among or _options(hand, socket)
    if len(places) < 2:
        return places[0] if places else None
    merits = {place: merit(place) for place in places}
    best, *others = sorted(places, key=merits.__getitem__, reverse=True)
    if socket.throws or socket.move is Move.KEEP:
        return best
    # Of moves that win as much, the first that leaves the most prizes within reach.
    most = sum(one.uses for one in hand.after(best).sockets if one.kind is Kind.PRIZE)
    room = _room_for_prizes(hand.after(best))
    for place in others:
        if room == most or merits[place][:3] < merits[best][:3] or hand.after(best).result.standing <= 0:
            break
        if (found := _room_for_prizes(hand.after(place))) > room:
            best, room = place, found
    return best


def _changes_dice(socket: Socket) -> bool:
    return socket.kind not in (Kind.PRIZE, Kind.WEAPON) and (socket.kept is not None or not socket.collects)


def main_press(hand: Hand) -> MainPress:
    """A decent, unambitious player: it saves a roll that can surely be saved, and collects what is free."""
    now = hand.result
    free, collected = max(_collections(hand), key=lambda found: _appeal(found[1]))
    if collected.result.standing <= 0:
        reached = _sure_lines(hand)
        line, best = max(
            reached, key=lambda found: (found[1].result.standing, found[1].crates, found[1].coins)
        )
        if best.result.standing > now.standing:
            return MainPress(Press.SAVE, line[:1])
    return MainPress(Press.COLLECT if free else Press.COUNT, free)


def forethought(hand: Hand) -> Iterator[Result]:
    """Tries the dearest moves of `main_press` and `obvious`, one at a time. The hand remembers them."""
    if hand.result.standing <= 0:
        yield from (after.result for _, after in _sure_lines(hand))
    for socket in hand.sockets:
        for place in _options(hand, socket) if socket.throws else ():
            yield from (after.result for after, _ in prospects(hand, place))


def _gains(after: Result, now: Result) -> bool:
    better = after.dealt > now.dealt or after.taken < now.taken or after.crates > now.crates
    marks = now.standing == after.standing == 0 and after.ours - after.theirs > now.ours - now.theirs
    spoils = after.prizes > now.prizes or after.wrecks > now.wrecks
    return after.standing > now.standing or spoils or (after.standing == now.standing and (better or marks))


def calls_for_a_choice(hand: Hand) -> bool:
    """Whether moves could better the result, take a prize or a weapon, or fill a fitting that collects.

    Dice that are thrown again are taken to fall well, and a search that runs too long says yes.
    """
    if any(hand.can_fill(s) for s in hand.sockets if not _changes_dice(s)):
        return True
    seen, waiting = {hand.state}, deque([hand])
    while waiting:
        now = waiting.popleft()
        for place in (place for socket in now.sockets for place in _options(now, socket)):
            for after, _ in prospects(now, place):
                if _gains(after.result, hand.result) or len(seen) > _MOST_HANDS:
                    return True
                if after.state not in seen:
                    seen.add(after.state)
                    waiting.append(after)
    return False
