"""Stamps as a pack writes them, and as the player reads them."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from game.rules.dice import D6, D10, Die, Stamp
from game.text.catalogue import template, tr
from game.vocabulary.fields import fold

_WORDS = {
    Stamp.TWICE: (template("Twice"), template("This face counts twice.")),
    Stamp.PADDED: (
        template("Padded"),
        template("This failure is not marked. In a fight it stops one damage."),
    ),
    Stamp.SPARK: (template("Spark"), template("On landing, it throws one more plain die.")),
    Stamp.COIN: (template("Coin"), template("If it stays in the tray, it pays for each crate of its good.")),
    Stamp.CRATE: (template("Crate"), template("If it stays in the tray, it adds a crate of its good.")),
    Stamp.CHARGE: (template("Charge"), template("If it stays in the tray, a fitting gets one use back.")),
    Stamp.SPILL: (template("Spill"), template("If it stays in the tray, it costs a crate, win or lose.")),
    Stamp.SEIZED: (template("Seized"), template("On landing, the die leaves the tray.")),
}
_BURNT_FACES = {1: 1, 2: 2, 3: 3, 4: 8, 5: 9, 6: 10}


def stamp_name(stamp: Stamp) -> str:
    return tr(_WORDS[stamp][0])


def stamp_rule(stamp: Stamp) -> str:
    return tr(_WORDS[stamp][1])


def suits_face(stamp: Stamp, die: Die, face: int) -> bool:
    """Twice belongs on a success, and Padded on a failure."""
    return stamp is not (Stamp.PADDED if face in die.succeeding else Stamp.TWICE)


def _for(die: Die) -> AfterValidator:
    def check(stamps: dict[int, Stamp]) -> dict[int, Stamp]:
        for face, stamp in stamps.items():
            if not 1 <= face <= die.sides:
                raise ValueError(tr("a d{sides} has no face {face}", sides=die.sides, face=face))
            if not suits_face(stamp, die, face):
                raise ValueError(
                    tr(
                        "`{stamp}` cannot go on {face}: `twice` is for successes, `padded` for failures",
                        stamp=stamp,
                        face=face,
                    )
                )
        if all(stamps.get(face) is Stamp.SEIZED for face in die.succeeding):
            raise ValueError(tr("with every success `seized`, the die could never end a roll"))
        return stamps

    return AfterValidator(check)


StampName = Annotated[Stamp, BeforeValidator(fold)]
StampsOfSix = Annotated[dict[int, StampName], _for(D6), Field(default_factory=dict)]
StampsOfTen = Annotated[dict[int, StampName], _for(D10), Field(default_factory=dict)]


def with_stamps(die: Die, stamps: Mapping[int, Stamp]) -> Die:
    return die._replace(stamps=tuple(sorted(stamps.items())))


def burnt(die: Die) -> Die:
    """The d10 that a good's d6 becomes. A burnt crate neither breeds nor charges."""
    stamps = die.without(Stamp.CRATE, Stamp.CHARGE).stamps
    return D10._replace(stamps=tuple((_BURNT_FACES[face], stamp) for face, stamp in stamps))
