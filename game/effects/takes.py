"""What a socket takes: a word such as `pair`, a number such as `6`, or a least number such as `5+`."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, combinations_with_replacement, product
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from game.effects.table import Source, Thrown
from game.rules.dice import Die
from game.text.catalogue import template, template_n, tr, tr_n
from game.vocabulary.fields import did_you_mean, fold

_HIGH, _LOW = {6: 5, 10: 8}, {6: 2, 10: 3}
_NUMBER = r"(10|[1-9])\+?"


class _Word(NamedTuple):
    label: str
    """Short enough to stand in the socket."""
    words: str
    each: Callable[[Thrown], bool] = lambda _: True
    size: int = 1
    together: Callable[[list[int]], bool] = lambda _: True


def _alike(faces: list[int]) -> bool:
    return len(set(faces)) == 1


def _in_a_row(faces: list[int]) -> bool:
    return sorted(faces) == list(range(min(faces), min(faces) + len(faces)))


_WORDS = {
    "any": _Word(template("Any"), template("Takes any die.")),
    "failure": _Word(template("Fail"), template("Takes a failed die."), lambda die: not die.top.succeeds),
    "success": _Word(template("Hit"), template("Takes a success."), lambda die: die.top.succeeds),
    "high": _Word(
        template("{high}+"), template("Takes a {high} or more."), lambda die: die.face >= _HIGH[die.die.sides]
    ),
    "low": _Word(
        template("1–{low}"), template("Takes a {low} or less."), lambda die: die.face <= _LOW[die.die.sides]
    ),
    "even": _Word(template("Even"), template("Takes an even number."), lambda die: die.face % 2 == 0),
    "odd": _Word(template("Odd"), template("Takes an odd number."), lambda die: die.face % 2 == 1),
    "cargo": _Word(template("Cargo"), template("Takes a cargo die."), lambda die: die.good is not None),
    "two": _Word(template("Two"), template("Takes any two dice."), size=2),
    "two_failures": _Word(
        template("2 fails"), template("Takes two failed dice."), lambda die: not die.top.succeeds, 2
    ),
    "two_cargo": _Word(
        template("2 cargo"), template("Takes two cargo dice."), lambda die: die.good is not None, 2
    ),
    "pair": _Word(
        template("Pair"), template("Takes two dice with the same number."), size=2, together=_alike
    ),
    "step": _Word(template("Step"), template("Takes two numbers in a row."), size=2, together=_in_a_row),
    "triple": _Word(
        template("Triple"), template("Takes three dice with the same number."), size=3, together=_alike
    ),
    "run": _Word(template("Run"), template("Takes three numbers in a row."), size=3, together=_in_a_row),
}


def _checked(takes: str) -> str:
    if takes not in _WORDS and not re.fullmatch(_NUMBER, takes):
        hint = did_you_mean(takes, _WORDS) or tr(
            '; use a number such as "6" or "5+", or {words}', words=", ".join(_WORDS)
        )
        raise ValueError(tr("no socket takes '{takes}'{hint}", takes=takes, hint=hint))
    return takes


Takes = Annotated[
    str,
    BeforeValidator(lambda takes: str(takes) if type(takes) is int else fold(takes)),
    AfterValidator(_checked),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": list(_WORDS)},
                {"type": "string", "pattern": f"^{_NUMBER}$"},
                {"type": "integer"},
            ]
        }
    ),
]


def least_face(takes: str) -> int:
    """The lowest number that could fit, as far as `takes` names one."""
    return 1 if takes in _WORDS else int(takes.removesuffix("+"))


def size(takes: str) -> int:
    return _WORDS[takes].size if takes in _WORDS else 1


def suits(takes: str, die: Thrown) -> bool:
    """Whether the die could be one of those that fill the socket."""
    if takes in _WORDS:
        return _WORDS[takes].each(die)
    return die.face >= least_face(takes) if takes.endswith("+") else die.face == least_face(takes)


def fits_a_success(takes: str, die: Die) -> bool:
    return any(suits(takes, Thrown(Source.CARGO, die, face, "any good")) for face in die.succeeding)


def sets(takes: str, dice: Mapping[int, Thrown]) -> Iterator[tuple[int, ...]]:
    """Each choice among these dice that fills the socket, by their keys in rising order."""
    by_face: dict[int, list[int]] = {}
    for index, die in dice.items():
        if suits(takes, die):
            by_face.setdefault(die.face, []).append(index)
    for faces in _face_sets(takes, tuple(sorted(by_face))):
        for parts in product(*[combinations(by_face[face], times) for face, times in faces]):
            yield tuple(sorted(chain(*parts)))


@lru_cache(maxsize=1024)
def _face_sets(takes: str, shown: tuple[int, ...]) -> list[list[tuple[int, int]]]:
    """The numbers that go together, each with how often it is wanted."""
    together = _WORDS.get(takes, _WORDS["any"]).together
    choices = combinations_with_replacement(shown, size(takes))
    return [list(Counter(faces).items()) for faces in choices if together(list(faces))]


def go_together(takes: str, dice: Sequence[Thrown]) -> bool:
    return takes not in _WORDS or _WORDS[takes].together([die.face for die in dice])


def label(takes: str, sides: int) -> str:
    return tr(_WORDS[takes].label, high=_HIGH[sides], low=_LOW[sides]) if takes in _WORDS else takes


def describe(takes: str, sides: int | None) -> str:
    """With no `sides`, it is told for both kinds of dice."""
    if takes in _WORDS:
        high, low = (
            by[sides] if sides else tr("{d6} (d10: {d10})", d6=by[6], d10=by[10]) for by in (_HIGH, _LOW)
        )
        return tr(_WORDS[takes].words, high=high, low=low)
    words = template("Takes a {face} or more.") if takes.endswith("+") else template("Takes a {face}.")
    return tr(words, face=least_face(takes))


_NOUNS = {
    "any": template_n("die", "dice"),
    "failure": template_n("failure", "failures"),
    "success": template_n("success", "successes"),
    "high": template_n("high die", "high dice"),
    "low": template_n("low die", "low dice"),
    "even": template_n("even number", "even numbers"),
    "odd": template_n("odd number", "odd numbers"),
    "cargo": template_n("cargo die", "cargo dice"),
}


def noun(takes: str, count: int) -> str:
    """What so many single dice of this sort are called, on d6 or d10."""
    if takes in _NOUNS:
        return tr_n(*_NOUNS[takes], count)
    if takes.endswith("+"):
        return tr_n("die of {face}", "dice of {face}", count, face=takes)
    return tr_n("{face}", "dice showing {face}", count, face=takes)
