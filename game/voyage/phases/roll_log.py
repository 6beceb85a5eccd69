"""Writing a counted roll into the log."""

from functools import cache

from game.effects.tricks import Table
from game.rules.dice import Die
from game.voyage.state.position import Roll
from game.voyage.turn import Turn


@cache
def _luck(rule: Die, face: int) -> float:
    expected = (rule.sides - rule.succeeds_from + 1 + rule.top_counts_twice) / rule.sides
    return rule.successes(face) - expected


def log_roll(turn: Turn, title: str, basis: str, table: Table, counted: str) -> None:
    now = turn.view.position
    luck = sum(
        [
            (-1 if side else 1) * _luck(die.rule, die.was or die.face)
            for side, dice in enumerate(table)
            for die in dice
        ]
    )
    tricked = any(die.was for dice in table for die in dice)
    standing = [[die for die in dice if not die.struck] for dice in table]
    roll = Roll(
        len(now.passed),
        now.day,
        title,
        basis.title(),
        table[0][0].rule.sides,
        tuple([tuple([die.face for die in dice]) for dice in standing]),
        tuple([tuple([die.rule.successes(die.face) for die in dice]) for dice in standing]),
        f"{counted}, after a trick" if tricked else counted,
        round(luck, 3),
    )
    turn.update(log=(*now.log, roll))
