"""Lounge harmony under a shanty in D dorian. The vibraphone has the verse and the theremin the bridge."""

from tools.sound import band
from tools.sound.arranging import Drum, Figure, Score, Section
from tools.sound.notation import Tempo

WALK = Figure(band.BASS, "0:3 1:3 | 0:3 1:2 0", -3.5)
SWISH = Drum(band.BRUSHES, "4.29.3 4.2924", -18)
HANDS = Drum(band.BONGO, "..4..6 ..49.5", -19)
STRUMS = Figure(band.GUITAR, "-:2 2345 -:2 345 | -:2 2345:3 -", -8)
RIPPLES = Figure(band.VIBRAPHONE, "2 3 4 5:2 3 | 2 4 3 5:3", -7)
REEDS = Figure(band.CONCERTINA, "24:6", -11)
DESCANT = Figure(band.THEREMIN, "4:6 | 5:6 | 4:6 | 5:3 4:3", -8, octave=1)

SCORE = Score(
    key="D E F G A B C",
    tempo=Tempo(0.27),
    room=2.2,
    sections=(
        Section(
            "Dm7 G13 Dm7 Am7 Bbmaj7 Gm7 Em7b5 A7",
            "D4:2 D4 F4:2 A4 | B4:3 A4:3 | F4:2 G4 A4:2 F4 | E4:2 C4 A3:3 |"
            "D4:2 D4 F4:2 A4 | D5:3 C5:2 Bb4 | A4:2 G4 E4:2 G4 | A4:5 A3",
            band.VIBRAPHONE,
            (WALK, SWISH, STRUMS),
        ),
        Section(
            "Dm7 G13 Dm7 Am7 Bbmaj7 Gm7 A7 Dm6",
            "D4:2 D4 F4:2 A4 | B4:3 A4:3 | F4:2 G4 A4:2 F4 | E4:2 C4 A3:3 |"
            "D4:2 D4 F4:2 A4 | D5:3 C5:2 Bb4 | A4:2 G4 E4:2 C#4 | D4:5 A3",
            band.VIBRAPHONE,
            (WALK, SWISH, STRUMS, HANDS, REEDS),
        ),
        Section(
            "Gm7 C9 Fmaj7 Bbmaj7 Em7b5 A7 Dm9 D7",
            "Bb4:3 D5:3 | E5:4 D5 C5 | A4:3 C5:3 | D5:5 - |G4:3 Bb4:3 | C#5:4 Bb4 G4 | A4:6 | -:3 F#4:2 A4",
            band.THEREMIN,
            (WALK, SWISH, RIPPLES, HANDS),
        ),
        Section(
            "Gm7 Bbm6 Fmaj7 D7 Gm7 Em7b5 A7sus A7",
            "Bb4:3 D5:3 | F5:4 Db5:2 | C5:3 A4:3 | F#4:2 A4 C5:3 |"
            "Bb4:3 D4:3 | E4:2 G4 Bb4:3 | A4:6 | E4:4 -:2",
            band.THEREMIN,
            (WALK, SWISH, RIPPLES, HANDS),
        ),
        Section(
            "Dm7 G13 Dm7 Am7 Bbmaj7 Gm7 A7 Dm6",
            "D4:2 D4 F4:2 A4 | B4:3 A4:3 | F4:2 G4 A4:2 F4 | E4:2 C4 A3:3 |"
            "D4:2 D4 F4:2 A4 | D5:3 C5:2 Bb4 | A4:2 G4 E4:2 C#4 | D4:5 A3",
            band.VIBRAPHONE,
            (WALK, SWISH, STRUMS, HANDS, REEDS, DESCANT),
        ),
    ),
)
