"""Tunes and chord charts written as text, in bars of six eighth notes."""

from dataclasses import dataclass, replace

BAR = 6
STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

# The bass's root and fifth, then a voicing that leads smoothly into its neighbours.
CHORDS = {
    "Dm": "D2 A2 F3 A3 D4 F4",
    "Dm7": "D2 A2 F3 A3 C4 D4",
    "Dm9": "D2 A2 F3 A3 C4 E4",
    "Dm6": "D2 A2 F3 A3 B3 D4",
    "D7": "D2 A2 F#3 A3 C4 D4",
    "Eb": "Eb2 Bb2 G3 Bb3 Eb4 G4",
    "Em7b5": "E2 Bb2 G3 Bb3 D4 E4",
    "Fmaj7": "F2 C3 F3 A3 C4 E4",
    "F6": "F2 C3 F3 A3 C4 D4",
    "G": "G2 D2 G3 B3 D4 G4",
    "G13": "G2 D2 F3 A3 B3 E4",
    "Gm7": "G2 D2 F3 Bb3 D4 F4",
    "Am7": "A2 E2 G3 A3 C4 E4",
    "A7": "A2 E2 G3 A3 C#4 E4",
    "A7sus": "A2 E2 G3 A3 D4 E4",
    "Bb": "Bb2 F2 F3 Bb3 D4 F4",
    "Bbmaj7": "Bb2 F2 F3 A3 D4 F4",
    "Bbm6": "Bb2 F2 G3 Bb3 Db4 F4",
    "C": "C2 G2 G3 C4 E4 G4",
    "C9": "C2 G2 G3 Bb3 D4 E4",
    "C9sus": "C2 G2 G3 Bb3 D4 F4",
}


@dataclass(frozen=True)
class Note:
    """Times are in seconds."""

    start: float
    length: float
    hertz: float
    force: float


def pitch(name: str) -> float:
    """The frequency of a note such as `Bb3`."""
    semitones = STEPS[name[0]] + name.count("#") - name.count("b") + 12 * int(name[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


@dataclass(frozen=True)
class Tempo:
    """Turns text into notes, given the seconds that an eighth note lasts."""

    eighth: float

    def _note(self, at: float, eighths: float, name: str) -> Note:
        # The lilt: lean on the two beats of the bar, and come to the second eighth of each a little late.
        force = (1.0, 0.66, 0.76, 0.9, 0.66, 0.76)[int(at) % BAR]
        late = 0.08 if at % 3 == 1 else 0.0
        return Note((at + late) * self.eighth, (eighths - late) * self.eighth, pitch(name), force)

    def tune(self, text: str, first_bar: int = 0) -> list[Note]:
        """Read `D4:2 F4 -:3 | ...`: a note or a rest (`-`), and its eighths when more than one."""
        notes = []
        for number, bar in enumerate(text.split("|"), first_bar):
            at = 0
            for word in bar.split():
                name, _, count = word.partition(":")
                eighths = int(count or 1)
                if name != "-":
                    notes.append(self._note(number * BAR + at, eighths, name))
                at += eighths
            if at != BAR:
                raise ValueError(f"The bar '{bar.strip()}' holds {at} eighths, not {BAR}.")
        return notes

    def figure(self, chart: str, pattern: str, first_bar: int = 0) -> list[Note]:
        """Play a pattern over a chart of one chord a bar.

        The pattern is a tune whose notes are places in `CHORDS`: 0 is the root, 1 the fifth and 2 to 5
        the voicing. Several digits together are strummed. Its bars repeat until the chart ends.
        """
        bars = pattern.split("|")
        notes = []
        for number, chord in enumerate(chart.split()):
            tones = CHORDS[chord].split()
            at = (first_bar + number) * BAR
            for word in bars[number % len(bars)].split():
                places, _, count = word.partition(":")
                eighths = int(count or 1)
                for order, place in enumerate(places.strip("-")):
                    note = self._note(at, eighths, tones[int(place)])
                    notes.append(replace(note, start=note.start + 0.009 * order))
                at += eighths
        return notes

    def beats(self, pattern: str, bars: int, first_bar: int = 0) -> list[Note]:
        """Repeat a drum pattern of one character an eighth: a dot rests, and 1 to 9 is a stroke's force."""
        strokes = pattern.replace(" ", "")
        notes = []
        for at in range(bars * BAR):
            if (stroke := strokes[at % len(strokes)]) != ".":
                note = self._note(first_bar * BAR + at, 1, "D2")
                notes.append(replace(note, force=int(stroke) / 9))
        return notes
