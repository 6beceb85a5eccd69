"""Twists: a rule on one encounter's card. Each kind keeps its fields, behaviour and wording together."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictInt, field_validator

from game.effects.kinds import Fitting
from game.effects.moves import MOVES, Move
from game.effects.stamps import StampName, stamp_name
from game.effects.table import PoolDie, Source
from game.rules.action import Terms
from game.rules.dice import D6, Die, Stamp
from game.text.catalogue import tr, tr_n
from game.vocabulary.fields import Model, fold_kind

FaceOfSix = Annotated[StrictInt, Field(ge=1, le=6)]


class BaseTwist(Model):
    """By itself, the plain card."""

    def describe(self) -> str:
        return ""

    def change_die(self, die: Die, source: Source) -> Die:
        return die

    def change_pool(self, pool: list[PoolDie]) -> list[PoolDie]:
        return pool

    def change_terms(self, terms: Terms) -> Terms:
        return terms

    @property
    def fitting(self) -> Fitting | None:
        """One that the card lends, for one use each roll."""
        return None


def _succeeding_on(die: Die, faces: tuple[int, ...]) -> Die:
    # A good's Twice is a gift, and must not turn into a double failure.
    stamps = tuple((face, stamp) for face, stamp in die.stamps if stamp is not Stamp.TWICE or face in faces)
    return die._replace(succeeding=faces, stamps=stamps)


class Confiscate(BaseTwist):
    """Dice that land on this face leave the tray."""

    kind: Literal["confiscate"]
    face: FaceOfSix = 6

    def describe(self) -> str:
        return tr("Every {face} is confiscated", face=self.face)

    def change_die(self, die: Die, source: Source) -> Die:
        return die.stamped(self.face, Stamp.SEIZED)


class OnlyCargo(BaseTwist):
    """The successes of other dice count for nothing. It is met only with cargo that fits."""

    kind: Literal["only_cargo"]

    def describe(self) -> str:
        return tr("Only cargo dice can succeed")

    def change_die(self, die: Die, source: Source) -> Die:
        if source is Source.CARGO:
            return die
        for face in die.succeeding:
            die = die.stamped(face, Stamp.PADDED)
        return _succeeding_on(die, ())


class AlreadyDown(BaseTwist):
    """Each roll has one more die, which lies on this face."""

    kind: Literal["already_down"]
    face: FaceOfSix

    def describe(self) -> str:
        return tr("A {face} is already down", face=self.face)

    def change_pool(self, pool: list[PoolDie]) -> list[PoolDie]:
        return [PoolDie(Source.STAT, D6._replace(down=self.face)), *pool]


class PairNeeded(BaseTwist):
    """The roll that wins must leave two dice with the same number in the tray."""

    kind: Literal["pair_needed"]

    def describe(self) -> str:
        return tr("You also need a pair")

    def change_terms(self, terms: Terms) -> Terms:
        return terms._replace(needs_pair=True)


class UpsideDown(BaseTwist):
    kind: Literal["upside_down"]

    def describe(self) -> str:
        return tr("Low numbers succeed, high ones fail")

    def change_die(self, die: Die, source: Source) -> Die:
        return _succeeding_on(die, tuple(sorted(7 - face for face in die.succeeding)))


class Evens(BaseTwist):
    kind: Literal["evens"]

    def describe(self) -> str:
        return tr("Only even numbers succeed")

    def change_die(self, die: Die, source: Source) -> Die:
        return _succeeding_on(die, (2, 4, 6))


class Steep(BaseTwist):
    kind: Literal["steep"]

    def describe(self) -> str:
        return tr("Only 5 and 6 succeed")

    def change_die(self, die: Die, source: Source) -> Die:
        return _succeeding_on(die, (5, 6))


class Stamped(BaseTwist):
    """Every die has this stamp on this face. Twice on a failure marks two."""

    kind: Literal["stamped"]
    face: FaceOfSix
    stamp: StampName

    def describe(self) -> str:
        return tr("Every {face} is stamped {stamp}", face=self.face, stamp=stamp_name(self.stamp))

    def change_die(self, die: Die, source: Source) -> Die:
        return die.stamped(self.face, self.stamp)


class Loan(BaseTwist):
    """The card has a socket with this move, free once each roll."""

    kind: Literal["loan"]
    move: Move

    @field_validator("move")
    @classmethod
    def _works_on_a_card(cls, move: Move) -> Move:
        if move in (Move.KEEP, Move.GAUGE) or MOVES[move].sides not in (None, D6.sides):
            raise ValueError(tr("a card cannot lend `{move}`", move=move))
        return move

    def describe(self) -> str:
        return tr("Free each roll: {move}", move=tr(MOVES[self.move].label))

    @property
    def fitting(self) -> Fitting:
        return Fitting.model_construct(kind="fitting", move=self.move)


class OneRoll(BaseTwist):
    kind: Literal["one_roll"]

    def describe(self) -> str:
        return tr("There is no second roll")

    def change_terms(self, terms: Terms) -> Terms:
        return terms._replace(one_roll=True)


class Overdo(BaseTwist):
    """A roll with this many successes in the tray marks none of them."""

    kind: Literal["overdo"]
    at: Annotated[StrictInt, Field(ge=2, le=8)]

    def describe(self) -> str:
        return tr_n("{n} success is too many", "{n} successes or more are too many", self.at)

    def change_terms(self, terms: Terms) -> Terms:
        return terms._replace(too_many=self.at)


class Crowd(BaseTwist):
    """Bystanders add plain dice to each roll."""

    kind: Literal["crowd"]
    dice: Annotated[StrictInt, Field(ge=1, le=4)] = 2

    def describe(self) -> str:
        return tr_n("A bystander adds a die", "Bystanders add {n} dice", self.dice)

    def change_pool(self, pool: list[PoolDie]) -> list[PoolDie]:
        return [PoolDie(Source.STAT, D6)] * self.dice + pool


class Cramped(BaseTwist):
    """At most this many dice are thrown. The captain's own make way first."""

    kind: Literal["cramped"]
    dice: Annotated[StrictInt, Field(ge=1, le=6)] = 3

    def describe(self) -> str:
        return tr_n("There is room for one die", "There is room for {n} dice", self.dice)

    def change_pool(self, pool: list[PoolDie]) -> list[PoolDie]:
        return pool[-self.dice :]


NO_TWIST = BaseTwist()
Twist = Annotated[
    Confiscate
    | OnlyCargo
    | AlreadyDown
    | PairNeeded
    | UpsideDown
    | Evens
    | Steep
    | Stamped
    | Loan
    | OneRoll
    | Overdo
    | Crowd
    | Cramped,
    Field(discriminator="kind"),
    BeforeValidator(fold_kind),
]
