"""Four in the morning, in five-four and E flat lydian. The clock is slow, and the tune cannot sleep."""

from tools.sound import band
from tools.sound.arranging import Double, Drum, Figure, Score, Section
from tools.sound.notation import Tempo

TREAD = Figure(band.BASS, "0:6 1:4 | 0:6 -:2 0:2", -4)
LAMPS = Figure(band.ELECTRIC_PIANO, "2345:3 345:3 -:4 | - 2 3 4 5:2 34:4", -7)
CLOCK = Drum(band.WOODBLOCK, "......8.5.", -24)
HUM = Figure(band.STRINGS, "24:10", -13)
SWISH = Drum(band.BRUSHES, "3..4..6.3.", -22)

SCORE = Score(
    key="Eb F G A Bb C D",
    tempo=Tempo(0.3, (2, 2, 2, 2, 2), lilt=0.14),
    room=3.8,
    sections=(
        Section(
            "Ebmaj7 F Ebmaj7 Dm7 Cm7 Gm7 Cm9 F6",
            "Eb4:2 Eb4 G4 Bb4:2 D5:4 | C5:6 A4:4 | -:2 G4 Bb4 D5:2 F5:2 D5:2 | A4:8 -:2 |"
            "G4:3 Bb4 Eb5:2 D5:2 C5:2 | Bb4:6 F4:4 | G4:3 Eb4 D4:2 Eb4:2 G4:2 | F4:6 -:4",
            band.ELECTRIC_PIANO,
            (TREAD, CLOCK, HUM),
        ),
        Section(
            "Gm9 Dm7 Ebmaj7 Bbmaj7 Cm7 Dm7 Ebmaj7 F6",
            "D4:4 F4 G4 A4:4 | F4:3 D4 C4:4 -:2 | Bb3:2 D4:2 G4:2 Bb4:2 A4:2 | F4:8 -:2 |"
            "Eb4:3 G4 C5:2 Bb4:2 G4:2 | A4:6 F4:2 D4:2 | G4:4 Bb4:2 D5:4 | C5:6 -:4",
            band.CLARINET,
            (TREAD, LAMPS, SWISH),
        ),
        Section(
            "Abmaj7 Gm7 Abmaj7 Gm7 Dbmaj7 Cm7 Dm7 F7sus",
            "C5:6 Eb5:4 | D5:8 -:2 | Eb5:4 G5:2 Eb5:2 C5:2 | Bb4:8 -:2 |"
            "Ab4:4 C5:2 F5:4 | Eb5:6 G4:4 | A4:4 C5:2 D5:4 | C5:6 -:4",
            band.THEREMIN,
            (TREAD, LAMPS, HUM),
        ),
        Section(
            "Ebmaj7 F Gm7 Dm7 Cm7 F6 Ebmaj7 Ebmaj7",
            "Eb5:2 Eb5 G5 Bb5:2 G5:4 | A5:3 F5 C5:2 -:4 | D5:2 F5 G5 Bb5:2 A5:2 G5:2 | F5:3 D5 A4:2 -:4 |"
            "C5:2 Eb5 G5 Bb5:2 G5:2 Eb5:2 | D5:3 C5 A4:2 C5:4 | Bb4:4 A4:2 G4:4 | Eb5:4 -:6",
            band.MUSIC_BOX,
            (TREAD, LAMPS, CLOCK),
        ),
    ),
    pulse=(
        Figure(band.PIZZICATO, "2 4 3 2 4 3 5 3 4 3", 0),
        Drum(band.SHAKER, "7353735373", -10),
        Drum(band.DRUM, "85....85..", -4),
    ),
    drive=(
        Figure(band.TWANG, "0 0:.5 0:.5 1 0 0:.5 0:.5 1 0 0 1 1", -2, octave=1),
        Drum(band.DRUM, "9..7..9.7. 9..7..9677", -2),
        Drum(band.SNARE, "..3.8..3..8...3.8.3. ..3.8..3..8...345678", -6),
        Double(band.HORN, -2, octave=-1),
    ),
)
