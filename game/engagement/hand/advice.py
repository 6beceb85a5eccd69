"""What the game does for a player who does not choose: the obvious die, the main button, and when to wait."""

from collections import deque
from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.previews import prospects
from game.engagement.hand.sockets import Kind, Place, Socket

_MOST_HANDS = 60
"""How far a search goes, so that it stays well inside a frame."""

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


def lines(hand: Hand, through: Callable[[Socket], bool]) -> Iterator[tuple[Line, Hand]]:
    """Each hand that moves without a throw can reach through these sockets, the nearest first."""
    seen, waiting = {hand.state}, deque[tuple[Line, Hand]]([((), hand)])
    yield (), hand
    while waiting:
        line, now = waiting.popleft()
        for socket in now.sockets:
            for place in (
                now.placements(socket, distinct=True) if through(socket) and not socket.throws else ()
            ):
                if (after := now.after(place)).state not in seen:
                    seen.add(after.state)
                    waiting.append(((*line, place), after))
                    yield waiting[-1]


def _appeal(hand: Hand) -> tuple[float, ...]:
    result = hand.result
    spoils = sum(s.worth + 1 for s in hand.sockets if s.key in result.prizes or s.key in result.wrecks)
    lead = result.ours - result.theirs
    return (
        result.standing,
        result.dealt - result.taken,
        spoils,
        result.crates,
        result.coins + result.charges,
        lead,
    )


def _room_for_prizes(hand: Hand) -> int:
    return sum(bool(hand.placements(s, distinct=True)) for s in hand.sockets if s.kind is Kind.PRIZE)


def obvious(hand: Hand, socket: Socket, among: list[Place] | None = None) -> Place | None:
    """The move for a press on the socket alone, or the best `among` some of its moves."""

    def merit(place: Place) -> tuple[float, ...]:
        ends = prospects(hand, place)
        appeals = zip(
            *([part * float(chance) for part in _appeal(after)] for after, chance in ends), strict=True
        )
        standing, damage, spoils, *rest = (round(sum(parts), 9) for parts in appeals)
        faces = sum(hand.table[hand.side_for(socket)][index].face for index in place.dice)
        if socket.collects:  # What is kept is wanted for later.
            return standing, faces
        return standing, damage, spoils, 0 if socket.throws else _room_for_prizes(ends[0][0]), *rest, -faces

    places = among or hand.placements(socket, distinct=True)
    return places[0] if len(places) == 1 else max(places, key=merit, default=None)


def _changes_dice(socket: Socket) -> bool:
    return socket.kind not in (Kind.PRIZE, Kind.WEAPON) and (socket.kept is not None or not socket.collects)


def main_press(hand: Hand) -> MainPress:
    """A decent, unambitious player: it saves a roll that can surely be saved, and collects what is free."""
    now = hand.result
    if now.standing <= 0:
        reached = islice(lines(hand, _changes_dice), _MOST_HANDS)
        line, best = max(
            reached, key=lambda found: (found[1].result.standing, found[1].crates, found[1].coins)
        )
        if best.result.standing > now.standing:
            return MainPress(Press.SAVE, line[:1])
    reached = islice(lines(hand, lambda socket: socket.kind in (Kind.PRIZE, Kind.WEAPON)), _MOST_HANDS)
    line, _ = max(reached, key=lambda found: _appeal(found[1]))
    return MainPress(Press.COLLECT if line else Press.COUNT, line)


def _gains(after: Result, now: Result) -> bool:
    better = after.dealt > now.dealt or after.taken < now.taken or after.crates > now.crates
    marks = now.standing == after.standing == 0 and after.ours - after.theirs > now.ours - now.theirs
    spoils = after.prizes > now.prizes or after.wrecks > now.wrecks
    return after.standing > now.standing or spoils or (after.standing == now.standing and (better or marks))


def calls_for_a_choice(hand: Hand) -> bool:
    """Whether moves could better the result, take a prize or a weapon, or fill a fitting that collects.

    Dice that are thrown again are taken to fall well, and a search that runs too long says yes.
    """
    if any(hand.placements(s, distinct=True) for s in hand.sockets if not _changes_dice(s)):
        return True
    seen, waiting = {hand.state}, deque([hand])
    while waiting:
        now = waiting.popleft()
        for place in now.placements(distinct=True):
            for after, _ in prospects(now, place):
                if _gains(after.result, hand.result) or len(seen) > _MOST_HANDS:
                    return True
                if after.state not in seen:
                    seen.add(after.state)
                    waiting.append(after)
    return False
