"""A slip jig for the produce show, in G mixolydian, with a slow strain for the slugs."""

from tools.sound import band
from tools.sound.arranging import Double, Drum, Figure, Score, Section
from tools.sound.notation import Tempo

PLOD = Figure(band.TUBA, "0:3 -:3 1:3 | 0:3 1:3 0:3", -5)
ROLLS = Figure(band.BANJO, "2:2 4 3:2 5 3:2 4", -8)
DRONE = Figure(band.CONCERTINA, "24:9", -12)
STRUMS = Figure(band.GUITAR, "2345:3 -:2 345 2345:3", -8)

SCORE = Score(
    key="G A B C D E F",
    tempo=Tempo(0.22, (3, 3, 3)),
    room=1.6,
    sections=(
        Section(
            "G F G Dm G C F G",
            "G4:2 G4 B4:2 D5 E5:2 D5 | C5:2 A4 F4:2 A4 C5:3 | B4:2 G4 B4 C5 D5 G5:2 D5 |"
            "F5:2 E5 D5:3 A4:3 | G4:2 G4 B4:2 D5 E5:2 D5 | E5:2 C5 G4:2 C5 E5:3 |"
            "F5 E5 D5 C5:2 A4 F4:2 A4 | G4:6 -:3",
            band.WHISTLE,
            (PLOD, ROLLS),
        ),
        Section(
            "G F G Dm Em C F G",
            "G4 A4 G4 B4:2 D5 E5:2 D5 | C5 D5 C5 A4:2 F4 A4:3 | B4 A4 G4 D5:2 B4 G5:3 |"
            "A5:2 F5 D5:3 F5:3 | G5:2 E5 B4:2 E5 G5:2 F5 | E5 D5 C5 G4:2 C5 E5:2 D5 |"
            "C5:2 A4 F5:2 C5 A4 B4 A4 | G4:6 -:3",
            band.WHISTLE,
            (PLOD, ROLLS, DRONE),
        ),
        Section(
            "C G Am Em F C Dm Dm7",
            "E4 G4 C5 E5:2 C5 G4:3 | D4 G4 B4 D5:2 B4 G4:3 | C4 E4 A4 C5:2 B4 A4:2 E4 | G4:3 B4:3 E4:3 |"
            "F4 A4 C5 F5:2 C5 A4:3 | E4 G4 C5 E5:2 D5 C5:2 G4 | F4:2 A4 D5:2 A4 F4 E4 D4 | A4:6 -:3",
            band.BANJO,
            (PLOD, STRUMS),
        ),
        Section(
            "Gm Gm Bb F Gm Bb Dm F",
            "D4:6 G4:3 | Bb4:6 A4 G4:2 | F4:6 D4:3 | C4:6 -:3 |"
            "D4:3 G4:3 Bb4:3 | D5:6 C5 Bb4:2 | A4:6 F4:3 | A4:3 C5:3 -:3",
            band.CLARINET,
            (PLOD, DRONE),
        ),
        Section(
            "C G F C Am Em F F",
            "G5:3 E5:3 C5:2 E5 | D5:6 B4 C5 D5 | F5:3 C5:3 A4:2 C5 | G4:6 -:2 G4 |"
            "A4:2 C5 E5:3 A5:3 | G5:3 E5:2 D5 B4:3 | C5:2 D5 F5:2 E5 C5:2 A4 | F4 G4 A4 C5:3 -:3",
            band.WHISTLE,
            (PLOD, STRUMS, DRONE),
        ),
        Section(
            "G F C G Em C F G",
            "G4:2 G4 B4:2 D5 E5:2 D5 | C5:2 A4 F4:2 A4 C5:3 | E5:2 C5 E5 F5 G5 E5:2 C5 | D5:3 B4:3 G4:3 |"
            "E4 G4 B4 E5:2 D5 B4:2 G4 | E4 G4 C5 E5:2 D5 C5:3 | A4:2 C5 A4:2 F4 C4:2 F4 | G4:6 -:3",
            band.CONCERTINA,
            (PLOD, ROLLS, STRUMS),
        ),
    ),
    pulse=(
        Figure(band.PIZZICATO, "2 4 3 2 4 3 5 4 3", 0),
        Drum(band.WOODBLOCK, "9.56.57.5 9.56.5856", -8),
        Drum(band.SHAKER, "735635635", -12),
    ),
    drive=(
        Figure(band.BASS, "0:2 0 1:2 0 0 1 0", -2, octave=1),
        Drum(band.DRUM, "9.57.58.5 9.57.5868", -2),
        Drum(band.SNARE, "..39.4.39 ..39.4679", -8),
        Double(band.STRINGS, -2),
    ),
)
