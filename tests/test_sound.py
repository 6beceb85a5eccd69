"""The committed effects, measured: levels, clipping and clicks."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tools.sound.effects import CHAIN_SCALE, EFFECTS, MARK_SCALE
from tools.sound.notation import Tempo, pitch
from tools.sound.synthesis import RATE, gain, loudness, reverb, samples

ASSETS = Path(__file__).parents[1] / "assets"
SOUNDS = [f"sounds/{name}" for name in EFFECTS]
IMPACTS = [name for name in SOUNDS if name.startswith(("sounds/clack", "sounds/wall", "sounds/table"))]


@cache
def load(name):
    frames, rate = soundfile.read(ASSETS / f"{name}.ogg", always_2d=True, dtype="float32")
    assert rate == RATE
    return np.ascontiguousarray(frames.T)


def spectrum(name):
    mono = load(name).mean(axis=0)
    return np.fft.rfftfreq(len(mono), 1 / RATE), np.abs(np.fft.rfft(mono)) ** 2


def brightness(name):
    hertz, power = spectrum(name)
    return np.average(hertz, weights=power)


def test_every_recipe_has_a_file_and_all_fit_in_a_megabyte():
    files = list(ASSETS.glob("*/*.ogg"))
    assert {f"{file.parent.name}/{file.stem}" for file in files} == set(SOUNDS)
    assert sum(file.stat().st_size for file in files) < 1_000_000


@pytest.mark.parametrize("name", SOUNDS)
def test_nothing_clips_or_sits_off_centre(name):
    assert np.abs(load(name)).max() < gain(-2)
    assert np.abs(load(name).mean(axis=1)).max() < 0.002


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_at_its_level_and_clicks_at_neither_end(name):
    sound = load(f"sounds/{name}")
    assert loudness(sound, 0.1).max() == pytest.approx(EFFECTS[name].level, abs=1.5)
    assert np.abs(sound[:, 0]).max() < 0.01
    assert np.abs(sound[:, -20:]).max() < 0.001


@pytest.mark.parametrize("name", ["clack_0", "crack", "win", "socket", "chain_8"])
def test_a_file_is_what_its_recipe_makes(name):
    made = EFFECTS[name].render()
    assert np.array_equal(made, EFFECTS[name].render())
    assert np.corrcoef(made.ravel(), load(f"sounds/{name}").ravel())[0, 1] > 0.98


@pytest.mark.parametrize("name", IMPACTS)
def test_a_die_sounds_at_once_and_does_not_ring(name):
    energy = np.cumsum(load(name)[0] ** 2)
    assert energy[samples(0.01)] > 0.5 * energy[-1]
    assert energy[samples(0.05)] > 0.99 * energy[-1]


def test_resin_is_brighter_than_wood_and_wood_than_felt():
    assert brightness("sounds/clack_0") > 2 * brightness("sounds/wall_0") > 4 * brightness("sounds/table_0")


@pytest.mark.parametrize(("kind", "first", "scale"), [("mark", 0, MARK_SCALE), ("chain", 1, CHAIN_SCALE)])
def test_marks_and_chains_climb_their_scales(kind, first, scale):
    spectra = [spectrum(f"sounds/{kind}_{first + step}") for step in range(8)]
    heard = [hertz[power.argmax()] for hertz, power in spectra]
    assert heard == sorted(heard)
    assert heard == pytest.approx([pitch(name) for name in scale], rel=0.01)


@pytest.mark.parametrize("name", ["die_lift", "die_drop", "socket", "socket_refuse", "chain_1", "chain_8"])
def test_what_is_heard_often_starts_at_once_and_is_soon_over(name):
    energy = np.cumsum(load(f"sounds/{name}")[0] ** 2)
    assert np.searchsorted(energy, 0.05 * energy[-1]) < samples(0.02)
    assert np.searchsorted(energy, 0.99 * energy[-1]) < samples(0.2)


@pytest.mark.parametrize("name", ["socket", "stamp_padded", "weapon_fire", "station_down"])
def test_a_low_sound_still_carries_on_small_speakers(name):
    hertz, power = spectrum(f"sounds/{name}")
    assert power[hertz > 200].sum() > 0.25 * power.sum()


def test_an_echo_wraps_round_the_seam():
    last_moment = np.zeros(2 * RATE)
    last_moment[-1] = 1
    echo = reverb(last_moment, 1) ** 2
    assert echo[:, :RATE].sum() > 0.99 * echo.sum()


def test_a_miscounted_bar_is_named():
    with pytest.raises(ValueError, match="'D4:2 F4' holds 3 eighths"):
        Tempo(0.2).tune("A3:6 | D4:2 F4")
