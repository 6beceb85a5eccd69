"""Every way that a command's dice can fall, put through the real engine."""

from fractions import Fraction
from unittest.mock import patch

from game.rules.chance import Stream


class _AnotherDieError(Exception):
    pass


def every_fall(game, command, faces=(), chance=Fraction(1), numbers=None):
    """Forks of the game after the command, each with its chance.

    `numbers` gives the faces to try for the die in each place, with the count of faces that each stands for.
    """
    left = list(faces)

    def face(_, sides):
        if not left:
            raise _AnotherDieError(sides)
        return left.pop(0)

    try:
        with patch.object(Stream, "face", face):
            after = game.fork().do(command)
    except _AnotherDieError as wanted:
        (sides,) = wanted.args
    else:
        yield after, chance
        return
    weights = numbers(len(faces)) if numbers else dict.fromkeys(range(1, sides + 1), 1)
    for number, weight in weights.items():
        yield from every_fall(game, command, (*faces, number), chance * weight / sides, numbers)
