"""Effects on the faces of the dice from one source, or of every d10."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from game.effects import conditions
from game.effects.active import ActiveEffects
from game.effects.base import Conditional, Setting
from game.effects.conditions import Facts, Occasion
from game.effects.stamps import StampName, stamp_name, suits_face
from game.effects.table import SOURCE_NAMES, Source
from game.rules.dice import D6, Die, Stamp
from game.text.catalogue import tr
from game.text.terms import listed

_LOWEST_SUCCESS = 2
"""However keen the dice, a 1 fails."""
_D10_SOURCES = Source.CREW, Source.PIRATE, Source.BURNT


class FaceChange(Conditional):
    source: Source | None = None
    """With none, it changes all of the ship's d10."""

    @property
    def sources(self) -> tuple[Source, ...]:
        return (self.source,) if self.source else _D10_SOURCES

    @property
    def plain(self) -> Die:
        return self.sources[0].die

    @property
    def dice_name(self) -> str:
        return tr(SOURCE_NAMES[self.source]) if self.source else tr("Your d10")

    def change(self, die: Die) -> Die:
        raise NotImplementedError

    @property
    def answerable(self) -> frozenset[str]:
        return conditions.IN_AN_ACTION_ROLL if self.plain == D6 else conditions.IN_A_CONFLICT

    @property
    def serves_foes(self) -> bool:
        return self.source in (Source.CREW, Source.PIRATE)


class Keen(FaceChange):
    """Dice from this source succeed on a face this much lower."""

    kind: Literal["keen"]
    amount: Annotated[StrictInt, Field(ge=1, le=2)] = 1

    def change(self, die: Die) -> Die:
        lowest = max(_LOWEST_SUCCESS, min(die.succeeding) - self.amount)
        return die._replace(succeeding=tuple(range(lowest, die.sides + 1)))

    def clause(self, setting: Setting) -> str:
        lowest = min(self.change(self.plain).succeeding)
        return tr("{dice} succeed from {face} up", dice=self.dice_name, face=lowest)


class Double(FaceChange):
    """The highest face of dice from this source counts as two successes."""

    kind: Literal["double"]

    def change(self, die: Die) -> Die:
        return die.stamped(die.sides, Stamp.TWICE)

    def clause(self, setting: Setting) -> str:
        return tr("{dice} count a {face} twice", dice=self.dice_name, face=self.plain.sides)


Faces = Annotated[tuple[Annotated[StrictInt, Field(ge=1, le=10)], ...], Field(min_length=1, max_length=3)]


class OnFaces(FaceChange):
    faces: Faces

    def fault(self, foe_during: Occasion | None) -> str | None:
        if max(self.faces) > self.plain.sides:
            return tr("a d{sides} has no face {face}", sides=self.plain.sides, face=max(self.faces))
        return super().fault(foe_during)

    def _blanks(self) -> dict[str, str]:
        return {"dice": self.dice_name, "faces": listed(map(str, self.faces))}


class Lucky(OnFaces):
    """Dice from this source succeed on these faces too."""

    kind: Literal["lucky"]

    def change(self, die: Die) -> Die:
        return die._replace(succeeding=tuple(sorted({*die.succeeding, *self.faces})))

    def clause(self, setting: Setting) -> str:
        return tr("{dice} also succeed on {faces}", **self._blanks())


class Stamped(OnFaces):
    """Dice from this source have this stamp on these faces, besides their own."""

    kind: Literal["stamped"]
    stamp: StampName

    def change(self, die: Die) -> Die:
        for face in self.faces:
            if suits_face(self.stamp, die, face):
                die = die.stamped(face, self.stamp)
        return die

    def clause(self, setting: Setting) -> str:
        return tr("{dice} have {stamp} on {faces}", stamp=stamp_name(self.stamp), **self._blanks())


class Jam(Conditional):
    """The other side's d10 are seized when they land on this face."""

    kind: Literal["jam"]
    face: Annotated[StrictInt, Field(ge=1, le=10)] = 10

    @property
    def serves_foes(self) -> bool:
        return True

    def clause(self, setting: Setting) -> str:
        return tr("Seizes every {face} thrown at it", face=self.face)


def face_changes(effects: ActiveEffects, facts: Facts) -> tuple[FaceChange, ...]:
    """Those that are switched on."""
    return tuple(
        effect for kind in (Keen, Lucky, Double, Stamped) for _, effect in effects.active(kind, facts)
    )


def with_changes(die: Die, source: Source, changes: tuple[FaceChange, ...]) -> Die:
    for effect in changes:
        if source in effect.sources:
            die = effect.change(die)
    return die
