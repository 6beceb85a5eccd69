"""A habanera in G minor for harpsichord and strings, with gloves on. It turns major to shake hands."""

from tools.sound import band
from tools.sound.arranging import Drum, Figure, Score, Section
from tools.sound.notation import Tempo

HABANERA = Figure(band.BASS, "0:3 1 0:2 1:2", -4)
STEPS = Figure(band.PIZZICATO, "-:3 3 24:2 35:2", -7)
VELVET = Figure(band.STRINGS, "24:8", -12)
LACE = Figure(band.HARPSICHORD, "2 4 3 5 2 4 3 4", -9)

SCORE = Score(
    key="G A Bb C D Eb F",
    tempo=Tempo(0.25, (4, 4), lilt=0.0),
    room=3.2,
    sections=(
        Section(
            "Gm Gm Cm D7 Gm Eb A7 D7",
            "G4:3 G4 Bb4:2 D5:2 | D5 Eb5 D5:4 -:2 | C5:3 Eb5 G5:2 Eb5:2 | D5 C5 A4:2 F#4:2 -:2 |"
            "G4:3 G4 Bb4:2 D5:2 | G5:3 F5 Eb5:2 Bb4:2 | C#5:3 E5 G5:2 C#5:2 | D5:4 D4:2 -:2",
            band.HARPSICHORD,
            (HABANERA, STEPS),
        ),
        Section(
            "Gm G7 Cm Cm Gm Ab D7 Gm",
            "G4 A4 Bb4 C5 D5:2 G5:2 | F5:3 D5 B4:2 G4:2 | Eb5 D5 C5 D5 Eb5:2 G5:2 | C5:4 -:2 D5 C5 |"
            "Bb4:3 A4 G4:2 D5:2 | C5:3 Eb5 Ab4:4 | F#4 A4 C5 Eb5 D5:2 F#4:2 | G4:4 -:4",
            band.HARPSICHORD,
            (HABANERA, STEPS, VELVET),
        ),
        Section(
            "Cm7 F7 Bbmaj7 Ebmaj7 Am7b5 D7 Gm G7",
            "Eb4:6 G4:2 | F4:3 Eb4 C4:4 | D4:6 F4:2 | G4:3 D4 Bb3:4 |"
            "C4:4 Eb4:2 G4:2 | F#4:3 A4 C5:4 | Bb4:3 A4 G4:4 | B3:4 -:4",
            band.STRINGS,
            (HABANERA, LACE),
        ),
        Section(
            "Bb F7 F7 Bb Bb7 Eb Ebm6 D7",
            "D5 - D5 Eb5 F5:2 D5:2 | C5 - C5 D5 Eb5:2 C5:2 | A4 C5 F5 Eb5 C5:2 A4:2 |"
            "Bb4:2 D5:2 F4:2 -:2 | D5 - D5 Eb5 F5:2 Ab5:2 | G5:3 F5 Eb5:2 Bb4:2 | Gb5:3 Eb5 C5:4 |"
            "D5:2 A4:2 F#4:2 -:2",
            band.MUSIC_BOX,
            (HABANERA, STEPS),
        ),
        Section(
            "Eb D7 Eb D7 Cm Gm Am7b5 D7",
            "Bb4:8 | A4:4 F#4:4 | G4:3 Bb4 Eb5:4 | D5:6 -:2 |"
            "Eb5:3 D5 C5:2 G4:2 | Bb4:3 A4 G4:2 D4:2 | Eb4:4 C5:4 | A4:6 -:2",
            band.THEREMIN,
            (HABANERA, LACE, VELVET),
        ),
        Section(
            "Gm Gm7 Eb Cm Gm Ab D7 Gm",
            "G4:3 G4 Bb4:2 D5:2 | F5:4 D5:4 | Eb5:3 Bb4 G4:2 Bb4:2 | C5:3 D5 Eb5:4 |"
            "D5:3 Bb4 G4:4 | Ab4:3 C5 Eb5:4 | D5:2 C5:2 A4:2 F#4:2 | G4:4 -:4",
            band.STRINGS,
            (HABANERA, STEPS, LACE),
        ),
    ),
    pulse=(
        Figure(band.GUITAR, "2 2 4 2 3 2 4 2", 0),
        Drum(band.WOODBLOCK, "8.....558...7... 8.....558.557.5.", -8),
        Figure(band.TIMPANI, "0:3 -:3 1:2", -5),
    ),
    drive=(
        Figure(band.STRINGS, "0 0 1 0 0 1 0 1", -3, octave=1),
        Drum(band.DRUM, "9..79.7. 9..79677", -2),
        Drum(band.SNARE, "..3.8.3...3.8.44 ..3.8.3...345678", -7),
        Figure(band.HORN, "234 -:2 234 -:2 234 -", -3),
    ),
)
