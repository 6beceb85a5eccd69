"""One side's landed dice and the sockets within its reach. It knows no ship, so duels and bots use it too."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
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

        def keys(kind: Kind) -> frozenset[str]:
            return frozenset(s.key for s in self.sockets if s.kind is kind and s.key in filled)

        prizes = keys(Kind.PRIZE) if result.standing > 0 else frozenset()
        return result._replace(prizes=prizes, wrecks=keys(Kind.WEAPON))

    @cached_property
    def state(self) -> Hashable:
        """Equal for hands that differ only in which of two like dice is where."""
        dice = tuple(tuple(sorted(map(_likeness, side))) for side in self.table)
        return dice, tuple((socket.uses, socket.kept) for socket in self.sockets)

    def placements(self, socket: Socket | None = None, *, distinct: bool = False) -> list[Place]:
        """Every legal move, or those of one socket. `distinct` leaves out those made with like dice."""
        sockets = (socket,) if socket else self.sockets
        return [place for one in sockets for place in self._placements(one, distinct)]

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

    def _placements(self, socket: Socket, distinct: bool) -> Iterator[Place]:
        if not self.usable(socket) or (socket.kind is Kind.PRIZE and self.result.standing <= 0):
            return
        if socket.kept:
            yield Place(socket.key)
            return
        dice = self.table[self.side_for(socket)]
        fitting = [
            index
            for index, die in enumerate(dice)
            if die.in_tray
            and takes.suits(socket.takes, die)
            and (socket.kind is not Kind.WEAPON or die.successes)
        ]
        likeness = {index: _likeness(dice[index]) for index in fitting}
        verdicts: dict[Hashable, bool] = {}
        for chosen in combinations(fitting, takes.size(socket.takes)):
            like = tuple(sorted(likeness[index] for index in chosen))
            seen = like in verdicts
            if not seen:
                together = takes.go_together(socket.takes, [dice[index] for index in chosen])
                verdicts[like] = together and self._has_effect(socket, chosen)
            if verdicts[like] and not (seen and distinct):
                yield Place(socket.key, chosen)

    def _has_effect(self, socket: Socket, chosen: tuple[int, ...]) -> bool:
        if socket.throws or socket.kind is Kind.WEAPON:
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
            used = replace(
                socket, uses=socket.uses - 1, kept=kept, level=socket.level + (socket.move is Move.GAUGE)
            )
            if socket.fitting:
                coins, crates = coins - socket.fitting.coins, crates - socket.fitting.jettison
        sockets = tuple(used if other is socket else other for other in self.sockets)
        return replace(self, table=edit.table, sockets=sockets, coins=coins, crates=crates), edit.changes

    def after(self, place: Place) -> "Hand":
        return self.play(place)[0]


def _likeness(die: Thrown) -> tuple[str, int, str, Die, bool]:
    return die.socket or "", die.face, die.lender or "", die.die, die.sparked
