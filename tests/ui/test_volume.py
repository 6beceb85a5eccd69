"""Loudness, measured in what SDL's disk driver writes for the device."""

import time

import numpy as np
import pygame
import pytest

from game.ui.audio import Audio


@pytest.fixture
def loudest(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))

    def loudest(channels, effects):
        pygame.mixer.quit()
        pygame.mixer.init(44100, channels=channels)
        audio = Audio()
        audio.open()
        audio.set_volumes(0, effects)
        audio.play("click")
        audio.close()
        while pygame.mixer.get_busy():
            time.sleep(0.01)
        pygame.mixer.quit()
        return np.abs(np.fromfile(tmp_path / "heard.raw", np.int16).astype(int)).max()

    return loudest


@pytest.mark.parametrize("channels", [1, 2, 6])
def test_the_effects_volume_works_on_any_device(loudest, channels):
    full, half, off = (loudest(channels, effects) for effects in (10, 5, 0))
    assert off == 0
    assert half / full == pytest.approx(0.25, abs=0.02)
