"""A move on dice that have landed. A trick always takes the die that it helps most."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StrictBool, StrictInt

from game.effects.base import BaseEffect, Count
from game.effects.conditions import Occasion
from game.effects.table import Table, Thrown
from game.rules.dice import Pool, Score, ways
from game.text.catalogue import template, tr, tr_n
from game.text.sentences import Names
from game.vocabulary.fields import Keyword

THROW_AGAIN = 0


class Move(Keyword):
    REROLL = "reroll"
    REROLL_FAILURES = "reroll_failures"
    FLIP = "flip"
    NUDGE = "nudge"
    MATCH = "match"
    RAISE_ONES = "raise_ones"
    CANCEL = "cancel"
    SABOTAGE = "sabotage"
    SWAP = "swap"


_WORDS = {
    Move.REROLL: template("throw a failed die again"),
    Move.REROLL_FAILURES: template("throw every failed die again"),
    Move.FLIP: template("turn a failed die over"),
    Move.NUDGE: template("dice one short succeed"),
    Move.MATCH: template("a failed die copies your best"),
    Move.RAISE_ONES: template("turn every 1 over"),
    Move.CANCEL: template("cancel a failure"),
    Move.SABOTAGE: template("they throw a success again"),
    Move.SWAP: template("swap your worst die for their best"),
}
_ONLY_ON = {Move.CANCEL: 6, Move.SABOTAGE: 10, Move.SWAP: 10}


class Trick(BaseEffect):
    """Played after the dice land. `cancel` is for d6 alone, `sabotage` and `swap` for d10 alone."""

    kind: Literal["trick"]
    move: Move
    sides: Literal[6, 10] | None = None
    """Left out, it works on both kinds of dice."""
    charges: Count = 1
    coins: Annotated[StrictInt, Field(ge=0, le=99)] = 0
    jettison: StrictBool = False
    """Costs the cheapest crate aboard."""

    def fault(self, foe_during: Occasion | None) -> str | None:
        if self.sides and _ONLY_ON.get(self.move, self.sides) != self.sides:
            return f"`{self.move}` does not work on a d{self.sides}"
        return super().fault(foe_during)

    def describe_move(self) -> str:
        costs = (self.coins and tr_n("{n} coin", "{n} coins", self.coins), self.jettison and tr("a crate"))
        move, price = tr(_WORDS[self.move]), tr(" and ").join(cost for cost in costs if cost)
        return tr("{move}, for {price}", move=move, price=price) if price else move

    def clause(self, names: Names) -> str:
        charges, move = tr_n("{n} charge", "{n} charges", self.charges), self.describe_move()
        if self.sides:
            return tr("Trick (d{sides}, {charges}): {move}", sides=self.sides, charges=charges, move=move)
        return tr("Trick ({charges}): {move}", charges=charges, move=move)


class Touch(NamedTuple):
    side: int
    die: int
    face: int | None
    """The new face, `THROW_AGAIN`, or None to strike the die out."""


def plan(trick: Trick, table: Table, side: int) -> list[Touch]:
    """The dice that the trick would touch: none if it has no use on this table."""
    ours = table[side]
    sides = ours[0].die.sides
    if trick.sides not in (None, sides):
        return []
    # Lowest first, and lent dice before the rest, because a lent die's 1 cracks its lender.
    failures = sorted(
        ((index, die) for index, die in enumerate(ours) if die.failed),
        key=lambda pair: (pair[1].face, pair[1].lender is None),
    )
    if trick.move in (Move.SABOTAGE, Move.SWAP):
        return _against_foe(trick.move, table, side, failures)

    best = max(die.face for die in ours)
    touches: list[tuple[int, int | None]]
    match trick.move:
        case Move.REROLL | Move.REROLL_FAILURES:
            touches = [(index, THROW_AGAIN) for index, _ in failures]
        case Move.FLIP:
            touches = [(index, sides + 1 - die.face) for index, die in failures]
        case Move.NUDGE:
            touches = [(index, die.face + 1) for index, die in failures if die.face + 1 in die.die.succeeding]
        case Move.MATCH:
            touches = [(index, best) for index, die in failures if best in die.die.succeeding]
        case Move.RAISE_ONES:
            touches = [(index, sides) for index, die in failures if die.face == 1]
        case Move.CANCEL:
            leaves_a_die = sum(not die.struck for die in ours) > 1
            touches = [(index, None) for index, _ in failures if sides == 6 and leaves_a_die]
    takes_all = trick.move in (Move.REROLL_FAILURES, Move.NUDGE, Move.RAISE_ONES)
    return [Touch(side, index, face) for index, face in (touches if takes_all else touches[:1])]


def _against_foe(move: Move, table: Table, side: int, failures: list[tuple[int, Thrown]]) -> list[Touch]:
    theirs = table[1 - side] if len(table) == 2 else ()
    scoring = [(index, die) for index, die in enumerate(theirs) if die.successes]
    if not scoring:
        return []
    index, prize = max(scoring, key=lambda pair: (pair[1].successes, pair[1].face))
    if move is Move.SABOTAGE:
        return [Touch(1 - side, index, THROW_AGAIN)]
    return [
        touch
        for own, worst in failures[:1]
        for touch in (Touch(side, own, prize.face), Touch(1 - side, index, worst.face))
    ]


def perform(touches: Sequence[Touch], table: Table, throw: Callable[[int], int]) -> Table:
    changed = [list(dice) for dice in table]
    for side, index, face in touches:
        die = table[side][index]
        changed[side][index] = die.showing(throw(die.die.sides) if face == THROW_AGAIN else face)
    return tuple(map(tuple, changed))


def prospects(touches: Sequence[Touch], table: Table) -> list[tuple[Table, Fraction]]:
    """A table for each count of successes that the trick could leave, with its chance."""
    rules = tuple(table[side][die].die for side, die, face in touches if face == THROW_AGAIN)
    return [(perform(touches, table, _in_turn(faces)), chance) for faces, chance in _rethrows(rules)]


def _in_turn(faces: tuple[int, ...]) -> Callable[[int], int]:
    waiting = iter(faces)
    return lambda _: next(waiting)


def _rethrows(rules: Pool) -> list[tuple[tuple[int, ...], Fraction]]:
    """For each count of successes and failures, faces that give it and the chance of that count."""
    examples: dict[Score, tuple[int, ...]] = {Score(): ()}
    for rule in rules:
        readings = {face.score: face.number for face in rule.faces}
        examples = {
            Score(successes + score.successes, failures + score.failures): (*faces, face)
            for (successes, failures), faces in examples.items()
            for score, face in readings.items()
        }
    counts, total = ways(rules)
    return [(faces, Fraction(counts[score], total)) for score, faces in examples.items()]
