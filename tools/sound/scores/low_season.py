"""A waltz in B flat for the organ at the end of an empty pier, and for its penny machines."""

from tools.sound import band
from tools.sound.arranging import Double, Drum, Figure, Score, Section
from tools.sound.notation import Tempo

OOM = Figure(band.TUBA, "0:2 -:4 | 1:2 -:4", -4)
PAH = Figure(band.ORGAN, "-:2 234 - 234 -", -10)
TIDE = Figure(band.STRINGS, "24:6", -11)
PLINKS = Figure(band.GUITAR, "2 3 4 5 4:2", -8)
GLITTER = Double(band.MUSIC_BOX, -9, octave=1)

SCORE = Score(
    key="Bb C D Eb F G A",
    tempo=Tempo(0.27, (2, 2, 2), lilt=0.0),
    room=3.0,
    sections=(
        Section(
            "Bb Bbmaj7 Gm7 G7 Cm Cm7 F7 F7",
            "F4:2 Bb4:2 D5:2 | F5:4 D5:2 | G5:3 F5 D5:2 | B4:6 |"
            "C5:2 Eb5:2 G5:2 | Eb5:4 C5:2 | A4:3 Bb4 C5:2 | F4:4 -:2",
            band.ORGAN,
            (OOM, PAH),
        ),
        Section(
            "Bb Bb7 Eb Ebm6 Bb F7 Bb Bb",
            "F4:2 Bb4:2 D5:2 | F5:4 Ab5:2 | G5:3 F5 Eb5:2 | Gb5:4 C5:2 |"
            "D5:2 F5:2 Bb4:2 | C5:3 Bb4 A4:2 | Bb4:6 | -:6",
            band.ORGAN,
            (OOM, PAH, TIDE),
        ),
        Section(
            "Gm D7 Gm Gm7 Cm Gm A7 D7",
            "D5 G5 Bb5 G5 D5:2 | C5 F#5 A5 F#5 C5:2 | Bb4 D5 G5 A5 Bb5:2 | F5:4 -:2 |"
            "Eb5 G5 C6 G5 Eb5:2 | D5 G5 Bb5 G5 D5:2 | C#5 E5 A5 G5 E5:2 | D5:4 -:2",
            band.MUSIC_BOX,
            (OOM, TIDE),
        ),
        Section(
            "Gm D7 Gm G7 Cm7 C7 F7sus F7",
            "Bb5:2 A5 G5 D5:2 | A5:2 G5 F#5 D5:2 | G5 D5 Bb4 D5 G5:2 | F5:2 D5:2 B4:2 |"
            "C5 Eb5 G5:2 Bb5:2 | G5 E5 C5:2 Bb4:2 | C5:6 | A4:2 -:4",
            band.MUSIC_BOX,
            (OOM, PLINKS),
        ),
        Section(
            "Ebmaj7 Ebmaj7 Dm7 Gm7 Cm7 Ebm6 Bbmaj7 Bb7",
            "G4:6 | Bb4:4 G4:2 | F4:6 | D4:4 -:2 | Eb4:2 G4:2 Bb4:2 | C5:4 Gb4:2 | F4:6 | -:2 D4:2 F4:2",
            band.CLARINET,
            (OOM, PLINKS, TIDE),
        ),
        Section(
            "Ebmaj7 F7 Dm7 G7 Cm7 Cm7 C7 F7",
            "G4:4 Bb4:2 | Eb5:4 C5:2 | D5:3 C5 A4:2 | B4:4 G4:2 |"
            "C5:3 Bb4 G4:2 | Eb4:4 G4:2 | E4:2 G4:2 Bb4:2 | A4:4 -:2",
            band.CLARINET,
            (OOM, PAH, TIDE),
        ),
        Section(
            "Bb D7 Eb Ebm6 Bb G7 F7 Bb",
            "F4:2 Bb4:2 D5:2 | F#5:4 D5:2 | G5:3 F5 Eb5:2 | Bb4:4 C5:2 |"
            "D5:3 Eb5 F5:2 | D5:2 B4:2 G4:2 | Eb5:4 A4:2 | Bb4:4 -:2",
            band.ORGAN,
            (OOM, PAH, TIDE, GLITTER),
        ),
    ),
    pulse=(
        Figure(band.MARIMBA, "2 4 3 4 5 4", 0, octave=1),
        Drum(band.BRUSHES, "4.8485", -6),
        Drum(band.DRUM, "8..... 8....4", -6),
    ),
    drive=(
        Figure(band.BASS, "0 0 1 0 1 0", -2, octave=1),
        Drum(band.DRUM, "9.6.7. 9.6576", -2),
        Drum(band.SNARE, "..3.8.338.3. ..3.8.345678", -6),
        Double(band.HORN, -1, octave=-1),
    ),
)
