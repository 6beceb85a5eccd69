"""What each move does to the dice that the player puts in its socket."""

from collections.abc import Callable
from typing import NamedTuple

from game.effects.table import TableEdit, Thrown
from game.text.catalogue import template
from game.vocabulary.fields import Keyword


class Move(Keyword):
    REROLL = "reroll"
    REROLL_FAILURES = "reroll_failures"
    FLIP = "flip"
    NUDGE = "nudge"
    LOWER = "lower"
    MATCH = "match"
    RAISE_ONES = "raise_ones"
    CANCEL = "cancel"
    KEEP = "keep"
    FUSE = "fuse"
    SPLIT = "split"
    PROMOTE = "promote"
    CLONE = "clone"
    GAUGE = "gauge"
    SABOTAGE = "sabotage"
    SWAP = "swap"


class Target(NamedTuple):
    """The dice chosen, the side that they are on, and the socket that takes them."""

    side: int
    dice: tuple[int, ...]
    socket: str


class MoveRules(NamedTuple):
    label: str
    words: str
    takes: str
    perform: Callable[[TableEdit, Target], None]
    sides: int | None = None
    throws: bool = False
    """It shows a new face, and so cannot be undone."""
    on_their_dice: bool = False


def _chosen(edit: TableEdit, target: Target) -> Thrown:
    return edit.dice[target.side][target.dice[0]]


def _in_tray(edit: TableEdit, side: int) -> dict[int, Thrown]:
    return {index: die for index, die in enumerate(edit.dice[side]) if die.in_tray}


def _best(edit: TableEdit, side: int) -> tuple[int, Thrown] | None:
    return max(
        _in_tray(edit, side).items(), key=lambda pair: (pair[1].top.succeeds, pair[1].face), default=None
    )


def turn_to(edit: TableEdit, side: int, index: int, face: int) -> None:
    """A move that would change nothing leaves no change, and so is not offered."""
    die = edit.dice[side][index]
    if face != die.face and 1 <= face <= die.die.sides:
        edit.turn(side, index, face)


def _turning(face: Callable[[Thrown], int]) -> Callable[[TableEdit, Target], None]:
    return lambda edit, target: turn_to(edit, target.side, target.dice[0], face(_chosen(edit, target)))


def _reroll(edit: TableEdit, target: Target) -> None:
    edit.throw_again(target.side, target.dice)


def _reroll_failures(edit: TableEdit, target: Target) -> None:
    dice = _in_tray(edit, target.side).items()
    edit.throw_again(target.side, (index for index, die in dice if die.failed or index in target.dice))


def _match(edit: TableEdit, target: Target) -> None:
    if best := _best(edit, target.side):
        turn_to(edit, target.side, target.dice[0], best[1].face)


def _raise_ones(edit: TableEdit, target: Target) -> None:
    for index, die in _in_tray(edit, target.side).items():
        if die.face == 1 or index in target.dice:
            turn_to(edit, target.side, index, die.die.sides)


def swallow(edit: TableEdit, target: Target) -> None:
    for index in target.dice:
        edit.take(target.side, index, target.socket)


def _fuse(edit: TableEdit, target: Target) -> None:
    dice = edit.dice[target.side]
    # The die with more stamps lives on, as the player would want.
    kept, *melted = sorted(target.dice, key=lambda index: -len(dice[index].die.stamps))
    face = min(dice[kept].die.sides, sum(dice[index].face for index in target.dice))
    swallow(edit, target._replace(dice=tuple(melted)))
    turn_to(edit, target.side, kept, face)


def _split(edit: TableEdit, target: Target) -> None:
    face = min(edit.plain.succeeding, default=1)
    turn_to(edit, target.side, target.dice[0], face)
    edit.add(target.side, face, target.dice[0])


def _promote(edit: TableEdit, target: Target) -> None:
    for index in target.dice:
        if (die := edit.dice[target.side][index]).failed:
            turn_to(edit, target.side, index, min(die.die.succeeding, default=die.face))


def _clone(edit: TableEdit, target: Target) -> None:
    edit.add(target.side, _chosen(edit, target).face, target.dice[0])


def _swap(edit: TableEdit, target: Target) -> None:
    ours = _chosen(edit, target).face
    if best := _best(edit, 1 - target.side):
        turn_to(edit, target.side, target.dice[0], best[1].face)
        turn_to(edit, 1 - target.side, best[0], ours)


MOVES = {
    Move.REROLL: MoveRules(template("Reroll"), template("Throw a die again"), "any", _reroll, throws=True),
    Move.REROLL_FAILURES: MoveRules(
        template("Reroll all"),
        template("Throw every failed die again"),
        "failure",
        _reroll_failures,
        throws=True,
    ),
    Move.FLIP: MoveRules(
        template("Flip"),
        template("Turn a die over"),
        "any",
        _turning(lambda die: die.die.sides + 1 - die.face),
    ),
    Move.NUDGE: MoveRules(
        template("One up"), template("Raise a die by one"), "any", _turning(lambda die: die.face + 1)
    ),
    Move.LOWER: MoveRules(
        template("One down"), template("Lower a die by one"), "any", _turning(lambda die: die.face - 1)
    ),
    Move.MATCH: MoveRules(template("Copy best"), template("A die copies your best"), "any", _match),
    Move.RAISE_ONES: MoveRules(
        template("To the top"), template("A die, and every 1, turns to its highest face"), "1", _raise_ones
    ),
    Move.CANCEL: MoveRules(
        template("Swallow"), template("Swallow a die, so that it does not count"), "failure", swallow, 6
    ),
    Move.KEEP: MoveRules(template("Keeps it"), template("Keep a die for a later throw"), "any", swallow),
    Move.FUSE: MoveRules(
        template("Fuse"), template("Fuse two dice into one that shows their sum"), "two", _fuse
    ),
    Move.SPLIT: MoveRules(
        template("Split"), template("Split a die into two that just succeed"), "high", _split
    ),
    Move.PROMOTE: MoveRules(
        template("Makes good"), template("Make a failed die succeed"), "failure", _promote
    ),
    Move.CLONE: MoveRules(template("Twin"), template("Add a plain die with the same number"), "any", _clone),
    Move.GAUGE: MoveRules(template("Fills up"), template("Collect dice"), "success", swallow),
    Move.SABOTAGE: MoveRules(
        template("They reroll"),
        template("Throw one of their dice again"),
        "success",
        _reroll,
        10,
        throws=True,
        on_their_dice=True,
    ),
    Move.SWAP: MoveRules(template("Swap"), template("Swap a die for their best"), "any", _swap, 10),
}
