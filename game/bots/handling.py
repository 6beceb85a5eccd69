"""How the skilled bot plays landed dice: a narrow search of moves, and then of what to collect."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from operator import itemgetter
from typing import NamedTuple

from game.bots.chains import Answers
from game.bots.worth import Worth
from game.effects import takes
from game.effects.moves import Move
from game.effects.table import Source, Step, Thrown
from game.effects.triggers import Moment
from game.engagement.hand.advice import Line
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.sockets import Kind, Place, Socket
from game.rules.dice import PLAIN

_MOST_MOVES = 3
_BEAM = 2
_PLACES_FOR_A_SOCKET = 3
_HELD_SUCCESS = 1.8
"""In uses."""

_Seen = tuple[int, int, bool, int]
"""What a prize cares about in a die: its face, its successes, whether it is cargo, and its sides."""


class Aims(NamedTuple):
    """What a throw is played for."""

    value: Callable[[Result], float]
    """Of the standing, the damage and the weapons wrecked. Prizes, loot and stamps are valued here."""
    use: float
    """What one use of a fitting is worth, if it is saved."""
    crate: float
    needed: int = 0
    """The successes that must stay in the tray for a prize to be taken."""
    margin_counts: bool = False
    """More successes are of use even when the throw is won."""


class _Node(NamedTuple):
    rating: float
    line: Line
    hand: Hand


class Handler:
    def __init__(self, worth: Worth, hand: Hand, aims: Aims) -> None:
        self.hand, self.aims = hand, aims
        usable = [
            socket
            for socket in hand.sockets
            if hand.usable(socket) and (worth.style.uses_fittings or socket.kind is not Kind.FITTING)
        ]
        answers = Answers(worth, aims.use)
        self._of_tray, self._for_a_use = answers.of_trays(), answers.to(Moment.FITTING_USED)
        extra = {Kind.PRIZE: answers.to(Moment.PRIZE_WON), Kind.WEAPON: answers.to(Moment.WEAPON_WRECKED)}
        self._gains = {s.key: worth.of(s.gain) + extra.get(s.kind, 0) for s in usable if s.gain} | {
            s.key: answers.of_gain(s.fitting.gain) / s.fitting.holds + self._for_a_use
            for s in usable
            if s.fitting and s.fitting.gain
        }
        self._prizes = [s for s in usable if s.kind is Kind.PRIZE and self._gains[s.key] > 0]
        collecting = [s for s in usable if s.kind is Kind.WEAPON or (s.collects and not s.kept)]
        self._collecting = [s.key for s in (*self._prizes, *collecting)]
        self._changing = [s for s in usable if s.kind is not Kind.PRIZE and s not in collecting]
        self._charge = aims.use * any(s.uses < s.most_uses for s in hand.sockets if s.kind is Kind.FITTING)

    def best_line(self) -> tuple[Line, bool]:
        """The moves to make, and whether the dice are then counted. If not, the last move throws."""
        start = _Node(self._rate(self.hand), (), self.hand)
        reached, frontier, gamble = [start], [start], start
        for depth in range(_MOST_MOVES if self._worth_changing(start) else 0):
            grown: dict[object, _Node] = {}
            for node in frontier:
                for socket, place in self._changes(node.hand):
                    line = (*node.line, place)
                    if not socket.throws:
                        after = node.hand.after(place)
                        found = _Node(self._rate(after), line, after)
                        grown.setdefault((found.rating, after.result), found)
                    elif depth < 2 and node is frontier[0]:
                        rating = self._expect(node.hand, socket, place)
                        gamble = max(gamble, _Node(rating, line, node.hand), key=itemgetter(0))
            reached += grown.values()
            ranked = sorted(grown.values(), key=lambda node: node.rating + self._progress(node), reverse=True)
            if depth and ranked and ranked[0].hand.result.standing > 0:
                break
            frontier = [node for node in ranked[: _BEAM - bool(depth)] if self._goes_on(node, frontier[0])]
        best = max(reached, key=itemgetter(0))
        if gamble.rating > best.rating:
            return gamble.line, False
        ends = (
            self._collect(node.line, node.hand, 0) for node in ([start] if best is start else [start, best])
        )
        return max(ends, key=itemgetter(0)).line, True

    def _worth_changing(self, node: _Node) -> bool:
        result = node.hand.result
        if result.standing <= 0 or self.aims.margin_counts or result.crates < 0:
            return True
        return sum(self._gains[prize.key] for prize in self._prizes) > self._in_reach(node.hand)

    def _progress(self, node: _Node) -> float:
        """Two moves may save a throw that neither saves alone."""
        return self.aims.use * sum(die.successes for die in node.hand.dice)

    def _goes_on(self, node: _Node, parent: _Node) -> bool:
        gained = node.rating > parent.rating or node.hand.result.standing <= 0
        return gained and self._worth_changing(node)

    def _changes(self, hand: Hand) -> Iterator[tuple[Socket, Place]]:
        """The moves that change dice, less those that are seldom of use or that differ too little."""
        for first in self._changing:
            socket, kinds = hand.socket(first.key), set[object]()
            if first.kept and not socket.kept:
                continue
            dice = hand.table[hand.side_for(socket)]
            any_die = socket.on_their_dice or socket.move is Move.SPLIT or socket.kind is Kind.MIRROR
            for_a_prize = self._prizes and hand.result.standing > 0 and not socket.throws
            among = [index for index, die in enumerate(dice) if any_die or for_a_prize or die.failed]
            if socket.move is Move.SPLIT and not for_a_prize:  # One success splits much like another.
                among = sorted(among, key=lambda index: (dice[index].successes > 1, -dice[index].face))
                among = [index for index in among if dice[index].in_tray][:1]
            for place in hand.placements_among(socket, among):
                chosen = [dice[index] for index in place.dice]
                kind = () if socket.move is Move.REROLL_FAILURES else _kind(socket, chosen)
                if kind not in kinds:
                    kinds.add(kind)
                    yield socket, place

    def _expect(self, hand: Hand, socket: Socket, place: Place) -> float:
        if socket.move is Move.REROLL_FAILURES or len(place.dice) > 1:
            return self._expect_of_several(hand, place)
        faces = hand.table[hand.side_for(socket)][place.dice[0]].die.faces
        alike: dict[object, list[int]] = {}
        for face in faces:
            key = face.number if self._prizes and hand.result.standing > 0 else (face.score, face.stamps)
            alike.setdefault(key, []).append(face.number)

        def landing_on(number: int) -> float:
            return self._rate(hand.play(place, lambda _: number)[0])

        return sum(len(numbers) * landing_on(numbers[len(numbers) // 2]) for numbers in alike.values()) / len(
            faces
        )

    def _expect_of_several(self, hand: Hand, place: Place) -> float:
        """Each is taken to be a plain die."""
        thrown = sum(change.step is Step.THROWN_AGAIN for change in hand.play(place, lambda _: 1)[1])
        miss = hand.plain.sides // 2

        def scoring(hits: int) -> float:
            faces = iter([miss + 1] * hits)
            return self._rate(hand.play(place, lambda _: next(faces, miss))[0])

        return sum(comb(thrown, hits) * scoring(hits) for hits in range(thrown + 1)) / (1 << thrown)

    def _collect(self, line: Line, hand: Hand, start: int) -> _Node:
        """The best way to fill the sockets that take dice away, from this one on."""
        best = _Node(self._value(hand), line, hand)
        for index in range(start, len(self._collecting)):
            socket = hand.socket(self._collecting[index])
            last = index == len(self._collecting) - 1
            for place in self._cheapest(hand, socket)[: 2 if last else _PLACES_FOR_A_SOCKET]:
                found = self._collect((*line, place), hand.after(place), index + 1)
                best = found if found.rating > best.rating else best
        return best

    def _cheapest(self, hand: Hand, socket: Socket) -> list[Place]:
        """Those that give up least come first, one of each kind."""
        kinds: dict[object, tuple[float, Place]] = {}
        for place in hand.placements(socket, distinct=True):
            chosen = [hand.dice[index] for index in place.dice]
            cost = sum(die.successes + die.face / 100 for die in chosen)
            exact = socket.kind is Kind.PRIZE
            key = tuple((die.face * exact, die.top.score, die.top.stamps) for die in chosen)
            kinds[key] = min(kinds.get(key, (cost, place)), (cost, place), key=itemgetter(0))
        ranked = sorted(kinds.values(), key=itemgetter(0), reverse=socket.move is Move.KEEP)
        return [place for _, place in ranked]

    def _rate(self, hand: Hand) -> float:
        return self._value(hand) + self._in_reach(hand)

    def _value(self, hand: Hand) -> float:
        """Of counting it as it lies."""
        aims, result = self.aims, hand.result
        value = aims.value(result) + result.coins + result.crates * aims.crate + result.charges * self._charge
        if self._of_tray:
            value += self._of_tray(hand.dice)
        for before, socket in zip(self.hand.sockets, hand.sockets, strict=True):
            if socket is before:
                continue
            if socket.kind is Kind.FITTING and socket.move is not Move.GAUGE:
                # A port gives one use back, so a full fitting's first is the cheapest.
                spent = before.uses - socket.uses - 0.4 * (socket.uses < before.uses == before.most_uses)
                spent *= 0.02 if socket.fitting and socket.fitting.each_throw else 1
                value += aims.use * (_held(socket) - _held(before) - spent)
                value += self._for_a_use * (before.uses - socket.uses)
            elif socket.kind is not Kind.PRIZE or socket.key in result.prizes:
                value += self._gains.get(socket.key, -0.01)
        return value - (self.hand.coins - hand.coins) - (self.hand.crates - hand.crates) * aims.crate

    def _in_reach(self, hand: Hand) -> float:
        """The prizes that the spare dice could take."""
        if not self._prizes or hand.result.standing <= 0:
            return 0.0
        dice = sorted((d.face, d.successes, d.good is not None, d.die.sides) for d in hand.dice if d.in_tray)
        spare = sum(die[1] for die in dice) - self.aims.needed
        sets = _prize_sets(tuple(dice), spare, tuple(prize.takes for prize in self._prizes))
        return max(sum(self._gains[self._prizes[index].key] for index in found) for found in sets)


def _kind(socket: Socket, chosen: list[Thrown]) -> object:
    by_face = not socket.throws and socket.move not in (Move.CANCEL, Move.MATCH, Move.SWAP)
    return tuple((die.face * by_face, die.die, die.top.stamps) for die in chosen)


def _held(socket: Socket) -> float:
    """A kept failure only takes up the fitting."""
    if not socket.kept:
        return 0.0
    return _HELD_SUCCESS if socket.kept[1] in PLAIN[socket.kept[0]].succeeding else -0.5


@lru_cache(maxsize=1024)
def _as_thrown(die: _Seen) -> Thrown:
    face, successes, is_cargo, sides = die
    plain = PLAIN[sides]._replace(succeeding=(face,) if successes else ())
    return Thrown(Source.CARGO if is_cargo else Source.STAT, plain, face, "good" if is_cargo else None)


@lru_cache(maxsize=65536)
def _prize_sets(dice: tuple[_Seen, ...], spare: int, wanted: tuple[str, ...]) -> frozenset[tuple[int, ...]]:
    """Which of the prizes can be taken together. Twists are left to the hand itself."""
    if not wanted:
        return frozenset({()})
    last, found = len(wanted) - 1, set(_prize_sets(dice, spare, wanted[:-1]))
    suited = [die for die in dice if takes.suits(wanted[last], _as_thrown(die))]
    for chosen in set(combinations(suited, takes.size(wanted[last]))):
        cost = sum(die[1] for die in chosen)
        if cost <= spare and takes.go_together(wanted[last], [_as_thrown(die) for die in chosen]):
            left = list(dice)
            for die in chosen:
                left.remove(die)
            found.update((*rest, last) for rest in _prize_sets(tuple(left), spare - cost, wanted[:-1]))
    return frozenset(found)
