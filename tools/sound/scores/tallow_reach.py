"""Warm kitchens: a rocking 6/8 in F, with a fussy passage for the clerk and his stamp."""

from tools.sound import band
from tools.sound.arranging import Double, Drum, Figure, Score, Section
from tools.sound.notation import Tempo

ROCK = Figure(band.BASS, "0:5 0 | 0:3 1:3", -4)
PICKING = Figure(band.GUITAR, "2:2 3 4:3 | 2:2 4 5:2 3", -6.5)
REEDS = Figure(band.CONCERTINA, "24:6", -12)
SWISH = Drum(band.BRUSHES, "3..7.2 3..7..", -22)
TIPTOE = Figure(band.PIZZICATO, "-:2 34 -:2 34", -7)
STAMP = Drum(band.WOODBLOCK, "...... ...9.6", -19)

SCORE = Score(
    key="F G A Bb C D E",
    tempo=Tempo(0.33),
    room=2.6,
    sections=(
        Section(
            "F Bbmaj7 Am7 Dm7 Gm7 C7 F6 C7",
            "F4:2 F4 A4:2 C5 | D5:3 A4:2 Bb4 | C5:2 A4 E4:2 G4 | F4:3 D4:3 |"
            "Bb4:2 Bb4 A4:2 G4 | E4:2 G4 C5:2 Bb4 | A4:2 G4 F4:2 D4 | G4:4 - C4",
            band.VIBRAPHONE,
            (ROCK, PICKING),
        ),
        Section(
            "F Bbmaj7 Am7 D7 Gm7 C7 F6 F7",
            "F4:2 F4 A4:2 C5 | D5:3 F5:3 | E5:2 C5 A4:2 C5 | D5:3 F#4:3 |"
            "G4 A4 Bb4 D5:2 Bb4 | G4:2 E4 C4:2 E4 | F4:6 | -:3 A4 Bb4 C5",
            band.VIBRAPHONE,
            (ROCK, PICKING, SWISH, REEDS),
        ),
        Section(
            "Bbmaj7 Bbm6 Am7 Dm7 G7 G7 C7sus C7",
            "D5:6 | Db5:3 Bb4:3 | C5:4 G4 A4 | F4:5 - | B4:3 D5:3 | F5:3 D5:2 B4 | C5:6 | G4:3 -:3",
            band.THEREMIN,
            (ROCK, PICKING, SWISH),
        ),
        Section(
            "Dm A7 Dm D7 Gm Dm E7 A7",
            "D4 D4 D4 F4 - D4 | E4 - C#4 A3:2 - | D4 D4 D4 A4 - F4 | F#4 - A4 D4:2 - |"
            "G4 G4 G4 Bb4 A4 G4 | F4 F4 F4 A4 G4 F4 | E4 G#4 B4 D5 - B4 | A4:2 - A3 -:2",
            band.CONCERTINA,
            (ROCK, TIPTOE, STAMP),
        ),
        Section(
            "Bbmaj7 Am7 Gm7 Fmaj7 Bbmaj7 D7 Gm7 C7",
            "F4:2 A4 D5:3 | -:2 E4 G4 A4 C5 | Bb4:3 D4:3 | -:2 C4 E4 G4 A4 |"
            "F4:2 A4 D5:2 C5 | A4:3 F#4:3 | G4:2 Bb4 F4:3 | E4:3 -:2 C4",
            band.GUITAR,
            (ROCK, REEDS),
        ),
        Section(
            "F Bbmaj7 Am7 Dm7 Gm7 Bbm6 C7sus F6",
            "F4:2 F4 A4:2 C5 | D5:3 A4:2 D5 | E5:2 G5 E5:2 C5 | D5:3 A4:3 |"
            "Bb4:2 D5 F5:3 | Db5:3 Bb4:2 G4 | F4:3 G4:3 | F4:4 -:2",
            band.VIBRAPHONE,
            (ROCK, PICKING, SWISH, REEDS),
        ),
    ),
    pulse=(
        Figure(band.MARIMBA, "2 4 3 5 4 3", 0),
        Drum(band.BONGO, "9.46.4 9.4758", -5),
        Drum(band.SHAKER, "735735", -12),
    ),
    drive=(
        Figure(band.BASS, "0 0 1 0 0 1", -2, octave=1),
        Drum(band.DRUM, "9...5.7...5. 9...5.7.5.66", -2),
        Drum(band.SNARE, "..3...9..3.4 ..3...9.4567", -7),
        Double(band.TWANG, -1),
    ),
)
