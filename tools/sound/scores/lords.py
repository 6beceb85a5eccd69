"""A march in D minor with a limp, in seven. The call comes low, with its sixth flattened."""

from tools.sound import band
from tools.sound.arranging import Drum, Figure, Score, Section
from tools.sound.notation import Tempo

STAMP = Figure(band.TUBA, "0:2 0:2 1:3", -4)
KETTLES = Figure(band.TIMPANI, "0:4 -:3 | -:4 1:2 1", -7)
GLOOM = Figure(band.STRINGS, "24:7", -10)
PIPES = Figure(band.ORGAN, "234:4 345:3", -10)
MINCING = Figure(band.PIZZICATO, "- 34 - 34 - 34 34", -7)

SCORE = Score(
    key="D E F G A Bb C",
    tempo=Tempo(0.21, (2, 2, 3), lilt=0.0),
    room=2.4,
    sections=(
        Section(
            "Dm Bb Dm Eb Dm Gm A7 A7",
            "D3:2 D3 F3 A3:3 | Bb3:4 F3:3 | D3:2 D3 F3 A3:3 | G3:4 Eb3:3 |"
            "D3:2 F3 A3 D4:3 | Bb3:2 A3:2 G3:3 | A3:2 G3 F3 E3:3 | A2:4 -:3",
            band.TWANG,
            (STAMP, KETTLES, GLOOM),
        ),
        Section(
            "Dm Bb Gm Eb Dm Bb A7 Dm",
            "D4:2 D4 F4 A4:3 | Bb4:4 D5:3 | D5:2 Bb4 A4 G4:3 | Bb4:4 Eb4:3 |"
            "F4:2 A4:2 D5:3 | D5:2 C5 Bb4 F4:3 | E4:2 G4:2 C#4:3 | D4:4 -:3",
            band.HORN,
            (STAMP, KETTLES, GLOOM),
        ),
        Section(
            "Gm Gm Dm Dm Eb Eb A7sus A7",
            "D5:7 | Bb4:4 D5:3 | F5:4 E5 D5:2 | A4:6 - | Eb5:7 | Bb4:4 G4:3 | A4:7 | C#5:4 -:3",
            band.THEREMIN,
            (STAMP, PIPES),
        ),
        Section(
            "Gm C F Bb Em7b5 Eb A7sus A7",
            "G4:2 Bb4:2 D5:3 | E5:4 G5:3 | F5:4 C5:3 | D5:6 - |"
            "E5:2 D5:2 Bb4:3 | Eb5:4 G5:3 | E5:4 D5:3 | C#5:4 -:3",
            band.THEREMIN,
            (STAMP, PIPES, KETTLES),
        ),
        Section(
            "F C7 F A7 Dm G7 C7 C7",
            "A4 - A4 Bb4 C5 - F4 | G4 - G4 A4 Bb4 - E4 | F4 A4 C5 F5 C5:2 A4 | C#5:2 E5:2 A4:2 - |"
            "D5 - D5 E5 F5 - A4 | B4 - B4 C5 D5 - G4 | C5 Bb4 G4 E4 G4:2 Bb4 | C5:2 C4:2 -:3",
            band.HARPSICHORD,
            (STAMP, MINCING),
        ),
        Section(
            "Fm Db Fm C7 Bbm Gm Em7b5 A7",
            "F4:2 F4 Ab4 C5:3 | Db5:4 Ab4:3 | C5:2 Ab4 G4 F4:3 | E4:4 G4:3 |"
            "F4:2 Bb4:2 Db5:3 | D5:2 Bb4:2 G4:3 | Bb4:2 G4:2 E4:3 | A4:4 -:3",
            band.CLARINET,
            (STAMP, MINCING, GLOOM),
        ),
        Section(
            "Dm Eb Dm Eb Gm Ab A7 A7",
            "A3 A3 D4:2 -:3 | Bb3 Bb3 Eb4:2 -:3 | A3 D4 F4:2 E4 D4:2 | Bb3 Eb4 G4:2 F4 Eb4:2 |"
            "D4 G4 Bb4:2 A4 G4:2 | Eb4 Ab4 C5:2 Bb4 Ab4:2 | E4 A4 C#5:2 E5:3 | A4:2 G4:2 E4:2 -",
            band.STRINGS,
            (STAMP, KETTLES),
        ),
        Section(
            "Dm Bb F Gm Dm Eb A7 Dm",
            "D4:2 D4 F4 A4:3 | Bb4:4 D5:3 | C5:2 A4:2 F5:3 | D5:4 Bb4:3 |"
            "A4:2 D5:2 F5:3 | Eb5:2 Bb4:2 G4:3 | A4:2 E4:2 C#4:3 | D4:4 -:3",
            band.HORN,
            (STAMP, KETTLES, PIPES, GLOOM),
        ),
    ),
    pulse=(
        Figure(band.MARIMBA, "2 4 2 4 5 4 3", 0),
        Drum(band.SNARE, "7.447.4.7.4.44 7.447.4.744567", -5),
        Figure(band.BASS, "0 0 0 0 1 0 1", -2, octave=1),
    ),
    drive=(
        Figure(band.TWANG, "0 0 1 0 0 1 0", -3, octave=1),
        Drum(band.DRUM, "9.8.9.6 9.86978", -1),
        Drum(band.ANVIL, "..8..9.", -11),
        Drum(band.SHAKER, "74747474747474", -13),
        Figure(band.HORN, "234 - 234 - 234:2 -", -2, octave=1),
    ),
)
