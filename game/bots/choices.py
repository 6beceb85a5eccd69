"""Whether landed dice leave a real choice. It is a measure of the game, and no bot plays by it."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from game.effects.moves import Move
from game.engagement.hand.hand import Hand
from game.engagement.hand.previews import prospects
from game.engagement.hand.sockets import Kind, Socket
from game.rules.dice import PLAIN

_MOST_TRAYS = 25
_MOST_COLLECTIONS = 30
"""For each tray that moves can make. The tray as it landed gets ten times as many."""


class End(NamedTuple):
    """One way for a throw to end. More is better in every number."""

    gains: tuple[float, ...]
    """The outcome, crates, damage dealt, damage not taken, and each prize and wreck."""
    savings: tuple[int, int]
    """The uses left in the rack, and what its gauges and keepers have collected."""


class Choice(NamedTuple):
    real: bool
    """Two ends differ in their gains, and no end is as good as either in every way."""
    between_gains: bool
    """So it would be even if uses and gauges were worth nothing."""


def choice_in(hand: Hand) -> Choice:
    ends = set(_ends(hand))
    size = len(next(iter(ends)).gains)
    best = _unbeaten({end.gains + end.savings for end in ends})
    return Choice(len({end[:size] for end in best}) > 1, len(_unbeaten({end.gains for end in ends})) > 1)


def _unbeaten(ends: set[tuple[float, ...]]) -> list[tuple[float, ...]]:
    found: list[tuple[float, ...]] = []
    for end in sorted(ends, reverse=True):
        if not any(all(a >= b for a, b in zip(other, end, strict=True)) for other in found):
            found.append(end)
    return found


def _collects(socket: Socket) -> bool:
    return socket.kind in (Kind.PRIZE, Kind.WEAPON) or (socket.collects and not socket.kept)


def _reachable(hand: Hand, through: Callable[[Socket], bool]) -> Iterator[Hand]:
    """By moves in these sockets that throw no die, the nearest first."""
    seen, waiting = {hand.state}, deque([hand])
    yield hand
    while waiting:
        now = waiting.popleft()
        for socket in (socket for socket in now.sockets if through(socket) and not socket.throws):
            for after in map(now.after, now.placements(socket, distinct=True)):
                if after.state not in seen:
                    seen.add(after.state)
                    waiting.append(after)
                    yield after


def _ends(hand: Hand) -> Iterator[End]:
    """A move that throws is one end: as the first move, the average of what it leaves to be counted."""
    for tray in islice(_reachable(hand, lambda socket: not _collects(socket)), _MOST_TRAYS):
        for end in islice(_reachable(tray, _collects), _MOST_COLLECTIONS * (10 if tray is hand else 1)):
            yield _end(end)
    for socket in (socket for socket in hand.sockets if socket.throws):
        places = hand.placements(socket, distinct=True)
        for place in places[:1] if socket.move is Move.REROLL_FAILURES else places:
            ends = [(_end(_with_prizes(after)), chance) for after, chance in prospects(hand, place)]
            parts = zip(*([gain * chance for gain in end.gains] for end, chance in ends), strict=True)
            yield End(tuple(float(sum(part)) for part in parts), ends[0][0].savings)


def _with_prizes(hand: Hand) -> Hand:
    """With the dearest prizes that its spare dice can take."""
    ends = islice(_reachable(hand, lambda socket: socket.kind is Kind.PRIZE), _MOST_COLLECTIONS)
    return max(ends, key=lambda end: sum(s.worth + 1 for s in end.sockets if s.key in end.result.prizes))


def _end(hand: Hand) -> End:
    result, rack = hand.result, [socket for socket in hand.sockets if socket.kind is Kind.FITTING]
    spoils = [
        s.key in result.prizes | result.wrecks for s in hand.sockets if s.kind in (Kind.PRIZE, Kind.WEAPON)
    ]
    kept = sum(s.kept[1] in PLAIN[s.kept[0]].succeeding for s in rack if s.kept)
    return End(
        (result.standing, result.crates, result.dealt, -result.taken, *spoils),
        (sum(s.uses for s in rack if s.move is not Move.GAUGE), kept + sum(s.level for s in rack)),
    )
