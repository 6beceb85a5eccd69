"""The colours, portraits and dice of the people at the table."""

from collections.abc import Sequence
from pathlib import Path

from game.evening.state import Character
from game.paths import ASSETS
from game.rules.dice import D6, D10
from game.ui import theme
from game.ui.dice import Die
from game.ui.render import pictures

_LILAC = theme.rgb("#b9a0f0")
SEAT_COLOURS = (theme.TEAL, theme.CORAL, theme.CREAM, _LILAC)
# Without colour: pale figures on a middling and on a dark body, then dark ones on a white and on a grey.
_SEAT_DICE = (
    (theme.TEAL, theme.CREAM),
    (theme.rgb("#c23a28"), theme.CREAM),
    (theme.CREAM, theme.INK),
    (_LILAC, theme.INK),
)
# A character's portrait is saved as a place in this list, so add only at its end. The first are the extras'.
PORTRAITS = (
    *("meridian", "mother_vinegar", "corporal_crab", "madame_eel", "newcomer", "rivet"),
    *("gasket_jane", "odo", "sabine", "doc_ohm", "pip", "big_tusk", "dame_cutlass", "gloop", "quill"),
    *("herring_gus", "marzipan", "six_finger_sid", "moth", "halloran", "widow_fuse", "sprocket"),
    *("old_barnacle", "oolong", "mr_velvet", "granny_apogee", "gruff", "hush", "tiny", "abacus"),
)


def portrait(character: Character) -> Path:
    return ASSETS / "portraits" / f"{PORTRAITS[character.portrait % len(PORTRAITS)]}.svg"


def action_dice(faces: Sequence[int], perks: int, cargo: int) -> list[Die]:
    looks = [
        *[(theme.CREAM, None)] * (len(faces) - perks - cargo),
        *[(_LILAC, pictures.icon("perk"))] * perks,
        *[(theme.BRASS, pictures.icon("crate"))] * cargo,
    ]
    return [
        Die(D6.sides, face, body, theme.INK, icon) for face, (body, icon) in zip(faces, looks, strict=True)
    ]


def party_dice(place: int, faces: Sequence[int], pirate_dice: int) -> list[Die]:
    own = max(0, len(faces) - pirate_dice)
    return [
        *(Die(D10.sides, face, *_SEAT_DICE[place]) for face in faces[:own]),
        *(Die(D10.sides, face, theme.BRASS, theme.INK, pictures.icon("pirate_die")) for face in faces[own:]),
    ]


def succeeds(die: Die) -> bool:
    return die.face in (D6 if die.sides == D6.sides else D10).succeeding
