"""The stream of music: layers, fades, loops and what reaches the device."""

import time

import numpy as np
import pygame
import pytest
import soundfile

from game.paths import ASSETS
from game.ui.audio import Audio
from game.ui.cue import Cue, Tension
from game.ui.music import BLOCK, RATE, Mix


def take(mix, cue, blocks, volume=1):
    return np.vstack([mix.block(cue, volume) for _ in range(blocks)]) / 32767


def on_disk(theme, layers, first, blocks):
    files = (ASSETS / "music" / theme / f"{layer}.ogg" for layer in layers.split())
    return sum(
        soundfile.read(file, (first + blocks) * BLOCK, always_2d=True)[0][first * BLOCK :] for file in files
    )


def same(one, other):
    return np.abs(one - other).max() < 1e-3


def test_layers_fade_in_and_out_in_step():
    mix = Mix(1)
    take(mix, Cue("rustwater"), 4)
    assert same(take(mix, Cue("rustwater"), 1), on_disk("rustwater", "calm", 4, 1))
    rising = take(mix, Cue("rustwater", Tension.DRIVE), 4)
    assert same(rising[:20], on_disk("rustwater", "calm", 5, 1)[:20])
    assert same(rising[-BLOCK:], on_disk("rustwater", "calm pulse drive", 8, 1))
    ebbing = take(mix, Cue("rustwater", Tension.PULSE), 14)
    assert same(ebbing[-BLOCK:], on_disk("rustwater", "calm pulse", 22, 1))


def test_a_theme_takes_up_where_it_left_off():
    mix = Mix(1)
    take(mix, Cue("port"), 6)
    take(mix, Cue("lords"), 9)
    back = take(mix, Cue("port", Tension.DRIVE), 5)
    assert same(back[-BLOCK:], on_disk("port", "calm pulse", 6 + 4 + 4, 1))
    assert not take(mix, None, 5)[-BLOCK:].any()


def test_a_packs_file_loops_without_a_gap(tmp_path):
    soundfile.write(tmp_path / "own.ogg", 0.3 * np.sin(np.arange(RATE + 777) / 20), RATE)
    once = soundfile.read(tmp_path / "own.ogg", always_2d=True)[0]
    heard = take(Mix(1), Cue(tmp_path / "own.ogg", Tension.DRIVE), 12)
    assert same(heard[RATE:], np.tile(once, (3, 1))[RATE : 3 * RATE])


def test_a_file_that_has_gone_is_reported_once_and_the_rest_plays_on(tmp_path, caplog):
    mix = Mix(1)
    assert not take(mix, Cue(tmp_path / "gone.ogg"), 3).any()
    assert caplog.text.count("Cannot play the theme") == 1
    assert take(mix, Cue("port"), 1).any()


@pytest.mark.parametrize("volume", [0, 0.25])
def test_the_volume_holds_from_the_next_block(volume):
    mix = Mix(1)
    take(mix, Cue("title"), 4)
    assert same(take(mix, Cue("title"), 2, volume)[BLOCK:], volume * on_disk("title", "calm", 5, 1))


def test_the_device_is_given_the_mix_at_the_players_volume(tmp_path, monkeypatch):
    raw = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(raw))
    pygame.mixer.quit()
    audio = Audio()
    audio.set_volumes(5, 10)
    audio.music(Cue("lords"))
    audio.open()
    while not pygame.mixer.get_busy():
        time.sleep(0.01)
    audio.close()
    while pygame.mixer.get_busy():
        time.sleep(0.01)
    pygame.mixer.quit()
    assert Mix(0.25).block(Cue("lords"), 0.25).tobytes() in raw.read_bytes()


def test_a_theme_left_near_its_end_comes_back_from_the_top(tmp_path):
    soundfile.write(tmp_path / "own.ogg", 0.3 * np.sin(np.arange(3 * RATE) / 20), RATE)
    mix, cue = Mix(1), Cue(tmp_path / "own.ogg")
    first = take(mix, cue, 5)
    take(mix, None, 4)
    assert same(take(mix, cue, 5), first)
