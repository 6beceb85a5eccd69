"""The committed themes, measured, and their scores checked."""

from itertools import combinations

import numpy as np
import pytest
import soundfile

from game.content.library import shipped
from game.content.music import THEMES
from game.paths import ASSETS
from tools.sound.arranging import LEVELS as LOUDNESS
from tools.sound.arranging import SECTION_BARS
from tools.sound.notation import chord, semitone
from tools.sound.scores import SCORES
from tools.sound.synthesis import RATE, gain, loudness, samples

MUSIC = ASSETS / "music"
VOYAGE = {name: score for name, score in SCORES.items() if name != "title"}


def layers(name, start=0, frames=-1):
    return {
        layer: soundfile.read(MUSIC / name / f"{layer}.ogg", frames, start, dtype="float32", always_2d=True)[
            0
        ].T
        for layer in SCORES[name].parts()
    }


def sums(layers):
    """What is heard at each tension."""
    return np.cumsum(np.broadcast_arrays(*layers.values()), axis=0)


def average(signal):
    return 10 * np.log10(np.mean(10 ** (loudness(signal, 1) / 10)))


def test_each_layer_has_a_file_as_long_as_its_score_and_all_fit_in_twelve_megabytes():
    lengths = {
        MUSIC / name / f"{layer}.ogg": samples(score.seconds)
        for name, score in SCORES.items()
        for layer in score.parts()
    }
    assert {file: soundfile.info(file).frames for file in MUSIC.rglob("*.ogg")} == lengths
    assert sum(file.stat().st_size for file in lengths) < 12_000_000
    assert set(SCORES) == set(THEMES)


def test_a_voyage_has_twelve_minutes_in_which_no_section_comes_twice():
    assert sum(score.seconds for score in VOYAGE.values()) >= 12 * 60
    tunes = [section.tune for score in VOYAGE.values() for section in score.sections]
    assert len(set(tunes)) == len(tunes)
    for one, other in combinations(VOYAGE.values(), 2):
        assert one.key != other.key
        assert one.tempo.beats != other.tempo.beats
        assert one.tempo.eighth != other.tempo.eighth


def test_each_of_cores_sectors_has_a_theme_of_its_own_with_every_layer():
    names = [sector.music.name for sector in shipped("core").sectors.values()]
    assert len(set(names)) == len(names)
    assert all(list(SCORES[name].parts()) == list(LOUDNESS) for name in (*names, "lords"))


@pytest.mark.parametrize("name", VOYAGE)
def test_a_tune_keeps_to_its_key_or_chord_and_holds_no_note_that_grates(name):
    score = SCORES[name]
    key = {semitone(f"{letter}0") % 12 for letter in score.key.split()}
    assert key >= {semitone(f"{letter}0") for letter in "FGACD"}
    for section in score.sections:
        assert len(section.chart.split()) == SECTION_BARS
        for symbol, bar in zip(section.chart.split(), section.tune.split("|"), strict=True):
            tones = {tone % 12 for tone in chord(symbol)}
            for _, eighths, note in score.tempo.words(bar):
                step = semitone(note) % 12
                grates = eighths > 1 and (step - 1) % 12 in tones
                assert step in tones or (step in key and not grates), (symbol, bar)


@pytest.mark.parametrize("name", SCORES)
def test_a_theme_has_no_click_or_gap_at_its_seam(name):
    reach = samples(0.25)
    ends = sums(layers(name, -3 * RATE))[..., -reach:]  # A seek any nearer to the end is inexact.
    for end, start in zip(ends, sums(layers(name, 0, reach)), strict=True):
        # A click is a sudden bend in the wave, so the seam may bend no more than the music round it does.
        bends = np.abs(np.diff(np.hstack([end, start]), 2)).max(axis=0)
        seam = [reach - 2, reach - 1]
        assert bends[seam].max() <= np.delete(bends, seam).max()
        assert average(np.hstack([end, start])) > -40


@pytest.mark.parametrize("name", SCORES)
@pytest.mark.parametrize("seconds", [12, pytest.param(None, marks=pytest.mark.slow)])
def test_a_theme_is_at_its_level_and_does_not_clip_with_every_layer(name, seconds):
    heard = layers(name, 0, seconds * RATE if seconds else -1)
    for layer, signal in heard.items():
        assert average(signal) == pytest.approx(LOUDNESS[layer], abs=2 if seconds else 1)
    assert np.abs(sums(heard)).max() < gain(-2)
    left, right = heard["calm"]
    assert 0.5 < np.corrcoef(left, right)[0, 1] < 0.98
    assert left.std() == pytest.approx(right.std(), rel=0.25)
