"""What a move would come to, told before it is made."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.effects.table import Step, Thrown
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.sockets import Place
from game.rules.dice import Die, Face, Score, Stamp, total

_CERTAIN = Fraction(1)


class Preview(NamedTuple):
    won: Fraction
    lost: Fraction
    """The exact chances, were the tray counted straight after the move."""
    certain: Result | None
    """None for a move that throws."""


class _Draws(NamedTuple):
    """Faces for the dice that are thrown again, and for those that they spark."""

    faces: tuple[int, ...] = ()
    sparks: tuple[int, ...] = ()
    ways: int = 1


def preview(hand: Hand, place: Place) -> Preview:
    ends = [(after.result, chance) for after, chance in prospects(hand, place)]
    won, lost = (sum((c for end, c in ends if end.standing == side), Fraction(0)) for side in (1, -1))
    return Preview(won, lost, None if hand.socket(place.socket).throws else ends[0][0])


def prospects(hand: Hand, place: Place) -> list[tuple[Hand, Fraction]]:
    """The hands that a move can leave, with their chances.

    One die is followed through every face. For several, one hand stands for all that are marked alike.
    """
    if not hand.socket(place.socket).throws:
        return [(hand.after(place), _CERTAIN)]
    if place not in hand.foreseen:
        hand.foreseen[place] = _after_a_throw(hand, place)
    return hand.foreseen[place]


def _after_a_throw(hand: Hand, place: Place) -> list[tuple[Hand, Fraction]]:
    changes = hand.play(place, lambda _: 1)[1]
    thrown = [hand.table[change.side][change.die] for change in changes if change.step is Step.THROWN_AGAIN]
    draws = _draws(tuple(thrown), hand.plain, by_number=len(thrown) == 1 or hand.needs_pair)
    in_all = sum(draw.ways for draw in draws)

    def played(draw: _Draws) -> Hand:
        faces = iter((*draw.faces, *draw.sparks))
        return hand.play(place, lambda _: next(faces))[0]

    return [(played(draw), Fraction(draw.ways, in_all)) for draw in draws]


@lru_cache(maxsize=512)
def _draws(thrown: tuple[Thrown, ...], plain: Die, *, by_number: bool) -> list[_Draws]:
    # Once two numbers are alike there is a pair, and which they are no longer matters.
    found: dict[tuple[Score, frozenset[int] | None], _Draws] = {
        (Score(), frozenset() if by_number else None): _Draws()
    }
    for die in thrown:
        grown: dict[tuple[Score, frozenset[int] | None], _Draws] = {}
        for (score, shown), before in found.items():
            for draw, left in _landings(die, plain):
                numbers = None if shown is None else shown.union(face.number for face in left)
                paired = shown is None or numbers is None or len(numbers) < len(shown) + len(left)
                key = total([score, *(face.score for face in left)]), None if paired else numbers
                known = grown.get(key) or _Draws(before.faces + draw.faces, before.sparks + draw.sparks, 0)
                grown[key] = known._replace(ways=known.ways + before.ways * draw.ways)
        found = grown
    return list(found.values())


def _landings(die: Thrown, plain: Die) -> Iterator[tuple[_Draws, list[Face]]]:
    """Each way that one die can land, and the faces that it leaves in the tray."""
    for face in die.die.faces:
        if Stamp.SEIZED in face.stamps:
            yield _Draws((face.number,), (), plain.sides), []
        elif Stamp.SPARK in face.stamps and not die.sparked:
            for extra in plain.faces:
                left = [face] if Stamp.SEIZED in extra.stamps else [face, extra]
                yield _Draws((face.number,), (extra.number,)), left
        else:
            yield _Draws((face.number,), (), plain.sides), [face]
