"""A breaker's work song, swung, in C dorian. The hammer falls on the last beat."""

from tools.sound import band
from tools.sound.arranging import Drum, Figure, Score, Section
from tools.sound.notation import Tempo

TRUDGE = Figure(band.BASS, "0:3 0 1:4 | 0:4 1:2 0:2", -3)
CHOPS = Figure(band.GUITAR, "-:2 234 -:3 234 -", -9)
HAMMER = Drum(band.ANVIL, "......9. ......74", -18)
WHEEZE = Figure(band.CONCERTINA, "24:8", -12)
RAIN = Figure(band.VIBRAPHONE, "- 5 4 - 3 - 4 - | 2 - 4 5 -:2 3 -", -10, octave=1)

SCORE = Score(
    key="C D Eb F G A Bb",
    tempo=Tempo(0.31, (2, 2, 2, 2), lilt=0.3),
    room=2.0,
    sections=(
        Section(
            "Cm7 Cm7 F7 Cm7 Eb F7 Gm7 Gm7",
            "C3:2 C3 Eb3 G3:2 A3 G3 | Bb3 G3:3 -:4 | F3:2 F3 A3 C4:2 Eb4 C4 | G3:4 -:3 G3 |"
            "Bb3:3 G3 Eb4:2 D4 Bb3 | C4:3 A3 F3:2 Eb3 F3 | G3:2 D3:4 -:2 | -:4 F3 D3 Bb2:2",
            band.TWANG,
            (TRUDGE, CHOPS, HAMMER),
        ),
        Section(
            "Cm7 Cm7 F7 Cm7 Ab7 G7 Cm7 C7",
            "C4:2 C4 Eb4 G4:2 A4 G4 | C5:4 Bb4 G4 -:2 | A4:2 C5 A4 F4:2 Eb4 F4 | G4:2 Eb4 C4:3 -:2 |"
            "Gb4:3 Eb4 Ab4:2 Gb4 Eb4 | F4:3 D4 B3:2 D4:2 | C4:6 -:2 | -:3 E4 G4 Bb4 C5:2",
            band.HARMONICA,
            (TRUDGE, CHOPS, HAMMER),
        ),
        Section(
            "F7 F7 Ebmaj7 Ebmaj7 Dm7 Gm7 Am7b5 G7",
            "Eb5:6 C5:2 | A4:4 F4:2 A4:2 | D5:6 Bb4:2 | G4:6 -:2 |"
            "F4:2 A4:2 C5:3 A4 | Bb4:4 D5:4 | C5:3 A4 Eb4:4 | D4:6 -:2",
            band.HARMONICA,
            (TRUDGE, RAIN, WHEEZE),
        ),
        Section(
            "Cm7 Bb Cm7 Bb Eb F Gm7 G7",
            "G4 G4 - Eb4 C4:2 -:2 | F4 F4 - D4 Bb3:2 -:2 | G4 G4 - Bb4 C5 Bb4 G4 Eb4 | F4:2 D4:2 -:4 |"
            "Bb4 Bb4 - G4 Eb4:2 G4:2 | C5 C5 - A4 F4:2 A4:2 | D5 Bb4 G4 F4 D4 F4 G4 Bb4 | B4:2 G4:2 -:4",
            band.MARIMBA,
            (TRUDGE, HAMMER, WHEEZE),
        ),
        Section(
            "Cm7 Eb F7 Cm7 Ab7 Gm7 F7 Cm7",
            "C3:2 C3 Eb3 G3:2 A3 G3 | Bb3:2 Eb4:4 D4 Bb3 | C4:2 Eb4 C4 A3:2 F3:2 | G3:4 -:2 Bb3 C4 |"
            "Eb4:3 C4 Ab3:2 Gb3:2 | G3:3 Bb3 D4:2 Bb3 G3 | F3:2 A3 F3 Eb3:2 D3 Eb3 | C3:6 -:2",
            band.TWANG,
            (TRUDGE, CHOPS, HAMMER, RAIN),
        ),
    ),
    pulse=(
        Figure(band.BANJO, "2 2 4 2 3 2 4 3", 0),
        Drum(band.BRUSHES, "6.956.95", -6),
        Drum(band.DRUM, "7...7... 7...7..4", -5),
    ),
    drive=(
        Figure(band.TWANG, "0 0 1 0 0 0 1 0", -2, octave=1),
        Drum(band.DRUM, "9.7.9.75 9.7.9578", -2),
        Drum(band.SNARE, ".39..394 .39.4797", -6),
        Figure(band.HORN, "-:3 234 -:2 234 - | 234 -:2 234:2 -:3", -3),
        Drum(band.ANVIL, "..7...9.", -11),
    ),
)
