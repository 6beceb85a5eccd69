"""What each trick does to dice that have landed. A trick always takes the die that it helps most."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.effects.kinds import Move, Source, Trick
from game.rules.dice import Die, Pool, plain_faces, ways


@dataclass(frozen=True, slots=True)
class Thrown:
    """A die on the table."""

    source: Source
    rule: Die
    face: int
    lender: str | None = None
    """The good or perk behind it."""
    struck: bool = False
    """Cancelled by a trick: it counts for nothing."""
    was: int | None = None
    """The face it landed on, if a trick has touched it since."""

    @property
    def successes(self) -> int:
        return 0 if self.struck else self.rule.successes(self.face)

    @property
    def failed(self) -> bool:
        return not self.struck and not self.rule.successes(self.face)

    def showing(self, face: int | None) -> "Thrown":
        """With this face up, or struck out for None."""
        return Thrown(
            self.source, self.rule, face or self.face, self.lender, face is None, self.was or self.face
        )


Table = tuple[tuple[Thrown, ...], ...]
"""The dice of each side: one for an Action Roll or a check, two for a conflict."""

THROW_AGAIN = 0


class Touch(NamedTuple):
    side: int
    die: int
    face: int | None
    """The new face, `THROW_AGAIN`, or None to strike the die out."""


def counted_faces(dice: Sequence[Thrown]) -> list[int]:
    return [face for die in dice if not die.struck for face in plain_faces(die.rule, die.face)]


def plan(trick: Trick, table: Table, side: int) -> list[Touch]:
    """The dice that the trick would touch: none if it has no use on this table."""
    ours = table[side]
    sides = ours[0].rule.sides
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
            touches = [(index, die.face + 1) for index, die in failures if die.rule.successes(die.face + 1)]
        case Move.MATCH:
            touches = [(index, best) for index, die in failures if die.rule.successes(best)]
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
        changed[side][index] = die.showing(throw(die.rule.sides) if face == THROW_AGAIN else face)
    return tuple(map(tuple, changed))


def prospects(touches: Sequence[Touch], table: Table) -> list[tuple[Table, Fraction]]:
    """A table for each count of successes that the trick could leave, with its chance."""
    rules = tuple(table[side][die].rule for side, die, face in touches if face == THROW_AGAIN)
    return [(perform(touches, table, _in_turn(faces)), chance) for faces, chance in _rethrows(rules)]


def _in_turn(faces: tuple[int, ...]) -> Callable[[int], int]:
    waiting = iter(faces)
    return lambda _: next(waiting)


@lru_cache(maxsize=1024)
def _rethrows(rules: Pool) -> list[tuple[tuple[int, ...], Fraction]]:
    """For each count of successes and failures, faces that give it and the chance of that count."""
    examples: dict[tuple[int, int], tuple[int, ...]] = {(0, 0): ()}
    for rule in rules:
        readings = {rule.successes(face): face for face in range(1, rule.sides + 1)}
        examples = {
            (successes + scored, failures + (not scored)): (*faces, face)
            for (successes, failures), faces in examples.items()
            for scored, face in readings.items()
        }
    counts, total = ways(rules)
    return [(faces, Fraction(counts[score], total)) for score, faces in examples.items()]
