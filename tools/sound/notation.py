"""Tunes, chord charts and drum patterns written as text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

# Semitones above the root: the bass's second note, and then what the right hand plays.
QUALITIES = {
    "": (7, (0, 4, 7)),
    "m": (7, (0, 3, 7)),
    "6": (7, (0, 4, 7, 9)),
    "m6": (7, (0, 3, 7, 9)),
    "7": (7, (0, 4, 7, 10)),
    "m7": (7, (0, 3, 7, 10)),
    "maj7": (7, (4, 7, 11)),
    "9": (7, (2, 4, 7, 10)),
    "m9": (7, (2, 3, 7, 10)),
    "13": (7, (2, 4, 9, 10)),
    "7sus": (7, (0, 5, 7, 10)),
    "m7b5": (6, (0, 3, 6, 10)),
}
_LOWEST_BASS, _LOWEST_VOICE = 24, 41


@dataclass(frozen=True)
class Note:
    """Times are in seconds."""

    start: float
    length: float
    hertz: float
    force: float


def semitone(name: str) -> int:
    """Of a note such as `Bb3`, counted from C0."""
    return STEPS[name[0]] + name.count("#") - name.count("b") + 12 * int(name[-1])


def _hertz(semitones: int) -> float:
    return float(440 * 2 ** ((semitones - 57) / 12))


def pitch(name: str) -> float:
    return _hertz(semitone(name))


def chord(symbol: str) -> list[int]:
    """The bass's root and fifth, then four voices. All chords share an octave, so one leads into the next."""
    letter, quality = re.findall(r"^([A-G][b#]?)(.*)", symbol)[0]
    root, (fifth, tones) = semitone(f"{letter}0"), QUALITIES[quality]
    voices = sorted(_LOWEST_VOICE + (root + tone - _LOWEST_VOICE) % 12 for tone in tones)
    return [_LOWEST_BASS + root % 12, _LOWEST_BASS + (root + fifth) % 12, *voices, voices[0] + 12][:6]


@dataclass(frozen=True)
class Tempo:
    """Turns text into notes, given the seconds that an eighth note lasts."""

    eighth: float
    beats: tuple[int, ...] = (3, 3)
    """The eighths in each beat of a bar."""
    lilt: float = 0.08
    """How late the second eighth of a beat comes, in eighths."""

    @property
    def bar(self) -> int:
        return sum(self.beats)

    def _note(self, at: float, eighths: float, semitones: int) -> Note:
        places = [place for beat in self.beats for place in range(beat)]
        place = places[int(at) % self.bar] + at % 1
        force = 1.0 if at % self.bar == 0 else {0.0: 0.9, 2.0: 0.76}.get(place, 0.66)
        late = self.lilt * max(0, 1 - abs(place - 1))
        return Note((at + late) * self.eighth, (eighths - late) * self.eighth, _hertz(semitones), force)

    def words(self, bar: str) -> Iterator[tuple[float, float, str]]:
        """The start, length and name of all but the rests in `D4:2 F4 -:3`. A length is in eighths."""
        at = 0.0
        for word in bar.split():
            name, _, count = word.partition(":")
            eighths = float(count or 1)
            if name != "-":
                yield at, eighths, name
            at += eighths
        if at != self.bar:
            raise ValueError(f"The bar '{bar.strip()}' holds {at:g} eighths, not {self.bar}.")

    def tune(self, text: str, first_bar: int = 0, octave: int = 0) -> list[Note]:
        """Read bars parted by `|`."""
        return [
            self._note(number * self.bar + at, eighths, semitone(name) + 12 * octave)
            for number, bar in enumerate(text.split("|"), first_bar)
            for at, eighths, name in self.words(bar)
        ]

    def figure(self, chart: str, pattern: str, first_bar: int = 0, octave: int = 0) -> list[Note]:
        """Play a pattern over a chart of one chord a bar.

        The pattern is a tune whose notes are places in a `chord`: 0 is the root, 1 the fifth and 2 to 5
        the voices. Several digits together are strummed.
        """
        bars, notes = pattern.split("|"), []
        for number, tones in enumerate(map(chord, chart.split())):
            for at, eighths, places in self.words(bars[number % len(bars)]):
                start = (first_bar + number) * self.bar + at
                for order, place in enumerate(places):
                    note = self._note(start, eighths, tones[int(place)] + 12 * octave)
                    notes.append(replace(note, start=note.start + 0.009 * order))
        return notes

    def strokes(self, pattern: str, bars: int, first_bar: int = 0) -> list[Note]:
        """Repeat a drum pattern. Each word divides a bar evenly: a dot rests, and 1 to 9 is a force."""
        words, notes = pattern.split(), []
        for number in range(bars):
            word = words[number % len(words)]
            if len(word) % self.bar:
                raise ValueError(f"The bar '{word}' does not divide {self.bar} eighths.")
            for place, stroke in enumerate(word):
                if stroke != ".":
                    at = (first_bar + number) * self.bar + place * self.bar / len(word)
                    notes.append(replace(self._note(at, 1, semitone("D2")), force=int(stroke) / 9))
        return notes
