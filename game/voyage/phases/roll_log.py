"""Writing a counted roll into the log."""

from dataclasses import replace

from game.effects.table import Table, Thrown
from game.text.message import Message, message
from game.vocabulary.fields import Profile, Stat
from game.voyage.events import StampFired
from game.voyage.state.position import Roll
from game.voyage.turn import Turn


def _luck(thrown: Thrown) -> float:
    """By the face that it landed on. A Spark's die has luck of its own."""
    faces = thrown.die.faces
    if thrown.die.down:
        return 0
    mean = sum(face.score.successes for face in faces) / len(faces)
    return faces[(thrown.was or thrown.face) - 1].score.successes - mean


def log_roll(turn: Turn, title: Message, basis: Stat | Profile, table: Table, counted: Message) -> None:
    now = turn.view.position
    luck = sum([(-1 if side else 1) * _luck(die) for side, dice in enumerate(table) for die in dice])
    moved = any(die.was for dice in table for die in dice)
    standing = [[die for die in dice if die.in_tray] for dice in table]
    roll = Roll(
        len(now.passed),
        now.day,
        title,
        basis,
        table[0][0].die.sides,
        tuple([tuple([die.face for die in dice]) for dice in standing]),
        tuple([tuple([die.successes for die in dice]) for dice in standing]),
        message("roll.after_moves", result=counted) if moved else counted,
        round(luck, 3),
        links=sum(die.sparked for die in table[0]),
    )
    turn.update(log=(*now.log, roll))


def log_chain(turn: Turn, coins_before: int) -> None:
    """After a count: what the throw just logged set off, and what it brought in."""
    now = turn.view.position
    *earlier, roll = now.log
    stamps = sum(isinstance(event, StampFired) for event in turn.events)
    counted = replace(
        roll, links=roll.links + stamps + now.fired, takings=max(0, now.ship.coins - coins_before)
    )
    turn.update(log=(*earlier, counted), fired=0)
