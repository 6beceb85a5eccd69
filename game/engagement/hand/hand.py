"""One side's landed dice and the sockets within its reach. It knows no ship, so duels and bots use it too."""

from collections.abc import Callable, Container, Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from game.effects import moves, takes
from game.effects.moves import Move, Target
from game.effects.table import Change, Table, TableEdit, Throw, Thrown
from game.engagement.hand.sockets import Kind, Place, Socket
from game.rules.dice import Die


class Result(NamedTuple):
    """What counting the tray would come to, for the side that is playing it."""

    standing: int
    """1 for a win, −1 for a loss, and 0 for another roll or a stalemate."""
    ours: int
    """Successes, with those marked before and less those blocked."""
    theirs: int
    """Failures marked, a check's number, or the other side's successes."""
    dealt: int = 0
    taken: int = 0
    crates: int = 0
    coins: int = 0
    charges: int = 0
    """These three are from stamps and, in a lost encounter, the crates at stake."""
    prizes: frozenset[str] = frozenset()
    wrecks: frozenset[str] = frozenset()


Judge = Callable[[Table], Result]

_DICE = attrgetter("dice")
_TAKE_A_DIE = (Move.CANCEL, Move.KEEP, Move.GAUGE, Move.FUSE)


def _no_throw(sides: int) -> int:
    raise AssertionError("this move throws no die")


@dataclass(frozen=True)
class Hand:
    table: Table
    sockets: tuple[Socket, ...]
    judge: Judge
    plain: Die
    """What a die that is added to this tray is."""
    side: int = 0
    coins: int = 0
    crates: int = 0
    """These two are what there is to pay fittings with."""
    needs_pair: bool = False
    """The judge reads the dice's numbers, and not only their scores."""

    @property
    def dice(self) -> tuple[Thrown, ...]:
        return self.table[self.side]

    def socket(self, key: str) -> Socket:
        return next(socket for socket in self.sockets if socket.key == key)

    def side_for(self, socket: Socket) -> int:
        """Whose dice it takes."""
        return 1 - self.side if socket.on_their_dice else self.side

    @cached_property
    def result(self) -> Result:
        result, filled = self.judge(self.table), {die.socket for die in self.dice}
        if len(filled) == 1 and None in filled:
            return result

        def keys(kind: Kind) -> frozenset[str]:
            return frozenset(s.key for s in self.sockets if s.kind is kind and s.key in filled)

        prizes = keys(Kind.PRIZE) if result.standing > 0 else frozenset()
        return result._replace(prizes=prizes, wrecks=keys(Kind.WEAPON))

    @cached_property
    def state(self) -> Hashable:
        """Equal for hands that differ only in which of two like dice is where."""
        dice = tuple([tuple(sorted([die.likeness for die in side])) for side in self.table])
        return dice, tuple((socket.uses, socket.kept) for socket in self.sockets)

    def placements(self, socket: Socket | None = None, *, distinct: bool = False) -> list[Place]:
        """Every legal move, or those of one socket. `distinct` leaves out those made with like dice."""
        sockets = (socket,) if socket else self.sockets
        for one in sockets:
            if (one.key, distinct) not in self._listed:
                self._listed[one.key, distinct] = sorted(self._placements(one, distinct), key=_DICE)
        return [place for one in sockets for place in self._listed[one.key, distinct]]

    @cached_property
    def _listed(self) -> dict[tuple[str, bool], list[Place]]:
        return {}

    def allows(self, place: Place) -> bool:
        return any(place in self._placements(s, False) for s in self.sockets if s.key == place.socket)

    def placements_among(self, socket: Socket, dice: Container[int]) -> list[Place]:
        """The distinct moves that use no other dice than these."""
        return list(self._placements(socket, True, dice))

    def can_fill(self, socket: Socket) -> bool:
        return any(self._placements(socket, distinct=True))

    def usable(self, socket: Socket) -> bool:
        """Whether it is open and affordable, whatever the dice show."""
        if fitting := socket.fitting:
            alone = len(self.table) == 1 and fitting.rules.sides == 10
            if alone or fitting.only_on not in (None, self.plain.sides):
                return False
            if socket.kept:
                just_kept = any(die.socket == socket.key for die in self.dice)
                return socket.kept[0] == self.plain.sides and not just_kept
            if fitting.coins > self.coins or fitting.jettison > self.crates:
                return False
        return socket.uses > 0

    def _placements(
        self, socket: Socket, distinct: bool, among: Container[int] | None = None
    ) -> Iterator[Place]:
        if not self.usable(socket):
            return
        if socket.kept:
            yield Place(socket.key)
            return
        dice, verdicts, seen = self.table[self.side_for(socket)], dict[Hashable, bool](), set[Hashable]()
        free = {
            index: die
            for index, die in enumerate(dice)
            if die.in_tray
            and (socket.kind is not Kind.WEAPON or die.successes)
            and (among is None or index in among)
        }
        by_score = socket.kind is Kind.PRIZE and not self.needs_pair
        for chosen in takes.sets(socket.takes, free):
            like = tuple(sorted([dice[index].likeness for index in chosen]))
            if distinct and like in seen:
                continue
            seen.add(like)
            # Whether dice can be spared depends on their scores alone.
            alike = tuple([dice[index].top.score for index in chosen]) if by_score else like
            if alike not in verdicts:
                verdicts[alike] = self._has_effect(socket, chosen)
            if verdicts[alike]:
                yield Place(socket.key, chosen)

    def _has_effect(self, socket: Socket, chosen: tuple[int, ...]) -> bool:
        if socket.throws or socket.kind is Kind.WEAPON or socket.move in _TAKE_A_DIE:
            return True
        edit = self._edit(socket, chosen, _no_throw)
        # A prize takes only spare dice.
        return self.judge(edit.table).standing > 0 if socket.kind is Kind.PRIZE else bool(edit.changes)

    def _edit(self, socket: Socket, chosen: tuple[int, ...], throw: Throw) -> TableEdit:
        edit, target = (
            TableEdit(self.table, self.plain, throw),
            Target(self.side_for(socket), chosen, socket.key),
        )
        if socket.kept:
            edit.add(self.side, socket.kept[1])
        elif socket.mirror is not None:
            if self.dice[socket.mirror].in_tray:
                moves.turn_to(edit, self.side, socket.mirror, self.dice[chosen[0]].face)
        elif socket.fitting:
            socket.fitting.rules.perform(edit, target)
        else:
            moves.swallow(edit, target)
        return edit

    def play(self, place: Place, throw: Throw = _no_throw) -> tuple["Hand", list[Change]]:
        """The hand after a legal move. Only a socket that `throws` needs `throw`."""
        socket = self.socket(place.socket)
        edit = self._edit(socket, place.dice, throw)
        coins, crates = self.coins, self.crates
        if socket.kept:
            used = replace(socket, kept=None)
        else:
            kept = (self.plain.sides, self.dice[place.dice[0]].face) if socket.move is Move.KEEP else None
            used = replace(socket.used, kept=kept) if kept else socket.used
            if socket.fitting:
                coins, crates = coins - socket.fitting.coins, crates - socket.fitting.jettison
        sockets = tuple(used if other is socket else other for other in self.sockets)
        after = Hand(edit.table, sockets, self.judge, self.plain, self.side, coins, crates, self.needs_pair)
        return after, edit.changes

    def after(self, place: Place) -> "Hand":
        if place not in self._onward:
            self._onward[place] = self.play(place)[0]
        return self._onward[place]

    @cached_property
    def _onward(self) -> dict[Place, "Hand"]:
        """Previews, the obvious die and the main button all try the same moves."""
        return {}

    @cached_property
    def foreseen(self) -> dict[Place, list[tuple["Hand", Fraction]]]:
        """Where `previews.prospects` keeps what it has worked out for moves that throw."""
        return {}
