"""Writing a counted roll into the log."""

from game.effects.tricks import Table, Thrown
from game.voyage.state import Roll
from game.voyage.turn import Turn


def _luck(die: Thrown) -> float:
    rule = die.rule
    expected = (rule.sides - rule.succeeds_from + 1 + rule.top_counts_twice) / rule.sides
    return rule.successes(die.was or die.face) - expected


def log_roll(turn: Turn, title: str, basis: str, table: Table, counted: str) -> None:
    now = turn.view.position
    luck = sum((-1 if side else 1) * _luck(die) for side, dice in enumerate(table) for die in dice)
    tricked = any(die.was for dice in table for die in dice)
    standing = [[die for die in dice if not die.struck] for dice in table]
    roll = Roll(
        len(now.passed),
        now.day,
        title,
        basis.title(),
        table[0][0].rule.sides,
        tuple(tuple(die.face for die in dice) for dice in standing),
        tuple(tuple(die.successes for die in dice) for dice in standing),
        f"{counted}, after a trick" if tricked else counted,
        round(luck, 3),
    )
    turn.update(log=(*now.log, roll))
