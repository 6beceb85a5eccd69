"""The three themes: lounge harmony under a shanty in 6/8.

All open with the hawker's call, a repeated note that climbs its chord and overshoots to the sixth.
"""

from collections.abc import Callable

from tools.sound.instruments import (
    bass,
    bongo,
    brushes,
    concertina,
    drum,
    guitar,
    marimba,
    played,
    theremin,
    twang,
    vibraphone,
)
from tools.sound.mixing import Part, loop
from tools.sound.notation import BAR, Tempo
from tools.sound.synthesis import Signal

CALL = "D4:2 D4 F4:2 A4 | B4:3 A4:3"
MAJOR_CALL = "F4:2 F4 A4:2 C5 | D5:3 C5:3"


def title() -> Signal:
    """A A' B B' A' in D dorian: the vibraphone has the verse and the theremin the bridge."""
    tempo = Tempo(0.27)
    verse = f"{CALL} | F4:2 G4 A4:2 F4 | E4:2 C4 A3:3 | D4:2 D4 F4:2 A4 | D5:3 C5:2 Bb4"
    question = f"{verse} | A4:2 G4 E4:2 G4 | A4:5 A3"
    answer = f"{verse} | A4:2 G4 E4:2 C#4 | D4:5 A3"
    bridge = (
        "Bb4:3 D5:3 | E5:4 D5 C5 | A4:3 C5:3 | D5:5 - | G4:3 Bb4:3 | C#5:4 Bb4 G4 | A4:6 | -:3 F#4:2 A4 |"
        "Bb4:3 D5:3 | F5:4 Db5:2 | C5:3 A4:3 | F#4:2 A4 C5:3 | Bb4:3 D4:3 | E4:2 G4 Bb4:3 | A4:6 | E4:4 -:2"
    )
    descant = "A4:6 | D5:6 | C5:6 | E5:3 C5:3 | D5:6 | F5:3 E5:2 D5 | C#5:3 E5:3 | D5:5 -"
    opening = "Dm7 G13 Dm7 Am7 Bbmaj7 Gm7"
    close = f"{opening} A7 Dm6"
    verses = f"{opening} Em7b5 A7 {close}"
    middle = "Gm7 C9 Fmaj7 Bbmaj7 Em7b5 A7 Dm9 D7 Gm7 Bbm6 Fmaj7 D7 Gm7 Em7b5 A7sus A7"
    chart = f"{verses} {middle} {close}"
    melody = tempo.tune(f"{question} | {answer}") + tempo.tune(f"-:5 A3 | {answer}", 31)
    strums = tempo.figure(verses, "-:2 2345 -:2 345 | -:2 2345:3 -") + tempo.figure(close, "-:2 2345", 32)
    ripples = tempo.figure(middle, "2 3 4 5:2 3 | 2 4 3 5:3", 16)
    reeds = tempo.figure(close, "24:6", 8) + tempo.figure(close, "24:6", 32)
    parts = [
        Part(played(vibraphone), melody, 0, -0.15),
        Part(theremin, tempo.tune(bridge, 16), -0.5, 0.1, echo=0.5),
        Part(theremin, tempo.tune(descant, 32), -7, 0.3, echo=0.6),
        Part(played(vibraphone), ripples, -7, -0.4),
        Part(played(guitar), strums, -8, 0.45),
        Part(played(concertina), reeds, -11, -0.5),
        Part(played(bass), tempo.figure(chart, "0:3 1:3 | 0:3 1:2 0"), -3.5, echo=0.05),
        Part(brushes, tempo.beats("4.29.3 4.2924", 40), -18, 0.25, echo=0.2),
        Part(played(bongo), tempo.beats("..4..6 ..49.5", 32, 8), -19, -0.55),
    ]
    return loop(parts, 40 * BAR * tempo.eighth, room=2.2, level=-20)


def route_map() -> Signal:
    """A A' B A'' in F, slow and full of rests, so that it bears long listening."""
    tempo = Tempo(0.41)
    first = f"{MAJOR_CALL} | A4:6 | -:6 | -:2 G4 Bb4:2 D5 | C5:3 A4:3 | G4:6 | -:5 C4"
    second = f"{MAJOR_CALL} | E5:3 C5:3 | A4:6 | -:2 Bb4 A4:2 F4 | G4:3 Db4:3 | C4:2 F4:4 | -:6"
    bridge = "F4:3 A4:3 | G4:5 - | E4:3 G4:3 | F4:5 - | D4:2 F4 Bb4:3 | Db5:3 Bb4:3 | A4:3 G4:3 | G4:4 -:2"
    echoes = "-:6 | -:3 D5:2 C5 | A4:6 | -:6 | -:6 | -:3 C5:2 A4 | G4:6 | -:5 C4"
    low_call = "F3:2 F3 A3:2 C4 | D4:3 C4:3 | E4:6 | -:6 | -:2 G3 Bb3:2 D4 | E4:3 C4:3 | D4:6 | -:6"
    verse = "Fmaj7 Bbmaj7 Am7 Dm9 Gm7 Am7 C9sus C9"
    turn = "Fmaj7 Bbmaj7 Am7 Dm9 Gm7 Bbm6 F6 Fmaj7"
    middle = "Bbmaj7 C9 Am7 Dm7 Gm7 Bbm6 C9sus C9"
    chart = f"{verse} {turn} {middle} {verse}"
    picking = tempo.figure(f"{verse} {turn} {middle}", "2:2 3 4:3 | 2:2 4 5:2 3")
    parts = [
        Part(played(vibraphone), tempo.tune(f"{first} | {second}") + tempo.tune(echoes, 24), -1, -0.2, 0.5),
        Part(theremin, tempo.tune(bridge, 16), -3, 0.1, echo=0.65),
        Part(played(guitar), picking, -6.5, 0.4, echo=0.45),
        Part(played(guitar), tempo.tune(low_call, 24), -2, 0.25, echo=0.45),
        Part(played(concertina), tempo.figure(chart, "24:6"), -12, -0.45, echo=0.7),
        Part(played(bass), tempo.figure(chart, "0:5 0 | 0:3 1:3"), -4, echo=0.05),
        Part(brushes, tempo.beats("3..7.2 3..7..", 20, 8), -23, 0.2, echo=0.3),
    ]
    return loop(parts, 32 * BAR * tempo.eighth, room=3.0, level=-23)


def combat() -> Signal:
    """A jig in D minor: A A' B B', a break for the drums, and A A' again with the reeds."""
    tempo = Tempo(0.155)
    verse = f"{CALL} | F4 G4 A4 F4:2 D4 | E4:2 C4 G3:3 | D4:2 D4 F4:2 A4 | D5:3 Bb4:2 G4"
    jig = f"{verse} | A4 G4 F4 E4 F4 G4 | A4:3 -:2 A3 | {verse} | A4 G4 F4 E4:2 C#4 | D4:3 -:2 A3"
    bridge = (
        "D5:6 | Bb4:3 D5:3 | F5:4 E5:2 | D5:5 - | Eb5:6 | Bb4:3 G4:3 | A4:6 | C#5:3 -:3 |"
        "D5:6 | Bb4:3 D5:3 | F5:4 D5:2 | E5:5 - | F5:3 D5:3 | Eb5:3 Bb4:3 | D5:6 | C#5:4 -:2"
    )
    taunts = "D3:2 D3 F3:2 A3 | Bb3:3 G3:3 | -:6 | -:6 | D3:2 D3 F3:2 A3 | Bb3:3 Eb4:3 | D4:6 | C#4:3 -:2 A3"
    verses = "Dm G Dm C Bb Gm7 A7sus A7 Dm G Dm C Bb Gm7 A7 Dm"
    middle = "Gm7 Gm7 Dm Dm Eb Eb A7sus A7 Gm7 Gm7 Bb C Bb Eb A7sus A7"
    lull = "Dm Eb Dm Eb Dm Eb A7sus A7"
    chart = f"{verses} {middle} {lull} {verses}"
    stabs = "-:2 234 -:2 234 | 234 - 234 234 -:2"
    chops = tempo.figure(f"{verses} {middle}", stabs) + tempo.figure(verses, stabs, 40)
    running = tempo.figure(f"{middle} {lull}", "2 3 4 5 4 3", 16)
    parts = [
        Part(played(twang), tempo.tune(jig) + tempo.tune(f"{taunts} | {jig}", 32), -1, -0.15),
        Part(played(concertina), tempo.tune(jig, 40), -6, 0.35),
        Part(theremin, tempo.tune(bridge, 16), -1.5, 0.1, echo=0.5),
        Part(played(marimba), running, -7.5, -0.45),
        Part(played(vibraphone), chops, -9, 0.5, echo=0.2),
        Part(played(bass), tempo.figure(chart, "0:2 0 0:2 1 | 0:2 0 1 0 1"), -2.5, echo=0.03),
        Part(played(drum), tempo.beats("9..7.. 9..7.5 9..7.. 9.5867", 56), -6, echo=0.12),
        Part(played(bongo), tempo.beats(".46.47 .46958", 56), -14, -0.5, echo=0.2),
        Part(brushes, tempo.beats("423923 423946", 56), -14, 0.25, echo=0.15),
    ]
    return loop(parts, 56 * BAR * tempo.eighth, room=1.5, level=-20)


THEMES: dict[str, Callable[[], Signal]] = {"title": title, "map": route_map, "combat": combat}
