"""A market calypso in C, counted three, three, two. Its last strains are for closing time."""

from tools.sound import band
from tools.sound.arranging import Drum, Figure, Score, Section
from tools.sound.notation import Tempo

STROLL = Figure(band.BASS, "0:3 1:3 0:2", -4)
STRUMS = Figure(band.GUITAR, "- 345 - 345:2 - 345 -", -9)
SEEDS = Drum(band.SHAKER, "63463453", -23)
REEDS = Figure(band.CONCERTINA, "24:8", -13)
CHATTER = Figure(band.MARIMBA, "2:2 4 3:2 5 4:2", -8)

SCORE = Score(
    key="C D E F G A B",
    tempo=Tempo(0.24, (3, 3, 2), lilt=0.0),
    room=1.5,
    sections=(
        Section(
            "C F G7 C Am7 Dm7 G7 G7",
            "C5:2 C5 E5:2 G5 E5:2 | A5:3 F5:3 C5:2 | D5:2 F5 D5:2 B4 G4:2 | C5:3 E5:3 -:2 |"
            "E5:2 E5 C5:2 A4 C5:2 | D5:3 F5:3 A4:2 | B4:2 D5 F5:2 E5 D5:2 | G4:3 -:5",
            band.STEEL_PAN,
            (STROLL, STRUMS),
        ),
        Section(
            "C C7 F Fm6 C A7 G7 C",
            "C5:2 C5 E5:2 G5 E5:2 | Bb5:3 G5:3 E5:2 | A5:2 G5 F5:2 C5 F5:2 | Ab5:3 F5:3 D5:2 |"
            "E5:2 G5 E5:2 C5 G4:2 | C#5:3 E5:3 A4:2 | D5:2 F5 B4:2 A4 B4:2 | C5:3 -:5",
            band.STEEL_PAN,
            (STROLL, STRUMS, SEEDS),
        ),
        Section(
            "F G Em7 Am7 Dm7 G7 C C7",
            "A4 A4 - C5 - A4 F4:2 | - B4 B4 D5:2 B4 G4:2 | G4 G4 - B4 - G4 E4:2 | - A4 A4 C5:2 B4 A4:2 |"
            "F4 A4 C5 D5:2 C5 A4:2 | G4 B4 D5 F5:2 D5 B4:2 | C5:2 G4 E4:2 G4 C5:2 | Bb4:3 -:5",
            band.MARIMBA,
            (STROLL, STRUMS, SEEDS, REEDS),
        ),
        Section(
            "Am E7 Am A7 Dm Am D7 G7",
            "E4:3 A4:3 C5:2 | B4:3 G#4:3 E4:2 | C5:2 B4 A4:3 E4:2 | G4:6 -:2 |"
            "F4:3 A4:3 D5:2 | C5:3 A4:3 E4:2 | F#4:2 A4 C5:3 A4:2 | G4:6 -:2",
            band.CLARINET,
            (STROLL, CHATTER, SEEDS),
        ),
        Section(
            "Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 Em7 Dm7 G7sus",
            "A4:6 C5:2 | G4:6 -:2 | F4:3 A4:3 C5:2 | B4:3 G4:3 -:2 |"
            "A4:3 C5:3 E5:2 | D5:3 B4:3 G4:2 | A4:3 F4:3 D4:2 | G4:6 -:2",
            band.GUITAR,
            (STROLL, REEDS),
        ),
        Section(
            "C E7 F Fm6 Em7 A7 G7 C6",
            "G4:2 G4 C5:2 E5 G5:2 | G#5:3 E5:3 B4:2 | A4:2 C5 F5:2 G5 A5:2 | F5:3 D5:3 C5:2 |"
            "B4:2 E5 G5:2 E5 B4:2 | C#5:2 E5 G5:3 E5:2 | F5:2 D5 B4:2 G4 D5:2 | C5:4 -:4",
            band.STEEL_PAN,
            (STROLL, STRUMS, SEEDS, CHATTER),
        ),
    ),
    pulse=(
        Figure(band.PIZZICATO, "2 3 4 2 3 4 5 3", 0),
        Drum(band.BONGO, "9.48.475 9.485768", -3),
        Drum(band.WOODBLOCK, "9..8..8. ..8.8...", -9),
    ),
)
